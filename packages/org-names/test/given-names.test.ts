import { expect, test } from 'vitest';
import { translateName } from '../src';

const best = (name, to) => translateName(name, { to })[0].text;

test.each([
  ['和田亚森江商贸有限公司', 'خوتەن ياسىنجان سودا چەكلىك شىركىتى'],
  ['阿克苏亚库甫江食品有限公司', 'ئاقسۇ ياقۇپجان يېمەكلىك چەكلىك شىركىتى'],
  ['莎车县热依汗古丽食品有限公司', 'يەكەن ناھىيەسى رەيھانگۈل يېمەكلىك چەكلىك شىركىتى'],
  ['新疆艾山食品有限公司', 'شىنجاڭ ھەسەن يېمەكلىك چەكلىك شىركىتى'],
])("the owner's given name in %s has its usual spelling", (zh, ug) => expect(best(zh, 'ug')).toBe(ug));

test.each([
  ['ھەسەن', '艾山'],
  ['روزا', '茹扎'],
])('%s is a given name before it is pinyin', (ug, zh) => {
  expect(best(`قەشقەر ${ug} يېمەكلىك چەكلىك شىركىتى`, 'zh')).toBe(`喀什${zh}食品有限公司`);
});

test('two characters outside Xinjiang are spelled as Chinese', () => {
  expect(best('北京艾山食品有限公司', 'ug')).toBe('بېيجىڭ ئەيشەن يېمەكلىك چەكلىك شىركىتى');
});

test('a trade that is a given name too stays a trade', () => {
  expect(best('شىنجاڭ مۇھىت ئاسراش ئىدارىسى', 'zh')).toMatch(/^新疆环(境保护|保)局$/);
});

test('a transcription takes no part of the opening place', () => {
  for (const name of ['西尔艾力', '法尔扎娜尔', '斯维特拉娜']) {
    expect(best(`新疆${name}食品有限公司`, 'ug')).toMatch(/^شىنجاڭ /);
  }
});
