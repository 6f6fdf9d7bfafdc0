// Builds the tables behind `@ug/name-translit/pinyin`.
// Usage: npx tsx recipes/src/translit/pinyin-tables.ts UNIHAN NAME-CHARACTERS
//   UNIHAN           a folder with Unihan_{Readings,Variants,OtherMappings}.txt (Debian's unicode-data, unpacked)
//   NAME-CHARACTERS  persons/chinese-name-characters.tsv
import { join } from 'node:path';
import { Converter } from 'opencc-js';
import { pinyin } from 'pinyin-pro';
import { divisionNames, formatRows, inPackages, jiebaWords, readRows, writeTable } from './files.js';

const [unihanFolder, nameCharacters] = process.argv.slice(2);
if (!unihanFolder || !nameCharacters) throw new Error('Usage: pinyin-tables.ts UNIHAN NAME-CHARACTERS');

const TONELESS = { toneType: 'none', v: true, type: 'array' } as const;
/** Rarer words of jieba's dictionary are left to their characters' readings. */
const MIN_WORD_COUNT = 30;

const fromCode = (code: string): string => String.fromCodePoint(Number.parseInt(code.slice(2), 16));
const isSyllable = (text: string): boolean => /^[a-z]*[aeiouv][a-z]*$/.test(text);
const toneless = (reading: string): string =>
  reading.normalize('NFD').replace('u\u0308', 'v').replace(/\p{M}/gu, '').replace(/^.*:/, '');

function unihan(file: string, field: string): Map<string, string[]> {
  const rows = readRows(join(unihanFolder!, `Unihan_${file}.txt`)).filter((row) => row[1] === field);
  return new Map(rows.map(([code, , values]) => [fromCode(code!), values!.split(' ')]));
}

const standard = unihan('OtherMappings', 'kTGH');
const mandarin = unihan('Readings', 'kMandarin');
const standardReadings = unihan('Readings', 'kTGHZ2013');
const labelled = new Map(
  readRows(inPackages('name-translit/data/readings.tsv')).map(([text, reading]) => [text!, reading!.split(' ')]),
);
const hanzi = Array.from({ length: 0x32400 - 0x3400 }, (_, i) => String.fromCodePoint(0x3400 + i)).filter((character) =>
  /\p{Unified_Ideograph}/u.test(character),
);

function simplifications(): Map<string, string> {
  const converters = (['t', 'tw', 'hk'] as const).map((from) => Converter({ from, to: 'cn' }));
  const table = new Map<string, string>();
  for (const character of hanzi.filter((each) => !standard.has(each))) {
    const simple = converters.map((convert) => convert(character)).find((each) => each !== character);
    if (simple) table.set(character, simple);
  }
  for (const [character, simple] of table) table.set(character, table.get(simple) ?? simple);
  return table;
}

function characterReadings(simplified: Map<string, string>): Map<string, string[]> {
  const table = new Map<string, string[]>();
  for (const character of hanzi) {
    const usual = [...(labelled.get(character) ?? []), ...pinyin(character, TONELESS)];
    const asSurname = pinyin(character, { ...TONELESS, mode: 'surname' });
    const listed = [...(mandarin.get(character) ?? []), ...(standardReadings.get(character) ?? [])].map(toneless);
    const inWords = [...labelled].flatMap(([word, reading]) => reading[[...word].indexOf(character)] ?? []);
    const readings = [...new Set([...usual, ...asSurname, ...listed, ...inWords])].filter(isSyllable);
    if (readings.length > 0) table.set(character, readings);
  }
  for (const [character, simple] of simplified) {
    // 發 and 髮 share 发's reading, but 噹 does not read like every character that it was merged with.
    const first = table.get(simple)?.[0];
    const own = table.get(character) ?? [];
    if (first && (own.length === 0 || own.includes(first))) table.set(character, [...new Set([first, ...own])]);
  }
  for (const field of ['kZVariant', 'kSemanticVariant', 'kTraditionalVariant', 'kSpoofingVariant']) {
    for (const [character, variants] of unihan('Variants', field)) {
      const readings = table.get(fromCode(variants[0]!));
      if (readings && !table.has(character)) table.set(character, readings.slice(0, 1));
    }
  }
  return table;
}

/** Words that the longest match over the shorter words and single characters would misread. */
function wordReadings(readings: Map<string, string[]>, words: readonly string[]): Map<string, string[]> {
  const table = new Map<string, string[]>();
  const byDefault = (word: string): string => [...word].map((character) => readings.get(character)?.[0]).join(' ');
  for (const [word, reading] of labelled) if (reading.length > 1) table.set(word, reading);
  for (const word of words) {
    if (word.length < 2 || word.length > 3 || [...table.keys()].some((known) => word.includes(known))) continue;
    const reading = pinyin(word, TONELESS).map((syllable, i) =>
      // Outside a word of its dictionary pinyin-pro gives the everyday reading, which is not the one in names.
      syllable === pinyin(word[i]!, TONELESS)[0] ? readings.get(word[i]!)?.[0] : syllable,
    );
    if (reading.every((each) => each && isSyllable(each)) && reading.join(' ') !== byDefault(word)) {
      table.set(word, reading as string[]);
    }
  }
  return table;
}

const simplified = simplifications();
const readings = characterReadings(simplified);
const dictionary = jiebaWords();
const places = (['provinces', 'cities', 'areas', 'streets'] as const).flatMap(divisionNames);

const weights = new Map<string, number>();
const addWeight = (character: string, weight: number): unknown =>
  weights.set(character, (weights.get(character) ?? 0) + weight);
for (const [text, ...counts] of readRows(nameCharacters)) for (const count of counts) addWeight(text!, Number(count));
for (const place of places) for (const character of place.slice(0, 2)) addWeight(character, 1);
for (const { word } of dictionary) for (const character of word) addWeight(character, 0.01);
for (const character of standard.keys()) addWeight(character, 0.005);

const bySyllable = new Map<string, { character: string; weight: number }[]>();
for (const [character, syllables] of readings) {
  syllables.forEach((syllable, rank) => {
    const weight = (weights.get(character) ?? 0) * (rank === 0 ? 1 : 0.02) * (simplified.has(character) ? 0.001 : 1);
    if (!bySyllable.has(syllable)) bySyllable.set(syllable, []);
    bySyllable.get(syllable)!.push({ character, weight });
  });
}
const total = (entries: { weight: number }[]): number => entries.reduce((sum, entry) => sum + entry.weight, 0);

const candidates = [
  ...dictionary.filter(({ count }) => count >= MIN_WORD_COUNT).map(({ word }) => word),
  ...places.map((place) => place.replace(/(街道|[省市区县镇乡])$/, '')),
].filter((word) => [...word].some((character) => (readings.get(character)?.length ?? 0) > 1));
const words = wordReadings(
  readings,
  [...new Set(candidates)].sort((a, b) => a.length - b.length),
);

const writeRows = (name: string, rows: string[][]): void => writeTable(name, formatRows(rows));

writeRows('simplified.tsv', [[[...simplified.keys()].join('')], [[...simplified.values()].join('')]]);
writeRows(
  'syllables.tsv',
  [...bySyllable]
    .sort(([, a], [, b]) => total(b) - total(a))
    .map(([syllable, entries]) => [
      syllable,
      entries
        .sort((a, b) => b.weight - a.weight)
        .map((entry) => entry.character)
        .join(''),
    ]),
);
writeRows(
  'polyphones.tsv',
  [...readings, ...words].filter(([, list]) => list.length > 1).map(([text, list]) => [text, list.join(' ')]),
);
