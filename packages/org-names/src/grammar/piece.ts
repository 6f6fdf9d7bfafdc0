import type { Part, PartClass } from '../types';
import type { Kind } from './kinds';

/** `fixed` has no other forms; `bare` could have taken a suffix and did not. */
export type Form = 'fixed' | 'bare' | 'possessed' | 'attributive';

type Changes = Partial<Part & Pick<Piece, 'cost' | 'form' | 'object'>>;

/** A part as the search sees it. The same pieces serve both directions, and many names. */
export class Piece implements Part {
  readonly class: PartClass;
  /** Set by `kindOf`. */
  kind: Kind | undefined = undefined;
  #ug: string | ((zh: string) => string);

  /**
   * @param ug The Uyghur, or how to spell it if a candidate comes to need it.
   * @param object Whether the Uyghur is in the accusative.
   */
  constructor(
    readonly zh: string,
    ug: string | ((zh: string) => string),
    partClass: PartClass,
    readonly cost: number,
    readonly form: Form = 'fixed',
    readonly object = false,
    readonly own = false,
  ) {
    this.#ug = ug;
    this.class = partClass;
  }

  get ug(): string {
    if (typeof this.#ug !== 'string') this.#ug = this.#ug(this.zh);
    return this.#ug;
  }

  with(changes: Changes): Piece {
    const { zh = this.zh, cost = this.cost, form = this.form, object = this.object, own = this.own } = changes;
    return new Piece(zh, changes.ug ?? this.#ug, changes.class ?? this.class, cost, form, object, own);
  }
}

/** Readings of a stretch of a name, where that ends, and what each costs there beyond its own cost. */
export interface Edge {
  readonly pieces: readonly Piece[];
  readonly end: number;
  readonly cost: number;
}

/** For each position in a name, the edges that start there. */
export type Lattice = Edge[][];
