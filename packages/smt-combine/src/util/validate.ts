import * as v from 'valibot';

/** Parses `input`, or throws a RangeError that starts with `subject` and names the first problem's key. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  subject: string,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true });
  if (success) return output;
  throw new RangeError([subject, v.getDotPath(issues[0]), issues[0].message].filter(Boolean).join(': '));
}

export const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const finite: v.GenericSchema<number> = v.pipe(v.number(), v.finite());
