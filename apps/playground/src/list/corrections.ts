import { signal } from '@preact/signals';
import { PREFIX, withStorage } from '../storage';

// Each correction is stored at once under a key of its own, so neither a reload nor a second tab can overwrite others.
const KEY = `${PREFIX}correction/`;

const stored = withStorage((storage) => Object.entries<string>(storage)) ?? [];

/** The user's translations, by name. They outlast the list that they were made in. */
export const corrections = signal<ReadonlyMap<string, string>>(
  new Map(stored.filter(([key]) => key.startsWith(KEY)).map(([key, text]) => [key.slice(KEY.length), text])),
);

/** A name with its translation, or with `null` to undo its correction. */
type Change = readonly [name: string, text: string | null];

function apply(changes: readonly Change[]): void {
  const next = new Map(corrections.value);
  for (const [name, text] of changes) {
    if (text === null) next.delete(name);
    else next.set(name, text);
  }
  corrections.value = next;
}

export function correct(changes: readonly Change[]): void {
  apply(changes);
  withStorage((storage) => {
    for (const [name, text] of changes) {
      if (text === null) storage.removeItem(KEY + name);
      else storage.setItem(KEY + name, text);
    }
  });
}

addEventListener('storage', ({ key, newValue }) => {
  if (key?.startsWith(KEY)) apply([[key.slice(KEY.length), newValue]]);
});
