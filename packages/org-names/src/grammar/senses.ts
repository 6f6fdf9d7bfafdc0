import type { Piece } from './piece';

/** The autonomous prefectures, whose 州 is no state. */
const PREFECTURES =
  /(?:族|延边|恩施|湘西|阿坝|甘孜|凉山|黔[东西]?南|楚雄|红河|文山|版纳|大理|德宏|怒江|迪庆|临夏|甘南|海[北南西]|黄南|果洛|玉树|昌吉|博尔塔拉|巴音郭楞|克孜勒苏|伊犁|蒙古|哈萨克|柯尔克孜)$/;

const isProperName = (piece: Piece): boolean => ['place', 'county', 'brand', 'foreign', 'sound'].includes(piece.class);

const isSubject = (piece: Piece): boolean => piece.class === 'field' && piece.zh !== '国家';

/** Words with a second sense or form: a mark of its Uyghur, and whether the piece before calls for it. */
const SENSES: ReadonlyMap<string, readonly [string, (last: Piece) => boolean]> = new Map([
  [
    '队',
    ['كوماند', (last) => isProperName(last) || /[球棋泳径篮排足]|体操|国家|青年|大学|俱乐部|[男女]子/.test(last.zh)],
  ],
  ['所', ['تەتقىقات', (last) => /学$|物理|技术|工程|生物|材料|自动化|历史|语言|考古|经济|地质|电子/.test(last.zh)]],
  ['州', ['شتات', (last) => (last.class === 'place' || last.class === 'foreign') && !PREFECTURES.test(last.zh)]],
  ['站', ['بېك', (last) => isProperName(last) || last.class === 'locality']],
  ['养殖', ['بېقىش', isSubject]],
  ['种植', ['تېرىش', isSubject]],
  ['产业发展', ['كەسپى', isSubject]],
  ['科学', ['پەنلىرى', isSubject]],
  ['科学研究所', ['پەنلىرى', isSubject]],
  ['科学研究院', ['پەنلىرى', isSubject]],
  ['工程学院', ['قۇرۇلۇشى', isSubject]],
  ['行业协会', ['كەسپى ', isSubject]],
  ['文化研究会', ['مەدەنىيىتى', (last) => isSubject(last) || isProperName(last) || last.class === 'person']],
  ['企业联合会', ['كارخانىلىرى', (last) => isSubject(last) || isProperName(last)]],
]);

const WORDS = [...SENSES.keys()];
const CALLS = [...SENSES.values()].map(([, calls]) => calls);

/** Each has a bit for each of those words. */
export interface Senses {
  /** The word that a piece is. */
  word: number;
  /** The same, if the piece has the second sense. */
  second: number;
  /** The words whose second sense it calls for. */
  calls: number;
}

export function sensesOf(piece: Piece): Senses {
  const mark = SENSES.get(piece.zh)?.[0];
  const word = mark ? 1 << WORDS.indexOf(piece.zh) : 0;
  return {
    word,
    second: mark && piece.ug.includes(mark) ? word : 0,
    calls: CALLS.reduce((bits, calls, i) => (calls(piece) ? bits | (1 << i) : bits), 0),
  };
}

export const isWrongSense = (last: Senses, { word, second }: Senses): boolean => (last.calls & word) !== second;
