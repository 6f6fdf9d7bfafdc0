// The Transformer of Wumaier et al. (2020), section 3.3.2, with normalisation before each sub-layer, no biases, and
// the target embedding as the output layer.
import { type Memory, type Network, type Operations, SOURCE_EMBEDDING, TARGET_EMBEDDING } from './operations';

export interface TransformerSizes {
  type: 'transformer';
  width: number;
  heads: number;
  feedForward: number;
  encoderLayers: number;
  decoderLayers: number;
}

export function transformerShapes(architecture: TransformerSizes): Map<string, number[]> {
  const { width, feedForward } = architecture;
  const shapes = new Map<string, number[]>();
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

const NAMES = new Map<string, Map<string | number, string>>();

/** `scope.part`, made once: joining and hashing the names anew would take a twentieth of a decoder's step. */
function within(scope: string, part: string | number): string {
  return NAMES.getOrInsertComputed(scope, () => new Map()).getOrInsertComputed(part, () => `${scope}.${part}`);
}

export class Transformer<Rows, Tokens, View> implements Network<Rows, Tokens, View> {
  constructor(
    private readonly architecture: TransformerSizes,
    private readonly ops: Operations<Rows, Tokens, View>,
  ) {}

  encode(tokens: Tokens, view: View): Memory<Rows>[] {
    let x = this.ops.drop(this.ops.embed(SOURCE_EMBEDDING, tokens, true));
    for (let layer = 0; layer < this.architecture.encoderLayers; layer++) {
      const name = within('encoder', layer);
      x = this.#attention(within(name, 'self'), x, view, (input) => this.#project(within(name, 'self'), input));
      x = this.#feedForward(within(name, 'feed'), x);
    }
    const output = this.ops.normalize('encoder.norm', x);
    return Array.from({ length: this.architecture.decoderLayers }, (_, layer) =>
      this.#project(`decoder.${layer}.cross`, output),
    );
  }

  decode(tokens: Tokens, prefixView: View, source: readonly Memory<Rows>[], sourceView: View): Rows {
    let x = this.ops.drop(this.ops.embed(TARGET_EMBEDDING, tokens, true));
    for (const [layer, memory] of source.entries()) {
      const name = within('decoder', layer);
      x = this.#attention(within(name, 'self'), x, prefixView, (input) => {
        const { keys, values } = this.#project(within(name, 'self'), input);
        return { keys: this.ops.cache(2 * layer, keys), values: this.ops.cache(2 * layer + 1, values) };
      });
      x = this.#attention(within(name, 'cross'), x, sourceView, () => memory);
      x = this.#feedForward(within(name, 'feed'), x);
    }
    return this.ops.normalize('decoder.norm', x);
  }

  #project(name: string, x: Rows): Memory<Rows> {
    return { keys: this.ops.linear(within(name, 'key'), x), values: this.ops.linear(within(name, 'value'), x) };
  }

  #attention(name: string, x: Rows, view: View, memoryFor: (input: Rows) => Memory<Rows>): Rows {
    const input = this.ops.normalize(within(name, 'norm'), x);
    const memory = memoryFor(input);
    const context = this.ops.attend(
      this.ops.linear(within(name, 'query'), input),
      memory,
      view,
      this.architecture.heads,
    );
    return this.ops.add(x, this.ops.drop(this.ops.linear(within(name, 'output'), context)));
  }

  #feedForward(name: string, x: Rows): Rows {
    const inner = this.ops.linear(within(name, 'inner'), this.ops.normalize(within(name, 'norm'), x), 'relu');
    return this.ops.add(x, this.ops.drop(this.ops.linear(within(name, 'output'), inner)));
  }
}
