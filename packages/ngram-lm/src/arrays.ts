import { NgramModel } from './model.js';
import { ArrayColumn, type Column } from './trie.js';

/** A model as plain data, for a binary file or a worker. It is larger than the packed form and faster to search. */
export interface ModelArrays {
  readonly order: number;
  /** Tokens by id. The first three are the marks. */
  readonly vocabulary: readonly string[];
  readonly tokens: Int32Array;
  readonly logProbs: Float32Array;
  readonly backoffs: Float32Array;
  readonly firstChildren: Int32Array;
}

function copy<Values extends Int32Array | Float32Array>(column: Column, Type: new (length: number) => Values): Values {
  const values = new Type(column.length);
  for (let node = 0; node < values.length; node++) values[node] = column.get(node);
  return values;
}

export function toArrays({ trie }: NgramModel): ModelArrays {
  return {
    order: trie.order,
    vocabulary: trie.vocabulary,
    tokens: copy(trie.tokens, Int32Array),
    logProbs: copy(trie.logProbs, Float32Array),
    backoffs: copy(trie.backoffs, Float32Array),
    firstChildren: copy(trie.firstChildren, Int32Array),
  };
}

/** Opens the output of {@link toArrays}, without copying it. */
export function fromArrays(arrays: ModelArrays): NgramModel {
  return new NgramModel({
    ...arrays,
    tokens: new ArrayColumn(arrays.tokens),
    logProbs: new ArrayColumn(arrays.logProbs),
    backoffs: new ArrayColumn(arrays.backoffs),
    firstChildren: new ArrayColumn(arrays.firstChildren),
  });
}
