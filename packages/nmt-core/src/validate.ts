import * as v from 'valibot';

/** Parses `input`, or throws what `fail` makes of the first problem and its key. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  fail: (problem: string) => Error,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw fail(path ? `${path}: ${issue.message}` : issue.message);
}

export function integer(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}
