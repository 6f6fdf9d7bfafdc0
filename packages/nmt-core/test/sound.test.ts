import { describe, expect, test } from 'vitest';
import { pipeline } from '../src';

const textsOf = async (task, source, options = {}) =>
  (await (await pipeline(task, { nbest: 10, ...options }))(source)).candidates.map(({ text }) => text);

describe('a name of unknown kind', () => {
  test.each([
    ['a given name that a village shares', 'تۇرغۇن', '吐尔洪'],
    ['a given name that is a generic word', 'گۈلشەن', '古丽仙'],
    ['a well-known place that is also a given name', 'ئىلى', '伊犁'],
    ['a full name made of common words', 'گۈلى بەخت', '古丽·拜合提'],
    ['a given name that ends like a place', '李振州', 'لى جېنجۇ'],
    ['a brand', 'ۋاڭيى', '网易'],
    ['a body with a misspelling', 'شياڭگاڭ ئۇنىۋېرستېتى', '香港大学'],
  ])('%s', async (_, source, text) => expect((await textsOf('name', source))[0]).toBe(text));

  test('a surname before a word that sounds like "college" is a person', async () => {
    const { text, candidates } = await (await pipeline('name'))('ۋاڭ شۈيۈەن');
    expect([text[0], candidates[0].system]).toEqual(['王', 'sound']);
  });

  test('the place follows a person of the same name', async () => {
    const texts = await textsOf('name', 'قۇددۇس');
    expect(texts.indexOf('耶路撒冷')).toBeGreaterThan(0);
  });
});

describe('a place', () => {
  test('comes from the gazetteer first, and by sound after it', async () => {
    const { candidates } = await (await pipeline('place', { nbest: 10 }))('قۇددۇس');
    expect(candidates[0]).toMatchObject({ text: '耶路撒冷', system: 'lexicon' });
    expect(candidates.at(-1).system).toBe('sound');
    const scores = candidates.map(({ score }) => score);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  });

  test('may have a direction or a generic word', async () => {
    expect((await textsOf('place', 'شىمالىي گېرمانىيە'))[0]).toMatch(/^北.?德国$/);
    expect((await textsOf('place', 'لاتۋىيە جۇمھۇرىيىتى'))[0]).toBe('拉脱维亚共和国');
  });
});

test('a listed name is surer than a guess, and a guess than noise', async () => {
  const [listed, guessed, noise] = await (await pipeline('person'))(['ئايگۈل', 'لى شىن', 'قققققژژژژفففف']);
  expect(listed.confidence).toBeGreaterThan(0.7);
  expect(guessed.confidence).toBeLessThan(0.7);
  expect(noise.confidence).toBeLessThan(0.05);
});
