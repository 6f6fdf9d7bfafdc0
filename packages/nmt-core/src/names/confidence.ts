import type { Language, PartClass } from '@ug/org-names';
import type { Candidate } from '../pipeline/types';
import type { Name } from './direction';

/** What speaks against the first candidate. Each is 0 when nothing does. */
export interface Evidence {
  /** Minus the log of its share of all the candidates' weight. */
  rivals: number;
  /** Grows with the log of the network's surprise at it. */
  surprise: number;
  /** Joins between its parts, at each of which the wording or a suffix may be wrong. */
  joins: number;
  /** Its words that are spelled from, or into, Chinese sounds. */
  sounds: number;
  /** Its transcribed words. */
  transcriptions: number;
  /** Text that was copied for want of a reading, or that repeats itself. */
  faults: number;
}

/** Log odds of a right answer: `bias`, less each weight times its evidence. recipes/src/organisations/confidence.ts fits them. */
export const WEIGHTS: Readonly<Record<Language, Evidence & { bias: number }>> = {
  ug: { bias: 4.56, rivals: 1.41, surprise: 1.08, joins: 0.43, sounds: 0.45, transcriptions: 1.64, faults: 4 },
  zh: { bias: 3.87, rivals: 2.52, surprise: 1.4, joins: 0.2, sounds: 0.12, transcriptions: 1.81, faults: 4 },
};

/** The network's mean surprise at the names that it need not be asked about. It stands in when it was not asked. */
const TYPICAL_SURPRISE = 0.7;

const LONGEST_REPEATED = 12;
const [ZERO, NINE] = ['0'.charCodeAt(0), '9'.charCodeAt(0)];

/** Whether a stretch without figures stands four times in a row. A regular expression took as long as the search. */
function repeats(text: string): boolean {
  for (let period = 1; period <= LONGEST_REPEATED && 4 * period <= text.length; period++) {
    let run = 0;
    for (let at = period; at < text.length; at++) {
      const code = text.charCodeAt(at);
      run = code === text.charCodeAt(at - period) && (code < ZERO || code > NINE) ? run + 1 : 0;
      if (run === 3 * period) return true;
    }
  }
  return false;
}

export function evidenceOf(name: Name, best: Candidate): Evidence {
  const count = (partClass: PartClass): number => best.parts?.filter((part) => part.class === partClass).length ?? 0;
  const parts = best.parts ?? (name.to === 'ug' ? best.text : name.text).split(' ');
  return {
    rivals: -best.score,
    // The network has not seen the user's terms, so its surprise at them says nothing.
    surprise: best.neural === undefined || best.system === 'glossary' ? TYPICAL_SURPRISE : Math.log1p(-best.neural),
    joins: parts.length - 1,
    sounds: count('sound'),
    transcriptions: count('foreign'),
    faults: count('unknown') + 2 * Number(repeats(name.text) || repeats(best.text)),
  };
}

export function confidenceOf(evidence: Evidence, to: Language): number {
  const { bias, ...weights } = WEIGHTS[to];
  const doubt = (Object.keys(weights) as (keyof Evidence)[]).reduce(
    (sum, key) => sum + weights[key] * evidence[key],
    0,
  );
  return 1 / (1 + Math.exp(doubt - bias));
}
