import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '@ug/name-translit';
import { train, writeArpa } from '@ug/ngram-lm';

/** Ten spellings of each name, and the CPU seconds that they took. */
export type Run = (names: readonly string[]) => { lists: string[][]; seconds: number };

/** Phonetisaurus keeps the space, `_`, `|` and `}` for itself. */
const encode = (name: string): string => name.replace(/[\s_|}]/g, '▁');

/**
 * Trains Phonetisaurus with the settings of its own training script: chunks of two, and a Kneser-Ney 8-gram. A letter
 * may be silent, and into Uyghur a character may give four letters, without which most pairs cannot be aligned.
 * @param programs The folder that holds `phonetisaurus-align`, `-arpa2wfst` and `-g2pfst`.
 * @param folder Where to write its files.
 */
export function trainPhonetisaurus(
  programs: string,
  folder: string,
  pairs: readonly (readonly [source: string, target: string])[],
  to: Language,
): Run {
  const program = (name: string): string => join(programs, `phonetisaurus-${name}`);
  const file = (name: string): string => join(folder, `${to}.${name}`);
  const call = (name: string, ...flags: string[]): unknown => execFileSync(program(name), flags, { stdio: 'ignore' });
  const lines = pairs.map(([source, target]) => `${encode(source)}\t${[...encode(target)].join(' ')}\n`);
  writeFileSync(file('lexicon'), lines.join(''));
  const chunks = ['--seq1_max=2', `--seq2_max=${to === 'ug' ? 4 : 2}`, '--seq1_del=false', '--seq2_del=true'];
  call('align', `--input=${file('lexicon')}`, `--ofile=${file('corpus')}`, ...chunks);
  const corpus = readFileSync(file('corpus'), 'utf8').trim().split('\n');
  const model = train(
    corpus.map((line) => line.trim().split(' ')),
    { order: 8 },
  );
  writeFileSync(file('arpa'), writeArpa(model));
  call('arpa2wfst', `--lm=${file('arpa')}`, `--ofile=${file('fst')}`);

  const decode: Run = (names) => {
    writeFileSync(file('names'), names.map((name) => `${encode(name)}\n`).join(''));
    const command = [program('g2pfst'), `--model=${file('fst')}`, `--wordlist=${file('names')}`, '--nbest=10'];
    const timed = ['-c', 'TIMEFORMAT="%U %S"; time "$@" 2>/dev/null', 'bash', ...command];
    const { stdout, stderr, status } = spawnSync('bash', timed, { encoding: 'utf8', maxBuffer: 2 ** 28 });
    if (status !== 0) throw new Error(`${command.join(' ')} ended with status ${status}.`);
    const found = new Map(names.map((name): [string, Set<string>] => [encode(name), new Set()]));
    for (const [name, , spelling = ''] of stdout.split('\n').map((line) => line.split('\t'))) {
      found.get(name!)?.add(spelling.replaceAll(' ', '').replaceAll('▁', ' '));
    }
    const [user, system] = stderr.split(' ').map(Number);
    return { lists: names.map((name) => [...found.get(encode(name))!]), seconds: user! + system! };
  };
  return (names) => {
    const { lists, seconds } = decode(names);
    const loading = decode([]).seconds;
    return { lists, seconds: seconds - loading };
  };
}
