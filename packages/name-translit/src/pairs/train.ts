import { type NgramModel, train } from '@ug/ngram-lm';
import { mix } from '../scores.js';
import { append } from '../tables.js';
import { type Language, type NamePair, sourceOf } from '../types.js';
import { align } from './align.js';
import { FEATURES, type Ngrams, Proposer, type Spelling } from './features.js';
import { type Choice, fitWeights } from './fit.js';
import { applyStyle, coverageFeatures, PairModel, softmax, type Weights } from './model.js';
import { type Unit, unitToken } from './unit.js';
import { byPosition, STYLES, VIEW_NAMES, VIEWS, type View } from './views.js';

const FOLDS = 5;
/** Fitting a score of weights gains nothing from more held-out names than this. */
const MOST_HELD_OUT = 5000;
/** Below this many pairs, too little is known to tell a translation from a transliteration. */
const FEWEST_TO_FILTER = 500;

const START_WEIGHTS: Readonly<Record<string, number>> = { joint: 0.5, halves: 0.2, spelled: 0.1, genderedStyle: 0.2 };
const START_COVERAGE = [0, 0, 0, 0, 0.5];

export interface PairTraining {
  /** The pairs to remember as they are. @defaultValue all */
  readonly remember?: readonly NamePair[];
  /** Further pairs that teach the n-gram models but are not typical, so that no weight is fitted to them. */
  readonly background?: readonly NamePair[];
  /** The count that an n-gram of three or more tokens needs to be kept. @defaultValue 1 */
  readonly minCount?: number;
}

interface Example extends NamePair {
  readonly units: readonly Unit[];
}

interface HeldOut {
  readonly name: string;
  readonly spellings: readonly Spelling[];
  readonly right: readonly boolean[];
}

function trainNgrams(examples: readonly Example[], minCount: number): Ngrams {
  const counts = new Map<string, number>();
  for (const token of examples.flatMap(({ units }) => units.map(unitToken)))
    counts.set(token, (counts.get(token) ?? 0) + 1);
  const commonestFirst = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
  const models = VIEW_NAMES.map((name): [string, NgramModel] => {
    const { order, backward, tokens }: View = VIEWS[name];
    const sequences = examples.map(({ units }) => (backward ? units.toReversed() : units).flatMap(tokens));
    const vocabulary = name === 'joint' ? commonestFirst : [];
    return [name, train(sequences, { order, vocabulary, minCounts: [1, 1, minCount] })];
  });
  if (STYLES.every((style) => style === 'any' || examples.some(({ gender }) => gender === style))) {
    const vocabulary = new Set(examples.flatMap(({ zh }) => byPosition(zh)));
    for (const style of STYLES) {
      const names = examples
        .filter(({ gender }) => style === 'any' || gender === style)
        .map(({ zh }) => byPosition(zh));
      models.push([style, train(names, { order: 2, smoothing: 'absolute', vocabulary })]);
    }
  }
  return Object.fromEntries(models.map(([name, model]) => [name, () => model])) as Ngrams;
}

function groupBy(pairs: readonly NamePair[], language: Language): Map<string, NamePair[]> {
  const groups = new Map<string, NamePair[]>();
  for (const pair of pairs) append(groups, pair[language], pair);
  return groups;
}

/** Spells each fold's names with n-gram models that have seen neither side of their pairs. */
function crossValidate(
  pairs: readonly NamePair[],
  examples: readonly Example[],
  minCount: number,
): Record<Language, HeldOut[]> {
  const groups = { ug: groupBy(pairs, 'ug'), zh: groupBy(pairs, 'zh') };
  const heldOut: Record<Language, HeldOut[]> = { ug: [], zh: [] };
  for (let fold = 0; fold < FOLDS && heldOut.zh.length < MOST_HELD_OUT; fold++) {
    const tested = [...groups.ug.values()].filter((_, i) => i % FOLDS === fold).slice(0, MOST_HELD_OUT);
    const hidden = new Set(tested.flat().flatMap(({ ug, zh }) => [ug, zh]));
    const rest = examples.filter(({ ug, zh }) => !hidden.has(ug) && !hidden.has(zh));
    const proposer = new Proposer(trainNgrams(rest, minCount));
    for (const [pair] of tested as [NamePair][]) {
      for (const to of ['ug', 'zh'] as const) {
        const name = pair[sourceOf(to)];
        const answers = groups[sourceOf(to)].get(name)!.map((each) => each[to]);
        const spellings = proposer.propose(name, to);
        if (to === 'zh' && proposer.gendered && pair.gender) applyStyle(proposer, spellings, pair.gender);
        const right = spellings.map(({ text }) => answers.includes(text));
        if (spellings.length > 0) heldOut[to].push({ name, spellings, right });
      }
    }
  }
  return heldOut;
}

function fit(heldOut: readonly HeldOut[]): Weights {
  const solvable = heldOut.filter(({ right }) => right.includes(true));
  const ranking = fitWeights(
    solvable.map(({ spellings, right }) => ({ features: spellings.map(({ features }) => features), right })),
    FEATURES.map((feature) => START_WEIGHTS[feature] ?? 0),
    10,
  );
  const outcomes = heldOut.map(({ name, spellings, right }): Choice => {
    const features = coverageFeatures(name, spellings, mix([[softmax(spellings, ranking), 0]]));
    return { features: [features, features.map(() => 0)], right: [right.includes(true), !right.includes(true)] };
  });
  return { ranking, coverage: fitWeights(outcomes, START_COVERAGE, 1) };
}

/** Aligns prepared pairs, trains the n-gram models, and fits their weights and the confidence by cross-validation. */
export function trainPairModel(pairs: readonly NamePair[], options: PairTraining = {}): PairModel {
  const { remember = pairs, background = [], minCount = 1 } = options;
  const all = [...pairs, ...background];
  const examples = align(all).flatMap(({ units, evidence }, i) =>
    units.length > 0 && (evidence > 0 || all.length < FEWEST_TO_FILTER) ? [{ ...all[i]!, units }] : [],
  );
  const heldOut = crossValidate(pairs, examples, minCount);
  const names = new Set(remember.map(({ ug, zh, gender = '' }) => `${ug}\t${zh}\t${gender}\n`));
  return new PairModel(
    new Proposer(trainNgrams(examples, minCount)),
    { zh: fit(heldOut.zh), ug: fit(heldOut.ug) },
    [...names].join(''),
  );
}
