import type { NgramModel, Step } from '@ug/ngram-lm';
import type { Candidate, Language, Lattice, Piece } from '../types';
import { advance, type Context, endCost, START, stepCost } from './costs';

/** Paths kept at each position, and how far behind the best they may be. */
const BEAM = 12;
const MARGIN = 9;

/** Weighs the Chinese side of a path by a character model. */
export interface Fluency {
  model: NgramModel;
  weight: number;
  /** Given back for each character of a term, or the model would always choose abbreviations. */
  lengthGain: number;
}

interface Path {
  previous: Path | undefined;
  piece: Piece | undefined;
  context: Context;
  state: number;
  cost: number;
}

function piecesOf(path: Path): Piece[] {
  const pieces: Piece[] = [];
  for (let at: Path | undefined = path; at?.piece; at = at.previous) pieces.push(at.piece);
  return pieces.reverse();
}

function join(pieces: readonly Piece[], language: Language): string {
  let text = '';
  for (const [i, piece] of pieces.entries()) {
    const before = pieces[i - 1];
    const spaced =
      language === 'zh'
        ? before?.class === 'literal' && piece.class === 'literal'
        : before && before.class !== 'open' && piece.class !== 'close' && piece.ug !== '-' && !/[-·]$/.test(before.ug);
    text += (spaced ? ' ' : '') + piece[language];
  }
  return text;
}

/** Whether there is room for a path of this cost among `paths`, which are sorted. */
function admits(paths: readonly Path[], cost: number): boolean {
  return cost < (paths[BEAM - 1]?.cost ?? Infinity) && cost < (paths[0]?.cost ?? Infinity) + MARGIN;
}

/** The cheapest ways through a lattice, as distinct translations into `to`. */
export function search(lattice: Lattice, to: Language, nbest: number, fluency?: Fluency): Candidate[] {
  const paths: Path[][] = Array.from({ length: lattice.length + 1 }, () => []);
  paths[0]!.push({ previous: undefined, piece: undefined, context: START, state: fluency?.model.start ?? 0, cost: 0 });
  const step: Step = { logProb: 0, state: 0 };
  for (const [start, edges] of lattice.entries()) {
    for (const previous of paths[start]!) {
      if (previous.cost > paths[start]![0]!.cost + MARGIN) break;
      for (const { piece, end } of edges) {
        const rivals = paths[end]!;
        let cost = previous.cost + piece.cost + stepCost(previous.context, piece);
        if (end === lattice.length) cost += endCost(advance(previous.context, piece));
        if (fluency && piece.class !== 'sound') cost -= fluency.lengthGain * piece.zh.length;
        if (!admits(rivals, cost)) continue;
        let { state } = previous;
        if (fluency) {
          for (const character of piece.zh) {
            ({ state } = fluency.model.advance(state, character, step));
            cost -= fluency.weight * step.logProb;
          }
          if (end === lattice.length) cost -= fluency.weight * fluency.model.end(state);
          if (!admits(rivals, cost)) continue;
        }
        const path = { previous, piece, context: advance(previous.context, piece), state, cost };
        rivals.splice(rivals.findLastIndex((rival) => rival.cost <= cost) + 1, 0, path);
        if (rivals.length > BEAM) rivals.pop();
      }
    }
  }

  const candidates = new Map<string, Candidate>();
  for (const path of paths.at(-1)!) {
    if (candidates.size === nbest) break;
    const pieces = piecesOf(path);
    const text = join(pieces, to);
    if (candidates.has(text)) continue;
    candidates.set(text, {
      text,
      score: -path.cost,
      parts: pieces.map((piece) => ({ zh: piece.zh, ug: piece.ug, class: piece.class, own: piece.own })),
    });
  }
  return [...candidates.values()];
}
