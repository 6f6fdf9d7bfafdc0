import { type NgramModel, UNKNOWN } from '@ug/ngram-lm';
import { syllabify } from '@ug/uyghur-syllabify';
import { lazy } from '../tables.js';
import { type Language, sourceOf } from '../types.js';
import { CONTEXT_SHARE, type Edge, edgeOf, edgesOf } from './edges.js';
import { Inventory } from './inventory.js';
import type { Memory } from './memory.js';
import { bestPaths } from './search.js';
import { ViewScorer } from './view-scorer.js';
import { byPosition, STYLES, type Style, VIEW_NAMES, VIEWS, type ViewName } from './views.js';

/** The n-gram models learned from aligned pairs. Those of the styles exist only if the pairs had both genders. */
export type Ngrams = Readonly<Record<ViewName, () => NgramModel> & Partial<Record<Style, () => NgramModel>>>;

const COUNTS = [
  'context',
  'units',
  'invented',
  'inserted',
  'silent',
  'recalledWords',
  'recalledParts',
  'recalledLength',
  'length',
  'acrossSyllables',
  'endingSyllables',
] as const;

/** What describes a spelling, in the order of its feature vector. Only the last depends on gender. */
export const FEATURES: readonly string[] = [...VIEW_NAMES, ...COUNTS, 'style', 'genderedStyle'];

/** One way to write a name, unit by unit. */
export interface Spelling {
  readonly text: string;
  readonly features: number[];
}

const BEAM = 14;
/** The log of how many characters share what a model keeps for those that it has not seen. */
const UNSEEN_CHARACTERS = Math.log(3000);

/** The log probability of a word under a model of letters or characters, comparable between vocabularies. */
export function likelihood(model: NgramModel, word: string): number {
  const step = { logProb: 0, state: model.start };
  let total = 0;
  let unseen = 0;
  for (const character of word) {
    const id = model.id(character);
    if (id === UNKNOWN) unseen++;
    total += model.advance(step.state, id, step).logProb;
  }
  return total + model.end(step.state) - unseen * UNSEEN_CHARACTERS;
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

/** Adds the values of `COUNTS` for one path. */
function addCounts(features: number[], edges: readonly Edge[], text: string, ends: Uint8Array | undefined): void {
  let context = 0,
    invented = 0,
    inserted = 0,
    silent = 0,
    words = 0,
    parts = 0,
    recalled = 0,
    across = 0,
    ending = 0;
  let offset = 0;
  for (const edge of edges) {
    const { unit, length } = edge;
    context += edge.context;
    if (unit.invented) invented++;
    if (!unit.ug) inserted++;
    if (!unit.zh) silent += unit.ug.length;
    if (edge.recalled === 'words') words++;
    if (edge.recalled === 'part') parts++;
    if (edge.recalled) recalled += unit.zh.length;
    if (!ends) continue;
    for (let inside = offset + 1; inside < offset + length; inside++) across += ends[inside]!;
    offset += length;
    ending += ends[offset]!;
  }
  features[0]! -= CONTEXT_SHARE * context;
  features.push(context, edges.length, invented, inserted, silent, words, parts, recalled, text.length, across, ending);
}

/** What writes names into one language. */
interface Direction {
  readonly inventory: Inventory;
  readonly insertions: readonly Edge[];
  readonly scorers: readonly (() => ViewScorer)[];
}

/** Proposes spellings with the context model and the joint n-gram model, and describes each with all the others. */
export class Proposer {
  readonly gendered: boolean;
  private readonly directions = { ug: lazy(() => this.direction('ug')), zh: lazy(() => this.direction('zh')) };

  /** @param contexts The weights of the context model, by the language written into. */
  constructor(
    readonly ngrams: Ngrams,
    readonly contexts: Readonly<Record<Language, () => Int8Array>>,
    readonly memory: Memory,
  ) {
    this.gendered = STYLES.every((style) => ngrams[style]);
  }

  /** The log probability of a name in the language that it is written in. */
  likelihood(name: string, to: Language): number {
    return likelihood(sourceOf(to) === 'ug' ? this.ngrams.letters() : this.ngrams.characters(), name);
  }

  /**
   * Spellings, likeliest under those two first. The same text may come more than once.
   * @param weights One for each feature. A view with a weight of zero is not consulted.
   */
  propose(name: string, to: Language, weights: readonly number[]): Spelling[] {
    const { inventory, insertions, scorers } = this.directions[to]();
    const ends = to === 'zh' ? syllableEnds(name) : undefined;
    const lattice = edgesOf(name, to, inventory.lattice(name), this.contexts[to](), this.memory);
    const spellings: Spelling[] = [];
    for (const { arcs, score } of bestPaths(this.ngrams.joint(), lattice, insertions, BEAM)) {
      let text = '';
      for (const { unit } of arcs) text += to === 'zh' ? unit.zh : unit.ug;
      if (!isWellFormed(text)) continue;
      const features = [score];
      for (let view = 1; view < VIEW_NAMES.length; view++)
        features.push(weights[view] ? scorers[view]!().score(arcs) : 0);
      addCounts(features, arcs, text, ends);
      const style = this.gendered && to === 'zh' ? this.styleScore(text, 'any') : 0;
      features.push(style, style);
      spellings.push({ text, features });
    }
    return spellings;
  }

  /** The log probability of Chinese characters in a style. The model must be `gendered`. */
  styleScore(zh: string, style: Style): number {
    return this.ngrams[style]!().score(byPosition(zh));
  }

  private direction(to: Language): Direction {
    const inventory = new Inventory(this.ngrams.joint(), to);
    return {
      inventory,
      insertions: inventory.insertions.map((unit) => edgeOf(unit)),
      scorers: VIEW_NAMES.map((name) => lazy(() => new ViewScorer(this.ngrams[name](), VIEWS[name]))),
    };
  }
}

/** Rules out empty text, stray separators, and a Uyghur word that opens with a vowel but no hamza. */
function isWellFormed(text: string): boolean {
  return !/(?:^|[ ·-])(?:[ ·اەېىوۇۆۈ-]|$)/.test(text);
}
