import type { Account, Context, Tradition } from './origins/tradition.js';
import { type Phrase, phrasesOf } from './phrases.js';
import { type Component, logSum, mix } from './scores.js';
import type { Candidate, Language, Origin } from './types.js';

/** One explanation of a text, with the log of its posterior probability. */
export interface Explanation {
  readonly tradition: Tradition;
  readonly phrase: Phrase;
  readonly account: Account;
  readonly share: number;
}

/** Text that is no name at all: its share of the input, and the log probability of each of its letters. */
const NOISE = { prior: Math.log(0.001), zh: -Math.log(34), ug: -Math.log(3500) };
/** Explanations that are this many nats behind the best are not spelled out. */
const MARGIN = 5;

/** Weighs every origin and phrase that the hints allow by how well it explains the text (Murat et al., equation 5). */
export function explain(
  traditions: readonly Tradition[],
  text: string,
  to: Language,
  hints: Context & { readonly origin?: Origin },
): Explanation[] {
  const allowed = traditions.filter(({ origin }) => origin === (hints.origin ?? origin));
  const found: Explanation[] = [];
  for (const phrase of phrasesOf(text, to)) {
    const kind = phrase.kind ?? hints.kind;
    if (kind !== (hints.kind ?? kind)) continue;
    for (const tradition of allowed) {
      if (kind && tradition.kind && kind !== tradition.kind) continue;
      const account = tradition.read(phrase.name, to, { gender: hints.gender, kind });
      if (!account) continue;
      found.push({
        tradition,
        phrase,
        account,
        share: phrase.logPrior + Math.log(tradition.prior) + account.likelihood,
      });
    }
  }
  if (found.length === 0 && hints.origin) return explain(traditions, text, to, { ...hints, origin: undefined });
  const total = logSum([...found.map(({ share }) => share), NOISE.prior + text.length * NOISE[to]]);
  return found.map((each) => ({ ...each, share: each.share - total })).sort((a, b) => b.share - a.share);
}

/** Sums each spelling's probability over the explanations, so that one wrong guess does not lose it (equation 3). */
export function spellOut(explanations: readonly Explanation[], limit: number): Candidate[] {
  const components: Component[] = [];
  for (const { phrase, account, share } of explanations) {
    if (components.length > 0 && share < components[0]![1] - MARGIN) break;
    const spellings = account
      .spell(limit)
      .map(({ text, score }) => ({ text: phrase.before + text + phrase.after, score }));
    if (spellings.length > 0) components.push([spellings, share]);
  }
  return mix(components);
}
