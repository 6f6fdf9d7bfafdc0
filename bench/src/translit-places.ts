// Trains on places/train.tsv and scores the model alone on places/dev.tsv: DATA [--peer PHONETISAURUS_PROGRAMS]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { loadNameModel, saveNameModel, trainNameModel } from '@ug/name-translit';
import { cpuSeconds, DIRECTIONS, readNames, scores, tenBest } from './translit-data.js';
import { type Run, trainPhonetisaurus } from './translit-phonetisaurus.js';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { peer: { type: 'string' } } });
const [data] = positionals;
if (!data) throw new Error('give the data folder as the argument');

/** The systems take turns, and the median round counts. Nothing caches a name's result. */
const ROUNDS = 9;

const pairs = readNames(join(data, 'places/train.tsv')).map(({ ug, zh }) => ({ ug: ug[0]!, zh: zh[0]! }));
const dev = readNames(join(data, 'places/dev.tsv'));
const start = cpuSeconds();
const model = loadNameModel(saveNameModel(trainNameModel(pairs, { onSkip: () => {} })));
console.log(`Trained on ${pairs.length} pairs in ${(cpuSeconds() - start).toFixed(1)} CPU seconds.`);

const folder = mkdtempSync(join(tmpdir(), 'translit-'));
const table = DIRECTIONS.flatMap(({ from, to }) => {
  const systems: Record<string, Run> = {
    '@ug/name-translit': (names) => {
      const before = cpuSeconds();
      const lists = names.map((name) => tenBest(name, { to, model }));
      return { lists, seconds: cpuSeconds() - before };
    },
  };
  if (values.peer) {
    const directed = pairs.map((pair) => [pair[from], pair[to]] as const);
    systems.Phonetisaurus = trainPhonetisaurus(values.peer, folder, directed, to);
  }
  const names = dev.map((row) => row[from][0]!);
  const rounds = Array.from({ length: ROUNDS }, () => Object.values(systems).map((run) => run(names)));
  return Object.keys(systems).map((system, i) => {
    const seconds = rounds.map((round) => round[i]!.seconds).sort((a, b) => a - b)[ROUNDS >> 1]!;
    return {
      direction: `${from}→${to}`,
      system,
      ...scores(rounds[0]![i]!.lists, dev, to),
      'names a second': Math.round(names.length / seconds),
    };
  });
});
rmSync(folder, { recursive: true });
console.table(table);
