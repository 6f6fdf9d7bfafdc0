import { getSystemErrorMap } from 'node:util';

/** An error's message; for a system error, without its code and path. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? error.message;
}

/** Runs `work`, and puts `name` in front of the message of its error. */
export function blaming<T>(name: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Error(`${name}: ${causeOf(error)}`);
  }
}

/** A message may quote a queue's URL that was typed in the wrong place, whole or cut short. */
export const withoutPasswords = (text: string): string => text.replace(/(rediss?:\/\/)\S*[^\s'"]/gi, '$1…');

const oneLine = (text: string): string => withoutPasswords(text).replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');

export function warn(message: string): void {
  console.error(`warning: ${oneLine(message)}`);
}

/** Prints an error in one line and makes the exit status 1. With `UGNLP_DEBUG` set, it prints the stack. */
export function fail(error: unknown): void {
  console.error(process.env.UGNLP_DEBUG ? error : `error: ${oneLine(causeOf(error))}`);
  process.exitCode = 1;
}
