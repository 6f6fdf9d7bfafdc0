import type { Script } from './alphabet';
import { read } from './read';
import { syllabify } from './syllabify';
import { syllableType } from './syllable-type';
import { runs } from './words';

/** A slice of the input: `text === input.slice(start, end)`. */
export interface Span {
  text: string;
  start: number;
  end: number;
}

export interface Syllable extends Span {
  /** As `syllableType` gives it. */
  type: string;
}

export type Segment =
  | (Span & { kind: 'word'; script: Script; syllables: Syllable[] })
  | (Span & { kind: 'number' | 'space' | 'punctuation' | 'other' });

const KINDS = ['number', 'space', 'punctuation', 'other'] as const;
// One group for each of KINDS. The repeats are bounded, as an engine's stack is; `segment` rejoins the pieces.
const BETWEEN_WORDS = /((?:\p{Nd}|(?<=\p{Nd})[.,٫٬](?=\p{Nd})){1,999})|(\s{1,999})|(\p{P})|([^\p{Nd}\s\p{P}]{1,999})/gu;

/**
 * Cuts running text into words with their syllables, numbers, spaces, punctuation marks and other writing.
 * The segments join back to the input.
 *
 * @example segment('1990-yili').map(({ kind }) => kind) // ['number', 'punctuation', 'word']
 */
export function segment(text: string): Segment[] {
  const segments: Segment[] = [];
  for (const { start, end, script } of runs(read(text))) {
    const piece = text.slice(start, end);
    if (script) {
      segments.push({ kind: 'word', text: piece, start, end, script, syllables: syllablesAt(piece, start) });
      continue;
    }
    for (const match of piece.matchAll(BETWEEN_WORDS)) {
      const kind = KINDS[match.indexOf(match[0], 1) - 1]!;
      const span = spanAt(match[0], start + match.index);
      const previous = segments.at(-1);
      if (previous?.kind === kind && kind !== 'punctuation') {
        Object.assign(previous, spanAt(previous.text + span.text, previous.start));
      } else segments.push({ kind, ...span });
    }
  }
  return segments;
}

function spanAt(text: string, start: number): Span {
  return { text, start, end: start + text.length };
}

function syllablesAt(word: string, start: number): Syllable[] {
  let end = start;
  return syllabify(word).map((text) => {
    end += text.length;
    return { text, start: end - text.length, end, type: syllableType(text) };
  });
}
