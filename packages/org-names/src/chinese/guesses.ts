// Readings for what no term covers: Chinese words by their sound, and transcribed words.
import { transliterate } from '@ug/name-translit';
import { pinyinOf, spellHanzi, spellPinyin } from '@ug/name-translit/pinyin';
import { UNKNOWN } from '@ug/ngram-lm';
import { cached } from '../cached';
import { BOUNDARY_COST, SOUND_COSTS, SWALLOWING_COST } from '../grammar/costs';
import { type Edge, type Lattice, Piece } from '../grammar/piece';
import { givenNamesAt, isInXinjiang } from '../lexicon/given-names';
import { characterReader } from '../lexicon/models';

const LONGEST_TRANSCRIPTION = 10;
/** How much likelier, as a log ratio for each character, a stretch must be as a transcription than as Chinese. */
const LEAST_EVIDENCE = 2;
const TRANSCRIPTION_COST = 7;
const CHARACTER_COST = 1.2;
/** More for a character inside a term, and above all inside a common word. */
const SWALLOWED_COSTS = { proper: 1.2, common: 2.2 };

const isCommon = (piece: Piece): boolean => piece.class === 'field' || piece.class === 'head';
const isPlace = (piece: Piece): boolean => piece.class === 'place';
const isPlaceOrCounty = (piece: Piece): boolean => piece.class === 'place' || piece.class === 'county';
const isBoundary = ({ class: level, zh }: Piece): boolean => (level === 'level' ? zh !== '州' : zh === '镇');
const hasBoundary = ({ pieces }: Edge): boolean => pieces.some(isBoundary);

const transcribed = /* @__PURE__ */ cached((zh): string => {
  const [best] = (['foreign', 'uyghur'] as const)
    .flatMap((origin) => transliterate(zh, { to: 'ug', origin }))
    .sort((a, b) => b.score - a.score);
  return best?.text ?? spellHanzi(zh);
});

/** Guesses at the stretches of one name. */
export class Guesser {
  /** By offset, each character's Uyghur spelling; none for one without a reading. */
  readonly #spellings: (string | undefined)[] = [];
  /** What it costs to take each character from a term of two or more; 0 where there is none. */
  readonly #covered: number[] = [];
  /** The level after each known place: no guessed word runs across the 市 of 伊宁市. */
  readonly #boundaries: boolean[] = [];
  /** Where the shortest place from each offset ends. */
  readonly #placeEnds: number[] = [];

  constructor(
    private readonly text: string,
    terms: Lattice,
  ) {
    for (const syllable of pinyinOf(text)) {
      const read = syllable.length > 0 && !text.startsWith(syllable, this.#spellings.length);
      this.#spellings.push(read && text[this.#spellings.length] !== '第' ? spellPinyin([syllable]) : undefined);
      if (text.codePointAt(this.#spellings.length - 1)! > 0xffff) this.#spellings.push(undefined);
    }
    for (let at = 0; at <= text.length; at++) {
      this.#covered.push(0);
      this.#boundaries.push(false);
      this.#placeEnds.push(Infinity);
    }
    for (let start = 0; start < text.length; start++) {
      for (const { pieces, end } of terms[start]!) {
        const cost = end === start + 1 ? 0 : SWALLOWED_COSTS[pieces.some(isCommon) ? 'common' : 'proper'];
        for (let at = start; at < end; at++) this.#covered[at] = Math.max(this.#covered[at]!, cost);
        if (!pieces.some(isPlaceOrCounty)) continue;
        if (terms[end]?.some(hasBoundary)) this.#boundaries[end] = true;
        if (pieces.some(isPlace)) this.#placeEnds[start] = Math.min(this.#placeEnds[start]!, end);
      }
    }
  }

  /** The length of the place that the name opens with; 0 if there is none. */
  get #opening(): number {
    return this.#placeEnds[0]! < Infinity ? this.#placeEnds[0]! : 0;
  }

  /** Adds an edge for each Uyghur given name at `start`. Outside Xinjiang, two characters spell one by chance. */
  addGivenNames(start: number, edges: Edge[]): void {
    if (start < this.#opening) return;
    for (const edge of givenNamesAt(this.text, start)) {
      if (edge.end > start + 2 || isInXinjiang(this.text.slice(0, this.#opening))) edges.push(edge);
    }
  }

  /** Adds an edge for each short stretch from `start`, as one word. */
  addSounds(start: number, edges: Edge[]): void {
    const { text } = this;
    let ug = '';
    let crossing = 0;
    for (let length = 1, end = start; length < SOUND_COSTS.length && this.#spellings[end]; length++) {
      ug += this.#spellings[end];
      if (this.#boundaries[end]) crossing = BOUNDARY_COST;
      end += text.codePointAt(end)! > 0xffff ? 2 : 1;
      const last = text[end - 1]!;
      const swallows =
        length > 2
          ? '省市县区镇乡村路'.includes(last) || this.#placeEnds[start]! < end
          : length === 2 && (last === '镇' || last === '乡') && /[市县]/.test(text[start - 1] ?? '');
      const cost = SOUND_COSTS[length]! + (swallows ? SWALLOWING_COST : 0) + crossing;
      edges.push({ pieces: [new Piece(text.slice(start, end), ug, 'sound', cost)], end, cost: 0 });
    }
  }

  /** Adds an edge for each stretch from `start` that transcribes a Uyghur or foreign word. */
  addTranscriptions(start: number, edges: Edge[]): void {
    const { text } = this;
    const uncovered = this.#covered.indexOf(0, start);
    const limit = Math.min(text.length, start + LONGEST_TRANSCRIPTION);
    if (uncovered >= limit) return;
    const foreign = characterReader('foreign');
    let swallowed = 0;
    let crossing = start < this.#opening ? BOUNDARY_COST : 0;
    for (let end = start + 1; end <= limit && foreign.idAt(text, end - 1) !== UNKNOWN; end++) {
      swallowed += this.#covered[end - 1]!;
      if (this.#boundaries[end - 1]) crossing = BOUNDARY_COST;
      if (end < start + 2 || end <= uncovered) continue;
      const zh = text.slice(start, end);
      if (foreign.score(zh) - characterReader('sounds').score(zh) < LEAST_EVIDENCE * zh.length) continue;
      const cost = TRANSCRIPTION_COST + CHARACTER_COST * zh.length + swallowed + crossing;
      edges.push({ pieces: [new Piece(zh, transcribed, 'foreign', cost)], end, cost: 0 });
    }
  }
}
