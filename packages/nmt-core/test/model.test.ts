import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { loadTranslator, ModelError, pipeline } from '../src';
import { newFolder } from './digits';

// Both translate digits. The second also saw %s and numbers between them, and has BPE and the rare-character codec.
const [FIRST, SECOND] = [1, 2].map((version) => fileURLToPath(new URL(`fixtures/format-${version}`, import.meta.url)));
const TEXT = 'بەش نۆل ئۈچ';
const translator = await loadTranslator(SECOND);

test('a model of format 1 gives what it gave when it was saved', async () => {
  const { text, candidates } = await (await pipeline('translation', { model: FIRST }))(TEXT);
  expect(text).toBe('五零三');
  expect(candidates[0].score).toBeCloseTo(-0.0097055, 5);
});

test('a model of format 2 loads from a URL', async () => {
  const server = createServer((request, response) => response.end(readFileSync(join(SECOND, request.url))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const translate = await pipeline('translation', { model: `http://127.0.0.1:${server.address().port}`, nbest: 8 });
  const { text, candidates } = await translate(TEXT);
  expect(text).toBe('五零三');
  expect(candidates.length).toBeGreaterThan(5);
  expect(candidates.map(({ score }) => score)).toEqual(candidates.map(({ score }) => score).sort((a, b) => b - a));
});

test('placeholders, numbers and unseen characters are copied in place', () => {
  const results = translator.translate(['بەش {name} ئۈچ', '2027 تۆت', 'بىر 鑫龘']);
  expect(results.map(([best]) => best.text)).toEqual(['五{name}三', '2027四', '一鑫龘']);
});

test('every candidate has each of them once, whatever the model makes of the text', () => {
  const literals = ['%s', '{x}', '$y$', '987', '654', '😀', '龘'];
  fc.assert(
    fc.property(fc.shuffledSubarray([...literals, 'بەش', 'بىر', 'ئۈچ'], { minLength: 1 }), (words) => {
      const [candidates] = translator.translate([words.join(' ')]);
      expect(candidates.length).toBeGreaterThan(0);
      for (const { text } of candidates) {
        expect(literals.map((literal) => text.split(literal).length - 1)).toEqual(
          literals.map((literal) => +words.includes(literal)),
        );
      }
    }),
    { numRuns: 40 },
  );
});

test('neither nbest nor the other texts of a batch change the first candidate or its score', () => {
  const text = fc.array(fc.constantFrom('بەش', 'بىر', 'ئۈچ', 'تۆت', '%s', '42', '龘'), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(fc.array(text, { minLength: 5, maxLength: 12 }), (lists) => {
      const texts = lists.map((words) => words.join(' '));
      const alone = texts.map((each) => translator.translate([each])[0].slice(0, 1));
      expect(translator.translate(texts, { nbest: 1 })).toEqual(alone);
    }),
    { numRuns: 10 },
  );
});

test('a given pair scores as the search scored it', () => {
  const [[best]] = translator.translate(['بەش %s'], { beamSize: 1 });
  expect(translator.score('بەش %s', '五%s')).toBeCloseTo(best.logProbability, 5);
  expect(translator.score('بەش %s', '%s五')).toBeLessThan(best.logProbability - 2);
});

test('attention comes with its tokens, and gives the coverage penalty', async () => {
  const options = { model: SECOND, attention: true, lengthPenalty: 1, coveragePenalty: 0.5 };
  const [{ attention, score }] = (await (await pipeline('translation', options))('بەش 42')).candidates;
  expect(attention).toEqual(translator.attention('بەش 42', '五42'));
  expect(attention).toMatchObject({ source: [' بەش', ' ', '42', '</s>'], target: ['五', '42', '</s>'] });
  const received = [0, 1, 2, 3].map((s) =>
    Math.min(
      1,
      attention.weights.reduce((sum, row) => sum + row[s], 0),
    ),
  );
  const coverage = Math.log(received.reduce((product, each) => product * each));
  expect(score).toBeCloseTo(translator.score('بەش 42', '五42') / (8 / 6) + 0.5 * coverage, 5);
});

test('an ensemble of a model with itself is that model, and unlike vocabularies are refused', async () => {
  const [alone, twice] = await Promise.all(
    [[], [SECOND]].map(async (ensemble) => (await pipeline('translation', { model: SECOND, ensemble }))(TEXT)),
  );
  expect(twice.candidates.map(({ text }) => text)).toEqual(alone.candidates.map(({ text }) => text));
  expect(twice.confidence).toBeCloseTo(alone.confidence, 5);
  await expect(loadTranslator(FIRST, SECOND)).rejects.toThrow('need the same corpus');
});

test('a text that is too long fails alone', async () => {
  const results = await (await pipeline('translation', { model: SECOND }))([
    'بەش '.repeat(2000),
    TEXT,
    'x'.repeat(30_000),
  ]);
  expect(results).toMatchObject([{ error: /the limit is 1024/ }, { text: '五零三' }, { error: /the limit is 20000/ }]);
});

test('search options are checked, and are not for names', async () => {
  await expect(pipeline('translation', { model: SECOND, beamSize: 0 })).rejects.toThrow('bad option beamSize');
  await expect(pipeline('organization', { beamSize: 2 })).rejects.toThrow('beamSize applies only');
});

test.each([
  ['model.json', (text) => text.replace('"formatVersion":2', '"formatVersion":3'), 'upgrade @ug/nmt-core'],
  ['model.json', (text) => text.replace('"width":32', '"width":64'), 'should have the shape'],
  ['model.json', (text) => text.replace('ug-hanzi-codec', 'other'), 'vocabulary for zh is damaged'],
  ['weights.safetensors', (text) => text.slice(0, -1), 'checksum'],
])('a changed %s is refused', async (name, change, message) => {
  const folder = newFolder();
  cpSync(SECOND, folder, { recursive: true });
  writeFileSync(join(folder, name), change(readFileSync(join(folder, name), 'latin1')), 'latin1');
  const error = await loadTranslator(folder).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ModelError);
  expect(error.message).toContain(message);
});
