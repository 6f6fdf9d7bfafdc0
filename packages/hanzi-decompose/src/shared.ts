// What the full and the common entry points export alike.
export { canonical, splitCharacters } from './characters';
export * from './codec';
export type { CodecOptions, FallbackClasses } from './codec/learn';
export type { LookupOptions } from './library';
export type { Variant } from './table';
export { type Layout, renderTree, type Tree } from './tree';
