// Readings that depend on more of the name than the next piece, which is all that the search sees.
import { inflect } from '@ug/uyghur-syllabify';
import type { Edge, Piece } from '../grammar/piece';

/** Enough to overrule the form that the next piece calls for. */
const OVERRULED_COST = 3;

const BEFORE_HEAD = '[^省市县区镇乡村局院司]*';
/** A county's association is its own, whatever it is named after: ئاۋات ناھىيەلىك دولان مەدەنىيىتى جەمئىيىتى. */
const ASSOCIATION = new RegExp(`${BEFORE_HEAD}(?:协会|学会|研究会|商会|联合会|基金会)$`, 'y');
/** A business only lies in its county. */
const BUSINESS = new RegExp(`(?!.*(?:供销|信用))${BEFORE_HEAD}(?:合作社(?:联合社)?|有限(?:责任)?公司)$`, 'y');
/** A township's public services are its offices, as its government is. */
const SERVICE =
  /(?:中心)?卫生院$|(?:财政|司法|文化|[林农]业|水[利管]|农[机经]|畜牧|兽医|草原|便民|社会|人民调解).*[院所站心会]$/y;
const MISSION = /驻(?![军地])/y;
const CLINIC = /医院|诊所|研究|学会|杂志/y;

function follows(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** A mission belongs to whoever sends it: فىرانسىيەنىڭ ياپونىيەدە تۇرۇشلۇق. */
function asSender(piece: Piece): Piece {
  const declines = piece.form !== 'attributive' && !piece.object && /[\u0626-\u06d5]$/.test(piece.ug);
  return declines ? piece.with({ ug: inflect(piece.ug, { case: 'genitive' }) }) : piece;
}

/** A hospital is named after the subject of a department: 泌尿外科医院. */
const asSubject = (piece: Piece): Piece =>
  piece.ug.endsWith(' بۆلۈمى') ? piece.with({ ug: piece.ug.replace(/ \S+$/, ''), class: 'field' }) : piece;

const overruling =
  (level: Piece['class'], attributive: boolean) =>
  (piece: Piece): Piece =>
    piece.class === level && (piece.form === 'attributive') === attributive
      ? piece.with({ cost: piece.cost + OVERRULED_COST })
      : piece;

function changeOf({ pieces, end }: Edge, text: string): ((piece: Piece) => Piece) | undefined {
  if (text[end] === '驻' && follows(MISSION, text, end)) return asSender;
  if (text[end - 1] === '科' && follows(CLINIC, text, end)) return asSubject;
  if (pieces.some((piece) => piece.class === 'level')) {
    if (follows(BUSINESS, text, end)) return overruling('level', true);
    if (follows(ASSOCIATION, text, end)) return overruling('level', false);
  }
  const service = pieces.some((piece) => piece.class === 'township') && follows(SERVICE, text, end);
  return service ? overruling('township', false) : undefined;
}

/** An edge as it must stand before the rest of the text. */
export function lookingAhead(edge: Edge, text: string): Edge {
  const change = changeOf(edge, text);
  return change ? { ...edge, pieces: edge.pieces.map(change) } : edge;
}
