import type { NgramModel } from '@ug/ngram-lm';
import { readPinyin } from '../pinyin/lattice.js';
import { hanziOf } from '../pinyin/readings.js';
import { spellHanzi } from '../pinyin/spelling.js';
import { append, lazy } from '../tables.js';
import { type Language, sourceOf } from '../types.js';
import type { Arc } from './search.js';
import { parseUnit, soundOf, type Unit, unitToken } from './unit.js';

export interface UnitArc extends Arc, Unit {
  /** Whether the unit was made up for want of a learned one. */
  readonly invented: boolean;
  /** Tells it from the inventory's other units; −1 if it is not one of them. */
  readonly number: number;
  /** Its features in the context model, filled in on first use. */
  keys: Int32Array | undefined;
}

const MOST_PER_SOURCE = 14;
const MOST_INSERTIONS = 4;
const FEWEST = 4;
/** The log probability of leaving a letter unwritten when no unit fits it. */
const SKIP = -6;

/** The units that can write each stretch of a name into one language. */
export class Inventory {
  readonly insertions: readonly UnitArc[];
  private readonly learned = new Map<string, Unit[]>();
  private readonly arcs = new Map<string, UnitArc[]>();
  /** Every start of a learned source. */
  private readonly beginnings = new Set<string>();
  private count = 0;
  private readonly bySyllable = lazy(() => {
    const units = new Map<string, Unit[]>();
    for (const unit of this.units) if (unit.ug && unit.zh) append(units, soundOf(unit.zh).syllable, unit);
    return units;
  });
  private readonly units: readonly Unit[];

  /** @param joint A model of unit tokens whose vocabulary runs from the commonest down. */
  constructor(
    private readonly joint: NgramModel,
    private readonly to: Language,
  ) {
    this.units = joint.vocabulary.filter((token) => token.includes(':')).map(parseUnit);
    for (const unit of this.units) append(this.learned, unit[sourceOf(to)], unit);
    for (const source of this.learned.keys()) {
      for (let end = 2; end <= source.length; end++) this.beginnings.add(source.slice(0, end));
    }
    this.insertions = this.arcsOf('').slice(0, MOST_INSERTIONS);
  }

  /** The arcs that start at each UTF-16 offset of a name. There is always a path through them. */
  lattice(name: string): UnitArc[][] {
    const lattice: UnitArc[][] = [];
    for (const character of name) {
      const start = lattice.length;
      let arcs = this.arcsOf(character);
      for (let end = start + character.length + 1; end <= name.length; end++) {
        const source = name.slice(start, end);
        const mayBeInvented = this.to === 'zh' && end - start <= 3;
        if (!mayBeInvented && !this.beginnings.has(source)) break;
        const longer = mayBeInvented || this.learned.has(source) ? this.arcsOf(source) : [];
        if (longer.length > 0) arcs = arcs.concat(longer);
      }
      lattice.push(arcs);
      if (character.length > 1) lattice.push([]);
    }
    return lattice;
  }

  private arcsOf(source: string): UnitArc[] {
    let arcs = this.arcs.get(source);
    if (!arcs) {
      const learned = (this.learned.get(source) ?? []).slice(0, MOST_PER_SOURCE);
      const invented = source === '' ? [] : this.invent(source, learned);
      arcs = [...learned, ...invented].map(({ ug, zh }, i) => ({
        ug,
        zh,
        id: this.joint.id(unitToken({ ug, zh })),
        length: source.length,
        bonus: i < learned.length ? 0 : (ug && zh ? 0 : SKIP) - 0.3 * (i - learned.length),
        invented: i >= learned.length,
        number: this.count++,
        keys: undefined,
      }));
      this.arcs.set(source, arcs);
    }
    return arcs;
  }

  /** Units for a source that training saw seldom or never: those of its homophones, or its pinyin spelling. */
  private invent(source: string, learned: readonly Unit[]): Unit[] {
    if (this.to === 'ug') {
      if (learned.length >= FEWEST || [...source].length > 1) return [];
      const homophones = this.bySyllable().get(soundOf(source).syllable) ?? [];
      const spellings = new Set([...homophones.map(({ ug }) => ug), source === '·' ? ' ' : spellHanzi(source)]);
      for (const { ug } of learned) spellings.delete(ug);
      return [...spellings].slice(0, FEWEST).map((ug) => ({ ug, zh: source }));
    }
    if (source === ' ' && learned.length === 0) return [{ ug: source, zh: '·' }];
    const syllable = learned.length > 0 ? undefined : readPinyin(source)[0]?.find(({ end }) => end === source.length);
    if (syllable?.customary) return [{ ug: source, zh: hanziOf(syllable.syllables[0]!)[0]! }];
    return source.length === 1 && learned.every(({ zh }) => zh) ? [{ ug: source, zh: '' }] : [];
  }
}
