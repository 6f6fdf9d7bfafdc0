import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));

/** Runs the built command. */
export function ugnlp(args, { input = '', cwd } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], {
    input,
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

/** A folder that is removed after the current test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ugnlp-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
