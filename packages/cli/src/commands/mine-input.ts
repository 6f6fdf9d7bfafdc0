import { access, constants } from 'node:fs/promises';
import { cleanName, findOrganizations } from '@ug/org-names';
import { causeOf, warn } from '../io/report';
import { openTables } from '../io/table';
import { readText } from '../io/text';
import { hasContent } from '../sheet/rows';

/** In characters. A longer line is cut into passages. */
const PASSAGE_LENGTH = 4096;
/** Twice as long as any name. */
const MARGIN = 256;
const HAN = /\p{sc=Han}/u;

/** Where to cut the start of an overlong line, so that no name is split. */
function cutOf(head: string): number {
  const sentences = /^.{256,}[。！？；，!?;,\t]/s.exec(head);
  if (sentences) return sentences[0].length;
  const tail = head.slice(-2 * MARGIN);
  const across = findOrganizations(tail, { language: 'zh' }).find(({ start, end }) => start < MARGIN && end > MARGIN);
  const cut = head.length - tail.length + (across?.end ?? MARGIN);
  return /[\uDC00-\uDFFF]/.test(head[cut] ?? '') ? cut - 1 : cut;
}

/** Cuts a line into passages. The last is short, and may be unfinished. */
function passagesOf(line: string): string[] {
  const passages: string[] = [];
  let start = 0;
  while (line.length - start > PASSAGE_LENGTH) {
    const end = start + cutOf(line.slice(start, start + PASSAGE_LENGTH));
    passages.push(line.slice(start, end));
    start = end;
  }
  return [...passages, line.slice(start)];
}

/** Fails for a mistyped path now, rather than after hours on the files before it. */
export async function checkReadable(path: string): Promise<void> {
  await access(path, constants.R_OK).catch((error: unknown) => {
    throw new Error(`cannot read ${path}: ${causeOf(error)}`);
  });
}

/** The lines with Chinese in a file or standard input, in batches as they arrive. No line is ever held whole. */
export async function* readPassages(path?: string): AsyncGenerator<string[]> {
  const name = path ?? 'standard input';
  let [rest, lineNumber, damaged, chinese] = ['', 1, false, false];
  for await (const piece of readText(path)) {
    for (const [i, line] of damaged ? [] : piece.split('\n').entries()) {
      if (!/[\0\uFFFD]/.test(line)) continue;
      warn(
        `${name}, line ${lineNumber + i}: bytes that are not text; mining needs plain text in UTF-8, UTF-16 or GB18030`,
      );
      damaged = true;
      break;
    }
    lineNumber += piece.split('\n').length - 1;
    const passages = (rest + piece).split(/[\r\n]/).flatMap(passagesOf);
    rest = passages.pop()!;
    const batch = passages.filter((passage) => HAN.test(passage));
    chinese ||= batch.length > 0;
    if (batch.length > 0) yield batch;
  }
  if (HAN.test(rest)) yield [rest];
  else if (!chinese && !damaged) warn(`${name} has no Chinese text`);
}

/** The Chinese names in these corpora or lists, whichever columns they are in. */
export async function readKnown(paths: readonly string[]): Promise<Set<string>> {
  const known = new Set<string>();
  for (const path of paths) {
    let [filled, chinese] = [0, false];
    for (const table of await openTables(path)) {
      for await (const rows of table.rows()) {
        const names = rows.flatMap(({ cells }) => cells.filter((cell) => HAN.test(cell)));
        for (const name of names) known.add(cleanName(name, 'zh'));
        filled += rows.filter(hasContent).length;
        chinese ||= names.length > 0;
      }
    }
    // One row may be the header of a corpus that is still empty.
    if (filled > 1 && !chinese)
      throw new Error(`${path} has no Chinese names; --known takes a corpus or a list of them`);
  }
  return known;
}
