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
