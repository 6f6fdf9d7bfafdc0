const MAX_JSON_MEGABYTES = 64;
/** Node reads no larger file at once. */
const MAX_MEGABYTES = 2047;

/** Refuses a model's file by its size, before any of it is read. */
export function checkSize(location: string | URL, bytes: number): void {
  const megabytes = String(location).endsWith('.json') ? MAX_JSON_MEGABYTES : MAX_MEGABYTES;
  if (bytes > megabytes * 2 ** 20) throw new RangeError(`such a file has at most ${megabytes} MB`);
}
