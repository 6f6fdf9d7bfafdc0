export type Pair = readonly [source: string, target: string];
