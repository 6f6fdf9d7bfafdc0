import { ANY_STYLE, type PairModel, type StyleMixture } from '../pairs/model.js';
import { product } from '../scores.js';
import type { Language } from '../types.js';
import { femaleShare } from './gender.js';
import type { Account, Context } from './tradition.js';

/** The log probability that a name goes on for another word. */
const ANOTHER_WORD = Math.log(0.3);
/** How far a remembered gender is trusted, and how often a name after the first is a man's. */
const SURE = 0.98;

/** The chance that a word of a Uyghur name is a woman's. Any word after the first is a father's name. */
export function femaleShareOfWord(model: PairModel, word: string, position: number): number {
  const known = model.genderOf(word);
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

/** Reads a name with a model learned from pairs: a person's word by word, a place's as a whole. */
export function readPaired(model: PairModel, name: string, to: Language, context: Context, whole: boolean): Account {
  const words = whole ? [name] : name.split(/[ ·]/);
  return {
    likelihood: words.reduce((sum, word) => sum + model.likelihood(word, to), ANOTHER_WORD * (words.length - 1)),
    spell: (limit) =>
      product(
        words.map((word, i) => model.spell(word, to, to === 'zh' ? stylesOf(model, word, i, context) : ANY_STYLE)),
        to === 'zh' ? '·' : ' ',
        limit,
      ),
  };
}
