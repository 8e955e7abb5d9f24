// The libraries that write xlsx hold the whole sheet in memory, or take more of it than the rest of
// the server. A workbook of one plain sheet is six small XML files, so it is streamed from here.

import { DAY } from "~/platform/clock";
import { zipChunks } from "~/platform/write-zip";
import { columnLetter } from "./column-letter";
import type { Cell, Sheet } from "./write-sheet.server";

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

const relationships = (...links: [type: string, target: string][]): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.map(([type, target], i) => `<Relationship Id="rId${i + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`).join("")}</Relationships>`;

/** The places of the cell formats in styles.xml. */
const STYLE = { text: 1, time: 2, header: 3, prose: 4 };

const FIXED_PARTS = {
  "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/><Override PartName="/xl/styles.xml" ContentType="${TYPE}.styles+xml"/><Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/></Types>`,
  "_rels/.rels": relationships(["officeDocument", "xl/workbook.xml"]),
  "xl/_rels/workbook.xml.rels": relationships(
    ["worksheet", "worksheets/sheet1.xml"],
    ["styles", "styles.xml"],
  ),
  "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="Export" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  "xl/styles.xml": `<styleSheet ${MAIN}><numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd hh:mm"/></numFmts><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="5"><xf numFmtId="0"/><xf numFmtId="49" applyNumberFormat="1"/><xf numFmtId="164" applyNumberFormat="1"/><xf numFmtId="49" fontId="1" applyFont="1"/><xf numFmtId="0" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf></cellXfs></styleSheet>`,
};

export function xlsxChunks(sheet: Sheet): AsyncGenerator<Uint8Array> {
  return zipChunks([
    ...Object.entries(FIXED_PARTS).map(([name, xml]) => ({ name, chunks: [DECLARATION + xml] })),
    { name: "xl/worksheets/sheet1.xml", chunks: sheetXml(sheet) },
  ]);
}

async function* sheetXml({ header, batches, isProse }: Sheet): AsyncGenerator<string> {
  const frozenHeader =
    '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews>';
  const widths = `<cols><col min="1" max="${header.length}" width="${isProse ? 44 : 24}" customWidth="1"/></cols>`;
  yield `${DECLARATION}<worksheet ${MAIN}>${frozenHeader}${widths}<sheetData>${rowXml(header, 1, STYLE.header)}`;
  const style = isProse ? STYLE.prose : STYLE.text;
  let number = 1;
  for await (const rows of batches) yield rows.map((row) => rowXml(row, ++number, style)).join("");
  yield "</sheetData></worksheet>";
}

const DAYS_BEFORE_1970 = 25_569;

/** Text is stored as text, so zeros stay and nothing is taken for a formula. */
function rowXml(cells: Cell[], number: number, textStyle: number): string {
  const xml = cells.map((given, column) => {
    const cell = typeof given === "object" && "phone" in given ? given.phone : given;
    const at = `r="${columnLetter(column)}${number}"`;
    if (typeof cell === "number") return `<c ${at}><v>${cell}</v></c>`;
    if (typeof cell === "object")
      return `<c ${at} s="${STYLE.time}"><v>${Date.parse(`${cell.time}Z`) / DAY + DAYS_BEFORE_1970}</v></c>`;
    return (
      cell &&
      `<c ${at} s="${textStyle}" t="inlineStr"><is><t xml:space="preserve">${escaped(cell)}</t></is></c>`
    );
  });
  return `<row r="${number}">${xml.join("")}</row>`;
}

function escaped(text: string): string {
  // Nearly every cell is plain, and one look is quicker than three.
  if (!/[\p{Cc}\ufffe\uffff&<>_]/u.test(text)) return text;
  return text
    .replace(/(?![\n\t])[\p{Cc}\ufffe\uffff]/gu, "")
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
}
