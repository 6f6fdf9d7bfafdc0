// The real names are old and national. This makes local names of today from the endings in present-day.tsv.
import { fileURLToPath } from 'node:url';
import type { Random } from '@ug/nmt-core/train';
import { type Division, isTownship, pick, readTsv, stemOf, XINJIANG } from './sources';

const rowsOf = (file: string): string[][] =>
  readTsv(fileURLToPath(new URL(file, import.meta.url))).filter(([first]) => !first!.startsWith('#'));

export const brandWords = (): string[] => rowsOf('brand-words.tsv').flatMap(([line]) => line!.split(' '));

/** Each ending in Xinjiang's places, as many times as its weight squared. `brand` names a firm or a village. */
export function presentDayNames(paths: readonly Division[][], random: Random, brand: () => string): string[] {
  const rows = rowsOf('present-day.tsv');
  const local = paths.filter((path) => path[0]!.code === XINJIANG);
  const division = (pattern: RegExp, townships = false): (() => string) => {
    const names = local
      .filter((path) => pattern.test(path.at(-1)!.name) && isTownship(path.at(-1)!) === townships)
      .map((path) => (townships ? path.at(-2)!.name : '') + path.at(-1)!.name);
    return () => pick(names, random);
  };
  const [county, township, street] = [division(/[县市区]$/), division(/[镇乡]$/, true), division(/街道$/, true)];
  const prefecture = division(/(地区|州|市)$/);
  const place = (): string => (random() < 0.4 ? '新疆' : (stemOf(county()) ?? '新疆'));
  const beginnings: Record<string, () => string> = {
    province: () => '新疆维吾尔自治区',
    prefecture: () => (random() < 0.1 ? pick(['巴州', '克州', '博州', '伊犁州', '昌吉州'], random) : prefecture()),
    county,
    township,
    street,
    village: () => `${township()}${brand()}村`,
    community: () => `${street()}${brand()}社区`,
    place,
    brand: () => (random() < 0.5 ? place() : county()) + brand(),
    bank: () => `中国${pick(['农业', '工商', '建设'], random)}银行${place()}`,
    university: () => `新疆${pick(['', '师范', '农业', '医科'], random)}大学`,
    office: () => county() + pick(['公安局', '人民医院', '教育局', '人民法院'], random),
    grid: () => `国网新疆电力有限公司${random() < 0.5 ? county() : place()}`,
    corps: () => `新疆生产建设兵团${pick(['', '第一师', '第八师'], random)}`,
  };
  return rows.flatMap(([after, ending, weight]) =>
    Array.from({ length: Number(weight) ** 2 }, () => {
      const party = /^委员会./.test(ending!) && after !== 'office' ? '中共' : '';
      return party + beginnings[after!]!() + ending;
    }),
  );
}
