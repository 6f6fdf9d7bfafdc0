// Phrase-based training and decoding beside Moses, Uyghur to Chinese. Decoding is CPU time after loading, on Linux.
import { join } from 'node:path';
import { readNbest } from '@ug/smt-combine';
import type { Pair } from '@ug/smt-combine/train';
import { bleuOf, readPairs } from '../../smt-common';
import { type Served, serve } from '../line-server';
import { cubePruning, restore, tokenize, trainMoses } from '../moses';
import { timed, UGNLP } from '../process';
import { type Measurement, median, type Row, type Suite } from '../suite';

const LIBRARY = join(import.meta.dirname, '../phrase-library.ts');
const FAST_POPS = '5';

/** One way to translate lines. */
type Decode = (sources: string[]) => Promise<Served>;
interface Result {
  speed: Measurement;
  load: Measurement;
  bleu: string;
}

/** Starts each decoder afresh, in turn, and takes the medians. */
async function measure<Name extends string>(
  decoders: Record<Name, Decode | undefined>,
  pairs: Pair[],
  rounds: number,
): Promise<Partial<Record<Name, Result>>> {
  const runs = new Map<string, Served[]>();
  for (let round = 0; round < rounds; round++) {
    for (const [name, decode] of Object.entries<Decode | undefined>(decoders))
      if (decode) runs.getOrInsert(name, []).push(await decode(pairs.map(([source]) => source)));
  }
  const summarize = (all: Served[]): Result => ({
    speed: {
      value: median(all.map((run) => pairs.length / run.seconds)),
      megabytes: median(all.map((run) => run.megabytes)),
    },
    load: { value: median(all.map((run) => run.loadSeconds)) },
    bleu: bleuOf(all[0]!.answers, pairs).toFixed(2),
  });
  return Object.fromEntries(runs.entries().map(([name, all]) => [name, summarize(all)])) as Record<Name, Result>;
}

function row(work: string, ours: Result | undefined, pops: number, theirs: Result | undefined): Row {
  return {
    work: `Phrase-based, ${work}, BLEU ${ours!.bleu}`,
    unit: 'sentences/s',
    ours: ours!.speed,
    peer: `Moses, ${pops} pops${theirs ? `, BLEU ${theirs.bleu}` : ''}`,
    theirs: theirs?.speed,
  };
}

const decoder =
  (command: string[]): Decode =>
  (sources) =>
    serve(command, sources);

const mosesDecoder =
  (command: string[]): Decode =>
  async (sources) => {
    const run = await serve(command, sources.map(tokenize));
    return { ...run, answers: run.answers.map(restore) };
  };

const listDecoder =
  (command: string[]): Decode =>
  async (sources) => {
    const run = await serve(command, sources);
    const lists = await readNbest({ name: 'the n-best list', lines: [run.answers] });
    return { ...run, answers: lists.slice(-sources.length).map(([best]) => best!.text) };
  };

export const suite: Suite = async function* ({ data, scratch, peers }) {
  const [base, fast] = [join(scratch, 'phrases'), join(scratch, 'phrases-fast')];
  const ugnlp = [process.execPath, UGNLP];
  const corpus = ['train', 'dev'].flatMap((name) => [`--${name}`, join(data, 'ug-zh', `${name}.tsv`)]);
  const train = [...ugnlp, 'smt', 'train', ...corpus, '--from', 'ug', '--to', 'zh'];
  const trained = timed([...train, '--out', base]);
  const moses = peers.moses
    ? trainMoses(peers.moses, join(scratch, 'moses'), readPairs(data, 'train'), readPairs(data, 'dev'))
    : undefined;
  for (const [clock, key] of [
    ['elapsed', 'seconds'],
    ['CPU time', 'cpuSeconds'],
  ] as const) {
    yield {
      work: `Phrase-based training and tuning, command, ${clock}`,
      unit: 's',
      ours: { value: trained[key], megabytes: trained.megabytes },
      peer: 'Moses on every core',
      theirs: moses && { value: moses[key], megabytes: moses.megabytes },
    };
  }

  const library = (model: string): Decode => decoder([process.execPath, LIBRARY, model]);
  const peer = (pops: number): Decode | undefined => moses && mosesDecoder([...moses.decoder, ...cubePruning(pops)]);
  timed([...train, '--out', fast, '--reuse', base, '--pops', FAST_POPS]);
  const test = readPairs(data, 'test');
  const quick = await measure(
    {
      library: library(fast),
      moses: peer(100),
      nbest: listDecoder([...ugnlp, 'smt', 'nbest', '--model', fast, '--nbest', '1']),
      translate: decoder([...ugnlp, 'translate', '--model', fast]),
    },
    test,
    3,
  );
  yield row(`library, ${FAST_POPS} pops`, quick.library, 100, quick.moses);
  yield row(`\`smt nbest --nbest 1\`, ${FAST_POPS} pops`, quick.nbest, 100, quick.moses);
  yield row(
    `\`translate\` (with confidence and transliteration), ${FAST_POPS} pops`,
    quick.translate,
    100,
    quick.moses,
  );
  yield {
    work: 'Phrase-based, loading, command',
    unit: 's',
    ours: quick.translate!.load,
    peer: 'Moses, text tables',
    theirs: quick.moses?.load,
  };

  const wide = await measure({ library: library(base), moses: peer(1000) }, test, 1);
  yield row('library, default search', wide.library, 1000, wide.moses);
  const long = await measure({ library: library(fast), moses: peer(100) }, readPairs(data, 'flores-devtest'), 1);
  yield row(`library, ${FAST_POPS} pops, long sentences (FLORES)`, long.library, 100, long.moses);
};
