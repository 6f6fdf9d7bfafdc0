// Tables 5 and 7 of Wumaier et al. (2020) on our corpus of names. runs.ts has the arguments.
import { seededRandom, shuffled, type TrainingConfig } from '@ug/nmt-core/train';
import { corpusPairs, DIRECTIONS, nameRun, testSets } from './names';
import { compare, outcomeOf, printRow } from './runs';
import { wholeWords } from './whole-words';

/** About as many pairs as a run can read. */
const SAMPLE = 60_000;

/** What is too rare to be a token falls to characters, where the paper has an unknown token. */
const UNITS = {
  Char: () => ({ units: ['character'] }),
  TaggedChar: () => ({ units: ['tagged'] }),
  BPE: () => ({ units: ['bpe'] }),
  Syllable: () => ({ units: ['syllable', 'character'] }),
  Word: () => ({ units: ['word', 'character'], minCount: 5 }),
  Mixed: (texts) => ({ units: ['word', 'syllable', 'character'], words: wholeWords(texts) }),
} satisfies Record<string, (texts: string[]) => TrainingConfig['source']>;

const GRANULARITIES = [
  { zh: 'Char', ug: 'Char' },
  { zh: 'Char', ug: 'TaggedChar' },
  { zh: 'BPE', ug: 'BPE' },
  { zh: 'BPE', ug: 'Syllable' },
  { zh: 'Char', ug: 'Syllable' },
  { zh: 'Word', ug: 'Word' },
] as const;

/** Common Uyghur words whole, and the rest by syllable. */
const OURS = { zh: 'Char', ug: 'Mixed' } as const;

for (const type of ['transformer', 'gnmt'] as const) {
  for (const direction of DIRECTIONS) {
    const [from, to] = direction;
    for (const units of type === 'transformer' ? [...GRANULARITIES, OURS] : GRANULARITIES) {
      const outcome = await outcomeOf(`${from}-${to}-${type}-${units.zh}-${units.ug}`, () => {
        const pairs = shuffled(corpusPairs(direction, 'train'), seededRandom(1)).slice(0, SAMPLE);
        // A run this short cannot overfit, so it drops nothing out.
        const [source, target] = direction.map((language, side) => ({
          ...UNITS[units[language]](pairs.map((pair) => pair[side]!)),
          bpeDropout: 0,
          wordDropout: 0,
        }));
        return nameRun(direction, pairs, { architecture: { type }, source, target, dropout: 0, updates: 500 });
      });
      if (!outcome) continue;
      const scores = testSets(direction).flatMap(({ references }, set) =>
        (['exact', 'chrf'] as const).map(
          (metric) => compare(outcome.outputs[set]!, outcome.outputs[set]!, references, { metric }).score,
        ),
      );
      printRow(`${from}→${to}`, type, `${units.zh}–${units.ug}`, ...scores);
    }
  }
}
