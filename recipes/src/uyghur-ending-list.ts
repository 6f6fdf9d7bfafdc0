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
  /** By inherited value: the least cost below this node when it has no entry. */
  costs: number[];
}

/**
 * The cheapest set of endings, counting one for each entry and `weight` for each error, such that a word takes
 * the value of its longest listed ending, or else `values[0]`. `^` marks the start of a word. Exact, by dynamic
 * programming over the trie.
 */
export function learnEndings<Value>(examples: readonly Example<Value>[], values: readonly Value[]): Map<string, Value> {
  const rules = new Map<string, Value>();
  const emit = (node: Node, inherited: number): void => {
    const best = node.costs.indexOf(Math.min(...node.costs));
    const listed = entryCost(node) + node.costs[best]! < node.costs[inherited]!;
    if (listed) rules.set(node.ending, values[best]!);
    for (const child of node.children) emit(child, listed ? best : inherited);
  };
  for (const child of buildTrie('', examples, values).children) emit(child, 0);
  return rules;
}

/** The value of the longest ending of the word that has one. */
export function lookUp<Value>(rules: ReadonlyMap<string, Value>, word: string): Value | undefined {
  const marked = `^${word}`;
  return Array.from(marked, (_, start) => rules.get(marked.slice(start))).find((value) => value !== undefined);
}

/** Between equally good entries the longer wins, so that an exception reaches no further than its evidence. */
function entryCost(node: Node): number {
  return 1 - Math.min(node.ending.length, 5) / 1000;
}

function buildTrie<Value>(ending: string, examples: readonly Example<Value>[], values: readonly Value[]): Node {
  if (ending.startsWith('^')) {
    const { right, weight } = examples[0]!;
    return { ending, children: [], costs: values.map((value) => (right.includes(value) ? 0 : weight)) };
  }
  const groups = new Map<string, Example<Value>[]>();
  for (const example of examples) {
    const letter = example.word.at(-1 - ending.length) ?? '^';
    if (!groups.has(letter)) groups.set(letter, []);
    groups.get(letter)!.push(example);
  }
  const children = [...groups]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([letter, group]) => buildTrie(letter + ending, group, values));
  const cost = (child: Node, value: number): number =>
    Math.min(child.costs[value]!, entryCost(child) + Math.min(...child.costs));
  return { ending, children, costs: values.map((_, v) => children.reduce((sum, child) => sum + cost(child, v), 0)) };
}
