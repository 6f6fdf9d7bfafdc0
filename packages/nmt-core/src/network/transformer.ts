// The Transformer of Wumaier et al. (2020), section 3.3.2, with normalisation before each sub-layer, no biases, and
// the target embedding as the output layer.
import type { Operations } from './operations';

export interface Architecture {
  type: 'transformer';
  width: number;
  heads: number;
  feedForward: number;
  encoderLayers: number;
  decoderLayers: number;
}

export const SOURCE_EMBEDDING = 'encoder.embedding';
export const TARGET_EMBEDDING = 'decoder.embedding';

/** What attention looks at: [tokens, width] each. */
export interface Memory<Rows> {
  keys: Rows;
  values: Rows;
}

/** Every parameter's name and shape; a matrix is [outputs, inputs]. */
export function parameterShapes(
  architecture: Architecture,
  sourceSize: number,
  targetSize: number,
): Map<string, number[]> {
  const { width, feedForward } = architecture;
  const shapes = new Map([
    [SOURCE_EMBEDDING, [sourceSize, width]],
    [TARGET_EMBEDDING, [targetSize, width]],
  ]);
  const stacks = [
    ['encoder', architecture.encoderLayers, ['self']],
    ['decoder', architecture.decoderLayers, ['self', 'cross']],
  ] as const;
  for (const [stack, layers, attentions] of stacks) {
    shapes.set(`${stack}.norm`, [width]);
    for (let layer = 0; layer < layers; layer++) {
      for (const attention of attentions) {
        const name = `${stack}.${layer}.${attention}`;
        shapes.set(`${name}.norm`, [width]);
        for (const part of ['query', 'key', 'value', 'output']) shapes.set(`${name}.${part}`, [width, width]);
      }
      shapes.set(`${stack}.${layer}.feed.norm`, [width]);
      shapes.set(`${stack}.${layer}.feed.inner`, [feedForward, width]);
      shapes.set(`${stack}.${layer}.feed.output`, [width, feedForward]);
    }
  }
  return shapes;
}

export function cacheSlots(architecture: Architecture): number {
  return 2 * architecture.decoderLayers;
}

export class Transformer<Rows, Tokens, View> {
  constructor(
    private readonly architecture: Architecture,
    private readonly ops: Operations<Rows, Tokens, View>,
  ) {}

  /** The source as each decoder layer attends to it. */
  encode(tokens: Tokens, view: View): Memory<Rows>[] {
    let x = this.ops.embed(SOURCE_EMBEDDING, tokens);
    for (let layer = 0; layer < this.architecture.encoderLayers; layer++) {
      const name = `encoder.${layer}`;
      x = this.#attention(`${name}.self`, x, view, (input) => this.#project(`${name}.self`, input));
      x = this.#feedForward(`${name}.feed`, x);
    }
    const output = this.ops.normalize('encoder.norm', x);
    return Array.from({ length: this.architecture.decoderLayers }, (_, layer) =>
      this.#project(`decoder.${layer}.cross`, output),
    );
  }

  /** [tokens, width]; its product with the target embedding is the next token's logits. */
  decode(tokens: Tokens, prefixView: View, source: readonly Memory<Rows>[], sourceView: View): Rows {
    let x = this.ops.embed(TARGET_EMBEDDING, tokens);
    for (const [layer, memory] of source.entries()) {
      const name = `decoder.${layer}`;
      x = this.#attention(`${name}.self`, x, prefixView, (input) => {
        const { keys, values } = this.#project(`${name}.self`, input);
        return { keys: this.ops.cache(2 * layer, keys), values: this.ops.cache(2 * layer + 1, values) };
      });
      x = this.#attention(`${name}.cross`, x, sourceView, () => memory);
      x = this.#feedForward(`${name}.feed`, x);
    }
    return this.ops.normalize('decoder.norm', x);
  }

  #project(name: string, x: Rows): Memory<Rows> {
    return { keys: this.ops.linear(`${name}.key`, x), values: this.ops.linear(`${name}.value`, x) };
  }

  #attention(name: string, x: Rows, view: View, memoryFor: (input: Rows) => Memory<Rows>): Rows {
    const input = this.ops.normalize(`${name}.norm`, x);
    const { keys, values } = memoryFor(input);
    const context = this.ops.attend(this.ops.linear(`${name}.query`, input), keys, values, view);
    return this.ops.residual(x, this.ops.linear(`${name}.output`, context));
  }

  #feedForward(name: string, x: Rows): Rows {
    const inner = this.ops.linear(`${name}.inner`, this.ops.normalize(`${name}.norm`, x), 'relu');
    return this.ops.residual(x, this.ops.linear(`${name}.output`, inner));
  }
}
