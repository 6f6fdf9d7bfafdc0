import { type NgramModel, train } from '@ug/ngram-lm';
import { mix } from '../scores.js';
import { append } from '../tables.js';
import { type Language, type NamePair, sourceOf } from '../types.js';
import { align } from './align.js';
import { trainContext } from './context-training.js';
import { FEATURES, type Ngrams, Proposer, type Spelling } from './features.js';
import { type Choice, fitWeights } from './fit.js';
import { Inventory } from './inventory.js';
import { Memory } from './memory.js';
import { applyStyle, coverageFeatures, PairModel, softmax, type Weights } from './model.js';
import { type Unit, unitToken } from './unit.js';
import { byPosition, STYLES, VIEW_NAMES, VIEWS, type View } from './views.js';

const FOLDS = 5;
/** Fitting a score of weights gains nothing from more held-out names than this. */
const MOST_HELD_OUT = 2000;
/** Below this many pairs, too little is known to tell a translation from a transliteration. */
const FEWEST_TO_FILTER = 500;

/** How much a name's other spellings count in the context model, beside its first. */
const OTHER_SPELLING = 0.4;

const START_WEIGHTS: Readonly<Record<string, number>> = {
  joint: 0.4,
  context: 0.3,
  halves: 0.2,
  spelled: 0.1,
  genderedStyle: 0.2,
};
/** A view whose fitted weight is nearer zero than this is not worth its time. */
const LEAST_WEIGHT = 0.06;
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
  /** The same, or only the first of the name's spellings if that was proposed. */
  readonly preferred: readonly boolean[];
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
    const customary = [...groupBy(examples, 'ug').values()].map(([first]) => first!);
    for (const style of STYLES) {
      const names = customary
        .filter(({ gender }) => style === 'any' || gender === style)
        .map(({ zh }) => byPosition(zh));
      models.push([style, train(names, { order: 2, smoothing: 'absolute', vocabulary })]);
    }
  }
  return Object.fromEntries(models.map(([name, model]) => [name, () => model])) as Ngrams;
}

function trainProposer(examples: readonly Example[], remember: readonly NamePair[], minCount: number): Proposer {
  const ngrams = trainNgrams(examples, minCount);
  const weighted = [...groupBy(examples, 'ug').values()].flatMap((spellings) =>
    spellings.map(({ units }, rank) => ({ units, weight: rank === 0 ? 1 : OTHER_SPELLING })),
  );
  const context = (to: Language): (() => Int8Array) => {
    const weights = trainContext(weighted, new Inventory(ngrams.joint(), to), to);
    return () => weights;
  };
  return new Proposer(ngrams, { zh: context('zh'), ug: context('ug') }, Memory.of(remember));
}

function groupBy<T extends NamePair>(pairs: readonly T[], language: Language): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const pair of pairs) append(groups, pair[language], pair);
  return groups;
}

/** 1 for each view that can tell spellings apart, and 0 for those of the input alone. */
function telling(to: Language): number[] {
  return VIEW_NAMES.map((name) => Number((VIEWS[name] as View).reads !== sourceOf(to)));
}

/** Spells each fold's names with models that have seen neither side of their pairs. */
function crossValidate(
  pairs: readonly NamePair[],
  examples: readonly Example[],
  remember: readonly NamePair[],
  minCount: number,
): Record<Language, HeldOut[]> {
  const groups = { ug: groupBy(pairs, 'ug'), zh: groupBy(pairs, 'zh') };
  const heldOut: Record<Language, HeldOut[]> = { ug: [], zh: [] };
  for (let fold = 0; fold < FOLDS && heldOut.zh.length < MOST_HELD_OUT; fold++) {
    const tested = [...groups.ug.values()].filter((_, i) => i % FOLDS === fold).slice(0, MOST_HELD_OUT);
    const hidden = new Set(tested.flat().flatMap(({ ug, zh }) => [ug, zh]));
    const isShown = ({ ug, zh }: NamePair): boolean => !hidden.has(ug) && !hidden.has(zh);
    const proposer = trainProposer(examples.filter(isShown), remember.filter(isShown), minCount);
    for (const [pair] of tested as [NamePair][]) {
      for (const to of ['ug', 'zh'] as const) {
        const name = pair[sourceOf(to)];
        const answers = groups[sourceOf(to)].get(name)!.map((each) => each[to]);
        const spellings = proposer.propose(name, to, telling(to));
        if (to === 'zh' && proposer.gendered && pair.gender) applyStyle(proposer, spellings, pair.gender);
        const right = spellings.map(({ text }) => answers.includes(text));
        const first = spellings.map(({ text }) => text === answers[0]);
        const preferred = first.includes(true) ? first : right;
        if (spellings.length > 0) heldOut[to].push({ name, spellings, right, preferred });
      }
    }
  }
  return heldOut;
}

/** Fits all the weights, and then again without the views that add little. */
function fitRanking(heldOut: readonly HeldOut[], to: Language): number[] {
  const solvable = heldOut.filter(({ right }) => right.includes(true));
  const fitWith = (views: readonly number[]): number[] => {
    const masked = (values: readonly number[]): number[] => values.map((value, i) => value * (views[i] ?? 1));
    return fitWeights(
      solvable.map(({ spellings, preferred }) => ({
        features: spellings.map(({ features }) => masked(features)),
        right: preferred,
      })),
      masked(FEATURES.map((feature) => START_WEIGHTS[feature] ?? 0)),
      10,
    );
  };
  const all = fitWith(telling(to));
  return fitWith(VIEW_NAMES.map((_, view) => Number(view === 0 || Math.abs(all[view]!) >= LEAST_WEIGHT)));
}

function fit(heldOut: readonly HeldOut[], to: Language): Weights {
  const ranking = fitRanking(heldOut, to);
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
  const heldOut = crossValidate(pairs, examples, remember, minCount);
  return new PairModel(trainProposer(examples, remember, minCount), {
    zh: fit(heldOut.zh, 'zh'),
    ug: fit(heldOut.ug, 'ug'),
  });
}
