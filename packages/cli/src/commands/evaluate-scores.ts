import type { BootstrapOptions, Estimate } from '@ug/mt-metrics';

export const METRICS = ['bleu', 'chrf', 'exact', 'mrr'] as const;
export type MetricName = (typeof METRICS)[number];

export interface Output {
  name: string;
  /** For each sentence, best first. */
  candidates: string[][];
}

export interface Score {
  system: string;
  metric: MetricName;
  /** From 0 to 100, but MRR from 0 to 1. */
  score: number;
  signature?: string;
  /** From the first system. */
  difference?: Estimate;
  pValue?: number;
}

/** Each metric's score for each output, and for later outputs their paired bootstrap against the first. */
export async function scoreOutputs(
  outputs: readonly Output[],
  references: readonly string[][],
  { metric: names, ...options }: Omit<BootstrapOptions, 'metric'> & { metric: readonly MetricName[] },
): Promise<Score[]> {
  const { createMetric, meanReciprocalRank, pairedBootstrap, sumStatistics, tokenizerFor } = await import(
    '@ug/mt-metrics'
  );
  const wanted = references.map((answers) => answers.map((text) => text.trim()));
  const lists = outputs.map(({ candidates }) => candidates.map((list) => list.map((text) => text.trim())));
  const firsts = lists.map((candidates) => candidates.map(([best = '']) => best));
  const tokenize = options.tokenize ?? tokenizerFor(wanted.flat());
  return names.flatMap((name) =>
    outputs.map(({ name: system }, i): Score => {
      if (name === 'mrr') return { system, metric: name, score: meanReciprocalRank(lists[i]!, wanted) };
      const settings = { ...options, metric: name, tokenize };
      if (i > 0) {
        const {
          system: own,
          difference,
          pValue,
          signature,
        } = pairedBootstrap(firsts[0]!, firsts[i]!, wanted, settings);
        return { system, metric: name, score: own.score, signature, difference, pValue };
      }
      const metric = createMetric(settings);
      const score = metric.score(sumStatistics(metric.statistics(firsts[i]!, wanted)));
      return { system, metric: name, score, signature: metric.signature(wanted) };
    }),
  );
}

const signed = (value: number): string => `${value < 0 ? '' : '+'}${value.toFixed(2)}`;

/** Fields separated by tabs. */
export function formatScore({ system, metric, score, signature, difference, pValue }: Score, named: boolean): string {
  return [
    metric,
    score.toFixed(metric === 'mrr' ? 3 : 2),
    named && system,
    difference &&
      `${signed(difference.score)} (95%: ${difference.interval.map(signed).join(' to ')}), p = ${pValue!.toFixed(3)}`,
    signature,
  ]
    .filter(Boolean)
    .join('\t');
}
