import { distance } from 'fastest-levenshtein';
import { AREA_COST, abbreviationCost } from '../grammar/costs';
import { formsOf } from '../grammar/forms';
import type { TermTable } from '../lexicon/terms';
import type { Piece } from '../types';

/** Consonants that choose a bucket. Suffixes never change them, so a term's forms share its bucket. */
const BUCKET_LENGTH = 3;
const UNSTABLE = /[ئاەېىوۇۆۈ \-+،]|(?<=ى)ي(?=[او])/g;

/** People join and split compounds freely: ھاۋا رايى, ھاۋارايى. */
export const lettersOf = (text: string): string => text.replace(/[ ،-]/g, '');

/** What old spellings and most typos leave alone: the consonants, with ق and ك as one (-لىقى, -لىكى). */
const skeletonOf = (text: string): string => text.replace(UNSTABLE, '').replaceAll('ق', 'ك');

/** How many letters may be wrong in a term of this length. */
const toleranceOf = (length: number): number => (length < 5 ? 0 : length < 10 ? 1 : length < 20 ? 2 : 3);

interface Spelling {
  letters: string;
  pieces: Piece[];
}

/** What a letter adds to a bucket's key: 0 for those that spellings change. */
const KEY_DIGITS = new Uint8Array(0x700);
for (const [i, letter] of [...'بپتجچخدرزژسشغفكگڭلمنھۋ'].entries()) KEY_DIGITS[letter.charCodeAt(0)] = i + 1;
KEY_DIGITS['ق'.charCodeAt(0)] = KEY_DIGITS['ك'.charCodeAt(0)]!;
const KEY_BASE = 32;
const [TAB, BAR] = ['\t'.charCodeAt(0), '|'.charCodeAt(0)];

/** The first consonants of the spelling at `start`, as the digits of a number. */
function keyAt(text: string, start: number): number {
  let key = 0;
  for (let at = start; at < text.length && key < KEY_BASE ** (BUCKET_LENGTH - 1); at++) {
    const code = text.charCodeAt(at);
    if (code === TAB || code === BAR) break;
    const digit = code < KEY_DIGITS.length ? KEY_DIGITS[code]! : 0;
    if (digit > 0) key = key * KEY_BASE + digit;
  }
  return key;
}

export interface Match {
  pieces: readonly Piece[];
  /** Letters that differ from the lexicon's spelling. */
  errors: number;
}

/** The lexicon by its Uyghur, tolerant of spelling. */
export class UyghurIndex {
  /** By key: where its rows start. */
  readonly #rows = new Map<number, number[]>();
  /** By key, then by skeleton; inflected when a name first needs the bucket. */
  readonly #buckets = new Map<number, Map<string, Spelling[]>>();

  constructor(
    private readonly table: TermTable,
    private readonly own = false,
  ) {
    table.forEachSpelling('ug', (start, row) => {
      const key = keyAt(table.text, start);
      const rows = this.#rows.get(key);
      if (!rows) this.#rows.set(key, [row]);
      else if (rows.at(-1) !== row) rows.push(row);
    });
  }

  #bucketOf(key: number): Map<string, Spelling[]> {
    let bucket = this.#buckets.get(key);
    if (bucket) return bucket;
    bucket = new Map();
    for (const row of this.#rows.get(key) ?? []) {
      const term = this.table.rowAt(row);
      const [full = '', ...abbreviations] = term.zh;
      const forms = term.ug.flatMap((ug, rank) =>
        keyAt(ug, 0) === key ? formsOf(full, ug, term.class, rank, this.own) : [],
      );
      for (const piece of forms) {
        if (piece.class === 'area') piece.cost += AREA_COST;
        const pieces = [
          piece,
          ...abbreviations.map((zh) => ({ ...piece, zh, cost: piece.cost + abbreviationCost(term.class, full, zh) })),
        ];
        const skeleton = skeletonOf(piece.ug);
        bucket.set(skeleton, [...(bucket.get(skeleton) ?? []), { letters: lettersOf(piece.ug), pieces }]);
      }
    }
    this.#buckets.set(key, bucket);
    return bucket;
  }

  /** The terms that `letters` spells, allowing for vowels, and for consonants too when `anyLetter` is set. */
  find(letters: string, anyLetter = false): Match[] {
    const skeleton = skeletonOf(letters);
    const matches: Match[] = [];
    // A short term's suffixes add consonants, so its bucket has a shorter key.
    for (let key = keyAt(letters, 0); key >= 0; key = key === 0 ? -1 : Math.floor(key / KEY_BASE)) {
      const all = this.#bucketOf(key);
      for (const spelling of anyLetter ? [...all.values()].flat() : (all.get(skeleton) ?? [])) {
        // A near miss of a glossary entry would outweigh an exact term.
        const tolerance = this.own ? 0 : toleranceOf(Math.min(letters.length, spelling.letters.length));
        if (Math.abs(letters.length - spelling.letters.length) > tolerance) continue;
        const errors = letters === spelling.letters ? 0 : distance(letters, spelling.letters);
        if (errors <= tolerance) matches.push({ pieces: spelling.pieces, errors });
      }
    }
    return matches;
  }
}
