import counts from '../../data/finder/counts.tsv?lazy';
import ordinary from '../../data/finder/words.tsv?lazy';
import { terms as lexiconTerms } from '../lexicon/shipped';
import { rowsOf } from '../rows';
import type { TermClass } from '../types';
import { inner, type Reading } from './chart';
import { isUnit, ROLE_COUNT, Role, roleOf } from './roles';
import { list } from './tables';

export interface Word {
  /** Minus its log probability in ordinary text; infinite for a term that the dictionary lacks. */
  cost: number;
  /** For a name that starts right after it. */
  clingCost: number;
  readings: readonly Reading[];
  /** Whether any reading can end a name. */
  closing: boolean;
}

/** What the tables say of a word. Words of the same kind and cost share one. */
interface Entry {
  kind: string;
  cost: number;
  classes: readonly TermClass[];
}

/** The count of a term that no real name has. */
const UNSEEN_COUNT = 0.3;
/** How often each head is taken to have ended a name, beyond its count. */
const PRIOR_ENDS = 2;
/** Of the proper words in real names, about this share is in the lexicon. */
const LISTED_SHARE = 0.25;
/** For a name that ends in its trade, or is a brand alone. */
const HEADLESS_COST = 0.5;
/** The dictionary counts names too, and so overrates heads and single characters as ordinary words. */
const OVERCOUNT = 1;
const CLING_COSTS = { character: 2, proper: 3, noun: 2 };

/**
 * How much cheaper a term is, at least, in a name than outside. The real names are from mainland news, and say little
 * about other countries' places and bodies.
 */
const LEAST_GAINS: Readonly<Partial<Record<TermClass, number>>> = {
  body: 7.5,
  head: 3,
  place: 2.5,
  brand: 4,
  person: 3,
  field: 0,
  modifier: 0,
  action: -1,
};

/** The role that a word of each kind may take with no row in the lexicon, and what it gains by that. */
const GUESSES: Readonly<Record<string, { role: Role; gain: number }>> = {
  place: { role: Role.place, gain: 2 },
  proper: { role: Role.proper, gain: 1 },
  noun: { role: Role.topic, gain: -1.5 },
  verb: { role: Role.topic, gain: -5 },
};

/** Whether a head is also a whole name: that of a party or a ministry. */
const standsAlone = (zh: string, ug: string): boolean =>
  zh.length > 2 && !list('thing').has(zh) && (ug.includes('مىنىستىرلىق') || /(党|总局|总署)$/.test(zh));

function readingOf(zh: string, termClass: TermClass, cost: number, seen: number, last: number): Reading {
  const reading = inner(roleOf(termClass), cost, zh);
  if (isUnit(reading.role)) {
    const ending = (last + PRIOR_ENDS) / (seen + PRIOR_ENDS + UNSEEN_COUNT);
    reading.moreCost = -Math.log(1 - ending);
    if (!list('thing').has(zh)) reading.endCost = termClass === 'body' ? 0 : -Math.log(ending);
  } else if (termClass === 'brand' ? last > 0 : reading.role === Role.topic && list('trade').has(zh)) {
    reading.endCost = HEADLESS_COST;
  }
  return reading;
}

/** Two UTF-16 units as a small integer. Pairs that share one only make a look-up longer. */
const pairAt = (text: string, at: number): number =>
  ((text.charCodeAt(at) & 0x7fff) << 15) | (text.charCodeAt(at + 1) & 0x7fff);

/** The words of ordinary text and of the lexicon. A word's readings are worked out when a text first has it. */
class ChineseWords {
  readonly #words = new Map<string, Entry | Word>();
  /** The length of the longest word that starts with each pair of characters. */
  readonly #longest = new Map<number, number>();
  /** By class and term. */
  readonly #counts = new Map<string, readonly [seen: number, last: number]>();
  /** By role. */
  readonly #totals = new Array<number>(ROLE_COUNT).fill(0);

  constructor() {
    for (const [kind, cost, length, words] of rowsOf(ordinary()) as [string, string, string, string][]) {
      const entry = { kind, cost: Number(cost), classes: [] };
      for (let at = 0; at < words.length; at += Number(length)) this.#add(words.slice(at, at + Number(length)), entry);
    }
    for (const { zh: spellings, ug, class: termClass } of lexiconTerms()) {
      for (const zh of spellings) {
        const { kind = '', cost = Infinity, classes = [] } = (this.#words.get(zh) ?? {}) as Partial<Entry>;
        const added: TermClass[] =
          termClass === 'head' && standsAlone(zh, ug.join('|')) ? ['head', 'body'] : [termClass];
        this.#add(zh, { kind, cost, classes: [...classes, ...added] });
        this.#totals[roleOf(termClass)]! += UNSEEN_COUNT;
      }
    }
    for (const [termClass, seen, last, terms] of rowsOf(counts()) as [TermClass, string, string, string][]) {
      for (const zh of terms.split('|')) {
        this.#counts.set(termClass + zh, [Number(seen), Number(last)]);
        this.#totals[roleOf(termClass)]! += Number(seen);
      }
    }
    this.#totals[Role.proper]! /= LISTED_SHARE;
  }

  #add(zh: string, entry: Entry): void {
    this.#words.set(zh, entry);
    if (zh.length > this.longestAt(zh, 0)) this.#longest.set(pairAt(zh, 0), zh.length);
  }

  longestAt(text: string, start: number): number {
    return this.#longest.get(pairAt(text, start)) ?? 1;
  }

  get(zh: string): Word | undefined {
    const found = this.#words.get(zh);
    if (found === undefined || 'readings' in found) return found;
    // A copy, since a slice would keep the text that it came from alive.
    const word = this.#wordOf([...zh].join(''), found);
    this.#words.set(zh, word);
    return word;
  }

  #wordOf(zh: string, { kind, cost, classes }: Entry): Word {
    const readings = classes.map((termClass) => {
      const [seen = 0, last = 0] = this.#counts.get(termClass + zh) ?? [];
      const counted = Math.log(this.#totals[roleOf(termClass)]! / (seen + UNSEEN_COUNT));
      const gain = zh.length > 1 ? LEAST_GAINS[termClass] : undefined;
      return readingOf(zh, termClass, gain === undefined ? counted : Math.min(counted, cost - gain), seen, last);
    });
    const has = (role: Role): boolean => readings.some((reading) => reading.role === role);
    const closing = readings.some(({ endCost }) => endCost < Infinity);
    if (zh.length === 1) {
      const loose = Number(!list('function').has(zh));
      return { cost: cost + loose * OVERCOUNT, clingCost: loose * CLING_COSTS.character, readings, closing };
    }
    // The dictionary takes many common words for proper ones, so the lexicon has the last word.
    const guess = has(Role.topic) || has(Role.modifier) ? undefined : GUESSES[kind];
    if (guess) readings.push(inner(guess.role, cost - guess.gain));
    const clingCost =
      has(Role.place) || kind === 'proper' ? CLING_COSTS.proper : kind === 'noun' ? CLING_COSTS.noun : 0;
    return { cost: cost + (readings.some(({ role }) => isUnit(role)) ? OVERCOUNT : 0), clingCost, readings, closing };
  }
}

let words: ChineseWords | undefined;

export function chineseWords(): ChineseWords {
  words ??= new ChineseWords();
  return words;
}
