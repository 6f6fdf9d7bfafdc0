import { strToU8, unzipSync, Zip, ZipDeflate } from 'fflate';
import { decodeText, elementsOf } from './xml';

const MEGABYTE = 2 ** 20;
/** Unpacked. A part must fit in one string. */
const MAX_PART_BYTES = 500 * MEGABYTE;
const MAX_BYTES = 1024 * MEGABYTE;

/** Refuses a workbook of this many bytes, or one with a part of this many. */
export function checkSize(bytes: number, partBytes = 0): void {
  if (bytes <= MAX_BYTES && partBytes <= MAX_PART_BYTES) return;
  throw new Error(
    `unpacked, a workbook has at most ${MAX_BYTES / MEGABYTE} MB and a sheet ${MAX_PART_BYTES / MEGABYTE} MB; save it as CSV`,
  );
}

export interface Worksheet {
  title: string;
  /** Among all the tabs, from 0. */
  index: number;
  hidden: boolean;
  /** The name of its part. */
  part: string;
}

/** An XLSX file: a zip archive of parts. They stay as bytes, so that those we do not edit are written back unchanged. */
export class Workbook {
  readonly parts: Record<string, Uint8Array>;
  /** The name of the part that lists the sheets. */
  readonly main: string;
  /** In the order of their tabs. */
  readonly sheets: Worksheet[];
  /** Whether day 0 is in 1904. */
  readonly macDates: boolean;

  constructor(bytes: Uint8Array) {
    let total = 0;
    this.parts = unzipSync(bytes, {
      filter: ({ originalSize }) => {
        total += originalSize;
        checkSize(total, originalSize);
        return true;
      },
    });
    const [main] = this.related('', 'officeDocument').values();
    if (!main?.endsWith('.xml')) throw new Error('it is not an XLSX workbook; save it as XLSX or CSV');
    this.main = main;
    const worksheets = this.related(main, 'worksheet');
    const elements = elementsOf(this.xml(main), 'sheet', 'workbookPr');
    this.macDates = elements.some(({ attributes }) => ['1', 'true'].includes(attributes.date1904 ?? ''));
    this.sheets = elements
      .filter(({ name }) => name === 'sheet')
      .flatMap(({ attributes }, index) => {
        const { name = '', state = 'visible' } = attributes;
        // It is `r:id`, under any prefix.
        const [, id = ''] = Object.entries(attributes).find(([key]) => key.endsWith(':id')) ?? [];
        const part = worksheets.get(id);
        return part === undefined ? [] : { title: decodeText(name), index, hidden: state !== 'visible', part };
      });
  }

  get macroEnabled(): boolean {
    return this.xml('[Content_Types].xml').includes('sheet.macroEnabled.main');
  }

  xml(part: string): string {
    const bytes = this.parts[part];
    if (bytes === undefined) throw new Error(`its part ${part} is missing`);
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  }

  /** The names of the parts of one type that `part` refers to, by their id. */
  related(part: string, type: string): Map<string, string> {
    const list = this.#find(part.replace(/[^/]*$/, '_rels/$&.rels'));
    const links = list in this.parts ? elementsOf(this.xml(list), 'Relationship') : [];
    return new Map(
      links
        .filter(({ attributes }) => attributes.Type?.endsWith(`/${type}`))
        .map(({ attributes: { Id = '', Target = '' } }) => [
          Id,
          this.#find(decodeURI(new URL(Target, `file:///${part}`).pathname.slice(1))),
        ]),
    );
  }

  /** Letter case does not count in the names of parts. */
  #find(name: string): string {
    return Object.keys(this.parts).find((other) => other.toLowerCase() === name.toLowerCase()) ?? name;
  }
}

/** An XLSX file of `parts`, with those in `written` added or replaced. These are compressed as their pieces come. */
export async function pack(parts: Workbook['parts'], written: Record<string, Iterable<string>>): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk as Uint8Array<ArrayBuffer>);
  });
  for (const name of Object.keys({ ...parts, ...written })) {
    const file = new ZipDeflate(name, { level: 3 });
    zip.add(file);
    let text = '';
    for (const piece of written[name] ?? []) {
      text += piece;
      if (text.length < MEGABYTE) continue;
      file.push(strToU8(text));
      text = '';
    }
    file.push(name in written ? strToU8(text) : parts[name]!, true);
  }
  zip.end();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
