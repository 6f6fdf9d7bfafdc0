import { likelihood } from '../pairs/features.js';
import { readPinyin } from '../pinyin/lattice.js';
import { readingsOf } from '../pinyin/readings.js';
import { Beam, type Component, conditional, logSum, mix, product } from '../scores.js';
import type { Candidate, Language } from '../types.js';
import { FIRST, type GivenCharacter, LAST, type NameCharacters, ONLY, type Position } from './chinese-characters.js';
import { type CharacterDecoder, spellCharacters, syllablesOf } from './sounds.js';
import type { Account, Context } from './tradition.js';

/** The log probability of each form that a name takes in text. */
const FORM = {
  full: Math.log(0.85),
  givenOnly: Math.log(0.05),
  surnameOnly: Math.log(0.03),
  /** In Uyghur, a full name without its space, or with a second one inside the given name. */
  oddlySpaced: Math.log(0.03),
};
/** The log probability that a given name has one character, and two. */
const GIVEN_LENGTH = [Math.log(0.25), Math.log(0.75)] as const;
const WOMEN = 0.35;
/** The share of full names in text that are those of well-known people. */
const WELL_KNOWN = 0.1;
/** The log probability that such a name is not written as two words. */
const WELL_KNOWN_ODDLY_SPACED = Math.log(0.15);
const HOMOPHONES = 14;
const BEAM = 30;

/** The syllables that one piece of a word may spell. */
type Sound = readonly Candidate[];

/** Every way to cut a word into at most `most` syllables. */
function cuts(word: string, most: number): Sound[][] {
  const lattice = readPinyin(word);
  const from = (start: number, left: number): Sound[][] => {
    if (start === word.length) return [[]];
    return (left > 0 ? (lattice[start] ?? []) : []).flatMap((piece) => {
      const sound = syllablesOf(word, start, piece);
      return from(piece.end, left - 1).map((rest) => [sound, ...rest]);
    });
  };
  return from(0, most);
}

/** The log of how much likelier some characters are together for a gender, or summed over both, than in general. */
function genderScore(first: number, last: number, gender: Context['gender']): number {
  if (gender === 'any') return 0;
  const women = gender === undefined ? WOMEN : Number(gender === 'female');
  const overall = (female: number): number => WOMEN * female + (1 - WOMEN) * (1 - female);
  const together = women * first * last + (1 - women) * (1 - first) * (1 - last);
  return Math.log(together / (overall(first) * overall(last)));
}

/** Chinese personal names: a surname and a given name of one or two characters, which Uyghur spells by their pinyin. */
export class ChinesePersons {
  /** @param wellKnown A character model of the full names that are frequent in print. */
  constructor(
    private readonly characters: () => NameCharacters,
    private readonly wellKnown: CharacterDecoder,
  ) {}

  read(name: string, to: Language, { gender }: Context): Account | undefined {
    return to === 'zh' ? this.readUyghur(name.split(/[ -]/), gender) : this.readChinese([...name]);
  }

