/** The cells of each row of a table. */
export function rowsOf(table: string): string[][] {
  return table
    .split(/\r?\n/)
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => line.split('\t'));
}
