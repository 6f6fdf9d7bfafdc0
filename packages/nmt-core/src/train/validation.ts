import { setImmediate } from 'node:timers/promises';
import { createMetric, type Metric, sumStatistics, tokenize, tokenizerFor } from '@ug/mt-metrics';
import { attempt } from '../errors';
import type { Model } from '../model/model';
import type { Tensors } from '../model/safetensors';
import type { SentenceOptions } from '../pipeline/options';
import { SentenceTranslator } from '../sentence-translator';
import type { MetricName } from './options';
import type { Pair } from './pair';
import type { Validation } from './store';

/** Tried in this order, until one is worse than the one before. */
const LENGTH_PENALTIES = [0, 0.6, 1, 1.4, 1.8, 2.2];
/** BLEU counts 4-grams, so it says little about shorter texts than this. */
const BLEU_TOKENS = 6;

/** The development pairs and their metric. */
export class Validator {
  readonly name: MetricName;
  readonly signature: string;
  readonly #metric: Metric;
  readonly #references: string[];

  constructor(
    private readonly dev: readonly Pair[],
    name: MetricName | undefined,
  ) {
    this.#references = dev.map(([, target]) => target);
    const tokenizer = tokenizerFor(this.#references);
    const tokens = this.#references.reduce((sum, text) => sum + tokenize(text, tokenizer).length, 0);
    this.name = name ?? (tokens >= BLEU_TOKENS * dev.length ? 'bleu' : 'chrf');
    this.#metric = createMetric({ metric: this.name, tokenize: tokenizer });
    this.signature = this.#metric.signature(this.#references);
  }

  async score(model: Model, options: SentenceOptions): Promise<number> {
    const translator = await SentenceTranslator.create(model);
    const sources = this.dev.map(([text]) => (attempt(() => translator.check(text)) ? '' : text));
    const hypotheses = translator.translate(sources, { ...options, nbest: 1 }).map(([best]) => best?.text ?? '');
    return this.#metric.score(sumStatistics(this.#metric.statistics(hypotheses, this.#references)));
  }

  /** The length penalty that scores best with the model's beam search, unless one is `fixed`. */
  async tune(
    model: Model,
    fixed: number | undefined,
    signal?: AbortSignal,
  ): Promise<{ lengthPenalty: number; score: number }> {
    let best = { lengthPenalty: 0, score: -1 };
    for (const lengthPenalty of fixed === undefined ? LENGTH_PENALTIES : [fixed]) {
      await setImmediate();
      signal?.throwIfAborted();
      const score = await this.score(model, { lengthPenalty });
      if (score <= best.score) break;
      best = { lengthPenalty, score };
    }
    return best;
  }
}

export const bestOf = ({ score, averagedScore = score }: Validation): number => Math.max(score, averagedScore);

/** Validations since the best one. A model that scores 0 has yet to start. */
export function staleness(history: readonly Validation[]): number {
  const scores = history.map(bestOf);
  const best = Math.max(0, ...scores);
  return best === 0 ? 0 : scores.length - 1 - scores.indexOf(best);
}

export function averageOf(checkpoints: readonly Tensors[]): Tensors {
  return new Map(
    Array.from(checkpoints[0]!, ([name, { shape, data }]) => {
      const mean = new Float32Array(data.length);
      for (const weights of checkpoints) {
        const values = weights.get(name)!.data;
        for (let i = 0; i < mean.length; i++) mean[i]! += values[i]! / checkpoints.length;
      }
      return [name, { shape, data: mean }];
    }),
  );
}
