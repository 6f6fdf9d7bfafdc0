// Suffixes that depend on more of the name than the next piece, which is all that the search sees.
import { inflect } from '@ug/uyghur-syllabify';
import type { Piece } from '../types';

/** Enough to overrule the form that the next piece calls for. */
const OVERRULED_COST = 3;

const BEFORE_HEAD = '[^省市县区镇乡村局院司]*';
/** A county's association is its own, whatever it is named after: ئاۋات ناھىيەلىك دولان مەدەنىيىتى جەمئىيىتى. */
const ASSOCIATION = new RegExp(`${BEFORE_HEAD}(?:协会|学会|研究会|商会|联合会|基金会)$`, 'y');
/** A cooperative only lies in its county. */
const COOPERATIVE = new RegExp(`(?!.*(?:供销|信用))${BEFORE_HEAD}合作社$`, 'y');
/** A township's public services are its offices, as its government is. */
const SERVICE = /(?:中心)?卫生院$|(?:财政|司法|文化|林业|水利|水管|农业|农机|农经|畜牧|兽医|草原|便民|社会|人民调解)/y;
const MISSION = /驻(?![军地])/y;
const CLINIC = /医院|诊所|研究|学会|杂志/y;

function follows(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** Whether the rest of the name, from `end`, calls for the other form of this level. */
function isOverruled({ class: level, form }: Piece, text: string, end: number): boolean {
  if (level === 'level') return follows(form === 'attributive' ? COOPERATIVE : ASSOCIATION, text, end);
  return level === 'township' && form !== 'attributive' && follows(SERVICE, text, end) && /[院所站心会]$/.test(text);
}

/** The piece as it must stand before the text from `end`. */
export function before(piece: Piece, text: string, end: number): Piece {
  // A mission belongs to whoever sends it: فىرانسىيەنىڭ ياپونىيەدە تۇرۇشلۇق.
  if (
    follows(MISSION, text, end) &&
    piece.form !== 'attributive' &&
    !piece.object &&
    /[\u0626-\u06d5]$/.test(piece.ug)
  ) {
    return { ...piece, ug: inflect(piece.ug, { case: 'genitive' }) };
  }
  // A hospital is named after the subject of a department: 泌尿外科医院.
  if (piece.zh.endsWith('科') && piece.ug.endsWith(' بۆلۈمى') && follows(CLINIC, text, end)) {
    return { ...piece, ug: piece.ug.replace(/ \S+$/, ''), class: 'field' };
  }
  return isOverruled(piece, text, end) ? { ...piece, cost: piece.cost + OVERRULED_COST } : piece;
}
