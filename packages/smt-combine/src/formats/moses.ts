/** The lines of a text file, in batches, and its name for errors. */
export interface TextFile {
  name: string;
  lines: AsyncIterable<readonly string[]> | Iterable<readonly string[]>;
}

/** Visits each line. An error that `visit` throws gets the file's name and the line's number. */
export async function eachLine({ name, lines }: TextFile, visit: (line: string) => void): Promise<void> {
  let number = 0;
  for await (const batch of lines) {
    try {
      for (const line of batch) {
        number++;
        visit(line);
      }
    } catch (error) {
      throw new SyntaxError(`${name}, line ${number}: ${(error as Error).message}`);
    }
  }
}

const ENTITIES = { '&': 'amp', '|': '#124', '<': 'lt', '>': 'gt', "'": 'apos', '"': 'quot', '[': '#91', ']': '#93' };
const ESCAPES = new Map(Object.entries(ENTITIES).map(([mark, name]) => [mark, `&${name};`]));
const MARKS = new Map([...ESCAPES].map(([mark, entity]) => [entity, mark]));

/** Writes the marks that Moses' formats reserve as entities. */
export const escapeText = (text: string): string => text.replace(/[&|<>'"[\]]/g, (mark) => ESCAPES.get(mark)!);
export const unescapeText = (text: string): string =>
  text.replace(/&#?\w{2,4};/g, (entity) => MARKS.get(entity) ?? entity);

export const SEPARATOR = ' ||| ';
export const splitFields = (line: string): string[] =>
  line.split('|||').map((field) => field.replace(/^[ \t]+|[ \t]+$/g, ''));

export const quote = (text: string): string => JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);

export function parseNumber(text: string): number {
  if (text === '' || !Number.isFinite(Number(text))) throw new Error(`${quote(text)} is not a number`);
  return Number(text);
}

export const formatNumber = (value: number): string => String(Number(value.toPrecision(6)));
