import { cached } from '../cached';
import { Piece } from './piece';

const DIGITS = '零一二三四五六七八九';
const UNITS = ['', '十', '百', '千'];

/** A run of Chinese numerals, for use inside other patterns. */
export const NUMERALS = '[〇零一二三四五六七八九十百千]+';

/** Counted (一百二十三) up to 9999; larger numbers digit by digit. */
function countedNumeral(figures: string): string {
  if (figures.length > UNITS.length || figures.startsWith('0')) return spelledNumeral(figures);
  const text = [...figures]
    .map((digit, i) => DIGITS[+digit] + (digit === '0' ? '' : UNITS[figures.length - 1 - i]!))
    .join('');
  return text.replace(/零+/g, '零').replace(/零$/, '').replace(/^一十/, '十');
}

/** Digit by digit, as in 一二三团. */
function spelledNumeral(figures: string): string {
  return [...figures].map((digit) => (digit === '0' ? '〇' : DIGITS[+digit])).join('');
}

/** The figures for well-formed Chinese numerals, counted or digit by digit. */
export function figuresOf(numerals: string): string | undefined {
  const text = numerals.replaceAll('〇', '零');
  if (!/[十百千]/.test(text)) return [...text].map((char) => DIGITS.indexOf(char)).join('');
  let total = 0;
  for (const [, digit, unit] of text.replaceAll('零', '').matchAll(/([一-鿿]??)([十百千]|$)/g)) {
    if (digit || unit) total += (digit ? DIGITS.indexOf(digit) : 1) * 10 ** UNITS.indexOf(unit!);
  }
  return total > 0 && countedNumeral(String(total)) === text ? String(total) : undefined;
}

/** The ways that Chinese writes the ordinal which Uyghur writes as `4-`. */
export const ordinalPieces = /* @__PURE__ */ cached((figures): Piece[] => {
  const ordinal = (zh: string, cost: number): Piece => new Piece(zh, `${figures}-`, 'ordinal', cost);
  const [counted, spelled] = [countedNumeral(figures), spelledNumeral(figures)];
  const long = figures.length > 2;
  return [
    ordinal(`第${counted}`, long ? 9 : 4),
    ordinal(counted, long ? 10 : 6.5),
    ordinal(`第${figures}`, 7),
    ordinal(figures, long ? 4 : 7.5),
    ...(long ? [ordinal(spelled, 6.5), ordinal(`第${spelled}`, 8)] : []),
  ];
});

/** The two languages order these differently: 第二附属 is قارمىقىدىكى 2-. */
export function numberedAttached(ordinal: Piece, attached: Piece): Piece {
  const cost = attached.cost + ordinal.cost - 2;
  return attached.with({ zh: ordinal.zh + attached.zh, ug: `${attached.ug} ${ordinal.ug}`, cost });
}
