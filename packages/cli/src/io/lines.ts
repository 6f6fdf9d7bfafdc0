import { once } from 'node:events';
import { inOrder } from '../scale/order';
import { fail, warn } from './report';
import { readText } from './text';

/** In characters. */
const MAX_LINE_LENGTH = 2 ** 24;
const BATCH = 512;

/**
 * The lines of a file or of standard input, in batches of those that have arrived, so typed ones are answered at once.
 * `readline` has no limit on a line, and `split2` takes quadratic time to reach its own.
 */
export async function* readLines(path?: string): AsyncGenerator<string[]> {
  let [rest, count, afterReturn] = ['', 0, false];
  for await (const piece of readText(path)) {
    if (piece === '') continue;
    const lines: string[] = (afterReturn && piece[0] === '\n' ? piece.slice(1) : piece).split(/\r\n?|\n/);
    afterReturn = piece.endsWith('\r');
    lines[0] = rest + lines[0];
    if (lines[0].length > MAX_LINE_LENGTH) {
      throw new Error(
        `${path ?? 'standard input'}, line ${count + 1}: a line has at most ${MAX_LINE_LENGTH} characters`,
      );
    }
    rest = lines.pop()!;
    count += lines.length;
    for (let start = 0; start < lines.length; start += BATCH) yield lines.slice(start, start + BATCH);
  }
  if (rest !== '') yield [rest];
}

export async function readAllLines(path?: string): Promise<string[]> {
  return (await Array.fromAsync(readLines(path))).flat();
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
