import { inflect, stems } from '@ug/uyghur-syllabify';
import { ChineseIndex } from './chinese/lookup';
import { cleanName } from './clean';
import { TermTable } from './lexicon/terms';
import { type Glossary, MAX_NAME_LENGTH, translateName } from './translate';
import type { Part, PartClass, TermClass } from './types';
import { UyghurIndex } from './uyghur/lookup';
import { Phrases } from './uyghur/phrases';

const KEPT: ReadonlySet<PartClass> = new Set(['head', 'body', 'field', 'action', 'modifier', 'place', 'person']);
const LEVELS: ReadonlySet<PartClass> = new Set(['level', 'township', 'locality']);

const isPossessed = (ug: string): boolean =>
  stems(ug.split(' ').at(-1)!).some((analysis) => analysis.possessive === '3' && !analysis.case);

type Row = [zh: string, ug: string, termClass: TermClass];

const partsOf = (zh: string): Part[] => translateName(zh, { to: 'ug', nbest: 1 })[0]!.parts;

/** A place with its level is stored unpossessed, so that it can become attributive: كۆكتاش ناھىيەلىك. */
function areaRow(zh: string, ug: string, level: Part): Row {
  const bare = partsOf(level.zh)[0]!.ug;
  const base = ug.replace(new RegExp(`${inflect(bare, { possessive: '3' })}$`), bare);
  return [zh, base, isPossessed(base) ? 'place' : 'area'];
}

/** An entry plays the role that the grammar finds for the end of its Chinese. */
function rowOf(zh: string, ug: string): Row {
  const parts = partsOf(zh);
  const last = parts.findLast((part) => part.class !== 'close') ?? parts[0]!;
  if (LEVELS.has(last.class)) return parts.length > 1 ? areaRow(zh, ug, last) : [zh, ug, last.class as TermClass];
  const termClass = KEPT.has(last.class) ? (last.class as TermClass) : last.class === 'county' ? 'place' : 'brand';
  return [zh, termClass === 'head' && !isPossessed(ug) ? `${ug}+` : ug, termClass];
}

/**
 * The user's own names and terms, for `translateName`. They win over the lexicon's, and take suffixes as it does. Of
 * two entries with the same text on one side, the later wins.
 * @throws RangeError for an entry with an empty or overlong side.
 */
export function createGlossary(entries: Iterable<{ readonly zh: string; readonly ug: string }>): Glossary {
  const rows = Array.from(entries, (entry, index) => {
    const [zh, ug] = (['zh', 'ug'] as const).map((language) => {
      const text = cleanName(entry[language].replaceAll('|', ' '), language);
      if (text !== '' && text.length <= MAX_NAME_LENGTH[language]) return text;
      throw new RangeError(
        `glossary entry ${index + 1} needs 1 to ${MAX_NAME_LENGTH[language]} characters of ${language}`,
      );
    });
    return rowOf(zh!, ug!);
  });
  const latestBy = (column: 0 | 1): TermTable => {
    const latest = new Map(rows.map((row) => [row[column], row]));
    return new TermTable(Array.from(latest.values(), (row) => `${row.join('\t')}\n`).join(''), false);
  };
  return { zh: new ChineseIndex(latestBy(0), true), ug: new Phrases(new UyghurIndex(latestBy(1), true)) };
}
