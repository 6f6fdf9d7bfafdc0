import { type Signal, signal } from '@preact/signals';

/** Starts every stored key. The number is the version of what is stored. */
export const PREFIX = 'ug-playground/1/';

/** Whether the browser has refused to store something, so that a reload would lose it. */
export const unsaved = signal(false);

/** The result of `work`, or `undefined` where storage is blocked or full. */
export function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage);
  } catch {
    unsaved.value = true;
    return undefined;
  }
}

/** A choice that outlasts a reload. */
export function remembered<T extends string>(key: string, choices: readonly T[], initial: T): Signal<T> {
  const stored = withStorage((storage) => storage.getItem(PREFIX + key));
  const choice = signal(choices.find((each) => each === stored) ?? initial);
  choice.subscribe((value) => withStorage((storage) => storage.setItem(PREFIX + key, value)));
  return choice;
}
