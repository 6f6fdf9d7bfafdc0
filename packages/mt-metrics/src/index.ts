export { exactMatch, meanReciprocalRank } from './accuracy';
export { type BleuOptions, bleu, bleuFromStatistics, bleuStatistics } from './bleu';
export { type BootstrapOptions, type Comparison, type Estimate, pairedBootstrap } from './bootstrap';
export { chrf } from './chrf';
export { createMetric, type Metric, type MetricOptions } from './metric';
export { type References, type Score, type Statistics, sumStatistics } from './references';
export { type Tokenizer, tokenize, tokenizerFor } from './tokenize';
