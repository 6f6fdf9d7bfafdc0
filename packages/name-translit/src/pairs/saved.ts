import { type PackOptions, pack, unpack } from '@ug/ngram-lm';
import { lazy } from '../tables.js';
import type { Language } from '../types.js';
import { FEATURES, type Ngrams, Proposer } from './features.js';
import { COVERAGE_FEATURES, PairModel, type Weights } from './model.js';
import { STYLES, VIEW_NAMES } from './views.js';

const FORMAT = 'name-translit';
const VERSION = 1;

interface Saved {
  readonly format: string;
  readonly version: number;
  readonly weights: Record<Language, Weights>;
  readonly names: string;
  readonly ngrams: Record<string, string>;
}

/** The model as JSON. */
export function savePairModel({ proposer, weights, names }: PairModel, options?: PackOptions): string {
  const packed = Object.entries(proposer.ngrams).map(([name, model]) => [name, pack(model(), options)]);
  const saved: Saved = { format: FORMAT, version: VERSION, weights, names, ngrams: Object.fromEntries(packed) };
  return `${JSON.stringify(saved, null, 1)}\n`;
}

const areNumbers = (value: unknown, length: number): boolean =>
  Array.isArray(value) && value.length === length && value.every(Number.isFinite);

function parse(json: string): Partial<Saved> | null {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw new SyntaxError('This is not a transliteration model: it is not JSON, or it is cut short.', { cause });
  }
}

/** Opens the output of {@link savePairModel}. Each n-gram model is unpacked, and so checked, when first used. */
export function openPairModel(json: string): PairModel {
  const { format, version, weights, names, ngrams } = parse(json) ?? {};
  if (format !== FORMAT) throw new SyntaxError('This is not a transliteration model.');
  if (version !== VERSION) {
    throw new SyntaxError(`This transliteration model has format version ${version}, not ${VERSION}: train it again.`);
  }
  const damaged = (part: string): never => {
    throw new SyntaxError(`This transliteration model is damaged: "${part}" is missing or malformed.`);
  };
  for (const to of ['ug', 'zh'] as const) {
    const { ranking, coverage } = weights?.[to] ?? {};
    if (!areNumbers(ranking, FEATURES.length) || !areNumbers(coverage, COVERAGE_FEATURES)) damaged(`weights.${to}`);
  }
  const models = [...VIEW_NAMES, ...(ngrams?.any === undefined ? [] : STYLES)].map((name) => {
    const packed = ngrams?.[name];
    return [name, typeof packed === 'string' ? lazy(() => unpack(packed)) : damaged(`ngrams.${name}`)];
  });
  const proposer = new Proposer(Object.fromEntries(models) as Ngrams);
  return new PairModel(proposer, weights!, typeof names === 'string' ? names : damaged('names'));
}
