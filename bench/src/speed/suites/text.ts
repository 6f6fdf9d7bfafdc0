// The text functions, the metrics, spreadsheets, mining and threads, in wall time with start-up and warm-up.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createWorkbook } from '../../../../packages/cli/src/sheet/xlsx/create';
import { chromiumPath, inChromium, inNode, type Result } from '../hosts';
import { chineseNames } from '../organisation-names';
import type { TextFunction } from '../probes';
import { type Run, timed, UGNLP } from '../process';
import type { Context, Measurement, Row, Suite } from '../suite';
import { column, damaged, runningText, spread } from '../text-inputs';

/** For a run so short that one is mostly noise. */
const ROUNDS = 5;
const NAMES_BY_SOUND = 1000;
/** One from each library, as a browser takes several seconds to settle. */
const IN_CHROMIUM: TextFunction[] = ['syllabify', 'decompose', 'person', 'bleu'];
const TEST_SET = 1000;
const SHEETS = [
  { rows: 100, names: 100 },
  { rows: 100_000, names: 1000 },
];
const THREADED_NAMES = [2000, 40_000];

const grouped = (count: number): string => count.toLocaleString('en');
const linesOf = (texts: readonly string[]): string => `${texts.join('\n')}\n`;
const ugnlp = (args: string, input?: string): Run => timed([process.execPath, UGNLP, ...args.split(' ')], input);
const asRun = ({ wall, megabytes }: Result): Timing => ({ seconds: wall / 1000, megabytes });
const milliseconds = ({ seconds, megabytes }: Timing): Measurement => ({ value: 1000 * seconds, megabytes });
const rate = (count: number, { seconds, megabytes }: Timing): Measurement => ({ value: count / seconds, megabytes });
type Timing = Pick<Run, 'seconds' | 'megabytes'>;

function typical<Timed extends Timing>(run: () => Timed, rounds = ROUNDS): Timed {
  return Array.from({ length: rounds }, run).sort((a, b) => a.seconds - b.seconds)[rounds >> 1]!;
}

interface Job {
  name: TextFunction;
  label: string;
  texts: string[];
  /** What `count` counts. */
  unit: string;
  count: number;
  /** The library goes through a quick job several times. */
  passes?: number;
  /** The texts of the shortest call. */
  first?: string[];
  command?: string;
}

function jobsOf(data: string): Job[] {
  const words = column(data, 'uyghur/words.tsv', 0);
  const chinese = column(data, 'ug-zh/train.tsv', 1);
  const ideographs = chinese.map((text) => text.replace(/\P{sc=Han}/gu, '')).filter(Boolean);
  // There are too few real names that the models have not learned, so words stand in for them.
  const names = spread(
    words.filter((word) => /^\p{L}{4,12}$/u.test(word)),
    NAMES_BY_SOUND,
  );
  const job = (name: TextFunction, label: string, unit: string, texts: string[], more: Partial<Job>): Job => ({
    ...{ name, label, unit, texts, count: texts.length },
    ...more,
  });
  const scored = [...chinese.map(damaged), ...chinese];
  const metric = { count: chinese.length, first: [scored[0]!, chinese[0]!] };
  return [
    job('syllabify', 'Syllabify', 'words', words, { passes: 10, command: 'syllabify' }),
    job('convert', 'Convert to Latin', 'sentences', column(data, 'ug-zh/train.tsv', 0), {
      command: 'convert --to latin',
    }),
    job('decompose', 'Decompose', 'characters', ideographs, {
      count: ideographs.join('').length,
      command: 'decompose',
    }),
    job('person', 'Transliterate as a person', 'names', names, { command: 'translate --kind person' }),
    job('place', 'Transliterate as a place', 'names', names, { command: 'translate --kind place' }),
    job('bleu', 'BLEU', 'sentences', scored, metric),
    job('chrf', 'chrF', 'sentences', scored, metric),
  ];
}

