import { type Network, type Operations, SOURCE_EMBEDDING, TARGET_EMBEDDING } from './operations';
import { Recurrent, type RecurrentSizes, recurrentShapes, recurrentStates } from './recurrent';
import { Transformer, type TransformerSizes, transformerShapes } from './transformer';

export type Architecture = TransformerSizes | RecurrentSizes;

export function createNetwork<Rows, Tokens, View>(
  architecture: Architecture,
  ops: Operations<Rows, Tokens, View>,
): Network<Rows, Tokens, View> {
  return architecture.type === 'transformer' ? new Transformer(architecture, ops) : new Recurrent(architecture, ops);
}

/** Every parameter's name and shape; a matrix is [outputs, inputs]. */
export function parameterShapes(
  architecture: Architecture,
  sourceSize: number,
  targetSize: number,
): Map<string, number[]> {
  return new Map([
    [SOURCE_EMBEDDING, [sourceSize, architecture.width]],
    [TARGET_EMBEDDING, [targetSize, architecture.width]],
    ...(architecture.type === 'transformer' ? transformerShapes(architecture) : recurrentShapes(architecture)),
  ]);
}

/** How many rows the decoder keeps for each target token. */
export function cacheSlots(architecture: Architecture): number {
  return architecture.type === 'transformer' ? 2 * architecture.decoderLayers : recurrentStates(architecture);
}
