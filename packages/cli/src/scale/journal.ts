import { open, rm } from 'node:fs/promises';
import { readLines } from '../io/lines';
import { causeOf } from '../io/report';
import type { Answerer } from './jobs';

const FORMAT = 1;

async function* eachLine(path: string): AsyncGenerator<string, undefined> {
  for await (const lines of readLines(path)) yield* lines;
}

function parsed<T>(line: string | undefined): [text: string, answer: T] | undefined {
  try {
    return JSON.parse(line ?? '');
  } catch {
    // The end of the file, or the line that was being written when the last run stopped.
    return undefined;
  }
}

/**
 * Lends `use` an `answer` that records each text and its answer in a file, in the order of the calls. If `use` does not
 * finish, the file stays, and a later run with the same `key` takes its answers from it for as long as the texts agree.
 */
export async function withJournal<T>(
  path: string,
  key: unknown,
  answer: Answerer<T>,
  use: (answer: Answerer<T>) => Promise<void>,
): Promise<void> {
  const file = await open(path, 'a+', 0o600).catch((error: unknown) => {
    throw new Error(`cannot write ${path}: ${causeOf(error)}`);
  });
  const heading = JSON.stringify({ format: FORMAT, key });
  const lines = eachLine(path);
  /** The bytes that have been replayed, until there is nothing more to replay. */
  let replayed: number | undefined = Buffer.byteLength(heading);
  if ((await lines.next()).value !== heading) {
    await file.truncate(0);
    await file.appendFile(heading);
    replayed = undefined;
  }

  async function replay(texts: readonly string[]): Promise<T[]> {
    const answers: T[] = [];
    while (replayed !== undefined && answers.length < texts.length) {
      const { value: line } = await lines.next();
      const entry = parsed<T>(line);
      if (entry !== undefined && entry[0] === texts[answers.length]) {
        answers.push(entry[1]);
        replayed += 1 + Buffer.byteLength(line!);
      } else {
        await file.truncate(replayed);
        replayed = undefined;
      }
    }
    return answers;
  }

  let reading = Promise.resolve<T[]>([]);
  let writing = reading;
  try {
    await use((texts) => {
      reading = reading.then(() => replay(texts));
      const asked = reading.then((known) => answer(texts.slice(known.length)));
      writing = Promise.all([reading, asked, writing]).then(async ([known, fresh]) => {
        await file.appendFile(fresh.map((one, i) => `\n${JSON.stringify([texts[known.length + i], one])}`).join(''));
        return [...known, ...fresh];
      });
      return writing;
    });
  } finally {
    await lines.return(undefined);
    await file.close();
  }
  await rm(path, { force: true });
}
