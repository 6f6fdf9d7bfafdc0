import { type PackOptions, pack, unpack } from '@ug/ngram-lm';
import { lazy } from '../tables.js';
import type { Language } from '../types.js';
import { FEATURES, type Ngrams, Proposer } from './features.js';
import { Memory } from './memory.js';
import { COVERAGE_FEATURES, PairModel, type Weights } from './model.js';
import { STYLES, VIEW_NAMES, type ViewName } from './views.js';

const FORMAT = 'name-translit';
const VERSION = 1;

interface Saved {
  readonly format: string;
  readonly version: number;
  readonly weights: Record<Language, Weights>;
  readonly names: string;
  /** Signed bytes, in base 64. */
  readonly contexts: Record<Language, string>;
  readonly ngrams: Record<string, string>;
}

/** The views that search, that tell how likely a name is, or that have a weight in either direction. */
function viewsInUse(weights: Readonly<Record<Language, Weights>>): ViewName[] {
  return VIEW_NAMES.filter(
    (name, view) =>
      ['joint', 'letters', 'characters'].includes(name) || weights.ug.ranking[view] || weights.zh.ranking[view],
  );
}

const encode = (weights: Int8Array): string => new Uint8Array(weights).toBase64();
const decode = (text: string): Int8Array => new Int8Array(Uint8Array.fromBase64(text).buffer);

const print = (saved: Partial<Saved>): string => `${JSON.stringify(saved, null, 1)}\n`;

/** The model as JSON. */
export function savePairModel({ proposer, weights }: PairModel, options?: PackOptions): string {
  const packed = [...viewsInUse(weights), ...(proposer.gendered ? STYLES : [])].map((name) => [
    name,
    pack(proposer.ngrams[name]!(), options),
  ]);
  const saved: Saved = {
    format: FORMAT,
    version: VERSION,
    weights,
    names: proposer.memory.text,
    contexts: { zh: encode(proposer.contexts.zh()), ug: encode(proposer.contexts.ug()) },
    ngrams: Object.fromEntries(packed),
  };
  return print(saved);
}

/** Enough to tell how likely a name is. */
const READING_VIEWS: readonly string[] = ['letters', 'characters'];

/** A saved model as two tables: the tenth of it that every name needs, and what only spelling a name does. */
export function splitPairModel(json: string): [reading: string, spelling: string] {
  const { contexts, ngrams, ...head }: Saved = JSON.parse(json);
  const only = (reading: boolean): Saved['ngrams'] =>
    Object.fromEntries(
      Object.entries(ngrams).map(([name, packed]) => [name, READING_VIEWS.includes(name) === reading ? packed : '']),
    );
  return [print({ ...head, ngrams: only(true) }), print({ contexts, ngrams: only(false) })];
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

/**
 * Opens the output of {@link savePairModel}, or both of {@link splitPairModel}. Each part is unpacked, and so checked,
 * when first used.
 * @param indexes Those of its remembered names, if they were made beforehand.
 */
export function openPairModel(json: string, spelling = (): string => '{}', indexes?: string): PairModel {
  const rest = lazy(() => parse(spelling()));
  const { format, version, weights, names, contexts, ngrams } = parse(json) ?? {};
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
  const models = [...viewsInUse(weights!), ...(ngrams?.any === undefined ? [] : STYLES)].map((name) => {
    const packed = ngrams?.[name];
    return [
      name,
      typeof packed === 'string'
        ? lazy(() => unpack(packed || (rest()?.ngrams?.[name] ?? '')))
        : damaged(`ngrams.${name}`),
    ];
  });
  const context = (to: Language): (() => Int8Array) =>
    lazy(() => {
      try {
        const table = decode((contexts ?? rest()!.contexts!)[to]);
        if (Number.isInteger(Math.log2(table.length))) return table;
      } catch {}
      return damaged(`contexts.${to}`);
    });
  const memory = new Memory(typeof names === 'string' ? names : damaged('names'), indexes);
  return new PairModel(
    new Proposer(Object.fromEntries(models) as Ngrams, { zh: context('zh'), ug: context('ug') }, memory),
    weights!,
  );
}
