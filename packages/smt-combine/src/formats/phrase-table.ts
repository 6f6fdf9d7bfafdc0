import {
  MAX_PHRASE_LENGTH,
  type PhraseColumns,
  type PhraseTable,
  PhraseTableBuilder,
  quantize,
  REORDERING_SCORES,
} from '../phrases/table';
import { splitAtSpaces } from '../text/tokens';
import { PairIndex, type Trie } from '../util/pair-index';
import { Vocabulary } from '../util/vocabulary';
import {
  eachLine,
  escapeText,
  formatNumber,
  parseNumber,
  SEPARATOR,
  splitFields,
  type TextFile,
  unescapeText,
} from './moses';

/** The lines of Moses' phrase table, or of its `msd-bidirectional-fe` reordering table. */
export function* formatTable(table: PhraseTable, kind: 'phrases' | 'reordering'): Generator<string> {
  const [sourceWords, targetWords] = [table.sourceWords.words.map(escapeText), table.targetWords.words.map(escapeText)];
  const range = kind === 'phrases' ? [REORDERING_SCORES] : [0, REORDERING_SCORES];
  const printed = new Map<number, string>();
  const probability = (score: number): string => formatNumber(Math.exp(score));
  const print = (score: number): string => printed.getOrInsertComputed(score, probability);
  for (const { source, first, end } of table.entries()) {
    const phrase = source.map((id) => sourceWords[id]).join(' ');
    for (let pair = first; pair < end; pair++) {
      const target = table.target(pair).map((id) => targetWords[id]);
      yield [
        phrase,
        target.join(' '),
        table
          .scores(pair)
          .slice(...range)
          .map(print)
          .join(' '),
      ].join(SEPARATOR);
    }
  }
}

/** Moses' floor for the log of a score. */
const LOWEST = -100;

function parseRow(line: string): { source: string[]; target: string[]; scores: number[] } {
  const [source, target, scores] = splitFields(line).slice(0, 3).map(splitAtSpaces);
  if (!source?.length || !target || !scores?.length) throw new Error('expected "source ||| target ||| scores"');
  const logOf = (text: string): number => {
    if (parseNumber(text) < 0)
      throw new Error(`the score ${text} is negative; a table holds probabilities, not their logs`);
    return Math.max(LOWEST, Math.log(Number(text)));
  };
  return { source, target, scores: scores.map(logOf) };
}

/** Reads Moses' tables, in any order of lines. A pair that the reordering table lacks gets no reordering scores. */
export async function readTables(phrases: TextFile, reordering?: TextFile): Promise<PhraseColumns> {
  const builder = new PhraseTableBuilder();
  const [sourceWords, targetWords, pairs] = [new Vocabulary(), new Vocabulary(), new PairIndex()];
  const nodeOf = (trie: Trie, words: Vocabulary, tokens: string[]): number =>
    trie.insert(tokens.map((token) => words.add(unescapeText(token))));
  const unknown: number[] = Array(REORDERING_SCORES).fill(0);
  let width: number | undefined;
  await eachLine(phrases, (line) => {
    if (line.trim() === '') return;
    const { source, target, scores } = parseRow(line);
    width ??= scores.length;
    if (scores.length !== width) throw new Error(`${scores.length} scores, where earlier lines have ${width}`);
    if (source.length > MAX_PHRASE_LENGTH) throw new Error(`a source phrase has at most ${MAX_PHRASE_LENGTH} tokens`);
    const nodes = [nodeOf(builder.sources, sourceWords, source), nodeOf(builder.targets, targetWords, target)] as const;
    if (pairs.find(...nodes) >= 0) throw new Error('this phrase pair is listed twice');
    pairs.add(...nodes);
    builder.add(...nodes, [...unknown, ...scores]);
  });
  if (width === undefined) throw new SyntaxError(`${phrases.name} has no phrase pairs`);

  if (reordering) {
    let matched = 0;
    await eachLine(reordering, (line) => {
      if (line.trim() === '') return;
      const { source, target, scores } = parseRow(line);
      if (scores.length !== REORDERING_SCORES) {
        throw new Error(`${scores.length} scores, where an msd-bidirectional-fe table has ${REORDERING_SCORES}`);
      }
      const pair = pairs.find(
        nodeOf(builder.sources, sourceWords, source),
        nodeOf(builder.targets, targetWords, target),
      );
      if (pair < 0) return;
      builder.scores.data.set(scores.map(quantize), pair * (REORDERING_SCORES + width!));
      matched++;
    });
    if (matched === 0) throw new SyntaxError(`${reordering.name} has none of the phrase pairs of ${phrases.name}`);
  }
  return builder.finish(sourceWords.words, targetWords.words);
}
