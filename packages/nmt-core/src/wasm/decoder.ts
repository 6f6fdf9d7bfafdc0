import type { Model } from '../model/model';
import { TARGET_EMBEDDING, Transformer } from '../network/transformer';
import { type NextToken, ROOT, type Step } from '../search/step';
import { vocabularySize } from '../text/vocabulary';
import { Heap } from './heap';
import { KernelOperations, type Rows, type Tokens, type View } from './operations';

/** Nodes run through the network together: enough to reuse the weights, few enough to stay in the CPU's cache. */
const CHUNK = 32;

/** Starts a step function that takes up to `capacity` nodes in all, and ends the one before. */
export type StartDecoding = (capacity: number) => Step;

/** A model on the WASM kernels. */
export class KernelDecoder {
  readonly #ops: KernelOperations;
  readonly #network: Transformer<Rows, Tokens, View>;
  readonly #targetSize: number;
  readonly #found: number;
  readonly #base: number;

  private constructor(heap: Heap, model: Model) {
    this.#ops = new KernelOperations(heap, model);
    this.#network = new Transformer(model.manifest.architecture, this.#ops);
    this.#targetSize = vocabularySize(model.manifest.target);
    this.#found = heap.allocate(4 * this.#targetSize);
    this.#base = heap.top;
  }

  static async create(model: Model): Promise<KernelDecoder> {
    return new KernelDecoder(await Heap.create(), model);
  }

  /** Encodes a batch, which ends the batch before. */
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

    return (capacity) => {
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
          const states = this.#network.decode(
            { ids: chunk.map((node) => node.token), positions: own.map((prefix) => prefix.length - 1) },
            ops.view(own),
            memory,
            ops.view(chunk.map((node) => sourceRows[node.source]!)),
          );
          const logits = ops.linear(TARGET_EMBEDDING, states);
          for (let i = 0; i < chunk.length; i++) {
            visit(this.#distribution(logits.address + 4 * i * logits.width), start + i, first + i);
          }
        }
      };
    };
  }

  #distribution(logits: number): NextToken {
    const { kernels, floats, ints } = this.#ops.heap;
    const largest = kernels.padAndMax(logits, this.#targetSize);
    const normalizer = kernels.logSumExp(logits, this.#targetSize, largest);
    return {
      best: largest - normalizer,
      logProbability: (token) => floats[logits / 4 + token]! - normalizer,
      above: (threshold) => {
        const count = kernels.positionsAbove(this.#found, logits, this.#targetSize, threshold + normalizer);
        return ints.subarray(this.#found / 4, this.#found / 4 + count);
      },
    };
  }
}
