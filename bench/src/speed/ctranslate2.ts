import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Model } from '../../../packages/nmt-core/src/model/model';
import { Vocabulary } from '../../../packages/nmt-core/src/text/vocabulary';
import { convertModel } from './ctranslate2-model';
import type { Result } from './hosts';
import { timed } from './process';

/** Its shortlist has the commonest target tokens, and for each source token those that go with it most. */
const SHORTLIST = { common: 100, each: 20 };
/** With the shortlist it is its fastest of 8, 16, 32 and 64 names; without, the size matters little. */
const BATCH = 16;
/** It compiles its kernels at their first use, so it needs little of the warm-up. */
const WARM_UP = 64;

export interface PeerRun {
  warmUp: string[];
  names: string[];
  singly: boolean;
  shortlist: boolean;
  computeType: 'int8' | 'float32';
}

const count = (counts: Map<number, number>, id: number): unknown => counts.set(id, (counts.get(id) ?? 0) + 1);

function best(counts: ReadonlyMap<number, number>, most: number, score: (id: number) => number): string {
  return [...counts.keys()]
    .sort((a, b) => score(b) - score(a))
    .slice(0, most)
    .join(' ');
}

/** The text of vmap.txt, by Dice's coefficient. */
function vocabularyMap(pairs: readonly Set<number>[][]): string {
  const [sources, targets] = [new Map<number, number>(), new Map<number, number>()];
  const joint = new Map<number, Map<number, number>>();
  for (const [source, target] of pairs) {
    for (const id of target!) count(targets, id);
    for (const id of source!) {
      count(sources, id);
      const counts = joint.getOrInsertComputed(id, () => new Map());
      for (const other of target!) count(counts, other);
    }
  }
  const rows = [...joint].map(([id, counts]) => {
    const dice = (other: number): number => counts.get(other)! / (sources.get(id)! + targets.get(other)!);
    return `${id}\t${best(counts, SHORTLIST.each, dice)}\n`;
  });
  return `\t${best(targets, SHORTLIST.common, (id) => targets.get(id)!)}\n${rows.join('')}`;
}

/**
 * A function that translates with `ct2-translator` on one thread. Its time leaves out the segmentation of the names,
 * and what a run of the warm-up alone takes. The shortlist is learned from `corpus`.
 */
export async function startCTranslate2(
  program: string,
  model: Model,
  corpus: readonly (readonly [string, string])[],
  folder: string,
): Promise<(run: PeerRun) => Result> {
  const [source, target] = [await Vocabulary.load(model.manifest.source), await Vocabulary.load(model.manifest.target)];
  convertModel(model, folder);
  const pairs = corpus.map(([from, to]) => [new Set(source.encode(from)), new Set(target.encode(to))]);
  writeFileSync(join(folder, 'vmap.txt'), vocabularyMap(pairs));

  return ({ names, singly, shortlist, computeType, ...run }) => {
    const warmUp = run.warmUp.slice(0, WARM_UP);
    const options = {
      model: folder,
      compute_type: computeType,
      intra_threads: 1,
      beam_size: 4,
      length_penalty: 0,
      use_vmap: shortlist,
      batch_size: singly ? 1 : BATCH,
      // It sorts what it has read by length.
      read_batch_size: singly ? 1 : 1024,
    };
    const command = [program, ...Object.entries(options).map(([name, value]) => `--${name}=${value}`)];
    const input = (texts: string[]): string => texts.map((text) => `${source.encode(text).join(' ')}\n`).join('');
    const [start, whole] = [timed(command, input(warmUp)), timed(command, input([...warmUp, ...names]))];
    const lines = whole.output.split('\n').slice(warmUp.length, -1);
    return {
      cpu: 1000 * (whole.cpuSeconds - start.cpuSeconds),
      wall: 1000 * (whole.seconds - start.seconds),
      megabytes: whole.megabytes,
      texts: lines.map((line) => target.decode(line.split(' ').map(Number))),
    };
  };
}
