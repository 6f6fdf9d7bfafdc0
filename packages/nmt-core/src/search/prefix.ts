// The targets of a source form a tree of prefixes. Scoring and searching walk the same tree, so the decoder reads each
// prefix once, whoever asks for it. A walk is a generator, which lets many sources share each call of the decoder.
import { BOUNDARY } from '../text/vocabulary';
import { type NextToken, type PrefixNode, ROOT, type Step } from './step';

/** Which tokens a search may add to a prefix. */
export interface Branching {
  /** How many at most. */
  beamSize: number;
  /** How far their log probability may lie below the best one's. */
  margin: number;
  /** How often some tokens may occur. */
  counts?: ReadonlyMap<number, number> | undefined;
}

export class Prefix implements PrefixNode {
  /** Of all its tokens. It is known once the prefix before it has been read. */
  logProbability = 0;
  /** What a search may extend it to, best first. Undefined until the decoder has read it. */
  likely: Prefix[] | undefined = undefined;
  /** Its number in the decoder. */
  id = ROOT;
  readonly length: number;
  readonly #children: Prefix[] = [];

  /** Without `previous` it is the root, which has no tokens. */
  constructor(
    readonly source: number,
    readonly branching: Branching,
    readonly previous?: Prefix,
    readonly token = BOUNDARY,
  ) {
    this.length = previous ? previous.length + 1 : 0;
  }

  get parent(): number {
    return this.previous?.id ?? ROOT;
  }

  get hasEnded(): boolean {
    return this.token === BOUNDARY && this.length > 0;
  }

  /** The prefixes that lead to it, from the root on. */
  get ancestors(): Prefix[] {
    const found: Prefix[] = [];
    for (let at = this.previous; at; at = at.previous) found.push(at);
    return found.reverse();
  }

  get tokens(): number[] {
    return [...this.ancestors, this].slice(1).map(({ token }) => token);
  }

  /** Add every target that may be scored before the first walk: reading a prefix scores only the children it has. */
  extend(tokens: readonly number[]): Prefix {
    return tokens.reduce((prefix: Prefix, token) => prefix.#child(token), this);
  }

  #child(token: number): Prefix {
    for (const child of this.#children) if (child.token === token) return child;
    const child = new Prefix(this.source, this.branching, this, token);
    this.#children.push(child);
    return child;
  }

  read(next: NextToken): void {
    const { beamSize, margin, counts } = this.branching;
    let tokens = next.top(beamSize + (counts?.size ?? 0), margin);
    if (counts?.size) {
      const allowed = (token: number): boolean =>
        !counts.has(token) || this.tokens.filter((earlier) => earlier === token).length < counts.get(token)!;
      if (!tokens.some(allowed)) tokens = next.top(beamSize + counts.size, Infinity);
      tokens = tokens.filter(allowed).slice(0, beamSize);
    }
    this.likely = tokens.map((token) => this.#child(token));
    for (const child of this.#children) child.logProbability = this.logProbability + next.logProbability(child.token);
  }
}

/** Yields the prefixes that the decoder must have read before it goes on, each after the one before it. */
export type Walk<T> = Generator<Iterable<Prefix>, T, void>;

/** Finds the log probability of each of `targets`, in one call of the decoder. */
export function* score(targets: readonly Prefix[]): Walk<void> {
  yield new Set(targets.flatMap(({ ancestors }) => ancestors));
}

/** Takes the walks to their ends, side by side, with a step function that has not been called yet. */
export function walkAll<T>(step: Step, walks: readonly Walk<T>[]): T[] {
  const results = new Array<T>(walks.length);
  let nodes = 0;
  for (let open = [...walks.keys()]; open.length > 0;) {
    const unread: Prefix[] = [];
    open = open.filter((i) => {
      const { done, value } = walks[i]!.next();
      if (done) results[i] = value;
      else for (const prefix of value) if (!prefix.likely) unread.push(prefix);
      return !done;
    });
    for (const prefix of unread) prefix.id = nodes++;
    step(unread, (next, index) => unread[index]!.read(next));
  }
  return results;
}
