import type { Translation } from '@ug/nmt-core';
import crc32 from 'crc-32';
import { hasContent, labelKey, type Row } from './rows';

export type Cell = string | number;

/** The columns that are added to a table. */
export const RESULT_COLUMNS = [
  'translation',
  'confidence',
  'alternatives',
  'review',
  'approved',
  'fingerprint',
] as const;
/** In characters. */
export const RESULT_WIDTHS = [45, 12, 45, 12, 12, 14];
export const REVIEW = RESULT_COLUMNS.indexOf('review');
/** A row with less confidence needs a look. */
export const REVIEW_BELOW = 0.7;
/** Ticks a row that came whole from the user's glossary, so that it passes on to the next one. */
export const GLOSSARY_TICK = 'glossary';

/** A version, then checksums of the name and of our translation. Unlike a copy, it survives the user's Replace All. */
export const FINGERPRINT = /^ug(\d+):([\da-z]+):([\da-z]+)$/;
export const FINGERPRINT_VERSION = '1';

/** Spreadsheet programs change line ends and spaces when they save. */
export const checksum = (text: string): string =>
  (
    crc32.str(
      text
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()
        .normalize(),
    ) >>> 0
  ).toString(36);

/** The labels of the added columns, numbered if the header already has one of them. */
export function resultLabels(header: Row): string[] {
  const taken = new Set(header.cells.map(labelKey));
  for (let number = 1; ; number++) {
    const labels = RESULT_COLUMNS.map((label) => (number === 1 ? label : `${label} ${number}`));
    if (!labels.some((label) => taken.has(labelKey(label)))) return labels;
  }
}

/** A row of a table `width` cells wide, with the added cells to its right. A blank line stays one. */
export function extendedCells(row: Row, width: number, added: readonly Cell[] = []): Cell[] {
  if (row.cells.length < 2 && !hasContent(row)) return row.cells;
  const padded = (cells: readonly Cell[], length: number): Cell[] => Array.from({ length }, (_, i) => cells[i] ?? '');
  return [...padded(row.cells, width), ...padded(added, RESULT_COLUMNS.length)];
}

/** The cells to add to a row, in the order of `RESULT_COLUMNS`. */
export function resultCells({ source, text, confidence, candidates, error }: Translation): Cell[] {
  if (text === '' && error === undefined) return RESULT_COLUMNS.map(() => '');
  // A name that only contains an entry is never certain.
  const listed = candidates[0]?.system === 'glossary' && confidence === 1;
  const rounded = Math.round(confidence * 100) / 100;
  return [
    text,
    rounded,
    candidates
      .slice(1)
      .map((candidate) => candidate.text)
      .join(' | '),
    error ?? (rounded < REVIEW_BELOW ? 'check' : ''),
    listed ? GLOSSARY_TICK : '',
    `ug${FINGERPRINT_VERSION}:${checksum(source)}:${checksum(text)}`,
  ];
}
