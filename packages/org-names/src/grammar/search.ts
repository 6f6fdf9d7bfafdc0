import type { Reader } from '../lexicon/reader';
import type { Candidate, Language, Part } from '../types';
import { firstState, type State, stepFrom } from './automaton';
import { Beam } from './beam';
import { kindOf } from './kinds';
import type { Edge, Lattice, Piece } from './piece';
import { repetitionCost } from './rules';

/** Paths kept at each position, and how far behind the best they may be. */
const BEAM = 12;
const MARGIN = 9;
/** Of the character model's log probability. */
const FLUENCY_WEIGHT = 0.8;
/** Given back for each character of a term, or the model would always choose abbreviations. */
const LENGTH_GAIN = 1;

interface Path {
  previous: Path | undefined;
  piece: Piece | undefined;
  rules: State;
  /** The character model's state. */
  history: number;
  cost: number;
}

function partsOf(path: Path): Part[] {
  const parts: Part[] = [];
  for (let at = path; at.piece; at = at.previous!) {
    const { piece } = at;
    parts.push({ zh: piece.zh, ug: piece.ug, class: piece.class, own: piece.own });
  }
  return parts.reverse();
}

function isSpaced(before: Part, part: Part, language: Language): boolean {
  if (language === 'zh') return before.class === 'literal' && part.class === 'literal';
  const last = before.ug[before.ug.length - 1];
  return before.class !== 'open' && part.class !== 'close' && part.ug !== '-' && last !== '-' && last !== '·';
}

function join(parts: readonly Part[], language: Language): string {
  let text = '';
  for (let i = 0; i < parts.length; i++) {
    const part = parts[i]!;
    if (i > 0 && isSpaced(parts[i - 1]!, part, language)) text += ' ';
    text += language === 'zh' ? part.zh : part.ug;
  }
  return text;
}

/** Offers `rivals` each way to go on from a path by an edge, which may be the `last` of the name. */
function extend(previous: Path, edge: Edge, rivals: Beam<Path>, last: boolean, fluency: Reader | undefined): void {
  const { pieces } = edge;
  for (let i = 0; i < pieces.length; i++) {
    const piece = pieces[i]!;
    const step = stepFrom(previous.rules, kindOf(piece));
    let cost = previous.cost + (piece.cost + edge.cost) + step.cost;
    if (last) cost += step.next.endCost;
    if (fluency && piece.class !== 'sound') cost -= LENGTH_GAIN * piece.zh.length;
    if (cost >= rivals.bar) continue;
    cost += repetitionCost(previous.piece, piece);
    let history = 0;
    if (fluency) {
      cost -= FLUENCY_WEIGHT * fluency.read(previous.history, piece.zh, (cost - rivals.bar) / FLUENCY_WEIGHT);
      history = fluency.state;
      if (last && cost < rivals.bar) cost -= FLUENCY_WEIGHT * fluency.end(history);
    }
    if (cost < rivals.bar) rivals.add({ previous, piece, rules: step.next, history, cost });
  }
}

/** The cheapest ways through a lattice, as distinct translations into `to`. `fluency` weighs their Chinese. */
export function search(lattice: Lattice, to: Language, nbest: number, fluency?: Reader): Candidate[] {
  const beams: Beam<Path>[] = [];
  while (beams.length <= lattice.length) beams.push(new Beam(BEAM, MARGIN));
  const history = fluency?.model.start ?? 0;
  beams[0]!.add({ previous: undefined, piece: undefined, rules: firstState(), history, cost: 0 });
  for (let start = 0; start < lattice.length; start++) {
    for (const previous of beams[start]!.items) {
      for (const edge of lattice[start]!)
        extend(previous, edge, beams[edge.end]!, edge.end === lattice.length, fluency);
    }
  }

  const candidates: Candidate[] = [];
  for (const path of beams[lattice.length]!.items) {
    if (candidates.length === nbest) break;
    const parts = partsOf(path);
    const text = join(parts, to);
    if (!candidates.some((other) => other.text === text)) candidates.push({ text, score: -path.cost, parts });
  }
  return candidates;
}
