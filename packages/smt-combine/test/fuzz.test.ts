import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { damagedBytes, damagedJson, fuzz } from '../../../test/fuzz';
import { checkCombiner, combine, formatNbest, type PhraseModel, readNbest, tuneCombiner } from '../src';
import { exportMoses, importMoses, openModel, trainModel } from '../src/train';
import { scratch, TOY, textFile } from './toy';

const path = scratch();
const OPTIONS = { ...TOY, train: TOY.train.slice(-20), dev: TOY.dev.slice(0, 2), iterations: 0 };
const TEXT = 'دوختۇر يېڭى كىتاب ئالدى';
let model: PhraseModel;

beforeAll(async () => {
  model = await trainModel({ ...OPTIONS, out: path('base') });
  await exportMoses(path('base'), path('moses'));
});

function translateWith(opened) {
  for (const { text, score } of opened.translate(TEXT, { nbest: 3 })) {
    expect(text).toBeTypeOf('string');
    expect(score).not.toBeNaN();
  }
}

/** Damages a file where it lies, and runs `use` on a fresh output folder. */
function fuzzFile(file, damage, use, message, runs) {
  const sound = readFileSync(file);
  onTestFinished(() => writeFileSync(file, sound));
  const run = (contents) => {
    writeFileSync(file, contents);
    rmSync(path('out'), { recursive: true, force: true });
    return use(path('out'));
  };
  return fuzz(damage(sound), run, message, runs);
}

const useBase = async () => translateWith(await openModel(path('base')));

test('a damaged model.json is refused, or translates', () =>
  fuzzFile(
    path('base', 'model.json'),
    (json) => damagedJson(String(json)),
    useBase,
    /^cannot use |weight|among the features/,
  ));

test.each(['text', 'phrases', 'languageModel', 'wordOrder'])('a damaged %s file is refused', (stage) => {
  const name = model.manifest.files[stage];
  return fuzzFile(path('base', name), damagedBytes, useBase, new RegExp(`^cannot use ${RegExp.escape(name)}`), 30);
});

test.each(['moses.ini', 'phrase-table', 'reordering-table', 'lm.arpa'])(
  'a damaged %s is refused, or imported',
  (name) =>
    fuzzFile(
      path('moses', name),
      damagedBytes,
      async (out) => {
        await importMoses(path('moses', 'moses.ini'), { from: 'ug', to: 'zh', out });
        translateWith(await openModel(out));
      },
      /moses[/\\]|needs \d+ weight/,
      60,
    ),
);

test('a damaged Pharaoh alignment is refused, or trains', () => {
  const alignment = path('moses', 'alignment');
  const use = async (out) => translateWith(await trainModel({ ...OPTIONS, out, reuse: path('base'), alignment }));
  return fuzzFile(alignment, damagedBytes, use, /moses[/\\]alignment/, 40);
});

test.each([
  ['Moses', (list, s) => formatNbest(s, list)],
  ['JSON', (candidates) => JSON.stringify({ candidates })],
])('a damaged %s n-best list is refused by line, or combined', (_, format) => {
  const lists = OPTIONS.dev.map(([source]) => model.translate(source, { nbest: 3 }));
  const use = async (bytes) => {
    const read = await readNbest(textFile('list', String(bytes)));
    for (const list of read.filter(({ length }) => length > 0))
      for (const { score } of combine([list, lists[0]])) expect(score).not.toBeNaN();
  };
  return fuzz(damagedBytes(`${lists.flatMap(format).join('\n')}\n`), use, /^list, line \d+: /);
});

test('damaged weights of a combination are refused, or combine', () => {
  const lists = model.translate(TEXT, { nbest: 2 }).map((hypothesis) => [hypothesis]);
  const json = JSON.stringify(tuneCombiner([lists], ['医生购买新书'], { to: 'zh' }));
  const use = (damaged) => {
    for (const { score } of combine(lists, checkCombiner(JSON.parse(damaged), 2))) expect(score).not.toBeNaN();
  };
  return fuzz(damagedJson(json), use, /./);
});
