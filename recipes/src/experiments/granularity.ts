// Tables 5 and 7 of Wumaier et al. (2020) on our corpus of names. runs.ts has the arguments.
import type { TrainingConfig } from '@ug/nmt-core/train';
import { corpusPairs, DIRECTIONS, nameRun, testSets } from './names';
import { compare, outcomeOf, printRow } from './runs';

/** What is too rare to be a token falls to characters, where the paper has an unknown token. */
const UNITS = {
  Char: { units: ['character'] },
  TaggedChar: { units: ['tagged'] },
  BPE: { units: ['bpe'] },
  Syllable: { units: ['syllable', 'character'] },
  Word: { units: ['word', 'character'], minCount: 5 },
} satisfies Record<string, TrainingConfig['source']>;

const GRANULARITIES = [
  { zh: 'Char', ug: 'Char' },
  { zh: 'Char', ug: 'TaggedChar' },
  { zh: 'BPE', ug: 'BPE' },
  { zh: 'BPE', ug: 'Syllable' },
  { zh: 'Char', ug: 'Syllable' },
  { zh: 'Word', ug: 'Word' },
] as const;

for (const direction of DIRECTIONS) {
  const [from, to] = direction;
  for (const type of ['transformer', 'gnmt'] as const) {
    for (const units of GRANULARITIES) {
      const outcome = await outcomeOf(`${from}-${to}-${type}-${units.zh}-${units.ug}`, () =>
        nameRun(direction, corpusPairs(direction, 'train'), {
          architecture: { type },
          source: UNITS[units[from]],
          target: UNITS[units[to]],
        }),
      );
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
