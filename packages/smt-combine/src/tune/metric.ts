import { createMetric, type Metric, tokenize } from '@ug/mt-metrics';
import type { Reference } from './pool';

export const METRICS = ['bleu', 'chrf', 'exact'] as const;
export type MetricName = (typeof METRICS)[number];

/** The metric to tune for. By default it is BLEU, or chrF where most references have fewer than BLEU's four tokens. */
export function chooseMetric(
  references: readonly Reference[],
  language: string,
  name?: MetricName,
): Metric & { name: MetricName } {
  const tokenizer = /^zh(-|$)/i.test(language) ? 'zh' : /^(ja|th|lo|km|my)(-|$)/i.test(language) ? 'char' : '13a';
  const texts = references.flat();
  name ??= 2 * texts.filter((text) => tokenize(text, tokenizer).length < 4).length > texts.length ? 'chrf' : 'bleu';
  return { ...createMetric({ metric: name, tokenize: tokenizer }), name };
}
