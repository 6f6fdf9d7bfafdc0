import { distance } from 'fastest-levenshtein';
import { AREA_COST, abbreviationCost } from '../grammar/costs';
import { formsOf } from '../grammar/forms';
import type { Piece } from '../grammar/piece';
import { shippedTable } from '../lexicon/shipped';
import { Spellings } from '../lexicon/spellings';
import { uyghurOrder } from '../lexicon/tables.built';
import type { Term, TermTable } from '../lexicon/terms';
import { Trie } from '../lexicon/trie';
import type { TermClass } from '../types';
import { lettersOf, skeletonOf, toleranceOf } from './spelling';

/** The consonants that a form may have beyond its term's. */
const FORM_SUFFIXES = /* @__PURE__ */ ['', 'سى', 'نى', 'سىنى', 'لىق'].map(skeletonOf);
/** The first consonants of a word, which must be right. */
const SURE_CONSONANTS = 3;
const DISTINCT_CONSONANTS = 4;
const PROPER: ReadonlySet<TermClass> = new Set(['place', 'brand', 'person']);
/** Figures, quotes and Latin text, which no slip explains. */
const withoutLetters = (letters: string): string => letters.replace(/[\u0626-\u06d5]+/g, '');

const isSame = (a: readonly number[], b: readonly number[], from = 0): boolean =>
  a.length === b.length - from && a.every((consonant, i) => consonant === b[from + i]);

/** Whether a form may add the consonants from `depth` on, perhaps after doubling its last: ھەق, ھەققى. */
function mayBeSuffix(skeleton: readonly number[], depth: number): boolean {
  if (skeleton.length - depth > 2) return false;
  const doubled = Number(skeleton[depth] === skeleton[depth - 1]);
  return FORM_SUFFIXES.some((suffix) => isSame(suffix, skeleton, depth) || isSame(suffix, skeleton, depth + doubled));
}

export interface Form {
  words: string[];
  letters: string;
  skeleton: number[];
  /** Whether it is a proper name with enough consonants to be known by them. */
  proper: boolean;
  /** One for each of its Chinese spellings. */
  pieces: Piece[];
}

/** One Uyghur rendering of a term. It is inflected when a name may have it. */
export class Rendering {
  readonly letters: string;
  #forms: Form[] | undefined;

  constructor(
    readonly term: Term,
    private readonly rank: number,
    private readonly own: boolean,
  ) {
    this.letters = lettersOf(term.ug[rank]!);
  }

  get forms(): readonly Form[] {
    const { term, rank } = this;
    const [full = ''] = term.zh;
    this.#forms ??= formsOf(full, term.ug[rank]!, term.class, rank, this.own).map((piece) => {
      const cost = piece.cost + (term.class === 'area' ? AREA_COST : 0);
      const skeleton = skeletonOf(piece.ug);
      return {
        words: piece.ug.split(/[ ،-]+/).filter(Boolean),
        letters: lettersOf(piece.ug),
        skeleton,
        proper: PROPER.has(term.class) && skeleton.length >= DISTINCT_CONSONANTS,
        pieces: term.zh.map((zh, i) => piece.with({ zh, cost: cost + (i && abbreviationCost(term.class, full, zh)) })),
      };
    });
    return this.#forms;
  }
}

export type Node = Trie<Rendering[]>;

export interface Match {
  pieces: readonly Piece[];
  /** Letters that differ from the lexicon's spelling. */
  errors: number;
}

/** The lexicon by the consonants of its Uyghur. */
export class UyghurIndex {
  readonly root: Node;
  /** By the node of a word's first consonants, every rendering below it. */
  readonly #below = new Map<Node, Rendering[]>();

  constructor(
    private readonly table: TermTable,
    readonly own = false,
    order?: string,
  ) {
    this.root = new Trie(new Spellings(table, 'ug', order));
  }

  renderingsAt(node: Node): readonly Rendering[] {
    node.value ??= this.#renderings(node.ends);
    return node.value;
  }

  #renderings(offsets: readonly number[]): Rendering[] {
    return offsets.map((offset) => {
      const { term, rank } = this.table.at(offset);
      return new Rendering(term, rank, this.own);
    });
  }

  /** The terms that `letters` spells, allowing for vowels. */
  find(letters: string): Match[] {
    const skeleton = skeletonOf(letters);
    const matches: Match[] = [];
    let node: Node | undefined = this.root;
    for (let depth = 0; node; node = depth < skeleton.length ? node.child(skeleton[depth++]!) : undefined) {
      if (!mayBeSuffix(skeleton, depth)) continue;
      for (const { forms } of this.renderingsAt(node)) {
        for (const form of forms) if (isSame(form.skeleton, skeleton)) this.#match(letters, form, form.proper, matches);
      }
    }
    return matches;
  }

  /** The same, allowing for wrong consonants too, after the first few. */
  findMisspelt(letters: string): Match[] {
    const node = walk(this.root, skeletonOf(letters).slice(0, SURE_CONSONANTS));
    if (!node || this.own || skeletonOf(letters).length < SURE_CONSONANTS) return [];
    const matches: Match[] = [];
    for (const rendering of this.#below.getOrInsertComputed(node, () => this.#renderings(node.offsets))) {
      const base = rendering.letters;
      // Only a term that is close without its suffixes is worth inflecting.
      if (distance(base, letters.slice(0, base.length)) > toleranceOf(letters.length) + 2) continue;
      for (const form of rendering.forms) this.#match(letters, form, false, matches);
    }
    return matches;
  }

  #match(letters: string, form: Form, proper: boolean, matches: Match[]): void {
    // A near miss of a glossary entry would outweigh an exact term.
    const tolerance = this.own ? 0 : toleranceOf(Math.min(letters.length, form.letters.length), proper);
    if (Math.abs(letters.length - form.letters.length) > tolerance) return;
    const errors = letters === form.letters ? 0 : distance(letters, form.letters);
    if (errors === 0 || (errors <= tolerance && withoutLetters(letters) === withoutLetters(form.letters))) {
      matches.push({ pieces: form.pieces, errors });
    }
  }
}

/** The node that these consonants lead to. */
export function walk(from: Node, skeleton: readonly number[]): Node | undefined {
  let node: Node | undefined = from;
  for (let i = 0; node && i < skeleton.length; i++) node = node.child(skeleton[i]!);
  return node;
}

let shipped: UyghurIndex | undefined;

export function uyghurIndex(): UyghurIndex {
  shipped ??= new UyghurIndex(shippedTable(), false, uyghurOrder());
  return shipped;
}
