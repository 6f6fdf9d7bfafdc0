// An LSTM cell and its gradient as two dispatches each. On a GPU, the forty of the plain operations cost more than the
// arithmetic does.
import * as tf from '@tensorflow/tfjs';
import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu';

/** From `gates` and `bias` [rows, 4 × width] and `cell` [rows, width], the output and the next cell. */
export const LSTM = 'LstmCell';

const WORKGROUP = 64;

const FORWARD = `
  let width = uniforms.cellShape[1];
  let row = index / uniforms.outShape[1];
  let at = row * width + index % width;
  let first = row * 4 * width + index % width;
  let places = first + width * vec4(0, 1, 2, 3);
  var z: vec4f;
  for (var k = 0; k < 4; k++) { z[k] = gates[places[k]] + bias[places[k]]; }
  // Some drivers' tanh overflows on large arguments.
  let opened = 1 / (1 + exp(-clamp(z.xyz, vec3(-30), vec3(30))));
  let candidate = tanh(clamp(z.w, -15, 15));
  let next = opened.x * candidate + opened.y * cell[at];
  let squashed = tanh(clamp(next, -15, 15));`;

const BACKWARD = `${FORWARD}
  let total = dNext[at] + dOutput[at] * opened.z * (1 - squashed * squashed);
  let dOpened = vec3(total * candidate, total * cell[at], dOutput[at] * squashed) * opened * (1 - opened);
  let dGates = vec4(dOpened, total * opened.x * (1 - candidate * candidate));`;

/** A tensor of `shape`, each of whose elements is `value` after `prelude`. */
function compute(inputs: tf.NamedTensorInfoMap, shape: number[], prelude: string, value: string): tf.TensorInfo {
  return (tf.backend() as WebGPUBackend).runWebGPUProgram(
    {
      shaderKey: LSTM + value,
      variableNames: Object.keys(inputs),
      outputShape: shape,
      size: true,
      workgroupSize: [WORKGROUP, 1, 1],
      dispatchLayout: { x: [0, 1] },
      dispatch: [Math.ceil(tf.util.sizeFromShape(shape) / WORKGROUP), 1, 1],
      getUserCode: () => `fn main(index: i32) { if (index < uniforms.size) { ${prelude} result[index] = ${value}; } }`,
    },
    Object.values(inputs) as tf.TensorInfo[],
    'float32',
  );
}

export function registerLstm(): void {
  tf.registerKernel({
    kernelName: LSTM,
    backendName: 'webgpu',
    kernelFunc: ({ inputs }) =>
      ['opened.z * squashed', 'next'].map((value) => compute(inputs, inputs.cell!.shape, FORWARD, value)),
  });
  tf.registerGradient({
    kernelName: LSTM,
    inputsToSave: ['gates', 'bias', 'cell'],
    gradFunc(gradients, [gates, bias, cell]) {
      const [dOutput, dNext] = gradients as tf.Tensor[];
      const gradient = ({ shape }: tf.Tensor, value: string): tf.Tensor =>
        tf.engine().makeTensorFromTensorInfo(compute({ gates, bias, cell, dOutput, dNext }, shape, BACKWARD, value));
      const dGates = gradient(gates!, 'dGates[index / width % 4]');
      return {
        gates: () => dGates.clone(),
        bias: () => dGates,
        cell: () => gradient(cell!, 'total * opened.y'),
      };
    },
  });
}
