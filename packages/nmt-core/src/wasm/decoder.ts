import type { Model } from '../model/model';
import { createNetwork } from '../network/architecture';
import { type Network, TARGET_EMBEDDING } from '../network/operations';
import { type Decoder, type NextToken, ROOT, type StartDecoding } from '../search/step';
import { vocabularySize } from '../text/vocabulary';
import { Heap } from './heap';
import { KernelOperations, type Rows, type Tokens, type View } from './operations';

/** Nodes run through the network together: enough to reuse the weights, few enough to stay in the CPU's cache. */
const CHUNK = 16;

/** A model on the WASM kernels. */
export class KernelDecoder implements Decoder {
  readonly #ops: KernelOperations;
  readonly #network: Network<Rows, Tokens, View>;
  readonly #targetSize: number;
  readonly #found: number;
  readonly #base: number;

  constructor(model: Model) {
    const heap = new Heap();
    this.#ops = new KernelOperations(heap, model);
    this.#network = createNetwork(model.manifest.architecture, this.#ops);
    this.#targetSize = vocabularySize(model.manifest.target);
    this.#found = heap.allocate(4 * (this.#targetSize + 1));
    this.#base = heap.top;
  }

  encode(sources: readonly (readonly number[])[]): StartDecoding {
    const ops = this.#ops;
    const { heap } = ops;
    heap.top = this.#base;
    let row = 0;
    const sourceRows = sources.map((ids) => ids.map(() => row++));
    const memory = this.#network.encode(
      { ids: sources.flat(), positions: sources.flatMap((ids) => [...ids.keys()]) },
      ops.view(sourceRows.flatMap((rows) => rows.map(() => rows))),
    );
    const encoded = heap.top;

    return (capacity, recordAttention) => {
      heap.top = encoded;
      ops.resetCaches(capacity);
      const scratch = heap.top;
      const prefixes: number[][] = [];
      return (nodes, visit) => {
        if (prefixes.length + nodes.length > capacity) throw new RangeError(`more than ${capacity} decoder nodes`);
        for (let start = 0; start < nodes.length; start += CHUNK) {
          heap.top = scratch;
          const chunk = nodes.slice(start, start + CHUNK);
          const first = prefixes.length;
          for (const { parent } of chunk)
            prefixes.push([...(parent === ROOT ? [] : prefixes[parent]!), prefixes.length]);
          const own = prefixes.slice(first);
          const seen = chunk.map((node) => sourceRows[node.source]!);
          const weights = recordAttention ? seen.map((rows) => new Float32Array(rows.length)) : undefined;
          const states = this.#network.decode(
            { ids: chunk.map((node) => node.token), positions: own.map((prefix) => prefix.length - 1) },
            ops.view(own),
            memory,
            ops.view(seen, weights),
          );
          const logits = ops.linear(TARGET_EMBEDDING, states);
          for (let i = 0; i < chunk.length; i++) {
            visit(this.#distribution(logits.address + 4 * i * logits.width, weights?.[i]), start + i, first + i);
          }
        }
      };
    };
  }

  #distribution(logits: number, attention: Float32Array | undefined): NextToken {
    const { kernels, floats, ints } = this.#ops.heap;
    const largest = kernels.padAndMax(logits, this.#targetSize);
    const normalizer = kernels.logSumExp(logits, this.#targetSize, largest);
    return {
      attention,
      logProbability: (token) => floats[logits / 4 + token]! - normalizer,
      top: (most, margin) => {
        const tokens: number[] = [];
        const count = kernels.top(this.#found, logits, this.#targetSize, most, largest - margin);
        for (let i = 0; i < count; i++) tokens.push(ints[this.#found / 4 + i]!);
        return tokens;
      },
    };
  }
}
