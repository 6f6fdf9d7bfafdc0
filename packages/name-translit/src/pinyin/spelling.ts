import { lazy } from '../tables.js';
import { pinyinOf } from './readings.js';

/** `key:customary,variant…` entries, separated by spaces. */
const parse = (entries: string): Map<string, string[]> =>
  new Map(entries.split(/\s+/).map((entry) => [entry.split(':')[0]!, entry.split(':')[1]!.split(',')]));

const initials = lazy(() =>
  parse(`:ئ b:ب p:پ m:م f:ف d:د t:ت n:ن l:ل g:گ k:ك h:خ,ھ j:ج q:چ x:ش zh:ج ch:چ sh:ش r:ر,ژ z:ز c:س,تس s:س y:ي w:ۋ`),
);

const finals = lazy(() =>
  parse(`a:ا o:و e:ې,ى,ە i:ى u:ۇ v:ۈ,ۇ,يۈ er:ېر,ەر ai:ەي,اي ei:ېي,ەي ao:اۋ,او ou:وۋ,ۇ,و an:ەن,ان en:ېن,ىن ang:اڭ
    eng:ېڭ,ىڭ ong:ۇڭ,وڭ ia:يا,ىيا ie:يې,يە,ىيې iao:ياۋ,ىياۋ,ياو iu:يۇ,ىيۇ,يو ian:يەن,ىيەن,يان in:ىن iang:ياڭ,ىياڭ ing:ىڭ
    iong:يۇڭ,يوڭ ua:ۇا,ۇئا,ۋا uo:و,ۇئو,ۇو uai:ۇەي,ۇئەي,ۋەي ui:ۇي,ۈي,ۇېي uan:ۇەن,ۈەن,ۇئەن,ۈئەن,ۋەن un:ۈن,ۇن
    uang:ۇاڭ,ۇئاڭ,ۋاڭ van:ۈەن,ۇەن,ۈئەن,ۇئەن ve:ۆ,ۈې,ۈئې,ۈە,ۈي vn:ۈن,ۇن`),
);

/** Syllables whose customary spelling is not their initial's followed by their final's. */
const irregular = lazy(() => parse('zhou:جۇ chuan:چۈەن gun:گۇن hun:خۇن dun:دۇن tun:تۇن'));

/** A syllable's initial (empty if it has none) and final, with `v` wherever the vowel is ü. */
export function splitSyllable(syllable: string): [initial: string, final: string] {
  const [, initial = '', written = ''] = /^([zcs]h|[b-df-hj-np-tw-z]?)(.*)$/s.exec(syllable)!;
  return [initial, /^[jqxy]u|^[ln]ue/.test(syllable) ? `v${written.slice(1)}` : written];
}

/** The Uyghur spellings of a pinyin syllable, the customary one first; none if it is not pinyin. */
export function spellingsOf(syllable: string): string[] {
  const plain = syllable.toLowerCase().normalize().replace('ü', 'v');
  const [initial, final] = splitSyllable(plain);
  const spellings = new Set(irregular().get(plain));
  const [starts = [], ends = []] = [initials().get(initial), finals().get(final)];
  for (const start of starts) for (const end of ends) spellings.add(start + end);
  // After j, q and x the glide is often left unwritten, as in شىنجاڭ.
  if (ends.length > 0 && /^[jqx]i[aou]/.test(plain)) spellings.add(starts[0] + ends[0]!.replace('ي', ''));
  if (/^[ln]v$/.test(plain)) spellings.add(`${starts[0]}ۈي`);
  return [...spellings];
}

const customary = new Map<string, string>();

function spellSyllable(syllable: string): string {
  const spelling = customary.get(syllable) ?? spellingsOf(syllable)[0];
  if (spelling) customary.set(syllable, spelling);
  return spelling ?? syllable;
}

/** Spells toneless pinyin syllables as one Uyghur word. Anything that is not pinyin is copied. */
export function spellPinyin(syllables: readonly string[]): string {
  return syllables.map(spellSyllable).join('');
}

/** Spells Chinese characters as one Uyghur word, by their sounds. Characters without a reading are copied. */
export function spellHanzi(hanzi: string): string {
  return hanzi.replace(/[^\0-\u33FF]+/g, (run) => spellPinyin(pinyinOf(run)));
}
