// Tokens a second while the default Transformer trains, on every core.
import { timed } from '../process';
import type { Measurement, Suite } from '../suite';
import { writeJob } from '../training-job';

const TSX = [process.execPath, '--import', 'tsx'];
/** Updates to warm up with, and to time. */
const LENGTHS = { cpu: ['2', '10'], gpu: ['40', '200'] };

interface Trained extends Measurement {
  losses: number[];
}

export const suite: Suite = async function* ({ data, scratch, peers: { python } }) {
  await writeJob(data, scratch);
  const train = (command: string[], device: string, length: keyof typeof LENGTHS): Trained => {
    const { output, megabytes } = timed([...command, scratch, device, ...LENGTHS[length]]);
    const { speed, losses } = JSON.parse(output);
    return { value: speed, megabytes, losses };
  };
  const beside = (
    backend: string,
    device: string,
    length: keyof typeof LENGTHS,
  ): Record<'ours' | 'theirs', Trained | undefined> => {
    const ours = train([...TSX, 'training-ours.ts'], backend, length);
    const theirs = python === undefined ? undefined : train([python, 'training-pytorch.py'], device, length);
    if (theirs?.losses.some((loss, i) => Math.abs(loss - ours.losses[i]!) > 0.02))
      throw new Error(`the two sides train different models: their losses are ${ours.losses} and ${theirs.losses}`);
    return { ours, theirs };
  };

  const unit = 'tokens/s';
  const { ours, theirs } = beside('tensorflow', 'cpu', 'cpu');
  yield { work: 'Training, tfjs-node', unit, ours: ours!, peer: 'PyTorch', theirs };
  const wasm = train([...TSX, 'training-ours.ts'], 'wasm', 'cpu');
  yield { work: 'Training, WASM', unit, ours: wasm, peer: 'tfjs-node', theirs: ours };
  if (!process.env.UG_BENCH_GPU) return;
  const gpu = beside('webgpu', 'cuda', 'gpu');
  yield { work: 'Training, WebGPU', unit, ours: gpu.ours!, peer: 'PyTorch, CUDA', theirs: gpu.theirs };
};
