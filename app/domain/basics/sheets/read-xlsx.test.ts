import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import { readSheet as readWithLibrary } from "read-excel-file/node";
import { expect, test } from "vitest";
import { workbook } from "../../../../tests/support/workbook.js";
import { openBook, shownIn } from "./read-sheet.server";
import { Review } from "./review";
import { writeSheet } from "./write-sheet.server";

async function* readRows(file) {
  for (const sheet of (await openBook(file, new Review())).sheets) yield* sheet.rows();
}

async function readSheet(file) {
  const rows = [];
  for await (const row of readRows(file)) rows.push(row);
  return rows;
}

test.each([
  ["a shared text in runs", '<c t="s"><v>1</v></c>', "Zoë & 東京 <b>"],
  ["an inline text", '<x:c t="inlineStr"><x:is><x:t>A&#233;_x0041_</x:t></x:is></x:c>', "AéA"],
  ["a text in CDATA, after a comment", '<!-- <c> --><c t="str"><v><![CDATA[a<b]]></v></c>', "a<b"],
  ["a formula's result", '<c t="str"><f>A1&amp;"x"</f><v>007</v></c>', "007"],
  ["a failed formula", '<c t="e"><v>#N/A</v></c>', "#N/A"],
  ["a formula that was never worked out", "<c><f>A2+1</f><v/></c>", "#UNCALCULATED!"],
  ["a formula's number", "<c><f>A2+1</f><v>8</v></c>", "8"],
  ["a tick", '<c t="b"><v>1</v></c>', "TRUE"],
  ["a share", "<c><v>7.0000000000000007E-2</v></c>", "0.07"],
  ["a day", '<c s="1"><v>46450</v></c>', "2027-03-04"],
  ["a time in a format of its own", '<c s="2"><v>46450.749999999</v></c>', "2027-03-04 18:00"],
  ["a time as text", '<c t="d"><v>2027-03-04T18:00:00</v></c>', "2027-03-04 18:00"],
  ["an amount with a unit", '<c s="3"><v>4.5</v></c>', "4.50 days"],
  ["a number shown with leading zeros", '<c s="4"><v>7123</v></c>', "007123"],
  ["a number of 15 digits", "<c><v>123456789012345</v></c>", "123456789012345"],
  ["a number that has lost its 16th digit", "<c><v>1234567890123450</v></c>", "1.23457E+15"],
])("%s is read as the spreadsheet shows it", async (_, cell, text) => {
  const file = workbook(`<row>${cell}</row>`, {
    texts:
      '<si/><si><r><t xml:space="preserve">Zoë &amp; </t></r>\n<r><t>東京 &lt;b></t></r><rPh><t>トウキョウ</t></rPh></si>',
    formats: [14, "[$-407]dd/mm/yyyy\\ hh:mm", "[Red][>0]0.00&quot; days&quot;", "000000"],
  });
  expect((await readSheet(file)).map((row) => shownIn(row, 0))).toEqual([text]);
});

test("empty and hidden sheets are passed over, and rows and columns keep their places", async () => {
  const file = workbook('<row r="2"/><row r="4"><c r="A4" s="1"/><c r="C4" s="1"><v>44988</v></c></row>', {
    sheets: '<sheet name="A" r:id="empty"/><sheet name="B" state="hidden" r:id="notes"/>',
    settings: '<workbookPr date1904="1"/>',
    formats: [14],
    level: 0,
  });
  expect(await readSheet(file)).toEqual([{ number: 4, cells: ["", "", "2027-03-04"] }]);
});

test("any texts come back as another reader finds them, wherever a chunk ends", async () => {
  const text = fc.string({ unit: "grapheme", maxLength: 40 }).map((middle) => `a${middle}z`.normalize());
  const rows = fc.sample(fc.tuple(text, text), { seed: 1, numRuns: 1000 });
  const bytes = await buffer(writeSheet({ name: "x", header: ["A", "B"], batches: [rows] }, "xlsx").chunks);
  const read = await readSheet({ name: "x.xlsx", bytes });
  expect(read).toHaveLength(1001);
  expect(read.map(({ cells }) => cells)).toEqual(await readWithLibrary(bytes));
});

test("requests are served between the rows of a long sheet", async () => {
  let [isWaiting, run, longestRun] = [false, 0, 0];
  for await (const _ of readRows(workbook('<row><c t="n"><v>123456</v></c></row>'.repeat(20_000)))) {
    longestRun = Math.max(longestRun, ++run);
    if (isWaiting) continue;
    isWaiting = true;
    setImmediate(() => {
      [isWaiting, run] = [false, 0];
    });
  }
  expect(longestRun).toBeGreaterThan(0);
  expect(longestRun).toBeLessThan(2000);
});

test("a workbook that is damaged, or unpacks to too much, is refused", async () => {
  const file = workbook("<row><c><v>1</v></c></row>".repeat(100));
  file.bytes.fill(0xff, file.bytes.indexOf("worksheets/list.xml") + 19, file.bytes.indexOf("PK\x01\x02"));
  await expect(readSheet(file)).rejects.toThrow("cannot be read as an xlsx");
  const texts = `<si><t>${"a".repeat(32_000)}</t></si>`.repeat(1100);
  for (const large of [workbook("", { texts }), workbook("<a>".repeat(200)), workbook("a".repeat(2_000_000))])
    await expect(readSheet(large)).rejects.toThrow("too much data");
  await expect(readSheet(workbook("<row><c><v>1</c></row>"))).rejects.toThrow("cannot be read as an xlsx");
});