async function* functions({ data, scratch }: Context): AsyncGenerator<Row> {
  for (const { name, label, texts, unit, count, passes = 1, first = [texts[0]!], command } of jobsOf(data)) {
    const start = typical(() => asRun(inNode('text', { name, texts: first, passes: 1 })));
    yield { work: `${label}, import to the first answer, library`, unit: 'ms', ours: milliseconds(start) };
    const input = { name, texts, passes };
    const speed = (result: Result): Measurement => rate(passes * count, asRun(result));
    const work = `${label}, ${grouped(passes * count)} ${unit}`;
    const library = { work: `${work}, library`, unit: `${unit}/s`, ours: speed(inNode('text', input)) };
    const regex = name === 'syllabify' && speed(inNode('text', { ...input, name: 'lookahead' }));
    yield regex ? { ...library, peer: 'One lookahead regex', theirs: regex } : library;
    if (chromiumPath && IN_CHROMIUM.includes(name)) {
      const ours = speed(await inChromium('text', input, scratch));
      yield { ...library, work: `${work}, in Chromium`, ours, peer: 'Node', theirs: library.ours };
    }
    if (command === undefined) continue;
    const one = typical(() => ugnlp(command, linesOf(first)));
    yield { work: `${label}, one line, command`, unit: 'ms', ours: milliseconds(one) };
    const all = rate(count, ugnlp(command, linesOf(texts)));
    yield { work: `${label}, ${grouped(count)} ${unit}, command`, unit: `${unit}/s`, ours: all };
  }
}

function* metrics({ data, scratch, peers: { python } }: Context): Generator<Row> {
  const corpus = column(data, 'ug-zh/train.tsv', 1);
  const path = join(scratch, 'references.txt');
  for (const references of [spread(corpus, TEST_SET), corpus]) {
    writeFileSync(path, linesOf(references));
    const hypotheses = linesOf(references.map(damaged));
    const rounds = references === corpus ? 1 : ROUNDS;
    for (const [metric, label] of Object.entries({ bleu: 'BLEU', chrf: 'chrF' })) {
      const run = (...command: string[]): Run => typical(() => timed(command, hypotheses), rounds);
      const ours = run(
        process.execPath,
        UGNLP,
        'evaluate',
        '--reference',
        path,
        '--tokenize',
        'zh',
        '--metric',
        metric,
      );
      const theirs = python && run(python, '-m', 'sacrebleu', path, '-tok', 'zh', '-m', metric, '-b', '-w', '2');
      if (theirs && theirs.output.trim() !== ours.output.split('\t')[1]) {
        throw new Error(`sacreBLEU gives ${theirs.output.trim()}, and we ${ours.output}`);
      }
      yield {
        work: `${label}, ${grouped(references.length)} sentences, command`,
        unit: 'ms',
        ours: milliseconds(ours),
        peer: 'sacreBLEU',
        theirs: theirs ? milliseconds(theirs) : undefined,
      };
    }
  }
}

async function* spreadsheets({ data, scratch }: Context): AsyncGenerator<Row> {
  const [input, output] = [join(scratch, 'names.xlsx'), join(scratch, 'out.xlsx')];
  for (const { rows, names } of SHEETS) {
    const pool = chineseNames(data, names);
    const cells = Array.from({ length: rows }, (_, i) => [i + 1, pool[i % names]!, `0991-${i}`, i % 97]);
    writeFileSync(input, await createWorkbook([['序号', '单位名称', '电话', '人数'], ...cells]));
    const run = timed([process.execPath, UGNLP, 'translate', '--input', input, '--output', output]);
    yield {
      work: `A workbook of ${grouped(rows)} rows, ${grouped(names)} different names`,
      unit: 'ms',
      ours: milliseconds(run),
    };
  }
}

function* mining({ data }: Context): Generator<Row> {
  const sentences = runningText(data);
  for (const some of [spread(sentences, 100), sentences]) {
    const work = `Mining, ${grouped(some.length)} sentences, command`;
    yield { work, unit: 'sentences/s', ours: rate(some.length, ugnlp('mine', linesOf(some))) };
  }
}

function* threads({ data }: Context): Generator<Row> {
  for (const count of THREADED_NAMES) {
    const input = linesOf(chineseNames(data, count));
    const [one, two] = [ugnlp('translate', input), ugnlp('translate --workers 2', input)];
    if (one.output !== two.output) throw new Error('two threads give another output than one');
    const work = `Two threads, ${grouped(count)} different names, command`;
    yield { work, unit: 'names/s', ours: rate(count, two), peer: 'One thread', theirs: rate(count, one) };
  }
}

export const suite: Suite = async function* (context) {
  for (const part of [functions, metrics, spreadsheets, mining, threads]) yield* part(context);
};
