import { zipSync } from "fflate";

const link = (id, kind, target) => `<Relationship Id="${id}" Type="http://x/${kind}" Target="${target}"/>`;

/** `rows` is the XML of the sheet "List". The cell styles 1 and up have the `formats`. */
export function workbook(
  rows,
  {
    texts = "",
    formats = [],
    settings = "",
    sheets = "",
    notes = "<row><c><v>1</v></c></row>",
    level = 1,
  } = {},
) {
  const isOwn = (format) => typeof format === "string";
  const codes = formats.map((code, i) =>
    isOwn(code) ? `<numFmt numFmtId="${164 + i}" formatCode="${code}"/>` : "",
  );
  const styles = formats.map((code, i) => `<xf numFmtId="${isOwn(code) ? 164 + i : code}"/>`);
  const parts = {
    "xl/workbook.xml": `<workbook>${settings}<sheets>${sheets}<sheet name="List" sheetId="7" r:id="list"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${[
      link("list", "worksheet", "/xl/worksheets/list.xml"),
      link("empty", "worksheet", "worksheets/empty.xml"),
      link("notes", "worksheet", "worksheets/notes.xml"),
      link("a", "sharedStrings", "sharedStrings.xml"),
      link("b", "styles", "styles.xml"),
    ].join("")}</Relationships>`,
    "xl/styles.xml": `<styleSheet><numFmts>${codes.join("")}</numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/>${styles.join("")}</cellXfs></styleSheet>`,
    "xl/sharedStrings.xml": `<sst>${texts}</sst>`,
    "xl/worksheets/empty.xml":
      '<worksheet><sheetData><row r="1"><c r="A1" s="0"/></row></sheetData></worksheet>',
    "xl/worksheets/notes.xml": `<worksheet><sheetData>${notes}</sheetData></worksheet>`,
    "xl/worksheets/list.xml": `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  };
  const entries = Object.entries(parts).map(([name, xml]) => [name, Buffer.from(xml)]);
  return { name: "list.xlsx", bytes: Buffer.from(zipSync(Object.fromEntries(entries), { level })) };
}
