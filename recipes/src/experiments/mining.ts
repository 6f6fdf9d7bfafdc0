// Does mining help? A third of the real names is set aside, put in sentences, and mined. runs.ts has the arguments.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Pair, seededRandom, shuffled } from '@ug/nmt-core/train';
import writeFileAtomic from 'write-file-atomic';
import { inChinese } from '../../../bench/src/mining-sentences';
import { pick, readTsv, realNames } from '../organisations/sources';
import { corpusPairs, DIRECTIONS, nameRun, testSets } from './names';
import { compare, folder, outcomeOf, printRow } from './runs';

const random = seededRandom(1);
const heldOut = new Set(corpusPairs(DIRECTIONS[0]!, 'dev').map(([zh]) => zh));
const names = shuffled(realNames(folder('data')), random).filter((name) => !heldOut.has(name));
const aside = names.splice(0, names.length / 3);

const minedFile = join(folder('work'), 'mined.tsv');
if (!existsSync(minedFile)) {
  const ugnlp = fileURLToPath(new URL('../../../packages/cli/dist/main.js', import.meta.url));
  const input = aside.map((name) => pick(inChinese(name), random).text).join('\n');
  mkdirSync(folder('work'), { recursive: true });
  await writeFileAtomic(minedFile, execFileSync(process.execPath, [ugnlp, 'mine'], { input, maxBuffer: 2 ** 28 }));
}
// The finder may cut a scored name out of a longer one.
const scored = new Set(testSets(DIRECTIONS[0]!).flatMap(({ sources }) => sources));
const mined = (readTsv(minedFile) as [string, string][]).filter(([zh]) => !scored.has(zh));
const translations = new Map(corpusPairs(DIRECTIONS[0]!, 'train'));
const base = names.filter((zh) => translations.has(zh)).map((zh): Pair => [zh, translations.get(zh)!]);
console.error(`${base.length} pairs, and ${mined.length} mined from ${aside.length} sentences`);

for (const direction of DIRECTIONS) {
  const [from, to] = direction;
  const sides = { zh: { units: ['character' as const] }, ug: { units: ['syllable' as const, 'character' as const] } };
  const outcomeWith = (name: string, pairs: Pair[]): ReturnType<typeof outcomeOf> =>
    outcomeOf(`${from}-${to}-${name}`, () =>
      nameRun(direction, from === 'zh' ? pairs : pairs.map(([zh, ug]) => [ug, zh]), {
        source: sides[from],
        target: sides[to],
      }),
    );
  const without = await outcomeWith('unmined', base);
  const withMined = await outcomeWith('mined', [...base, ...mined]);
  if (!without || !withMined) continue;
  for (const [set, { references }] of testSets(direction).entries()) {
    const [before, after] = [without.outputs[set]!, withMined.outputs[set]!];
    for (const metric of ['exact', 'chrf'] as const) {
      const { score, gain } = compare(before, after, references, { metric });
      const baseline = compare(before, before, references, { metric }).score;
      printRow(`${from}→${to}`, set === 0 ? 'Held-out' : 'Development', metric, baseline, score, gain);
    }
  }
}
