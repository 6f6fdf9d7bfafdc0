/** Wraps a loader so that it runs on first use, once. */
export function lazy<T>(load: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= load();
    return value;
  };
}

/** The tab-separated fields of each line that is neither blank nor a `#` comment. */
export function rowsOf(table: string): string[][] {
  return table
    .split('\n')
    .filter((line) => line !== '' && line[0] !== '#')
    .map((line) => line.split('\t'));
}

/** Adds a value to the list that a map keeps under a key. */
export function append<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const list = map.get(key);
  if (list) list.push(value);
  else map.set(key, [value]);
}

/** A table of two columns as a map. */
export function mapOf(table: string): Map<string, string> {
  return new Map(rowsOf(table) as [string, string][]);
}
