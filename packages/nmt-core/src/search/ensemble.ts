import type { Decoder, NextToken } from './step';

/** Nodes whose whole distributions are held at once. */
const CHUNK = 64;

function distribution(probabilities: Float64Array, attention: NextToken['attention']): NextToken {
  return {
    attention,
    logProbability: (token) => Math.log(probabilities[token]!),
    top(most, margin) {
      const least = probabilities.reduce((best, probability) => Math.max(best, probability)) * Math.exp(-margin);
      const tokens: number[] = [];
      for (let token = 0; token < probabilities.length; token++) if (probabilities[token]! > least) tokens.push(token);
      return tokens.sort((a, b) => probabilities[b]! - probabilities[a]!).slice(0, most);
    },
  };
}

/** The mean of several decoders' probabilities over `size` target tokens, with the first one's attention. */
export function ensemble(decoders: readonly Decoder[], size: number): Decoder {
  const sums = Array.from({ length: CHUNK }, () => new Float64Array(size));
  return {
    encode(sources) {
      const starts = decoders.map((decoder) => decoder.encode(sources));
      return (capacity, recordAttention) => {
        const steps = starts.map((start) => start(capacity, recordAttention));
        let id = 0;
        return (nodes, visit) => {
          for (let first = 0; first < nodes.length; first += CHUNK) {
            const chunk = nodes.slice(first, first + CHUNK);
            const attentions: NextToken['attention'][] = [];
            for (const i of chunk.keys()) sums[i]!.fill(0);
            for (const step of steps) {
              step(chunk, (next, i) => {
                attentions[i] ??= next.attention;
                const sum = sums[i]!;
                for (let token = 0; token < size; token++)
                  sum[token]! += Math.exp(next.logProbability(token)) / steps.length;
              });
            }
            for (const i of chunk.keys()) visit(distribution(sums[i]!, attentions[i]), first + i, id++);
          }
        };
      };
    },
  };
}
