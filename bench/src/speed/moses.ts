// Moses' usual recipe. Its folder holds Moses' `scripts` and, in `bin`, its programs with fast_align and atools.
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Pair } from '@ug/smt-combine/train';
import { type Run, timed } from './process';

const LETTERS = String.raw`[[\p{L}\p{M}\p{N}]--\p{sc=Han}]+`;
const TOKEN = new RegExp(String.raw`${LETTERS}(?:[\-.']${LETTERS})*|\S`, 'gv');
/** fast_align and the phrase extractor are given no longer sentences than our trainer takes. */
const MAX_TOKENS = 120;

/** Words, punctuation marks and single Chinese characters, with the marks that Moses reserves as entities. */
export const tokenize = (text: string): string =>
  (text.match(TOKEN) ?? []).join(' ').replace(/[&|<>[\]]/g, (mark) => `&#${mark.charCodeAt(0)};`);
export const restore = (text: string): string => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

export const cubePruning = (pops: number): string[] =>
  `-search-algorithm 1 -cube-pruning-pop-limit ${pops} -stack ${pops}`.split(' ');

/** Tuning gets our own iterations, lists, restarts and pops. Moses' defaults take several times as long. */
const RECIPE = `
cd "$WORK"
mkdir model
"$MOSES/bin/lmplz" -o 5 -S 1G -T . < train.zh > lm.arpa
"$MOSES/bin/fast_align" -i train.both -d -o -v > forward
"$MOSES/bin/fast_align" -i train.both -d -o -v -r > reverse
"$MOSES/bin/atools" -i forward -j reverse -c grow-diag-final-and > aligned.grow-diag-final-and
"$MOSES/scripts/training/train-model.perl" --root-dir . --corpus train --f ug --e zh --first-step 4 --cores $CORES \\
  --alignment-file "$WORK/aligned" --alignment grow-diag-final-and --max-phrase-length 7 \\
  --reordering msd-bidirectional-fe --lm "0:5:$WORK/lm.arpa:8"
"$MOSES/scripts/training/mert-moses.pl" dev.ug dev.zh "$MOSES/bin/moses" model/moses.ini --mertdir "$MOSES/bin" \\
  --maximum-iterations 3 --nbest 50 --random-restarts 4 --predictable-seeds --threads $CORES \\
  --decoder-flags "-threads $CORES -v 0 ${cubePruning(100).join(' ')}"
`;

/** Trains and tunes on every core. `decoder` is the command that translates tokenised lines on one. */
export function trainMoses(moses: string, work: string, train: Pair[], dev: Pair[]): Run & { decoder: string[] } {
  mkdirSync(work);
  const write = (name: string, lines: string[]): void => writeFileSync(join(work, name), `${lines.join('\n')}\n`);
  for (const [name, pairs] of Object.entries({ train, dev })) {
    const rows = pairs
      .map((pair) => pair.map(tokenize))
      .filter((row) => row.every((side) => side && side.split(' ').length <= MAX_TOKENS));
    for (const [side, language] of ['ug', 'zh'].entries())
      write(
        `${name}.${language}`,
        rows.map((row) => row[side]!),
      );
    write(
      `${name}.both`,
      rows.map((row) => row.join(' ||| ')),
    );
  }
  // Moses' scripts open /dev/stderr, which must be a pipe and not Node's socket.
  const run = timed(['bash', '-eo', 'pipefail', '-c', `(${RECIPE}) 2>&1 | tail -n 30 >&2`], '', {
    MOSES: moses,
    WORK: work,
    CORES: String(availableParallelism()),
  });
  return {
    ...run,
    decoder: [join(moses, 'bin/moses'), '-f', join(work, 'mert-work/moses.ini'), '-threads', '1', '-v', '0'],
  };
}
