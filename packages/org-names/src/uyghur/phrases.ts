import { CACHE_SIZE } from '../cached';
import type { Piece } from '../grammar/piece';
import type { TermClass } from '../types';
import { type Form, type Match, type Node, type UyghurIndex, uyghurIndex, walk } from './lookup';
import { gistOf, HELPERS, rootsOf, SUFFIXES, skeletonOf } from './spelling';

/** Proper names have no other wordings. */
const REWORDED: ReadonlySet<TermClass> = new Set(['head', 'body', 'field', 'action']);
/** For a term in other words, and for each word that only one of the two wordings has. */
const REWORDING_COST = 5.5;
const WORD_COST = 0.8;
/** One word alone may as well be a name. */
const LONE_WORD_COST = 1.5;
/** The ۋە of a name is more often its Chinese 和 than a translator's. */
const UNSAID_AND_COST = 6;

const SUFFIX_SKELETONS = /* @__PURE__ */ SUFFIXES.map(skeletonOf);
const HELPER_SKELETONS = /* @__PURE__ */ ['', ...HELPERS].map(skeletonOf);

interface Rewording {
  pieces: readonly Piece[];
  cost: number;
}

/** A run of words, and the terms that it is. */
export interface Phrase {
  readonly words: readonly string[];
  readonly matches: readonly Match[];
  /** Terms with the same roots, if none is spelled just so. */
  readonly rewordings: readonly Rewording[];
  /** Where the terms go on that may start with it. */
  readonly frontier: readonly Node[];
  longer: Map<string, Phrase> | undefined;
}

const NOTHING: Phrase = { words: [], matches: [], rewordings: [], frontier: [], longer: undefined };

function walkAll(nodes: readonly Node[], skeletons: readonly (readonly number[])[]): Node[] {
  const reached: Node[] = [];
  for (const node of nodes) {
    for (const skeleton of skeletons) {
      const next = walk(node, skeleton);
      if (next && !reached.includes(next)) reached.push(next);
    }
  }
  return reached;
}

/** A term may have the word as it is, or its root with other suffixes, or lack it; a helping word may follow. */
function frontierAfter({ frontier, words }: Phrase, word: string): Node[] {
  const roots = walkAll(frontier, rootsOf(word).map(skeletonOf));
  const whole = walkAll(frontier, [skeletonOf(word)]);
  const skipped = words.length > 0 && HELPERS.includes(word) ? frontier : [];
  return walkAll([...whole, ...walkAll(roots, SUFFIX_SKELETONS), ...skipped], HELPER_SKELETONS);
}

function rewordingOf(words: readonly string[], form: Form): Rewording {
  const differing = new Set(words).symmetricDifference(new Set(form.words)).size;
  const unsaid = words.includes('ۋە') && !form.words.includes('ۋە') ? UNSAID_AND_COST : 0;
  const cost = REWORDING_COST + WORD_COST * differing + (words.length === 1 ? LONE_WORD_COST : 0) + unsaid;
  return { pieces: form.pieces, cost };
}

/** Reads runs of words against one index, a word at a time, and remembers them. */
export class Phrases {
  #empty: Phrase;
  #count = 0;

  constructor(readonly index: UyghurIndex) {
    this.#empty = { ...NOTHING, frontier: [index.root] };
  }

  get empty(): Phrase {
    return this.#empty;
  }

  /** A phrase with one more word. Once its frontier is empty, no longer one is a term. */
  extend(phrase: Phrase, word: string): Phrase {
    phrase.longer ??= new Map();
    let longer = phrase.longer.get(word);
    if (!longer) {
      longer = this.#read(phrase, word);
      phrase.longer.set(word, longer);
      if (++this.#count % (2 * CACHE_SIZE) === 0) this.#empty = { ...this.#empty, longer: undefined };
    }
    return longer;
  }

  #read(phrase: Phrase, word: string): Phrase {
    const words = [...phrase.words, word];
    const matches = this.index.find(words.join(''));
    const frontier = frontierAfter(phrase, word);
    if (matches.length === 0 && frontier.length === 0) return NOTHING;
    const reworded = !this.index.own && !matches.some(({ errors }) => errors === 0) && word !== 'ۋە';
    const rewordings = reworded ? this.#rewordings(words, frontier) : [];
    return { words, matches, rewordings, frontier, longer: undefined };
  }

  #rewordings(words: readonly string[], frontier: readonly Node[]): Rewording[] {
    const gist = gistOf(words);
    return frontier
      .flatMap((node) => this.index.renderingsAt(node))
      .flatMap((rendering) => (REWORDED.has(rendering.term.class) ? rendering.forms : []))
      .filter((form) => !form.pieces[0]!.object && gistOf(form.words) === gist)
      .map((form) => rewordingOf(words, form));
  }
}

let shipped: Phrases | undefined;

export function shippedPhrases(): Phrases {
  shipped ??= new Phrases(uyghurIndex());
  return shipped;
}
