import { formsOf } from '../grammar/forms';
import type { Edge, Piece } from '../grammar/piece';
import { shippedTable } from '../lexicon/shipped';
import { Spellings } from '../lexicon/spellings';
import { chineseOrder } from '../lexicon/tables.built';
import type { TermTable } from '../lexicon/terms';
import { Trie } from '../lexicon/trie';

/** The lexicon by its Chinese. A term is parsed and inflected when a name first has it. */
export class ChineseIndex {
  readonly #root: Trie<Piece[]>;

  constructor(
    private readonly table: TermTable,
    private readonly own = false,
    order?: string,
  ) {
    this.#root = new Trie(new Spellings(table, 'zh', order));
  }

  /** Adds an edge for each term whose Chinese stands in `text` at `start`, the shortest first. */
  addTerms(text: string, start: number, edges: Edge[]): void {
    let node: Trie<Piece[]> | undefined = this.#root;
    for (let end = start + 1; end <= text.length; end++) {
      node = node.child(text.charCodeAt(end - 1));
      if (!node) return;
      node.value ??= node.ends.flatMap((offset) => this.#piecesAt(offset));
      if (node.value.length > 0) edges.push({ pieces: node.value, end, cost: 0 });
    }
  }

  #piecesAt(offset: number): Piece[] {
    const { term, rank } = this.table.at(offset);
    return term.ug.flatMap((ug, i) => formsOf(term.zh[rank]!, ug, term.class, i, this.own));
  }
}

let shipped: ChineseIndex | undefined;

export function chineseIndex(): ChineseIndex {
  shipped ??= new ChineseIndex(shippedTable(), false, chineseOrder());
  return shipped;
}
