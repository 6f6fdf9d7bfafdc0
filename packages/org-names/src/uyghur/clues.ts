// Readings that depend on more of the name than the next piece, which is all that the search sees.
import type { Edge, Lattice, Piece } from '../grammar/piece';
import type { PartClass } from '../types';

interface Clue {
  name: RegExp;
  /** The readings that such a name makes likelier. */
  favours: (piece: Piece) => boolean;
  gain: number;
}

const CLUES: readonly Clue[] = [
  // A court, an insurer and a newspaper each have their own word for a branch.
  { name: /سوت مەھكىمىسى .* سوتى$/, favours: ({ zh }) => zh === '人民法庭', gain: 5 },
  { name: /سۇغۇرت.* تارماق شىركىتى$/, favours: ({ zh }) => zh === '支公司', gain: 5 },
  { name: /(?:ئاگېنتلىقى|گېزىتى|نەشرىياتى) .* شۆبىسى$/, favours: ({ zh }) => zh === '分社', gain: 5 },
  // Only the Party's committees are shortened to 委.
  { name: /ئىتتىپاقى .* كومىتېتى$/, favours: ({ zh }) => zh === '委员会', gain: 3 },
  // The title of a periodical or a book.
  { name: /» (?:ژۇرن|گېزىت|تەھرىر|تەتقىقات)/, favours: ({ zh }) => zh === '《' || zh === '》', gain: 8 },
  // A business must have a brand, though a common word may serve as one: ئادىل, ئەركىن.
  { name: /(?:چەكلىك(?: مەسئۇلىيەت)? شىركىتى|دۇكىنى)$/, favours: (piece) => piece.class === 'brand', gain: 3 },
];

/** What is named after its produce, in Uyghur and in Chinese. */
const PRODUCER = /كوپىراتىپ|جەمئىيىتى|مەركىزى/;
const PRODUCING = /^(?:种植|养殖|加工|交易|协会|(?:农民)?(?:专业)?合作社)/;
const PRODUCE_GAIN = 6;

const classOf = ({ pieces }: Edge): PartClass => pieces[0]!.class;

/** Many fruits are also brands and villages (ئانار, ئەنجۈر), but not before a cooperative. */
function asProduce(edge: Edge, rivals: readonly Edge[], next: readonly Edge[] = []): Edge {
  const isNamesake = (rival: Edge): boolean => rival.end === edge.end && ['brand', 'place'].includes(classOf(rival));
  const isProduce =
    classOf(edge) === 'field' && rivals.some(isNamesake) && next.some(({ pieces }) => PRODUCING.test(pieces[0]!.zh));
  return isProduce ? { ...edge, cost: edge.cost - PRODUCE_GAIN } : edge;
}

function favouring({ favours, gain }: Clue, edge: Edge): Edge {
  if (!edge.pieces.some(favours)) return edge;
  const pieces = edge.pieces.map((piece) => (favours(piece) ? piece.with({ cost: piece.cost - gain }) : piece));
  return { ...edge, pieces };
}

/** A name's lattice, with the readings cheaper that the whole name speaks for. */
export function withClues(text: string, lattice: Lattice): Lattice {
  let result = lattice;
  if (PRODUCER.test(text))
    result = lattice.map((edges) => edges.map((edge) => asProduce(edge, edges, lattice[edge.end])));
  for (const clue of CLUES) {
    if (clue.name.test(text)) result = result.map((edges) => edges.map((edge) => favouring(clue, edge)));
  }
  return result;
}
