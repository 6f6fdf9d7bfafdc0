// The shipped neural models alone, with a beam of 4 on one thread, in CPU time. --ctranslate2 is its ct2-translator.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { translateName } from '@ug/org-names';
import { filesIn, loadModel, type Model, serializeModel } from '../../../../packages/nmt-core/src/model/model';
import { dequantize } from '../../../../packages/nmt-core/src/model/quantize';
import { startCTranslate2 } from '../ctranslate2';
import { chromiumPath, inChromium, inNode, MODELS, type Result } from '../hosts';
import { chineseNames } from '../organisation-names';
import type { Context, Measurement, Row, Suite } from '../suite';

/** V8 goes on compiling for about this many names. */
const WARM_UP = 1000;
const NAMES = 1000;
/** Other names, from which the peer's shortlist is learned. */
const CORPUS = 20_000;

function saveFloat32({ manifest, weights }: Model, folder: string): string {
  const [contents, files] = [serializeModel({ manifest, weights: dequantize(weights) }), filesIn(folder)];
  mkdirSync(folder);
  for (const file of ['manifest', 'weights'] as const) writeFileSync(files[file], contents[file]);
  return folder;
}

async function* direction(from: string, to: string, pairs: [string, string][], context: Context): AsyncIterable<Row> {
  const { scratch, peers } = context;
  const name = `organization-${from}-${to}`;
  const model = await loadModel(filesIn(join(MODELS, name)));
  const sources = pairs.map(([source]) => source);
  const input = { warmUp: sources.slice(0, WARM_UP), names: sources.slice(WARM_UP, WARM_UP + NAMES) };
  const peer = peers.ctranslate2
    ? await startCTranslate2(peers.ctranslate2, model, pairs.slice(WARM_UP + NAMES), join(scratch, `ct2-${name}`))
    : undefined;

  const float32 = saveFloat32(model, join(scratch, name));
  const plain = inNode('decode', { ...input, model: float32, warmUp: [], singly: false, nbest: 4 });
  const agreement = (result: Result | undefined): Measurement | undefined =>
    result && { value: (100 * result.texts.filter((text, i) => text === plain.texts[i]).length) / NAMES };

  for (const singly of [true, false]) {
    const measure = ({ cpu, megabytes }: Result): Measurement => ({
      value: singly ? cpu / NAMES : (1000 * NAMES) / cpu,
      megabytes,
    });
    const row = (detail: string, ours: Result, peer: string, theirs: Result | undefined): Row => ({
      work: `Neural decoding, ${from}→${to}, ${singly ? 'one name' : 'in bulk'}${detail}`,
      unit: singly ? 'ms' : 'names/s',
      ours: measure(ours),
      peer,
      theirs: theirs && measure(theirs),
    });
    const job = { ...input, model: join(MODELS, name), singly, nbest: 1 };
    const ours = inNode('decode', job);
    const whole = peer?.({ ...job, computeType: 'int8', shortlist: false });
    const short = peer?.({ ...job, computeType: 'int8', shortlist: true });
    yield row('', ours, 'CTranslate2 int8', whole);
    yield row('', ours, 'CTranslate2 int8, shortlist', short);
    yield row(
      ', no beam pruned',
      inNode('decode', { ...job, warmUp: job.warmUp.slice(0, WARM_UP / 2), nbest: 4 }),
      'CTranslate2 int8',
      whole,
    );
    if (chromiumPath) {
      const page = await inChromium('decode', { ...job, model: `/models/${name}` }, scratch);
      if (String(page.texts) !== String(ours.texts)) throw new Error('Chromium and Node give different translations');
      yield row(', in Chromium', page, 'Node', ours);
    }
    if (singly) continue;
    const exact = peer?.({ ...job, warmUp: [], computeType: 'float32', shortlist: false });
    for (const [label, theirs] of Object.entries({ float32: exact, int8: whole, 'int8, shortlist': short })) {
      yield {
        work: `Same first candidate as our plain float32 search, ${from}→${to}`,
        unit: '%',
        ours: agreement(ours)!,
        peer: `CTranslate2 ${label}`,
        theirs: agreement(theirs),
      };
    }
  }
}

export const suite: Suite = async function* (context) {
  const names = chineseNames(context.data, WARM_UP + NAMES + (context.peers.ctranslate2 ? CORPUS : 0));
  const pairs = names.map((zh): [string, string] => [zh, translateName(zh, { to: 'ug', nbest: 1 })[0]!.text]);
  yield* direction('zh', 'ug', pairs, context);
  yield* direction(
    'ug',
    'zh',
    pairs.map(([zh, ug]) => [ug, zh]),
    context,
  );
};
