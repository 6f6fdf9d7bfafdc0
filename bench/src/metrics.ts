// Compares @ug/mt-metrics with sacreBLEU, in score and in CPU time.
// Usage: npx tsx bench/src/metrics.ts DATA_FOLDER PYTHON_WITH_SACREBLEU
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bleu, chrf, type Tokenizer } from '@ug/mt-metrics';

const [data, python] = process.argv.slice(2);
if (!data || !python) throw new Error('Usage: metrics.ts DATA_FOLDER PYTHON_WITH_SACREBLEU');

const PEER = `
import json, sys, time, sacrebleu
name, hypotheses, references = json.load(sys.stdin)
metric = sacrebleu.CHRF() if name == 'chrf' else sacrebleu.BLEU(tokenize=name, force=True)
start = time.process_time()
score = metric.corpus_score(hypotheses, references).score
print(json.dumps([score, time.process_time() - start]))`;

const rows = readFileSync(join(data, 'ug-zh', 'train.tsv'), 'utf8')
  .trimEnd()
  .split('\n')
  .map((line) => line.split('\t'));
/** Stands in for a system's output: a tenth of the characters are lost. */
const damage = (text: string, shift: number): string => [...text].filter((_, i) => (i + shift) % 10 > 0).join('');

const cases: [Tokenizer | 'chrf', number, number][] = [
  ['13a', 0, 1],
  ['zh', 1, 1],
  ['zh', 1, 2],
  ['char', 1, 1],
  ['chrf', 0, 1],
  ['chrf', 1, 2],
];
for (const [name, column, count] of cases) {
  const texts = rows.map((row) => row[column]!);
  const hypotheses = texts.map(damage);
  const sets = [texts, texts.map((text) => damage(text, 3))].slice(0, count);
  const references = texts.map((_, i) => sets.map((set) => set[i]!));
  const start = process.cpuUsage();
  const { score } = name === 'chrf' ? chrf(hypotheses, references) : bleu(hypotheses, references, { tokenize: name });
  const { user, system } = process.cpuUsage(start);
  const seconds = (user + system) / 1e6;
  const input = JSON.stringify([name, hypotheses, sets]);
  const [theirs, theirSeconds] = JSON.parse(execFileSync(python, ['-c', PEER], { input, encoding: 'utf8' }));
  console.log(
    `${name}, ${column ? 'Chinese' : 'Uyghur'}, ${count} reference(s): ${score.toFixed(4)} against ${theirs.toFixed(4)};`,
    `${seconds.toFixed(2)} s against ${theirSeconds.toFixed(2)} s, ${(theirSeconds / seconds).toFixed(1)} times as fast`,
  );
}
