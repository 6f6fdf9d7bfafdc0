// A bare Chromium. Playwright would attach the inspector, which copies every response and so slows the load.
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { FLAGS, requireChromium } from '../../../apps/playground/test/chromium';

const QUIET = [
  '--headless',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
/** In milliseconds: a browser is idle once it uses less than `IDLE_CPU` in `IDLE_PERIOD`. */
const IDLE_PERIOD = 1500;
const IDLE_CPU = 20;

export class Chromium {
  readonly #process;

  constructor(address: string, profile: string) {
    const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
    const args = [...FLAGS, ...QUIET, ...sandbox, '--remote-debugging-pipe', `--user-data-dir=${profile}`, address];
    this.#process = spawn(requireChromium(), args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] });
  }

  #send(method: string): void {
    (this.#process.stdio[3] as Writable).write(`${JSON.stringify({ id: 1, method })}\0`);
  }

  async #processes(): Promise<{ id: number; type: string; cpuTime: number }[]> {
    this.#send('SystemInfo.getProcessInfo');
    let reply = '';
    for await (const [piece] of on(this.#process.stdio[4] as Readable, 'data')) {
      reply += piece;
      if (reply.endsWith('\0')) break;
    }
    return JSON.parse(reply.slice(0, -1)).result.processInfo;
  }

  /** The peak memory of the largest page's process, as Linux reports it. */
  async megabytes(): Promise<number> {
    const pages = (await this.#processes()).filter(({ type }) => type === 'renderer');
    const peakOf = (id: number): number =>
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))![1]);
    return Math.max(...pages.map(({ id }) => peakOf(id))) / 1024;
  }

  /** The milliseconds that the pages' and the network's processes have used, in all their threads. */
  async cpuTime(): Promise<number> {
    const processes = await this.#processes();
    return processes.reduce((sum, { type, cpuTime }) => sum + (/renderer|network/i.test(type) ? 1000 * cpuTime : 0), 0);
  }

  /** Waits until the browser has finished starting. */
  async idle(): Promise<void> {
    for (let tries = 0; tries < 20; tries++) {
      const before = await this.cpuTime();
      await setTimeout(IDLE_PERIOD);
      if ((await this.cpuTime()) - before < IDLE_CPU) return;
    }
  }

  async close(): Promise<void> {
    this.#send('Browser.close');
    await once(this.#process, 'exit');
  }
}
