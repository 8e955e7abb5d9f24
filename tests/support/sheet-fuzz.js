// Runs in a thread whose heap is capped. It reads odd files as three kinds of list, and reports on each.
import { parentPort, workerData } from "node:worker_threads";
import { Refused } from "~/domain/basics/problems";
import { Review } from "~/domain/basics/sheets/review";
import { readCodes } from "~/domain/prizes/import-export/read-codes.server";
import { readPrizes } from "~/domain/prizes/import-export/read-prizes.server";
import { QUESTION_IMPORTS } from "~/games/imports.server";
import { rulesOf } from "~/games/rules";
import { seededRandom } from "~/platform/random";
import { workbook } from "./workbook.js";

const { seed, count, campaign } = workerData;
const random = seededRandom(seed);
const pick = (list) => list[random(list.length)];
const some = (most, make) => Array.from({ length: 1 + random(most) }, (_, i) => make(i));

const HEADERS = [
  ["Code", "PIN", "Expires"],
  ["Name", "Quantity", "Odds", "Draw date", "Value", "Description"],
  ["Question", "Right answer", "Wrong answer"],
  [],
];
const SIGNS = [..." \t\n\r\",;|0a.'[(-T1/%é\u200d\u0301\0", "1 ", "a ", "00:", ",000", "_x0041_", "1 in "];
const PLAIN = ["A-17", "5", "Tea", "1 in 20", "2027-03-04", ""];

/** Patterns backtrack on long runs of one sign. The longest here is just within a cell's limit. */
const run = () =>
  pick(SIGNS)
    .repeat(50_000)
    .slice(0, pick([1, 90, 450, 16_000, 49_000]));
const cell = () => (random(4) ? pick(PLAIN) : pick(PLAIN) + run() + pick([run().slice(0, 90), ...SIGNS]));

function csv() {
  const [header, separator] = [pick(HEADERS), pick([",", ";", "\t"])];
  const written = (text) => (random(8) ? `"${text.replaceAll('"', '""')}"` : text);
  const rows = some(12, () => (header.length > 0 ? header : [0]).map(() => written(cell())));
  const text = [header, ...rows].map((row) => row.join(separator)).join(pick(["\n", "\r\n", "\r"]));
  return { name: "list.csv", bytes: Buffer.from(text, pick(["utf8", "utf8", "utf8", "latin1", "utf16le"])) };
}

function xlsx() {
  const header = pick(HEADERS);
  const texts = [...header, ...some(8, cell)].map((text) => `<si><t>${text.replaceAll("\0", "")}</t></si>`);
  const shared = (i) => `<c t="s"><v>${i}</v></c>`;
  const odd = () => {
    const place = random(12) ? "" : ` r="${pick(["A1", "GR2", "XFD3", "ZZZ9", "0"])}"`;
    const type = pick(["s", "s", "s", "n", "n", "str", "b", "d", "e"]);
    const value = type === "s" ? random(texts.length + 1) : pick([46450.5, -1, "1e308", "2027-03-04T", 7]);
    return `<c${place} t="${type}" s="${random(6)}"><v>${value}</v></c>`;
  };
  const rows = some(12, () => `<row r="${pick(["", "", "", 1e9, -1])}">${some(6, odd).join("")}</row>`);
  return workbook(`<row>${header.map((_, i) => shared(i)).join("")}</row>${rows.join("")}`, {
    texts: texts.join(""),
    formats: ["@".repeat(255), "0".repeat(255), "[h]:mm", "?".repeat(9).concat("/?????")],
  });
}

function damaged(file) {
  for (let i = 0; i < 3; i++) file.bytes[random(file.bytes.length)] = random(256);
  return file;
}

const READERS = {
  codes: (file, answers) => readCodes(file, new Review(answers), "2027-01-15", async () => []),
  prizes: (file, answers) => readPrizes(file, answers, { campaign, existing: [], now: campaign.startsAt }),
  questions: (file, answers) =>
    QUESTION_IMPORTS.trivia.read(file, answers, rulesOf("trivia").defaults("en"), random),
};

for (let number = 0; number < count; number++) {
  const whole = pick([csv, xlsx])();
  const file = random(6) ? whole : damaged(whole);
  const answers = pick([{}, { header_row: "1", encoding: "utf-8" }]);
  for (const [kind, read] of Object.entries(READERS)) {
    const name = `file ${number}, ${file.name} as ${kind}`;
    parentPort.postMessage({ name });
    const before = process.cpuUsage().user;
    const outcome = await read(file, answers).then(
      () => "read",
      (error) => (error instanceof Refused ? "refused" : Promise.reject(error)),
    );
    parentPort.postMessage({ name, outcome, seconds: (process.cpuUsage().user - before) / 1e6 });
  }
}
