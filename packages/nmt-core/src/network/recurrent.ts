// Two attention LSTMs over one encoder, whose first layer reads both ways. From the third on, layers are residual.
// `gnmt` (Wu et al. 2016) attends from the bottom decoder layer and gives the context to every layer above.
// `luong` (Luong et al. 2015) attends from the top layer and feeds the attentional vector to the next step.
// A product with a concatenation is written as a sum of products.
import { type Memory, type Network, type Operations, SOURCE_EMBEDDING, TARGET_EMBEDDING } from './operations';

export interface RecurrentSizes {
  type: 'gnmt' | 'luong';
  width: number;
  encoderLayers: number;
  decoderLayers: number;
}

const FIRST_RESIDUAL = 2;

export function recurrentShapes({ type, width, encoderLayers, decoderLayers }: RecurrentSizes): Map<string, number[]> {
  const shapes = new Map([['decoder.norm', [width]]]);
  const addLstm = (name: string, ...inputs: string[]): void => {
    shapes.set(`${name}.bias`, [4 * width]);
    for (const part of ['input', 'state', ...inputs]) shapes.set(`${name}.${part}`, [4 * width, width]);
  };
  for (const name of ['forward', 'backward']) addLstm(`encoder.0.${name}`);
  for (let layer = 1; layer < encoderLayers; layer++) addLstm(`encoder.${layer}`);
  addLstm('decoder.0', 'context');
  for (let layer = 1; layer < decoderLayers; layer++)
    addLstm(`decoder.${layer}`, ...(type === 'gnmt' ? ['context'] : []));
  const squares = ['encoder.0.forward.merge', 'encoder.0.backward.merge', 'attention.query', 'attention.key'];
  if (type === 'luong') squares.push('attention.context', 'attention.state');
  for (const name of squares) shapes.set(name, [width, width]);
  return shapes;
}

/** The decoder's output, what its bottom layer is fed next, and each layer's output and cell. */
export const recurrentStates = ({ decoderLayers }: RecurrentSizes): number => 2 + 2 * decoderLayers;

export class Recurrent<Rows, Tokens, View> implements Network<Rows, Tokens, View> {
  constructor(
    private readonly sizes: RecurrentSizes,
    private readonly ops: Operations<Rows, Tokens, View>,
  ) {}

  encode(tokens: Tokens, sequence: View): Memory<Rows>[] {
    const { ops } = this;
    const read = (name: string, input: Rows, backward = false): Rows =>
      ops.scan(ops.linear(`${name}.input`, input), {
        tokens,
        sequence,
        states: 2,
        backward,
        step: (gates, states) => this.#lstm(name, gates, states),
      });
    const embedded = ops.drop(ops.embed(SOURCE_EMBEDDING, tokens, false));
    let x = ops.add(
      ops.linear('encoder.0.forward.merge', read('encoder.0.forward', embedded)),
      ops.linear('encoder.0.backward.merge', read('encoder.0.backward', embedded, true)),
    );
    for (let layer = 1; layer < this.sizes.encoderLayers; layer++) {
      const output = read(`encoder.${layer}`, ops.drop(x));
      x = layer < FIRST_RESIDUAL ? output : ops.add(x, output);
    }
    return [{ keys: ops.linear('attention.key', x), values: x }];
  }

  decode(tokens: Tokens, sequence: View, [memory]: readonly Memory<Rows>[], source: View): Rows {
    const { ops } = this;
    const embedded = ops.drop(ops.embed(TARGET_EMBEDDING, tokens, false));
    const output = ops.scan(ops.linear('decoder.0.input', embedded), {
      tokens,
      sequence,
      source,
      states: recurrentStates(this.sizes),
      step: (gates, states, view) =>
        this.#step(gates, states, (x) => ops.attend(ops.linear('attention.query', x), memory!, view, 1)),
    });
    return ops.drop(ops.normalize('decoder.norm', output));
  }

  #step(bottomGates: Rows, [, fed, ...layers]: Rows[], attend: (x: Rows) => Rows): Rows[] {
    const { ops } = this;
    const next = this.#lstm('decoder.0', ops.add(bottomGates, ops.linear('decoder.0.context', fed!)), layers);
    let x: Rows = next[0]!;
    const context = this.sizes.type === 'gnmt' ? attend(x) : undefined;
    for (let layer = 1; layer < this.sizes.decoderLayers; layer++) {
      const name = `decoder.${layer}`;
      let gates = ops.linear(`${name}.input`, ops.drop(x));
      if (context) gates = ops.add(gates, ops.linear(`${name}.context`, context));
      const states = this.#lstm(name, gates, layers.slice(2 * layer));
      next.push(...states);
      x = layer < FIRST_RESIDUAL ? states[0]! : ops.add(x, states[0]!);
    }
    if (context) return [x, context, ...next];
    const attentional = ops.tanh(ops.add(ops.linear('attention.context', attend(x)), ops.linear('attention.state', x)));
    return [attentional, attentional, ...next];
  }

  #lstm(name: string, gates: Rows, [output, cell]: Rows[]): Rows[] {
    return this.ops.lstm(`${name}.bias`, this.ops.add(gates, this.ops.linear(`${name}.state`, output!)), cell!);
  }
}
