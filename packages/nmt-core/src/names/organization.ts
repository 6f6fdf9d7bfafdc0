import { type Candidate as Draft, keepsLiterals } from '@ug/org-names';
import { InputError } from '../errors';
import type { NeuralCandidate } from '../neural-translator';
import type { Candidate, Ranking } from '../pipeline/types';
import { confidenceOf, evidenceOf } from './confidence';
import type { Name } from './direction';
import { isGuess } from './kind';

/** Of the neural log probability, beside the grammar's score. */
const NEURAL_WEIGHT = 0.3;
/** How far behind the grammar's best a translation counts that only the network found. */
const UNDRAFTED_COST = 6;
/** A lower log probability says only that the network has not met the term, as after a correction to the lexicon. */
const NEURAL_FLOOR = -12;

const isWhole = ({ parts }: Draft, { text, to }: Name): boolean =>
  parts.length === 1 && !isGuess(parts[0]!) && parts[0]![to === 'ug' ? 'zh' : 'ug'] === text;

const ownLength = ({ parts }: Draft): number => parts.reduce((sum, part) => sum + (part.own ? part.zh.length : 0), 0);

/**
 * Ranks the grammar's drafts, best first, together with the network's candidates. Either may be missing. The lexicon's
 * whole names and the glossary's terms win whatever the network says.
 */
export function rankOrganization(
  name: Name,
  drafts: readonly Draft[],
  neural: readonly NeuralCandidate[] | undefined,
): Ranking {
  const [first] = drafts;
  const logProbabilities = neural && new Map(neural.map(({ text, logProbability }) => [text, logProbability]));
  const settled = first !== undefined && (ownLength(first) > 0 || isWhole(first, name));
  const weight = first ? (settled ? 0 : NEURAL_WEIGHT) : 1;
  // A draft that was not scored has at most what the others leave.
  const held = neural?.reduce((sum, { logProbability }) => sum + Math.exp(logProbability), 0) ?? 0;
  const rest = Math.log(Math.max(0, 1 - held));
  const scoreOf = (text: string, grammar: number): number =>
    grammar + weight * Math.max(first ? NEURAL_FLOOR : -Infinity, logProbabilities?.get(text) ?? rest);

  const candidates = drafts.map(
    (draft): Candidate => ({
      text: draft.text,
      score: scoreOf(draft.text, draft.score - first!.score),
      system: ownLength(draft) > 0 ? 'glossary' : 'lexicon',
      parts: draft.parts,
    }),
  );
  for (const { text, origin } of neural ?? []) {
    const sound =
      origin === 'beam' && (name.to === 'ug' ? keepsLiterals(name.text, text) : keepsLiterals(text, name.text));
    if (text === '' || drafts.some((draft) => draft.text === text) || (first && (settled || !sound))) continue;
    candidates.push({ text, score: scoreOf(text, first || !sound ? -UNDRAFTED_COST : 0), system: 'neural' });
  }
  if (candidates.length === 0)
    throw new InputError(`the neural model has no translation for ${JSON.stringify(name.text)}`);

  candidates.sort((a, b) => b.score - a.score);
  const top = candidates[0]!.score;
  const total = top + Math.log(candidates.reduce((sum, { score }) => sum + Math.exp(score - top), 0));
  for (const candidate of candidates) {
    candidate.score -= total;
    if (logProbabilities) candidate.neural = logProbabilities.get(candidate.text);
  }
  const cut = neural?.some(({ text, origin }) => origin === 'cut' && text === candidates[0]!.text);
  return { candidates, confidence: cut ? 0 : confidenceOf(evidenceOf(name, candidates[0]!), name.to) };
}
