import type { Cell } from '../results';
import { cellsXml } from './cells';
import { pack } from './workbook';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const LINK = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

const linkTo = (type: string, target: string): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" Type="${LINK}/${type}" Target="${target}"/></Relationships>`;

/** A workbook with these rows as its only sheet. Text stays text, so codes keep their leading zeros. */
export function createWorkbook(rows: readonly (readonly Cell[])[]): Promise<Uint8Array> {
  const parts = {
    '[Content_Types].xml':
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
      `<Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>` +
      `<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/></Types>`,
    '_rels/.rels': linkTo('officeDocument', 'xl/workbook.xml'),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${LINK}"><sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': linkTo('worksheet', 'worksheets/sheet1.xml'),
  };
  function* sheet(): Generator<string> {
    yield `<worksheet xmlns="${MAIN}"><sheetData>`;
    for (const [i, cells] of rows.entries()) yield `<row r="${i + 1}">${cellsXml(cells, i + 1)}</row>`;
    yield '</sheetData></worksheet>';
  }
  const written = Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, [xml]]));
  return pack({}, { ...written, 'xl/worksheets/sheet1.xml': sheet() });
}
