import { NgramModel } from './model.js';
import { type Column, IMPOSSIBLE, MARKS } from './trie.js';

// A packed model is a line of JSON, then a line that holds the trie's columns as fixed-width base-90 numbers.
const FORMAT = 'ngram-lm';
const VERSION = 1;
const BASE = 90;
const ZERO = '#'.charCodeAt(0);
const COLUMNS = ['tokens', 'logProbs', 'backoffs', 'firstChildren'] as const;

/** A stored code stands for `(code + shift) * step`, except that the largest code stands for a zero probability. */
interface Layout {
  readonly length: number;
  readonly digits: number;
  readonly shift: number;
  readonly step: number;
}

interface Header {
  readonly format: string;
  readonly version: number;
  readonly order: number;
  readonly layouts: readonly Layout[];
  readonly vocabulary: readonly string[];
}

export interface PackOptions {
  /**
   * Characters for each probability and back-off weight. Over a range of 18 nats, one is exact to about 0.1 and two
   * to about 0.001.
   * @defaultValue 2
   */
  readonly digits?: 1 | 2 | 3;
}

class PackedIntegers implements Column {
  readonly length: number;
  private readonly digits: number;

  constructor(
    private readonly text: string,
    private readonly offset: number,
    layout: Layout,
  ) {
    this.length = layout.length;
    this.digits = layout.digits;
  }

  get(node: number): number {
    const start = this.offset + node * this.digits;
    let code = 0;
    for (let at = start; at < start + this.digits; at++) code = code * BASE + this.text.charCodeAt(at) - ZERO;
    return code;
  }
}

class PackedLogs implements Column {
  readonly length: number;
  private readonly impossible: number;

  constructor(
    private readonly codes: PackedIntegers,
    private readonly layout: Layout,
  ) {
    this.length = layout.length;
    this.impossible = BASE ** layout.digits - 1;
  }

  get(node: number): number {
    const code = this.codes.get(node);
    return code === this.impossible ? IMPOSSIBLE : (code + this.layout.shift) * this.layout.step;
  }
}

const holdsLogs = (name: (typeof COLUMNS)[number]): boolean => name === 'logProbs' || name === 'backoffs';
const isImpossible = (value: number): boolean => value < IMPOSSIBLE + 1;

function integerLayout(values: Float64Array): Layout {
  const largest = values.reduce((a, b) => Math.max(a, b), 0);
  let digits = 1;
  while (BASE ** digits <= largest) digits++;
  return { length: values.length, digits, shift: 0, step: 1 };
}

/** Zero is always on the grid, because a back-off weight of exactly zero lets states merge. */
function logLayout(values: Float64Array, digits: number): Layout {
  const low = values.reduce((a, b) => (isImpossible(b) ? a : Math.min(a, b)), 0);
  const high = values.reduce((a, b) => Math.max(a, b), 0);
  const step = (high - low) / (BASE ** digits - 3) || 1;
  return { length: values.length, digits, shift: Math.round(low / step), step };
}

function encode(values: Float64Array, { digits, shift, step }: Layout): string {
  return Array.from(values, (value) => {
    let code = isImpossible(value) ? BASE ** digits - 1 : Math.round(value / step) - shift;
    let text = '';
    for (; text.length < digits; code = Math.floor(code / BASE))
      text = String.fromCharCode(ZERO + (code % BASE)) + text;
    return text;
  }).join('');
}

/** The model as two lines of ASCII, with quantised probabilities, for {@link unpack}. */
export function pack(model: NgramModel, { digits = 2 }: PackOptions = {}): string {
  if (![1, 2, 3].includes(digits)) throw new RangeError(`digits must be 1, 2 or 3, not ${digits}.`);
  const columns = COLUMNS.map((name) => {
    const values = new Float64Array(model.trie[name].length).map((_, node) => model.trie[name].get(node));
    return { values, layout: holdsLogs(name) ? logLayout(values, digits) : integerLayout(values) };
  });
  const layouts = columns.map(({ layout }) => layout);
  const header: Header = {
    format: FORMAT,
    version: VERSION,
    order: model.order,
    layouts,
    vocabulary: model.vocabulary,
  };
  // A module that is all ASCII loads in half the time.
  const ascii = JSON.stringify(header).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `${ascii}\n${columns.map(({ values, layout }) => encode(values, layout)).join('')}\n`;
}

const isLayout = ({ length, digits, shift, step }: Layout): boolean =>
  [length, digits, shift].every(Number.isSafeInteger) && length > 0 && digits > 0 && step > 0 && step < 1e3;

function isWhole({ order, vocabulary, layouts }: Header): boolean {
  const [tokens, logProbs, backoffs, firstChildren] = layouts as [Layout, Layout, Layout, Layout];
  return (
    layouts.every(isLayout) &&
    Number.isInteger(order) &&
    vocabulary.every((token) => typeof token === 'string') &&
    vocabulary.length >= MARKS.length &&
    vocabulary.length < tokens.length &&
    tokens.length === logProbs.length &&
    backoffs.length + 1 === firstChildren.length
  );
}

function parseHeader(line: string): Header {
  const version = new RegExp(`^{"format":"${FORMAT}","version":(\\d{1,9}),`).exec(line)?.[1];
  if (version === undefined) throw new SyntaxError('This is not a packed n-gram model.');
  if (Number(version) !== VERSION) {
    throw new SyntaxError(`This n-gram model has format version ${version}, not ${VERSION}: pack it again.`);
  }
  try {
    const header: Header = JSON.parse(line);
    if (isWhole(header)) return header;
  } catch {
    // It is not JSON, or lacks a part.
  }
  throw new SyntaxError('The header of this packed n-gram model is damaged.');
}

/**
 * Opens the output of {@link pack}. Only the vocabulary is parsed: n-grams are looked up in the text itself.
 * @throws SyntaxError if the text is something else, or is cut short.
 */
export function unpack(text: string): NgramModel {
  let offset = text.indexOf('\n') + 1;
  const { order, vocabulary, layouts } = parseHeader(text.slice(0, offset));
  const [tokens, logProbs, backoffs, firstChildren] = COLUMNS.map((name, i): Column => {
    const layout = layouts[i]!;
    const codes = new PackedIntegers(text, offset, layout);
    offset += layout.length * layout.digits;
    return holdsLogs(name) ? new PackedLogs(codes, layout) : codes;
  }) as [Column, Column, Column, Column];
  if (text.trimEnd().length !== offset || firstChildren.get(backoffs.length) !== tokens.length) {
    throw new SyntaxError('This packed n-gram model is cut short or damaged.');
  }
  return new NgramModel({ order, vocabulary, tokens, logProbs, backoffs, firstChildren });
}
