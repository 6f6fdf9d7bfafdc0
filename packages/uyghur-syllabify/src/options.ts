/** Throws unless an option is absent or one of its choices. */
export function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value)) {
    throw new RangeError(`Unknown ${name} "${value}": use ${choices.join(', ')}.`);
  }
}
