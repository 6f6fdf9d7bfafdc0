import * as v from 'valibot';
import type { Hypothesis } from '../combine/consensus';
import type { Features } from '../search/features';
import { finite, validate } from '../util/validate';
import {
  eachLine,
  escapeText,
  formatNumber,
  parseNumber,
  quote,
  SEPARATOR,
  splitFields,
  type TextFile,
  unescapeText,
} from './moses';

/** One sentence's lines of a Moses n-best list. Sentences count from 0. */
export function formatNbest(sentence: number, list: readonly (Hypothesis & { features?: Features })[]): string[] {
  return list.map(({ text, score, features }) => {
    const labelled = Object.entries(features ?? { score: [score] }).map(
      ([name, values]) => `${name}= ${values.map(formatNumber).join(' ')}`,
    );
    return [sentence, escapeText(text).replace(/[\r\n]/g, ' '), labelled.join(' '), formatNumber(score)].join(
      SEPARATOR,
    );
  });
}

/** A list may pass over sentences that have no translation, but not over this many. */
const WIDEST_GAP = 100_000;

function addMoses(line: string, lists: Hypothesis[][]): void {
  const [id, text, , total] = splitFields(line);
  if (total === undefined) throw new Error('expected "id ||| text ||| features ||| total"');
  const sentence = /^\d+$/.test(id!) ? Number(id) : Infinity;
  if (sentence > lists.length + WIDEST_GAP) throw new Error(`${quote(id!)} is not the next sentence's number`);
  if (sentence < lists.length - 1) throw new Error(`sentence ${sentence} comes after sentence ${lists.length - 1}`);
  while (lists.length <= sentence) lists.push([]);
  lists[sentence]!.push({ text: unescapeText(text!), score: parseNumber(total) });
}

const resultSchema = v.object({ candidates: v.array(v.object({ text: v.string(), score: finite })) });

const FORMATS = {
  moses: addMoses,
  json: (line: string, lists: Hypothesis[][]) => lists.push(validate(resultSchema, JSON.parse(line), '').candidates),
  plain: (line: string, lists: Hypothesis[][]) =>
    lists.push(
      line
        .split('\t')
        .filter((text) => text.trim())
        .map((text, rank) => ({ text, score: 0 - rank })),
    ),
};

/**
 * A system's candidates for each sentence. The first line tells the format: a Moses n-best list, a JSON object with
 * `candidates` on each line, or plain text with a sentence's candidates on a line, best first, separated by tabs.
 */
export async function readNbest(file: TextFile): Promise<Hypothesis[][]> {
  const lists: Hypothesis[][] = [];
  let format: keyof typeof FORMATS | undefined;
  await eachLine(file, (line) => {
    if (line.trim() === '') {
      if (format === undefined || format === 'plain') lists.push([]);
      return;
    }
    if (format === undefined) {
      format = /^\s*\d+\s*\|\|\||(\|\|\|.*){3}/.test(line)
        ? 'moses'
        : /^\s*\{.*"candidates"/.test(line)
          ? 'json'
          : 'plain';
      if (format !== 'plain') lists.length = 0;
    }
    FORMATS[format](line, lists);
  });
  return lists;
}
