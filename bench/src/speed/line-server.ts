import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

export interface Served {
  answers: string[];
  /** CPU time up to the first answer, and from there to the last, over all threads. */
  loadSeconds: number;
  seconds: number;
  megabytes: number;
}

/** Linux counts CPU time in hundredths of a second. */
const TICKS = 100;

/** Times a program that answers each line with a line, apart from its loading, which a line of one digit waits for. */
export async function serve([program, ...args]: readonly string[], lines: readonly string[]): Promise<Served> {
  const child = spawn(program!, args, {
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const output = createInterface(child.stdout)[Symbol.asyncIterator]();
  const status = (file: string): string => readFileSync(`/proc/${child.pid}/${file}`, 'utf8');
  const ask = async (batch: readonly string[]): Promise<[answers: string[], cpuSeconds: number]> => {
    child.stdin.write(`${batch.join('\n')}\n`);
    const answers: string[] = [];
    while (answers.length < batch.length) {
      const { value, done } = await output.next();
      if (done) throw new Error(`${program} ${args.join(' ')} stopped after ${answers.length} lines`);
      answers.push(value);
    }
    const [user, system] = status('stat').split(') ')[1]!.split(' ').slice(11, 13).map(Number);
    return [answers, (user! + system!) / TICKS];
  };
  const [, loadSeconds] = await ask(['1']);
  const [answers, total] = await ask(lines);
  const megabytes = Number(/VmHWM:\s*(\d+)/.exec(status('status'))![1]) / 1024;
  child.kill();
  await once(child, 'close');
  return { answers, loadSeconds, seconds: total - loadSeconds, megabytes };
}
