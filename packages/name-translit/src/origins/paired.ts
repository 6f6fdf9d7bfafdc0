import { ANY_STYLE, type PairModel, type StyleMixture } from '../pairs/model.js';
import { logSum, mix, product } from '../scores.js';
import type { Candidate, Language } from '../types.js';
import { femaleShare } from './gender.js';
import type { Account, Context } from './tradition.js';

/** The log probability that a name goes on for another word. */
const ANOTHER_WORD = Math.log(0.3);
/** How far a remembered gender is trusted, and how often a name after the first is a man's. */
const SURE = 0.98;
/** The log of how much likelier a guess is for being a remembered name. */
const FAMILIAR = 2.5;
/** The log probability that a remembered name is written in one particular other way. */
const VARIANT = Math.log(0.005);
/** A small change in spelling may also change the characters, so a word's own spellings keep the rest. */
const MOST_FOR_VARIANT = 0.5;

/** The chance that a word of a Uyghur name is a woman's. Any word after the first is a father's name. */
function femaleShareOfWord(model: PairModel, word: string, position: number): number {
  const known = model.proposer.memory.genderOf(word);
  const share = known ? (known === 'female' ? SURE : 1 - SURE) : femaleShare(word);
  return position === 0 ? share : (share * (1 - SURE)) / (share * (1 - SURE) + (1 - share) * SURE);
}

function stylesOf(model: PairModel, word: string, position: number, { gender, kind }: Context): StyleMixture {
  if (!model.proposer.gendered || gender === 'any' || kind === 'place') return ANY_STYLE;
  if (gender && position === 0) return [[gender, 0]];
  const female = femaleShareOfWord(model, word, position);
  return [
    ['male', Math.log(1 - female)],
    ['female', Math.log(female)],
  ];
}

/** A person's name has many Chinese spellings, so one that is new may well be that of a remembered Uyghur name. */
function preferFamiliar(model: PairModel, guesses: Candidate[]): Candidate[] {
  const familiar = guesses.filter(({ text }) => model.proposer.memory.spellings(text, 'zh'));
  if (familiar.length === 0) return guesses;
  const total = logSum([0, ...familiar.map(({ score }) => FAMILIAR + score)]);
  return mix([
    [guesses, -total],
    [familiar, FAMILIAR - total],
  ]);
}

/** Reads one word of a person's name: as it is, and as another writer's spelling of a remembered one. */
function readWord(model: PairModel, word: string, position: number, to: Language, context: Context): Account {
  const { memory } = model.proposer;
  const listed = memory.spellings(word, to) !== undefined;
  const likelihood = model.likelihood(word, to);
  if (to === 'ug') {
    return {
      likelihood,
      listed,
      spell: () => (listed ? model.spell(word, to) : preferFamiliar(model, model.spell(word, to))),
    };
  }
  const spell = (text: string): Candidate[] => model.spell(text, to, stylesOf(model, text, position, context));
  const variant = memory.variantOf(word);
  if (!variant) return { likelihood, listed, spell: () => spell(word) };
  const asVariant = VARIANT + model.likelihood(variant, to);
  const total = logSum([likelihood, asVariant]);
  const share = Math.min(MOST_FOR_VARIANT, Math.exp(asVariant - total));
  return {
    likelihood: total,
    spell: () =>
      mix([
        [spell(word), Math.log(1 - share)],
        [spell(variant), Math.log(share)],
      ]),
  };
}

/** Reads a name with a model learned from pairs: a person's word by word, a place's as a whole. */
export function readPaired(model: PairModel, name: string, to: Language, context: Context, whole: boolean): Account {
  if (whole) {
    return {
      likelihood: model.likelihood(name, to),
      spell: (limit) =>
        model.spell(name, to, to === 'zh' ? stylesOf(model, name, 0, context) : ANY_STYLE).slice(0, limit),
    };
  }
  const words = name.split(/[ ·]/).map((word, position) => readWord(model, word, position, to, context));
  return {
    likelihood: words.reduce((sum, word) => sum + word.likelihood, ANOTHER_WORD * (words.length - 1)),
    listed: words.every((word) => word.listed),
    spell: (limit) =>
      product(
        words.map((word) => word.spell(limit)),
        to === 'zh' ? '·' : ' ',
        limit,
      ),
  };
}
