/** Where each peer is. A suite measures our side alone when its peer is missing. */
export interface Context {
  data: string;
  /** A folder that is deleted after the run. */
  scratch: string;
  peers: Partial<Record<'ctranslate2' | 'moses' | 'python', string>>;
}

export interface Measurement {
  value: number;
  /** Peak resident memory. */
  megabytes?: number | undefined;
}

/** One line of the table. In a unit that ends in `/s`, more is better; in any other, less. */
export interface Row {
  work: string;
  unit: string;
  ours: Measurement;
  peer?: string;
  /** Left out when the peer is missing. */
  theirs?: Measurement | undefined;
}

export type Suite = (context: Context) => AsyncIterable<Row>;

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;
