import { isUnit, Role, stepCosts } from './roles';

/** A word in one role. Costs are minus log probabilities. */
export interface Reading {
  role: Role;
  /** Its Chinese, if the lexicon has it in this role, and otherwise empty. */
  term: string;
  /** Of this word among those of its role. */
  cost: number;
  /** Of the name ending after it; infinite if none can. */
  endCost: number;
  /** Of the name going on. */
  moreCost: number;
}

/** A reading that cannot end a name. */
export const inner = (role: Role, cost: number, term = ''): Reading => ({
  role,
  term,
  cost,
  endCost: Infinity,
  moreCost: 0,
});

/** A word of a name. Positions count the units that the chart was filled by. */
export interface Link<R extends Reading = Reading> {
  reading: R;
  start: number;
  end: number;
}

/** A way to read the text up to `end`. It has no reading where that is outside a name. */
interface Node<R> {
  reading: R | undefined;
  start: number;
  end: number;
  cost: number;
  before: Node<R> | undefined;
}

const outside = <R>(before: Node<R> | undefined, end: number, cost: number): Node<R> => ({
  reading: undefined,
  start: end,
  end,
  cost,
  before,
});

/** For a name that starts at any word. */
const NAME_COST = 3;
/** For a name that goes on after a whole organisation and a space, as a list of names seems to. */
const SPACE_COST = 6;
/** For a name that follows another with nothing between them. */
const ADJACENT_COST = 5;

/**
 * Viterbi search for the likeliest way to read a text as ordinary words and names, where a name is a Markov chain of
 * roles. Add the words in order of their starts.
 */
export class Chart<R extends Reading = Reading> {
  /** By position, the best node that is outside a name. */
  readonly #outside: (Node<R> | undefined)[] = [outside(undefined, 0, 0)];
  /** The same, counting what it costs to start a name right after its last word. */
  readonly #ready = [...this.#outside];
  /** By position, the best node for each role of the last word. */
  readonly #inside: (Node<R>[] | undefined)[] = [];
  readonly #steps = stepCosts();

  /** @param spaced The positions that have a space before them which the language does not need. */
  constructor(private readonly spaced: ReadonlySet<number> = new Set()) {}

  /** `clingCost` is for a name that starts right after this word and does not take it in. */
  addOutside(start: number, end: number, cost: number, clingCost = 0): void {
    const before = this.#outside[start];
    if (before) this.#leave(before, end, before.cost + cost, clingCost);
  }

  /** Without `closing`, no name ends with the word here. */
  addInside(start: number, end: number, reading: R, closing = true): void {
    const steps = this.#steps[reading.role]!;
    const spaceCost = this.spaced.has(start) ? SPACE_COST : 0;
    let before = this.#ready[start];
    let cost = (before?.cost ?? Infinity) + NAME_COST + steps[Role.outside]!;
    for (const node of this.#inside[start] ?? []) {
      const { role } = node.reading!;
      const through = node.cost + steps[role]! + (isUnit(role) ? spaceCost : 0);
      if (through >= cost) continue;
      before = node;
      cost = through;
    }
    if (cost === Infinity) return;
    cost += reading.cost;
    const node = { reading, start, end, cost: cost + reading.moreCost, before };
    if (closing) this.#leave(node, end, cost + reading.endCost, ADJACENT_COST);
    this.#inside[end] ??= [];
    const rivals = this.#inside[end];
    const at = rivals.findIndex((rival) => rival.reading!.role === reading.role);
    if (at < 0) rivals.push(node);
    else if (node.cost < rivals[at]!.cost) rivals[at] = node;
  }

  #leave(before: Node<R>, end: number, cost: number, clingCost: number): void {
    if (cost < (this.#outside[end]?.cost ?? Infinity)) this.#outside[end] = outside(before, end, cost);
    const ready = cost + (this.spaced.has(end) ? 0 : clingCost);
    if (ready < (this.#ready[end]?.cost ?? Infinity)) this.#ready[end] = outside(before, end, ready);
  }

  /** The names in the best reading of the first `length` units, in order. */
  names(length: number): Link<R>[][] {
    const names: Link<R>[][] = [];
    let name: Link<R>[] = [];
    for (let node = this.#outside[length]; node; node = node.before) {
      if (node.reading) name.push({ reading: node.reading, start: node.start, end: node.end });
      else if (name.length > 0) {
        names.push(name.reverse());
        name = [];
      }
    }
    return names.reverse();
  }
}
