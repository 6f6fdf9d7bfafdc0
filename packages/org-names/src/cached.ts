/** How many results a cache holds before it starts again. */
export const CACHE_SIZE = 50_000;

/** A copy to keep, since a slice would keep the text that it came from alive. */
export const detached = (text: string): string => text.split('').join('');

/** Remembers a function's last results, up to a bound. */
export function cached<T extends object | string>(compute: (key: string) => T): (key: string) => T {
  const results = new Map<string, T>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) {
      if (results.size >= CACHE_SIZE) results.clear();
      const copy = detached(key);
      result = compute(copy);
      results.set(copy, result);
    }
    return result;
  };
}