  private readUyghur(words: readonly string[], gender: Context['gender']): Account | undefined {
    if (words.length > 3) return undefined;
    const [heads, ...others] = words.map((word) => cuts(word, words.length === 1 ? 4 : 2)) as [
      Sound[][],
      ...Sound[][][],
    ];
    const components: Component[] = [];
    const addFull = (surname: readonly Sound[], given: readonly Sound[], form: number): void => {
      const surnames = this.surnames(surname);
      if (surnames.length === 0) return;
      components.push([product([surnames, this.givenNames(given, gender)], '', BEAM), form + Math.log(1 - WELL_KNOWN)]);
    };
    const form = words.length === 2 ? FORM.full : FORM.oddlySpaced;
    for (const head of heads) {
      if (words.length === 1) {
        components.push([this.surnames(head), FORM.surnameOnly], [this.givenNames(head, gender), FORM.givenOnly]);
        for (const length of [1, 2]) addFull(head.slice(0, length), head.slice(length), form);
      } else {
        const tails = others.reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => [...start, ...end])));
        for (const tail of tails) addFull(head, tail, form);
      }
    }
    if (components.every(([candidates]) => candidates.length === 0)) return undefined;
    const surnames = words.length === 1 ? undefined : heads.flatMap((head) => this.surnames(head));
    const known = this.wellKnown
      .decode(words)
      .filter(({ text }) => text.length > 1 && (surnames?.some((surname) => text.startsWith(surname.text)) ?? true));
    const knownForm = words.length === 2 ? FORM.full : WELL_KNOWN_ODDLY_SPACED;
    const { total, candidates } = conditional(mix([...components, [known, knownForm + Math.log(WELL_KNOWN)]]));
    return { likelihood: total, spell: (limit) => candidates.slice(0, limit) };
  }

  private surnames(sounds: readonly Sound[]): Candidate[] {
    if (sounds.length > 2) return [];
    return mix(product(sounds, ' ', BEAM).map(({ text, score }) => [this.characters().surnamesRead(text), score]));
  }

  private givenNames(sounds: readonly Sound[], gender: Context['gender']): Candidate[] {
    const likeliest = (sound: Sound, position: Position): { character: GivenCharacter; score: number }[] => {
      const beam = new Beam<{ character: GivenCharacter; score: number }>(HOMOPHONES, Infinity);
      for (const { text, score } of sound) {
        for (const character of this.characters().givenRead(text)) {
          beam.add({ character, score: score + character.scores[position]! });
        }
      }
      return beam.items;
    };
    const beam = new Beam<Candidate>(BEAM, Infinity);
    if (sounds.length === 1) {
      for (const { character, score } of likeliest(sounds[0]!, ONLY)) {
        beam.add({ text: character.text, score: GIVEN_LENGTH[0] + score + genderScore(character.female, 0.5, gender) });
      }
    } else if (sounds.length === 2) {
      const lasts = likeliest(sounds[1]!, LAST);
      for (const first of likeliest(sounds[0]!, FIRST)) {
        for (const last of lasts) {
          const score = first.score + last.score + this.pairScore(first.character, last.character, gender);
          if (score > beam.floor) beam.add({ text: first.character.text + last.character.text, score });
        }
      }
    }
    return beam.items;
  }

  private pairScore(first: GivenCharacter, last: GivenCharacter, gender: Context['gender']): number {
    return GIVEN_LENGTH[1] + this.characters().affinity(first, last) + genderScore(first.female, last.female, gender);
  }

  private givenScore(given: readonly string[]): number {
    const [first, last] = given.map((text) => this.characters().given(text));
    if (!first) return 0;
    if (!last) return GIVEN_LENGTH[0] + first.scores[ONLY]!;
    return first.scores[FIRST]! + last.scores[LAST]! + this.pairScore(first, last, undefined);
  }

  private readChinese(name: readonly string[]): Account | undefined {
    if (name.some((character) => '·-'.includes(character))) return undefined;
    const parses = [0, 1, 2].flatMap((length) => {
      const [head, given] = [name.slice(0, length), name.slice(length)];
      const surname = length === 0 ? { reading: '', score: 0 } : this.characters().surname(head.join(''));
      if (!surname || length > name.length || given.length > 2) return [];
      const form = length === 0 ? FORM.givenOnly : given.length === 0 ? FORM.surnameOnly : FORM.full;
      return [{ head, given, reading: surname.reading, score: form + surname.score + this.givenScore(given) }];
    });
    if (parses.length === 0) return undefined;
    const total = logSum(parses.map(({ score }) => score));
    const known = FORM.full + Math.log(WELL_KNOWN) + likelihood(this.wellKnown.model(), name.join(''));
    const spellParse = ({ head, given, reading, score }: (typeof parses)[number], limit: number): Component => {
      const words = [
        { characters: head, readings: reading.split(' ') },
        { characters: given, readings: given.map((character) => readingsOf(character)[0] ?? character) },
      ].filter(({ characters }) => characters.length > 0);
      const spellings = words.map(({ characters, readings }) => spellCharacters(characters, readings, limit));
      return [product(spellings, ' ', limit), score - total];
    };
    return {
      likelihood: name.length > 1 ? logSum([total, known]) : total,
      spell: (limit) => mix(parses.map((parse) => spellParse(parse, limit))).slice(0, limit),
    };
  }
}
