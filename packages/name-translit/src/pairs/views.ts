import type { Language } from '../types.js';
import { onsetAndRest, soundOf, type Unit, unitToken } from './unit.js';

/** A way to read a sequence of units as tokens. Each has an n-gram model, whose score is one feature of a spelling. */
export interface View {
  readonly order: number;
  /** Read from the last unit to the first, so that what follows a unit is its context. */
  readonly backward?: boolean;
  /** Set if the tokens spell out one language and nothing else. */
  readonly reads?: Language;
  readonly tokens: (unit: Unit) => string[];
}

const joint = (unit: Unit): string[] => [unitToken(unit)];

/** Consonant with pinyin initial, then the rest with the final: what carries over to units never seen. */
function byHalves({ ug, zh }: Unit): string[] {
  const [onset, rest] = onsetAndRest(ug);
  const { initial, final } = soundOf(zh);
  return [`${onset}<${initial}`, `${rest}>${final}`];
}

export const VIEWS = {
  joint: { order: 3, tokens: joint },
  frequency: { order: 1, tokens: joint },
  letters: { order: 4, reads: 'ug', tokens: ({ ug }) => [...ug] },
  longLetters: { order: 7, reads: 'ug', tokens: ({ ug }) => [...ug] },
  characters: { order: 3, reads: 'zh', tokens: ({ zh }) => [...zh] },
  chunks: { order: 3, tokens: ({ ug }) => [ug] },
  halves: { order: 4, tokens: byHalves },
  spelled: { order: 6, tokens: ({ ug, zh }) => [...ug, zh] },
  spelledBackward: { order: 6, backward: true, tokens: ({ ug, zh }) => [...[...ug].reverse(), zh] },
} satisfies Record<string, View>;

export type ViewName = keyof typeof VIEWS;
export const VIEW_NAMES = Object.keys(VIEWS) as ViewName[];

/** The styles of Chinese spelling that have a character model: that of all names, and each gender's. */
export const STYLES = ['any', 'male', 'female'] as const;
export type Style = (typeof STYLES)[number];

/** Characters as tokens that tell the first and the last from the rest (Murat et al., section 4.1). */
export function byPosition(zh: string): string[] {
  const tokens = [...zh];
  tokens[0] = `^${tokens[0]}`;
  tokens[tokens.length - 1] += '$';
  return tokens;
}
