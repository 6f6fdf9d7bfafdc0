import { unguarded } from './csv';
import { findHeader } from './layout';
import { checksum, FINGERPRINT, FINGERPRINT_VERSION, GLOSSARY_TICK, RESULT_COLUMNS } from './results';
import { isFilled, labelKey, type Row, widthOf } from './rows';

/** Where one set of added columns stands in an output, which the user may have rearranged. */
interface Columns {
  source: number;
  translation: number;
  approved: number;
  fingerprint: number;
  /** The number of the header row, or 0. */
  header: number;
}

/** A row of an output that the user stands behind. */
export interface Review {
  row: number;
  source: string;
  translation: string;
  /** `inherited` is a row that came from the user's earlier glossary. */
  verdict: 'inherited' | 'ticked' | 'corrected';
}

const TICKED = /^([✓✔√☑✅]\ufe0f?|x|v|y|yes|ok|true|1|是|对|對|好|ھەئە|توغرا)$/u;
const UNTICKED = /^([✗✘×❌☐?]\ufe0f?|n|no|false|0|否|错|錯|ياق|خاتا|)$/u;

const textOf = ({ cells }: Row, column: number): string => unguarded(cells[column] ?? '').trim();
const fingerprintOf = (row: Row, column: number): string[] | null => FINGERPRINT.exec(textOf(row, column));

function columnsAround(head: readonly Row[], fingerprint: number): Columns {
  const marked = head.filter((row) => fingerprintOf(row, fingerprint));
  const header = head.find((row) => /^fingerprint\d*$/.test(labelKey(textOf(row, fingerprint))));
  const suffix = header && labelKey(textOf(header, fingerprint)).replace('fingerprint', '');
  const labelled = (label: (typeof RESULT_COLUMNS)[number]): number =>
    header?.cells.findIndex((cell) => labelKey(cell) === label + suffix) ??
    fingerprint - RESULT_COLUMNS.indexOf('fingerprint') + RESULT_COLUMNS.indexOf(label);
  /** The column with the most cells that have the checksum in this field of their fingerprints. */
  const matching = (field: number): number => {
    const counts = Array.from(
      { length: widthOf(marked) },
      (_, column) =>
        marked.filter(
          (row) =>
            isFilled(row.cells[column]) && checksum(textOf(row, column)) === fingerprintOf(row, fingerprint)![field],
        ).length,
    );
    return counts.some(Boolean) ? counts.indexOf(Math.max(...counts)) : -1;
  };
  const source = matching(2);
  const translation = [header ? labelled('translation') : -1, matching(3), labelled('translation')].find(
    (column) => column >= 0,
  );
  if (source < 0) throw new Error('the column that was translated is missing');
  if (translation === undefined) throw new Error('the column "translation" is missing');
  return { source, translation, approved: labelled('approved'), fingerprint, header: header?.number ?? 0 };
}

function reviewOf(row: Row, columns: Columns): Review[] {
  const [source, translation] = [textOf(row, columns.source), textOf(row, columns.translation)];
  if (row.number <= columns.header || !isFilled(source) || !isFilled(translation)) return [];
  const [, version = FINGERPRINT_VERSION, , ours] = fingerprintOf(row, columns.fingerprint) ?? [];
  if (version !== FINGERPRINT_VERSION) throw new Error(`row ${row.number} was written by a newer version of ugnlp`);
  const review = { row: row.number, source, translation };
  if (checksum(translation) !== ours) return [{ ...review, verdict: 'corrected' }];
  const tick = labelKey(textOf(row, columns.approved));
  if (tick === GLOSSARY_TICK) return [{ ...review, verdict: 'inherited' }];
  if (TICKED.test(tick)) return [{ ...review, verdict: 'ticked' }];
  if (UNTICKED.test(tick)) return [];
  throw new Error(`row ${row.number} has "${tick.slice(0, 30)}" under "approved"; write x or ✓ there, or nothing`);
}

/**
 * If a sheet that starts with `head` is an output of ours, a function that tells what the user made of each row.
 * @throws Error if the output has lost a column that this needs.
 */
export function reviewReader(head: readonly Row[]): ((row: Row) => Review[]) | undefined {
  const fingerprints = new Set(
    head.flatMap((row) => [...row.cells.keys()].filter((column) => fingerprintOf(row, column))),
  );
  const sets = [...fingerprints].map((column) => columnsAround(head, column));
  if (sets.length > 0) return (row) => sets.flatMap((columns) => reviewOf(row, columns));
  const labels = findHeader(head)?.cells.map(labelKey) ?? [];
  if (labels.includes('fingerprint')) return () => [];
  if (!labels.includes('translation') || !labels.includes('confidence')) return undefined;
  throw new Error(
    'without the column "fingerprint", corrected rows cannot be told from the rest; to use every row, keep only the names and their translations',
  );
}
