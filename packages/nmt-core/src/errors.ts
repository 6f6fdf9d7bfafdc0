/** A model's files are missing, damaged or of an unknown format. */
export class ModelError extends Error {
  override readonly name = 'ModelError';
}

/** The caller's text, data or options cannot be used. The message is one line and names the cause. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The result of `work`, or the error with which it refuses its input. */
export function attempt<T>(work: () => T): T | Error {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError || error instanceof RangeError) return error;
    throw error;
  }
}
