import { allRows } from '../lexicon/tables.built';
import { TermTable } from '../lexicon/terms';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** Those that CLDR lacks, or has under a longer name. */
const OTHERS = '苏联 南斯拉夫 捷克斯洛伐克 东德 西德 刚果 巴勒斯坦 多米尼加 波黑 马其顿 大韩民国'.split(' ');

/** The gazetteer's Chinese names for Unicode CLDR's countries and territories, between spaces. */
export function countries(): string {
  const regions = new Intl.DisplayNames('zh', { type: 'region' });
  const names = new Set(LETTERS.flatMap((first) => LETTERS.map((second) => regions.of(first + second))));
  const places = new TermTable(allRows()).rows().filter((term) => term.class === 'place');
  const isCountry = (name: string): boolean => names.has(name) || OTHERS.includes(name);
  return places.flatMap(({ zh }) => (zh.some(isCountry) ? zh : [])).join(' ');
}
