import { getSystemErrorMap } from 'node:util';

/** An error's message; for a system error, without its code and path. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? error.message;
}

const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');

export function warn(message: string): void {
  console.error(`warning: ${oneLine(message)}`);
}

/** Prints an error in one line and makes the exit status 1. With `UGNLP_DEBUG` set, it prints the stack. */
export function fail(error: unknown): void {
  console.error(process.env.UGNLP_DEBUG ? error : `error: ${oneLine(causeOf(error))}`);
  process.exitCode = 1;
}
