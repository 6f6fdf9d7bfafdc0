import type { Random } from '../util/random';
import { Forest, type Language } from './network';

/** The paper's two ways to spoil a phrase. Both keep its length; `draw` gives a random word. */
export const SAMPLERS = {
  allWords: (words: readonly number[], draw: () => number): number[] => words.map(draw),
  oneWord: (words: readonly number[], draw: () => number, random: Random): number[] =>
    words.with(random.below(words.length), draw()),
};

/** How many forms of each phrase a batch has: itself, then one from each sampler. */
export const VERSIONS: number = 1 + Object.keys(SAMPLERS).length;

/** The trees of a batch's phrases in one language. Its nodes are numbered leaves first, then level by level. */
export interface Trees {
  words: number[];
  /** For each height, the two children of each node. */
  levels: number[][];
  /** For each level's node, 1 if it belongs to a true phrase. Only those count in the reconstruction error. */
  genuine: number[][];
  /** By version and phrase, `width` nodes, padded with node 0. */
  nodes: number[];
  /** By phrase, `width` ones and zeros that tell nodes from padding. */
  mask: number[];
  width: number;
}

/** Parses phrases with the current parameters, and gives their spoiled versions the same trees. */
export function plantTrees(
  phrases: readonly number[][],
  language: Language<Float32Array>,
  draw: () => number,
  random: Random,
): Trees {
  const forest = new Forest(language);
  const width = 2 * Math.max(...phrases.map(({ length }) => length)) - 1;
  type Node = { height: number; index: number };
  const words: number[] = [];
  const levels: { children: Node[]; genuine: number[] }[] = [];
  const versions = [
    phrases,
    ...Object.values(SAMPLERS).map((spoil) => phrases.map((each) => spoil(each, draw, random))),
  ];
  const parses = phrases.map((phrase) => forest.parse(phrase));
  const trees = versions.flatMap((version, v) =>
    version.map((phrase, p) => {
      const nodes = phrase.map((word): Node => ({ height: 0, index: words.push(word) - 1 }));
      const row = phrase.map((_, i) => ({ id: parses[p]![i]!, node: nodes[i]! }));
      for (const id of parses[p]!.slice(phrase.length)) {
        const at = row.findIndex((left, i) => forest.nodes.find(left.id, row[i + 1]?.id ?? -1) === id);
        const children = [row[at]!.node, row[at + 1]!.node];
        const height = 1 + Math.max(...children.map((child) => child.height));
        levels[height - 1] ??= { children: [], genuine: [] };
        const level = levels[height - 1]!;
        level.children.push(...children);
        const node = { height, index: level.genuine.push(Number(v === 0)) - 1 };
        row.splice(at, 2, { id, node });
        nodes.push(node);
      }
      return nodes;
    }),
  );
  const offsets = [0, words.length];
  for (const { genuine } of levels) offsets.push(offsets.at(-1)! + genuine.length);
  const numberOf = (node?: Node): number => (node ? offsets[node.height]! + node.index : 0);
  const places = [...Array(width).keys()];
  return {
    words,
    levels: levels.map(({ children }) => children.map(numberOf)),
    genuine: levels.map(({ genuine }) => genuine),
    nodes: trees.flatMap((nodes) => places.map((i) => numberOf(nodes[i]))),
    mask: parses.flatMap((nodes) => places.map((i) => Number(i < nodes.length))),
    width,
  };
}
