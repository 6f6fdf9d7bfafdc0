// The peak memory and CPU time of `ugnlp train` up to its first saved model, as the corpus grows.
// Usage: npx tsx bench/src/training-memory.ts DATA_FOLDER
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const [data] = process.argv.slice(2);
if (!data) throw new Error('Usage: training-memory.ts DATA_FOLDER');

const MAIN = fileURLToPath(new URL('../../packages/cli/dist/main.js', import.meta.url));
const METER = 'data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))';

const rows = readFileSync(join(data, 'ug-zh', 'train.tsv'), 'utf8')
  .trimEnd()
  .split('\n')
  .map((line) => line.split('\t'));
/** The real pairs again and again, each with a number of its own so that none repeats. */
const corpus = (size: number): string =>
  Array.from({ length: size }, (_, i) => `${rows[i % rows.length]![0]} ${i}\t${rows[i % rows.length]![1]}${i}\n`).join(
    '',
  );

const cwd = mkdtempSync(join(tmpdir(), 'training-memory-'));
try {
  writeFileSync(join(cwd, 'dev.tsv'), corpus(2));
  for (const size of [70_000, 350_000, 700_000]) {
    writeFileSync(join(cwd, 'train.tsv'), corpus(size));
    const command = 'train --train train.tsv --dev dev.tsv --from ug --to zh --out model --force --updates 2';
    const output = execFileSync(process.execPath, ['--import', METER, MAIN, ...command.split(' ')], {
      cwd,
      stdio: 'pipe',
    });
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(String(output));
    console.log(`${size} pairs: ${Math.round(maxRSS / 1024)} MB, ${Math.round((userCPUTime + systemCPUTime) / 1e6)} s`);
  }
} finally {
  rmSync(cwd, { recursive: true });
}
