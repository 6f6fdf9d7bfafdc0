/** A word, the values that are right for it, and the cost of a wrong one, in table entries. */
export interface Example<Value> {
  word: string;
  right: readonly Value[];
  weight: number;
}

/** A node of the trie of reversed words. */
interface Node {
  ending: string;
  children: Node[];
  /** For each value: the least cost below this node when that value applies here. */
  costs: number[];
  /** The best value to list for this ending, and the cost below it plus the entry's own. */
  entry: { value: number; cost: number };
}

/** The shortest ending that may stand for a closed class; an ending that starts with `^` always may. */
const MIN_CLOSED_ENDING = 4;

/**
 * The cheapest set of endings, counting one for each entry and `weight` for each error, such that a word takes
 * the value of its longest listed ending, or else `values[0]`. `^` marks the start of a word. Exact, by dynamic
 * programming over the trie. New words do not join the `closed` values, so those get no short endings.
 */
export function learnEndings<Value>(
  examples: readonly Example<Value>[],
  values: readonly Value[],
  closed: readonly Value[],
): Map<string, Value> {
  const toNode = (ending: string, children: Node[], costs: number[]): Node => {
    const specific = ending.startsWith('^') || ending.length >= MIN_CLOSED_ENDING;
    const allowed = costs.map((cost, v) => (specific || !closed.includes(values[v]!) ? cost : Infinity));
    const least = Math.min(...allowed);
    // Between equally good entries the longer wins, so that an exception reaches no further than its evidence.
    const cost = least + 1 - Math.min(ending.length, 5) / 1000;
    return { ending, children, costs, entry: { value: allowed.indexOf(least), cost } };
  };

  const buildTrie = (ending: string, group: readonly Example<Value>[]): Node => {
    if (ending.startsWith('^')) {
      const { right, weight } = group[0]!;
      return toNode(
        ending,
        [],
        values.map((value) => (right.includes(value) ? 0 : weight)),
      );
    }
    const children = byLetterBefore(ending, group).map(([letter, subgroup]) => buildTrie(letter + ending, subgroup));
    const cost = (v: number): number =>
      children.reduce((sum, child) => sum + Math.min(child.costs[v]!, child.entry.cost), 0);
    return toNode(
      ending,
      children,
      values.map((_, v) => cost(v)),
    );
  };

  const rules = new Map<string, Value>();
  const emit = ({ ending, children, costs, entry }: Node, inherited: number): void => {
    const listed = entry.cost < costs[inherited]!;
    if (listed) rules.set(ending, values[entry.value]!);
    for (const child of children) emit(child, listed ? entry.value : inherited);
  };
  for (const child of buildTrie('', examples).children) emit(child, 0);
  return rules;
}

/** The value of the longest ending of the word that has one. */
export function lookUp<Value>(rules: ReadonlyMap<string, Value>, word: string): Value | undefined {
  const marked = `^${word}`;
  return Array.from(marked, (_, start) => rules.get(marked.slice(start))).find((value) => value !== undefined);
}

function byLetterBefore<Value>(ending: string, examples: readonly Example<Value>[]): [string, Example<Value>[]][] {
  const groups = new Map<string, Example<Value>[]>();
  for (const example of examples) {
    const letter = example.word.at(-1 - ending.length) ?? '^';
    if (!groups.has(letter)) groups.set(letter, []);
    groups.get(letter)!.push(example);
  }
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1));
}
