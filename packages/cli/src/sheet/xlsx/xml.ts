import { SaxesParser } from 'saxes';

/** An element, and where it stands in the text of its document. */
export interface Element {
  /** Without the namespace prefix. */
  name: string;
  /** With its colon, or empty. */
  prefix: string;
  attributes: Record<string, string | undefined>;
  parent: Element | undefined;
  /** Its own text, without that of its children. */
  text: string;
  start: number;
  contentStart: number;
  end: number;
}

/** Replaces the text from `start` to `end`. A function makes its text only when it is written, which saves memory. */
export type Edit = readonly [start: number, end: number, text: string | (() => string)];

const MAX_DEPTH = 100;

/** Visits each element as it closes, so children come before their parent. No tree is kept. */
export function walk(xml: string, visit: (element: Element) => void): void {
  const parser = new SaxesParser();
  const open: Element[] = [];
  const addText = (text: string): void => {
    if (open.length > 0) open.at(-1)!.text += text;
  };
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length === MAX_DEPTH) throw new Error(`its XML is nested more than ${MAX_DEPTH} deep`);
    const colon = name.indexOf(':') + 1;
    open.push({
      name: name.slice(colon),
      prefix: name.slice(0, colon),
      attributes,
      parent: open.at(-1),
      text: '',
      start: xml.lastIndexOf('<', parser.position - 1),
      contentStart: parser.position,
      end: parser.position,
    });
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const element = open.pop()!;
    element.end = parser.position;
    visit(element);
  });
  parser.write(xml).close();
}

export function elementsOf(xml: string, ...names: string[]): Element[] {
  const found: Element[] = [];
  walk(xml, (element) => names.includes(element.name) && found.push(element));
  return found;
}

/** Workbooks write the characters that XML lacks as `_x000D_`. */
export const decodeText = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

export const encodeText = (text: string): string =>
  text
    .replace(
      /_(?=x[\da-f]{4})|(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/giu,
      (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    )
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The pieces of the edited document. Edits must not overlap. */
export function* applyEdits(xml: string, edits: readonly Edit[]): Generator<string> {
  let position = 0;
  for (const [start, end, text] of edits.toSorted((a, b) => a[0] - b[0] || a[1] - b[1])) {
    yield xml.slice(position, start) + (typeof text === 'string' ? text : text());
    position = end;
  }
  yield xml.slice(position);
}

/** An element's opening tag, with these attributes set, or removed where they are undefined. */
export function openingTag(xml: string, element: Element, changes: Element['attributes']): string {
  const tag = xml
    .slice(element.start, element.contentStart)
    .replace(/\s+([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')/g, (whole, name: string) =>
      Object.hasOwn(changes, name) ? '' : whole,
    );
  const added = Object.entries(changes).map(([name, value]) =>
    value === undefined ? '' : ` ${name}="${encodeText(value)}"`,
  );
  return tag.replace(/\/?>$/, (end) => added.join('') + end);
}

export function setAttributes(xml: string, element: Element, changes: Element['attributes']): Edit {
  return [element.start, element.contentStart, openingTag(xml, element, changes)];
}

/** Where the closing tag starts, of an element that has one. */
export const contentEnd = (xml: string, element: Element): number => xml.lastIndexOf('<', element.end - 1);
