// Learns the word fragments by which `convert` restores apostrophes that a typist left out.
// Usage: npx tsx recipes/src/uyghur-apostrophes.ts DATA_FOLDER [--out FOLDER]
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { wordListArguments } from './uyghur-word-list';

/** Shorter fragments would turn up in words that the list lacks. `^` and `$` count as letters. */
const MIN_LENGTH = 5;
const MAX_LENGTH = 9;
/** A fragment must correct words with at least this count in all. */
const MIN_COUNT = 200;
const MERGED: Record<string, string> = { نگ: 'ڭ', سھ: 'ش', زھ: 'ژ', گھ: 'غ' };

/** What a word becomes when it is written in Latin with no apostrophes and read back letter by letter. */
function misread(text: string): string {
  return text
    .replace(/(?<=[^^اەوۇۆۈېى])ئ|(?<=[كجچشخگ]ۇ)ئ(?=ا)/g, '')
    .replace(/نگ|سھ|زھ|گھ/g, (letters) => MERGED[letters]!);
}

function* fragmentsOf(word: string): Generator<string> {
  for (let start = 0; start + MIN_LENGTH <= word.length; start++) {
    const longest = Math.min(MAX_LENGTH, word.length - start);
    for (let length = MIN_LENGTH; length <= longest; length++) yield word.slice(start, start + length);
  }
}

const { counts, out } = wordListArguments();
const words = new Map<string, number>();
for (const [compound, count] of counts) {
  for (const part of compound.split('-')) words.set(`^${part}$`, (words.get(`^${part}$`) ?? 0) + count);
}

// Each fragment that alone would correct a word, with the words it corrects.
const candidates = new Map<string, { proper: string; words: string[] }>();
for (const word of words.keys()) {
  if (misread(word) === word) continue;
  for (const proper of fragmentsOf(word)) {
    const typed = misread(proper);
    if (typed.length < MIN_LENGTH || misread(word).replace(typed, () => proper) !== word) continue;
    if (!candidates.has(typed)) candidates.set(typed, { proper, words: [] });
    if (candidates.get(typed)!.proper === proper) candidates.get(typed)!.words.push(word);
  }
}
for (const word of words.keys()) for (const fragment of fragmentsOf(word)) candidates.delete(fragment);

// Greedy set cover by count. The longer of two equally useful fragments is the safer.
const corrected = new Set<string>();
const rows: string[] = [];
for (;;) {
  let best = { gain: MIN_COUNT, typed: '' };
  for (const [typed, candidate] of candidates) {
    const gain = candidate.words.reduce((sum, word) => sum + (corrected.has(word) ? 0 : words.get(word)!), 0);
    // A longer fragment may end in a word's edge, which would hide the word's unlisted suffixed forms.
    const reach = (fragment: string): number => (fragment.endsWith('$') ? 0 : Math.min(fragment.length, 6));
    if (gain > best.gain || (gain === best.gain && reach(typed) > reach(best.typed))) best = { gain, typed };
  }
  const chosen = candidates.get(best.typed);
  if (!chosen) break;
  for (const word of chosen.words) corrected.add(word);
  rows.push(`${best.typed}\t${chosen.proper}\n`);
}
writeFileAtomic.sync(join(out, 'apostrophes.tsv'), rows.sort().join(''));
console.log(`${rows.length} fragments correct ${corrected.size} words.`);
