// Makes up Chinese organisation names, so that the corpus has every term and place in the positions where it occurs.
import type { Random } from '@ug/nmt-core/train';
import { type Part, type Term, type TermClass, terms } from '@ug/org-names';
import { brandWords, presentDayNames } from './present-day';
import { type Division, divisionPaths, isTownship, pick, stemOf, XINJIANG } from './sources';

type Maker = () => string;

const NUMERALS = [...'一二三四五六七八九十'];
const NAME_CLASSES = ['place', 'county', 'area', 'level', 'township', 'locality'];

/** `real` is the parts of real names; they give the patterns, and how often each term is used. */
export function composer(real: readonly Part[][], random: Random): Maker {
  const from =
    (items: readonly string[]): Maker =>
    () =>
      pick(items, random);
  const oneOf = (...choices: [weight: number, make: Maker][]): Maker => {
    const slots = choices.flatMap(([weight, make]) => Array<Maker>(weight).fill(make));
    return () => pick(slots, random)();
  };
  const maybe =
    (chance: number, make: Maker): Maker =>
    () =>
      random() < chance ? make() : '';
  const chain =
    (...makers: Maker[]): Maker =>
    () =>
      makers.map((make) => make()).join('');

  const lexicon = terms();
  const spelling = (term: Term): string => (random() < 0.65 ? term.zh[0]! : pick(term.zh, random));
  const listed = (...classes: TermClass[]): Maker => {
    const rows = lexicon.filter((term) => classes.includes(term.class));
    return () => spelling(pick(rows, random));
  };
  const used = (test: (part: Part) => boolean): Maker =>
    from(real.flatMap((parts) => parts.filter(test).map((part) => part.zh)));
  const topics: TermClass[] = ['field', 'action', 'modifier'];
  const field = oneOf([3, listed(...topics)], [1, used((part) => topics.includes(part.class as TermClass))]);
  const commonHead = used((part) => part.class === 'head');
  const head = oneOf([3, listed('head')], [1, commonHead]);
  const company = used((part) => part.class === 'head' && /公司|集团|合作社|厂|店/.test(part.zh));
  const offices = lexicon.filter((term) => term.class === 'head' && /..[局委会办部站院馆府心联]$/.test(term.zh[0]!));
  const office = oneOf([3, () => spelling(pick(offices, random))], [1, commonHead]);
  const sound = used((part) => part.class === 'sound' && part.zh.length > 1);
  const latin: Maker = () => Array.from({ length: 3 }, from([...'ABCDEFGHKMNPRST'])).join('');
  const brand = oneOf([9, sound], [3, from(brandWords())], [5, listed('brand', 'person')], [1, latin]);
  const number = oneOf(
    [12, from(NUMERALS)],
    [3, chain(maybe(0.6, from(NUMERALS.slice(1, 9))), () => '十', maybe(0.9, from(NUMERALS.slice(0, 9))))],
    [2, () => String(Math.ceil(random() ** 2 * 200))],
  );

  const paths = divisionPaths().filter((path) => path.every(({ name }) => name.length < 12));
  const inXinjiang = (path: Division[]): boolean => path[0]!.code === XINJIANG;
  const address = (test: (path: Division[]) => boolean): Maker => {
    const pool = paths.filter(test);
    return () => {
      const path = pick(pool, random);
      const depth = isTownship(path.at(-1)!) ? pick([1, 2, 2, 2, 2, 3], random) : pick([1, 1, 1, 1, 2, 2, 3], random);
      return path
        .slice(-depth)
        .map(({ name }) => (depth === 1 && random() < 0.25 && stemOf(name)) || name)
        .join('');
    };
  };
  const township = (path: Division[]): boolean => isTownship(path.at(-1)!) && /(镇|乡|街道)$/.test(path.at(-1)!.name);
  const county = oneOf(
    [5, address((path) => inXinjiang(path) && !isTownship(path.at(-1)!))],
    [1, from(['新疆', '新疆', '新疆维吾尔自治区'])],
    [4, address((path) => path.at(-1)!.code.length <= 4)],
    [6, address((path) => !isTownship(path.at(-1)!))],
  );
  const town = oneOf([4, address((path) => inXinjiang(path) && township(path))], [1, address(township)]);
  const place = oneOf([6, county], [2, listed('place', 'area')], [1, from(['中国', '中国', '国家', '全国', '国际'])]);
  const fields = chain(field, maybe(0.35, chain(maybe(0.15, from(['和', '与'])), field)));
  const village = chain(oneOf([1, sound], [1, listed('place')]), from(['村', '村', '社区', '路']));
  const localHead = from(['人民政府', '卫生院', '中心小学', '中学', '小学', '派出所', '中心幼儿园', '党委', '幼儿园']);
  const ordinal = chain(() => '第', number);

  const sameKind: Partial<Record<Part['class'], Maker>> = { sound: brand, brand, field, action: field, head };
  /** A real name in another place, with some of its parts exchanged. */
  const variation: Maker = () => {
    const parts = pick(real, random);
    const first = parts.findIndex((part) => !NAME_CLASSES.includes(part.class));
    const rest = parts
      .slice(Math.max(0, first))
      .map((part) => (random() < 0.25 && sameKind[part.class]?.()) || part.zh);
    return (first > 0 ? place() : '') + rest.join('');
  };

  return oneOf(
    [22, variation],
    [14, from(Array.from({ length: 4 }, () => presentDayNames(paths, random, brand)).flat())],
    [15, chain(county, office, maybe(0.15, head))],
    [
      1,
      chain(
        maybe(0.2, () => '中共'),
        address((path) => /[省市县区]$/.test(path.at(-1)!.name)),
        () => '委',
        maybe(0.6, head),
      ),
    ],
    [14, chain(maybe(0.85, place), fields, head)],
    [12, chain(maybe(0.85, place), brand, maybe(0.85, fields), maybe(0.04, from(['（集团）', '（中国）'])), company)],
    [5, chain(maybe(0.6, place), brand, head)],
    [8, chain(town, maybe(0.25, village), oneOf([3, localHead], [1, head], [1, chain(fields, commonHead)]))],
    [1, chain(town, village, from(['村民委员会', '居民委员会', '委会', '党支部', '卫生室']))],
    [
      3,
      chain(
        county,
        ordinal,
        oneOf([3, from(['中学', '小学', '人民医院', '幼儿园', '医院'])], [1, chain(maybe(0.5, field), commonHead)]),
      ),
    ],
    [1, chain(county, number, from(['中', '中', '小']))],
    [4, chain(listed('body'), maybe(0.8, chain(oneOf([1, county], [1, fields], [1, () => '']), head)))],
    [
      1,
      chain(
        listed('body'),
        county,
        from(['分行', '分公司', '支行']),
        maybe(0.5, chain(village, from(['支行', '营业部']))),
      ),
    ],
    [
      1,
      chain(
        place,
        maybe(0.5, field),
        from(['大学', '学院']),
        oneOf(
          [2, chain(maybe(0.3, ordinal), () => '附属', maybe(0.3, ordinal), from(['医院', '中学', '小学']))],
          [
            1,
            chain(
              () => '（',
              place,
              maybe(0.6, () => '校区'),
              () => '）',
            ),
          ],
        ),
      ),
    ],
    [1, chain(place, () => '驻', listed('place'), from(['大使馆', '总领事馆', '办事处', '代表处']))],
    [6, chain(listed('place', 'brand', 'person'), oneOf([2, commonHead], [1, () => '大学'], [1, () => '']))],
  );
}
