import table from '../data/established.tsv';
import { phrasesOf } from './phrases.js';
import { type Component, inOrder, logSum, mix } from './scores.js';
import { skeleton } from './skeleton.js';
import { lazy, rowsOf } from './tables.js';
import type { Candidate, Language } from './types.js';

/** The chance that a public figure's name stands for that person, or is spelled the same way. */
const ESTABLISHED = 0.9;

const KEYS: Readonly<Record<Language, (name: string) => string>> = {
  zh: skeleton,
  ug: (name) => name.replaceAll('·', ''),
};

function index(to: Language): Map<string, string[]> {
  return new Map(
    rowsOf(table).flatMap((row) => {
      const [sources, targets] = (to === 'zh' ? row : row.reverse()).map((spellings) => spellings.split('|'));
      return sources!.map((source) => [KEYS[to](source), targets!] as const);
    }),
  );
}

const spellings = { zh: /* @__PURE__ */ lazy(() => index('zh')), ug: /* @__PURE__ */ lazy(() => index('ug')) };

/** Puts the spelling that use has fixed for a public figure's name, if there is one, ahead of the guesses. */
export function withEstablished(text: string, to: Language, guesses: Candidate[]): Candidate[] {
  const found = phrasesOf(text, to).flatMap(({ name, before, after, kind, logPrior }): Component[] => {
    const known = kind !== 'place' && spellings[to]().get(KEYS[to](name));
    return known ? [[inOrder(known.map((each) => before + each + after)), logPrior]] : [];
  });
  if (found.length === 0) return guesses;
  const total = logSum(found.map(([, logPrior]) => logPrior));
  return mix([
    [mix(found), Math.log(ESTABLISHED) - total],
    [guesses, Math.log(1 - ESTABLISHED)],
  ]);
}
