// A prize's list of codes, with the rows compared to each other and to the campaign's codes.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Barcode } from "~/domain/basics/handover";
import { describeDoubts, Findings } from "~/domain/basics/sheets/findings";
import { describeShapeAnswers, type List, openList } from "~/domain/basics/sheets/open-list.server";
import type { SheetFile } from "~/domain/basics/sheets/read-sheet.server";
import { type Answers, quoted, type Review } from "~/domain/basics/sheets/review";
import { BARCODE_NEEDS, fitsBarcode } from "~/domain/prizes/handover/barcode-rules";
import { CODE_LIST } from "./code-columns";
import { codeRows, DOUBTS, type Doubts, odditiesIn } from "./code-rows.server";

const SLICE = 1000;

export const CODE_ANSWERS = { ...describeShapeAnswers(CODE_LIST), ...describeDoubts(DOUBTS) };

/** Flat lists take a third of the memory that rows would. `pins` is empty if there is no such column. */
type Candidates = { codes: string[]; pins: string[]; rows: number[] };

/** Of the codes that are stored already, those whose `folded` form is wanted. */
export type KnownCodes = (wanted: ReadonlyMap<string, unknown>) => Promise<string[]>;

export const folded = (code: string): string => code.toUpperCase();

export async function readCodes(
  file: SheetFile,
  review: Review,
  today: string,
  knownCodes: KnownCodes,
  barcode: Barcode | null = null,
) {
  const { layout, list } = await openList(file, CODE_LIST, review);
  if (!list) return { layout, codes: [], pins: [] };
  const findings = new Findings(review, DOUBTS);
  const candidates = await readRows(list, findings, review.answers, today, barcode);
  const { codes, pins } = await compareRows(candidates, list, findings, knownCodes);
  findings.report();
  if (codes.length === 0 && review.isClear) review.errors.push({ message: "No code is left to import." });
  return { layout, codes, pins };
}

async function readRows(
  list: List,
  findings: Doubts,
  answers: Answers,
  today: string,
  barcode: Barcode | null,
): Promise<Candidates> {
  const candidates: Candidates = { codes: [], pins: [], rows: [] };
  for await (const { number, code, pin } of codeRows(list, findings, answers, today)) {
    const misfit = barcode && !fitsBarcode(barcode, code) && `${quoted(code)}. ${BARCODE_NEEDS[barcode]}`;
    if (misfit && findings.leavesOut("no_barcode", number, misfit)) continue;
    candidates.codes.push(code);
    candidates.rows.push(number);
    if (list.columns.has("pin")) candidates.pins.push(pin);
  }
  return candidates;
}

/** What only shows beside the other rows, and beside the campaign's codes. */
async function compareRows(all: Candidates, list: List, findings: Doubts, knownCodes: KnownCodes) {
  const firstAt = new Map<string, number>();
  for (const [i, code] of all.codes.entries()) {
    if (!firstAt.has(folded(code))) firstAt.set(folded(code), i);
    if (i % SLICE === 0) await nextTurn();
  }
  const known = new Set(await knownCodes(firstAt));
  const knownTwins = new Map([...known].map((code) => [folded(code), code]));
  const twinsAt = new Map<string, number>();
  const oddityOf = odditiesIn(all.codes, all.pins, list.columns.get("code")?.key ?? "");

  function leavesOut(code: string, i: number): boolean {
    const report = (name: keyof typeof DOUBTS, what = ""): boolean =>
      findings.leavesOut(name, all.rows[i] ?? 0, quoted(code) + what);
    const oddity = oddityOf(code, all.pins[i]);
    if (
      oddity &&
      report(
        oddity,
        oddity === "odd_pins" ? ` has ${all.pins[i] ? `the PIN ${all.pins[i]}` : "no PIN"}.` : "",
      )
    )
      return true;
    if (known.has(code)) return report("known_codes", " is already in this campaign.");
    const first = firstAt.get(folded(code)) ?? i;
    const same = all.codes[first] === code ? first : (twinsAt.get(code) ?? i);
    if (same < i && all.pins[same] !== all.pins[i])
      return report("repeats", ` is also in row ${all.rows[same]}, with another PIN.`);
    if (same < i) return report("repeats", ` is also in row ${all.rows[same]}.`);
    if (first < i) twinsAt.set(code, i);
    const stored = knownTwins.get(folded(code));
    if (stored) return report("twins", ` is like ${quoted(stored)} in this campaign.`);
    return (
      first < i && report("twins", ` is like ${quoted(all.codes[first] ?? "")} in row ${all.rows[first]}.`)
    );
  }

  const kept = { codes: [] as string[], pins: [] as string[] };
  for (const [i, code] of all.codes.entries()) {
    if (i % SLICE === 0) await nextTurn();
    if (leavesOut(code, i)) continue;
    kept.codes.push(code);
    if (all.pins.length > 0) kept.pins.push(all.pins[i] ?? "");
  }
  return kept;
}
