// Learns the ending tables behind `inflect` from a spelling list with counts.
// Usage: npx tsx recipes/src/uyghur-endings.ts DATA_FOLDER [--out FOLDER]
import { join } from 'node:path';
import { type Harmony, type Inflection, inflect, type StemChange, type Traits } from '@ug/uyghur-syllabify';
import writeFileAtomic from 'write-file-atomic';
import { type Example, learnEndings, lookUp } from './uyghur-ending-list';
import { type Counts, wordListArguments } from './uyghur-word-list';

const HARMONIES: readonly Harmony[] = ['regular', 'front', 'back'];
const CHANGES: readonly StemChange[] = ['regular', 'fixed', 'raising', 'dropping', 'doubling'];
const HARMONY_PROBES: readonly Inflection[] = [
  { case: 'dative' },
  { case: 'locative' },
  { plural: true },
  { plural: true, case: 'dative' },
];
const OPEN_STEM_PROBES: readonly Inflection[] = [
  { possessive: '3' },
  { case: 'genitive' },
  { possessive: '3', case: 'genitive' },
];
// Longer possessed forms would collide with other nouns: ئاتىنىڭ belongs to ئاتا, not to ئات.
const CLOSED_STEM_PROBES: readonly Inflection[] = [{ possessive: '3' }];

/** Labels a word with the values whose forms the list prefers. */
function label<Value>(word: string, values: readonly Value[], support: (value: Value) => number): Example<Value>[] {
  const scores = values.map(support);
  const best = Math.max(...scores);
  const runnerUp = Math.max(0, ...scores.filter((score) => score < best));
  const right = values.filter((_, i) => scores[i] === best);
  // An error on a word with little evidence costs less than the table entry that would fix it.
  return right.length < values.length ? [{ word, right, weight: Math.min(3, 2 * (best - runnerUp)) }] : [];
}

/** Adds logarithms, so that one form that is also another, frequent word cannot outvote the rest. */
function frequency(counts: Counts, word: string, probes: readonly Inflection[], traits: Traits): number {
  return probes.reduce((sum, probe) => sum + Math.log10(1 + (counts.get(inflect(word, probe, traits)) ?? 0)), 0);
}

function harmonyExamples(counts: Counts, word: string): Example<Harmony>[] {
  // Any other last vowel settles the harmony by itself.
  if (!/[ىې][^اەوۇۆۈ]*$/.test(word)) return [];
  return label(word, HARMONIES, (harmony) => frequency(counts, word, HARMONY_PROBES, { harmony, stemChange: 'fixed' }));
}

function changeExamples(counts: Counts, word: string): Example<StemChange>[] {
  const probes = /[اە]$/.test(word) ? OPEN_STEM_PROBES : CLOSED_STEM_PROBES;
  // Only words that take case suffixes as they stand are nouns.
  if (!/[اە]$/.test(word) && !counts.has(`${word}نى`) && !counts.has(`${word}نىڭ`) && !/ل[اە]ر$/.test(word)) return [];
  const form = (stemChange: StemChange): string => inflect(word, probes[0]!, { stemChange });
  return label(word, CHANGES, (stemChange) => {
    const support = frequency(counts, word, probes, { harmony: 'regular', stemChange });
    if (stemChange === 'regular' || stemChange === 'fixed') return support;
    // The other classes are closed: a word joins one only if that changes its form, and the form takes a case.
    // This tells ئورنى, "its place", from ئوتنى, the accusative of ئوت.
    const changed = form(stemChange);
    const takesCase = ['نى', 'نىڭ', 'غا', 'گە', 'دىن'].some((suffix) => counts.has(changed + suffix));
    const plausible = { raising: /./, dropping: /[ىۇۈ].$/, doubling: /^.{3}$/ }[stemChange].test(word);
    return changed !== form('regular') && takesCase && plausible ? support : 0;
  });
}

function writeTable<Value extends string>(
  file: string,
  values: readonly Value[],
  examples: Example<Value>[],
  closed: readonly Value[] = [],
): void {
  const accuracy = (rules: Map<string, Value>, tested: Example<Value>[]): string => {
    const right = tested.filter((example) => example.right.includes(lookUp(rules, example.word) ?? values[0]!));
    return `${((100 * right.length) / tested.length).toFixed(1)}%`;
  };
  const heldOut = examples.filter((_, i) => i % 10 === 0);
  const rest = examples.filter((_, i) => i % 10 !== 0);
  const rules = learnEndings(examples, values, closed);
  writeFileAtomic.sync(file, [...rules].map(([ending, value]) => `${value}\t${ending}\n`).join(''));
  console.log(
    `${file}: ${rules.size} endings from ${examples.length} words; right on ${accuracy(rules, examples)} of them.`,
    `On every tenth word, held out: ${accuracy(learnEndings(rest, values, closed), heldOut)};`,
    `with no table: ${accuracy(new Map(), heldOut)}.`,
  );
}

const { counts, out } = wordListArguments();
const words = [...counts.keys()].filter((word) => !word.includes('-'));

writeTable(
  join(out, 'harmony-endings.tsv'),
  HARMONIES,
  words.flatMap((word) => harmonyExamples(counts, word)),
);
writeTable(
  join(out, 'stem-endings.tsv'),
  CHANGES,
  words.flatMap((word) => changeExamples(counts, word)),
  ['raising', 'dropping', 'doubling'],
);
