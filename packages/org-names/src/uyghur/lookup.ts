import { distance } from 'fastest-levenshtein';
import { AREA_COST, abbreviationCost } from '../grammar/costs';
import { formsOf } from '../grammar/forms';
import type { RowSource } from '../lexicon/terms';
import type { Piece, TermClass } from '../types';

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

interface Bucket {
  rows: { zh: string; ug: string; class: TermClass; rank: number }[];
  /** By skeleton; inflected when a name first needs the bucket. */
  spellings?: Map<string, Spelling[]>;
}

function spellingsOf(bucket: Bucket, own: boolean): Map<string, Spelling[]> {
  if (bucket.spellings) return bucket.spellings;
  const spellings = new Map<string, Spelling[]>();
  for (const row of bucket.rows) {
    const [full = '', ...abbreviations] = row.zh.split('|');
    for (const piece of formsOf(full, row.ug, row.class, row.rank, own)) {
      if (piece.class === 'area') piece.cost += AREA_COST;
      const pieces = [
        piece,
        ...abbreviations.map((zh) => ({ ...piece, zh, cost: piece.cost + abbreviationCost(row.class, full, zh) })),
      ];
      const skeleton = skeletonOf(piece.ug);
      spellings.set(skeleton, [...(spellings.get(skeleton) ?? []), { letters: lettersOf(piece.ug), pieces }]);
    }
  }
  bucket.spellings = spellings;
  return spellings;
}

export interface Match {
  pieces: readonly Piece[];
  /** Letters that differ from the lexicon's spelling. */
  errors: number;
}

/** The lexicon by its Uyghur, tolerant of spelling. */
export class UyghurIndex {
  readonly #buckets = new Map<string, Bucket>();

  constructor(
    rows: RowSource,
    private readonly own = false,
  ) {
    rows((zh, alternatives, termClass) => {
      let rank = 0;
      for (const ug of alternatives.split('|')) {
        const key = skeletonOf(ug.slice(0, 14)).slice(0, BUCKET_LENGTH);
        const row = { zh, ug, class: termClass, rank: rank++ };
        const bucket = this.#buckets.get(key);
        if (bucket) bucket.rows.push(row);
        else this.#buckets.set(key, { rows: [row] });
      }
    });
  }

  /** The terms that `letters` spells, allowing for vowels, and for consonants too when `anyLetter` is set. */
  find(letters: string, anyLetter = false): Match[] {
    const skeleton = skeletonOf(letters);
    const matches: Match[] = [];
    for (let length = Math.min(BUCKET_LENGTH, skeleton.length); length >= 0; length--) {
      const bucket = this.#buckets.get(skeleton.slice(0, length));
      if (!bucket) continue;
      const all = spellingsOf(bucket, this.own);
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
