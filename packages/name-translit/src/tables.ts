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

/** A table of two columns, without comments or blank lines, as a map. */
export function mapOf(table: string): Map<string, string> {
  // One split is several times quicker than one for each row.
  const cells = table.split(/[\t\n]/);
  const map = new Map<string, string>();
  for (let i = 1; i < cells.length; i += 2) map.set(cells[i - 1]!, cells[i]!);
  return map;
}

/** FNV-1a. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  return value;
}
