import { transliterate } from '@ug/name-translit';
import { stems } from '@ug/uyghur-syllabify';
import { cached } from '../cached';
import { LITERAL_COST } from '../grammar/costs';
import { LITERAL, MARKS } from '../grammar/marks';
import { ordinalPieces } from '../grammar/numbers';
import { Piece } from '../grammar/piece';
import { asGivenName } from '../lexicon/given-names';
import { soundPieces } from './sound';

const WORD = '[\\u0620-\\u064a\\u066e-\\u06d5]+';
const ORDINAL = '\\d+ ?- ?';
/** An ordinal, a literal, a word, or any other character but the spaces and hyphens between them. */
const TOKEN = new RegExp(`${WORD}|${ORDINAL}(?=${WORD})|${LITERAL.source}|[^ -]`, 'gu');
const TYPES = new RegExp(`^(?:(?<word>${WORD})|(?<ordinal>\\d+) ?- ?|(?<literal>${LITERAL.source}))$`, 'u');
/** Uyghur often puts a road's direction before its name, and Chinese always after: شەرقىي خەلق يولى, 人民东路. */
const ROAD = /(?<!\S)(شەرقىي|غەربىي|جەنۇبىي|شىمالىي|ئوتتۇرا) (\S+) (?=يولى(?!\S))/g;
const TRANSCRIBABLE = /^[ئابپتجچخدرزژسشغفقكگڭلمنھوۇۆۈۋېىيە]{1,40}$/;
const TRANSCRIPTION_COST = 13;
/** The ends of the suffixes that a term in a name may have. */
const SUFFIXED = /(?:ى|نىڭ|[دت](?:[اە]|ىن)|[غق]ا|[گك]ە|ل[اە]ر|ل[ىۇۈ][قك]|مىز)$/;

/** What Chinese may leave unsaid: the commas of a list, and helping words. */
const UNSAID: Readonly<Record<string, number>> = { '،': -3, قىلىش: 9, بېرىش: 9, ئىشلىرى: 9, تۈزۈمدىكى: 5 };

/** A word, number or mark, and its readings that need no lexicon. Names share their tokens. */
export class Token {
  /** What it adds to a term's letters: nothing for a comma, and undefined for what no term holds. */
  readonly letters: string | undefined;
  readonly isWord: boolean;
  /** As a mark, a number or Latin text. */
  readonly others: readonly Piece[];
  readonly unsaid: readonly Piece[];
  #sounds: readonly Piece[] | undefined;
  #transcriptions: readonly Piece[] | undefined;
  #givenNames: readonly Piece[] | undefined;
  #stems: readonly string[] | undefined;

  constructor(readonly text: string) {
    const { word, ordinal, literal } = TYPES.exec(text)?.groups ?? {};
    this.letters = text === '،' ? '' : /[«»]/.test(text) ? text : (word ?? ordinal ?? literal);
    this.isWord = word !== undefined;
    if (ordinal) this.others = ordinalPieces(ordinal);
    else if (literal) this.others = [new Piece(literal, literal, 'literal', LITERAL_COST)];
    else this.others = MARKS.filter((mark) => mark.ug === text);
    this.unsaid = Object.hasOwn(UNSAID, text) ? [new Piece('', text, 'close', UNSAID[text]!)] : [];
  }

  /** As Chinese sounds. */
  get sounds(): readonly Piece[] {
    this.#sounds ??= this.isWord ? soundPieces(this.text) : [];
    return this.#sounds;
  }

  /** As a Uyghur or foreign word that Chinese transcribes. */
  get transcriptions(): readonly Piece[] {
    if (this.#transcriptions) return this.#transcriptions;
    const candidates = TRANSCRIBABLE.test(this.text) ? transliterate(this.text, { to: 'zh', nbest: 3 }) : [];
    this.#transcriptions = candidates.map(
      ({ text, score }) => new Piece(text, this.text, 'foreign', TRANSCRIPTION_COST + candidates[0]!.score - score),
    );
    return this.#transcriptions;
  }

  /** As a Uyghur given name. */
  get givenNames(): readonly Piece[] {
    this.#givenNames ??= this.isWord ? asGivenName(this.text) : [];
    return this.#givenNames;
  }

  /** What it may be with its suffixes taken off. */
  get stems(): readonly string[] {
    this.#stems ??= SUFFIXED.test(this.text) ? [...new Set(stems(this.text).map(({ stem }) => stem))].slice(1) : [];
    return this.#stems;
  }
}

const tokenOf = /* @__PURE__ */ cached((text) => new Token(text));

export function tokensOf(name: string): Token[] {
  return ((name.includes('يولى') ? name.replace(ROAD, '$2 $1 ') : name).match(TOKEN) ?? []).map(tokenOf);
}
