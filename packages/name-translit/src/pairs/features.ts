import type { NgramModel, Step } from '@ug/ngram-lm';
import { syllabify } from '@ug/uyghur-syllabify';
import { lazy } from '../tables.js';
import { type Language, sourceOf } from '../types.js';
import { Inventory, type UnitArc } from './inventory.js';
import { bestPaths } from './search.js';
import { byPosition, STYLES, type Style, VIEW_NAMES, VIEWS, type View, type ViewName } from './views.js';

/** The n-gram models learned from aligned pairs. Those of the styles exist only if the pairs had both genders. */
export type Ngrams = Readonly<Record<ViewName, () => NgramModel> & Partial<Record<Style, () => NgramModel>>>;

const COUNTS = ['units', 'invented', 'inserted', 'silent', 'length', 'acrossSyllables', 'endingSyllables'] as const;

/** What describes a spelling, in the order of its feature vector. Only the last depends on gender. */
export const FEATURES: readonly string[] = [...VIEW_NAMES, ...COUNTS, 'style', 'genderedStyle'];

/** One way to write a name, unit by unit. */
export interface Spelling {
  readonly text: string;
  readonly features: number[];
}

const BEAM = 24;
/** The log of how many characters share what a model keeps for those that it has not seen. */
const UNSEEN_CHARACTERS = Math.log(3000);

/** The log probability of a word under a model of letters or characters, comparable between vocabularies. */
export function likelihood(model: NgramModel, word: string): number {
  let unseen = 0;
  for (const character of word) if (model.id(character) === 0) unseen++;
  return model.score(word) - unseen * UNSEEN_CHARACTERS;
}

/** For each offset of a Uyghur name, whether a syllable ends there. */
function syllableEnds(name: string): Uint8Array {
  const ends = new Uint8Array(name.length + 1);
  let offset = 0;
  for (const syllable of syllabify(name)) {
    offset += syllable.length;
    ends[offset] = 1;
  }
  return ends;
}

function countFeatures(arcs: readonly UnitArc[], text: string, ends: Uint8Array | undefined): number[] {
  let [invented, inserted, silent, across, ending, offset] = [0, 0, 0, 0, 0, 0];
  for (const arc of arcs) {
    if (arc.invented) invented++;
    if (!arc.ug) inserted++;
    if (!arc.zh) silent++;
    if (!ends) continue;
    for (let inside = offset + 1; inside < offset + arc.length; inside++) across += ends[inside]!;
    offset += arc.length;
    ending += ends[offset]!;
  }
  return [arcs.length, invented, inserted, silent, text.length, across, ending];
}

/** Proposes spellings with the joint n-gram model, and describes each with all the others. */
export class Proposer {
  readonly gendered: boolean;
  private readonly inventories = {
    ug: lazy(() => new Inventory(this.ngrams.joint(), 'ug')),
    zh: lazy(() => new Inventory(this.ngrams.joint(), 'zh')),
  };
  private readonly views = lazy(() =>
    VIEW_NAMES.map((name) => ({ backward: false, ...(VIEWS[name] as View), name, model: this.ngrams[name]() })),
  );
  private readonly step: Step = { logProb: 0, state: 0 };

  constructor(readonly ngrams: Ngrams) {
    this.gendered = STYLES.every((style) => ngrams[style]);
  }

  /** The log probability of a name in the language that it is written in. */
  likelihood(name: string, to: Language): number {
    return likelihood(sourceOf(to) === 'ug' ? this.ngrams.letters() : this.ngrams.characters(), name);
  }

  /** Spellings, likeliest under the joint model first. The same text may come more than once. */
  propose(name: string, to: Language): Spelling[] {
    const inventory = this.inventories[to]();
    const ends = to === 'zh' ? syllableEnds(name) : undefined;
    const spellings: Spelling[] = [];
    for (const { arcs, score } of bestPaths(this.ngrams.joint(), inventory.lattice(name), inventory.insertions, BEAM)) {
      let text = '';
      for (const arc of arcs) text += arc[to];
      if (!isWellFormed(text, to)) continue;
      const features = this.viewScores(arcs, to, score);
      const style = this.gendered && to === 'zh' ? this.styleScore(text, 'any') : 0;
      features.push(...countFeatures(arcs, text, ends), style, style);
      spellings.push({ text, features });
    }
    return spellings;
  }

  /** The log probability of Chinese characters in a style. The model must be `gendered`. */
  styleScore(zh: string, style: Style): number {
    return this.ngrams[style]!().score(byPosition(zh));
  }

  private viewScores(arcs: readonly UnitArc[], to: Language, jointScore: number): number[] {
    const views = this.views();
    for (const arc of arcs) arc.ids ??= views.map(({ tokens, model }) => tokens(arc).map((token) => model.id(token)));
    const scores = [jointScore];
    for (let view = 1; view < views.length; view++) {
      const { model, backward, reads } = views[view]!;
      // A view of the input alone scores every spelling the same.
      if (reads === sourceOf(to)) {
        scores.push(0);
        continue;
      }
      let state = model.start;
      let total = 0;
      for (let i = 0; i < arcs.length; i++) {
        for (const id of arcs[backward ? arcs.length - 1 - i : i]!.ids![view]!) {
          total += model.advance(state, id, this.step).logProb;
          state = this.step.state;
        }
      }
      scores.push(total + model.end(state));
    }
    return scores;
  }
}

/** Rules out empty text, stray separators, and a Uyghur word that opens with a vowel but no hamza. */
function isWellFormed(text: string, to: Language): boolean {
  return !/^$|^[ ·-]|[ ·-]$|[ ·-]{2}/.test(text) && (to === 'zh' || !/(^|[ -])[اەېىوۇۆۈ]/.test(text));
}
