import type { BackendName } from './backend';
import type { TrainingConfig } from './config';
import type { Pair } from './pair';
import type { Validation } from './store';

export type MetricName = NonNullable<TrainingConfig['metric']>;

/** What a run is about to do. */
export interface Plan {
  backend: BackendName;
  /** Whether matrix products run in bfloat16. */
  bfloat16: boolean;
  parameters: number;
  /** The sizes of the two vocabularies. */
  vocabulary: { source: number; target: number };
  /** Pairs left out for having more than `maxLength` tokens on a side. */
  tooLong: number;
  metric: MetricName;
  /** Updates that a checkpoint already holds, and updates in all. */
  update: number;
  updates: number;
}

export interface Progress {
  backend: BackendName;
  update: number;
  updates: number;
  loss: number;
  /** Source and target tokens in this update. */
  tokens: number;
  /** After an update that was validated. */
  validation?: Validation;
}

export interface TrainOptions {
  pairs: readonly Pair[];
  dev: readonly Pair[];
  from: string;
  to: string;
  /** The folder for the best model, the last checkpoint, the metrics log and the learning curve. */
  out: string;
  /** A resumed run keeps the config that it had, apart from the keys given here. */
  config?: TrainingConfig | undefined;
  /** What the pairs are and whom to credit, for `model.json`. */
  about?: { data: string; credits: string[] };
  /** A model folder to fine-tune, with its architecture and vocabularies, or `organization` for the shipped model. */
  initial?: string | undefined;
  /** Goes on from the checkpoint in `out`, if there is one. */
  resume?: boolean | undefined;
  /** Replaces a model in `out`. */
  force?: boolean | undefined;
  backend?: BackendName | undefined;
  onStart?: (plan: Plan) => void;
  onProgress?: (progress: Progress) => void;
  /** Stops after the current update, with a checkpoint. */
  signal?: AbortSignal;
}

export interface TrainingResult {
  /** The saved model's score on the development pairs with its own beam search, from 0 to 100. */
  score: number;
  metric: MetricName;
  signature: string;
  /** Updates that were taken. */
  updates: number;
  stoppedEarly: boolean;
}
