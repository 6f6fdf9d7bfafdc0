import { expect, test } from 'vitest';
import { InputError, roundTripFilter } from '../src';
import { verdictOf } from '../src/mining/round-trip';

const judge = await roundTripFilter();
const verdictsOf = async (names, filter = judge) => (await filter(names)).map(({ verdict }) => verdict);

test('keeps a name that returns unchanged, in its clean form', async () => {
  expect(await judge(['新疆 大學', '库车市教育局'])).toMatchObject([
    { zh: '新疆大学', ug: 'شىنجاڭ ئۇنىۋېرسىتېتى', verdict: 'kept' },
    { zh: '库车市教育局', ug: 'كۇچا شەھەرلىك مائارىپ ئىدارىسى', verdict: 'kept' },
  ]);
});

test('drops a name that comes back as a homophone or in full', async () => {
  const lenient = await roundTripFilter({ minConfidence: 0, system: 'lexicon' });
  expect(await verdictsOf(['鑫龘公司', '库车市发改委'], lenient)).toEqual(['changed', 'changed']);
});

test('answers every name in order, whatever else is in the list', async () => {
  const names = ['', 'IBM', '新疆大学', '哈'.repeat(40), '局'.repeat(200), '新疆大学'];
  expect(await verdictsOf(names)).toEqual([
    'untranslatable',
    'untranslatable',
    'kept',
    'unsure',
    'untranslatable',
    'kept',
  ]);
});

test('a round trip is not enough without confidence', async () => {
  expect(await verdictsOf(['库车市教育局'], await roundTripFilter({ minConfidence: 1 }))).toEqual(['unsure']);
});

test.each([
  ['the network likes it best', { neural: -1 }, 'kept'],
  ['the network prefers its rival', { neural: -3 }, 'disputed'],
  ['it is a whole name of the lexicon', { neural: -3, parts: [{}] }, 'kept'],
  ['it is from the glossary', { neural: -3, system: 'glossary' }, 'kept'],
])('agreement when %s', (_, first, verdict) => {
  const candidates = [
    { system: 'lexicon', parts: [{}, {}], ...first },
    { system: 'neural', neural: -2 },
  ];
  expect(verdictOf({ text: 'ئا', confidence: 0.9, candidates }, 0.6)).toBe(verdict);
});

test("the glossary's terms go both ways", async () => {
  const filter = await roundTripFilter({ glossary: [{ zh: '鑫龘', ug: 'شىندا' }] });
  expect(await filter(['鑫龘公司'])).toMatchObject([{ ug: 'شىندا شىركىتى', verdict: 'kept' }]);
});

test.each([-0.1, 2, Number.NaN])('refuses a least confidence of %d', async (minConfidence) => {
  await expect(roundTripFilter({ minConfidence })).rejects.toThrow(InputError);
});
