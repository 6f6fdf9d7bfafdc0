import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const UGNLP = fileURLToPath(new URL('../../../packages/cli/dist/main.js', import.meta.url));

export interface Run {
  output: string;
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

/** Runs a program to its end under GNU time, from the benchmarks' folder. */
export function timed(command: readonly string[], input = '', env: NodeJS.ProcessEnv = {}): Run {
  const start = performance.now();
  const { stdout, stderr, status, error } = spawnSync('time', ['--format', '\n%U %S %M', ...command], {
    cwd: new URL('.', import.meta.url),
    // Node reads extra certificates at every start, which would hide our own start-up time.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...env },
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${command.join(' ')} failed under GNU time: ${error?.message ?? stderr}`);
  const [user = 0, system = 0, kilobytes = 0] = stderr.trim().split('\n').at(-1)!.split(' ').map(Number);
  return { output: stdout, seconds, cpuSeconds: user + system, megabytes: kilobytes / 1024 };
}
