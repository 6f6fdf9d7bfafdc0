import { once } from 'node:events';
import { pipeline } from 'node:stream';
import { inOrder } from '../scale/order';
import { fail, warn } from './report';
import { readText } from './text';

/** In characters. */
export const MAX_LINE_LENGTH = 2 ** 24;
const BATCH = 512;
/** A carriage return at the end of a piece waits to see whether a line feed follows. */
const LINE_END = /\r?\n|\r(?=[^\n])/;

/** The lines of a file or of standard input, in batches of those that have arrived, so typed ones are answered at once. */
export async function* readLines(path?: string): AsyncGenerator<string[]> {
  const { default: split } = await import('split2');
  const lines = split(LINE_END, (line: string) => line.replace(/\r$/, ''), { maxLength: MAX_LINE_LENGTH });
  pipeline(readText(path), lines, () => {});
  let count = 0;
  try {
    for await (const first of lines) {
      const batch: string[] = [first];
      while (batch.length < BATCH && lines.readableLength > 0) batch.push(lines.read());
      count += batch.length;
      yield batch;
    }
  } catch (error) {
    if ((error as Error).message !== 'maximum buffer reached') throw error;
    throw new Error(`${path ?? 'standard input'}, line ${count + 1}: a line has at most ${MAX_LINE_LENGTH} characters`);
  }
}

export async function printText(text: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export async function print(lines: readonly string[], write = printText): Promise<void> {
  if (lines.length > 0) await write(`${lines.join('\n')}\n`);
}

/** The output for one line, and what was wrong with it. */
export interface Answer {
  line: string;
  error?: string | undefined;
}

/**
 * Prints an answer for each of `texts` or, without any, for each line of standard input. A bad text is an error; a
 * bad line is only a warning.
 */
export async function answerEach(
  texts: readonly string[],
  answer: (batch: readonly string[]) => Answer[] | Promise<Answer[]>,
  { concurrency = 1, write = printText } = {},
): Promise<void> {
  let number = 0;
  for await (const answers of inOrder(texts.length > 0 ? [texts] : readLines(), answer, concurrency)) {
    for (const { error } of answers) {
      number++;
      if (error !== undefined && texts.length > 0) fail(error);
      else if (error !== undefined) warn(`line ${number}: ${error}`);
    }
    if (texts.length !== 1 || answers[0]!.error === undefined || answers[0]!.line !== '') {
      await print(
        answers.map(({ line }) => line),
        write,
      );
    }
  }
}

/** Makes an `answerEach` function from one that throws for a bad line. */
export function lineByLine(answer: (line: string) => string): (batch: readonly string[]) => Answer[] {
  return (batch) =>
    batch.map((text) => {
      try {
        return { line: answer(text) };
      } catch (error) {
        return { line: '', error: (error as Error).message };
      }
    });
}
