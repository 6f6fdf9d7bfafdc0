/** Different names, each with a translation of its own. */
export const manyNames = (count) => Array.from({ length: count }, (_, i) => `喀什市第${i + 1}中学`);
