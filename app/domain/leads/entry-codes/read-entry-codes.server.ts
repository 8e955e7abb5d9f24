// A client's list of entry codes. Its rows are read as a prize's codes are, and compared as visitors type them.
import { describeDoubts, Findings, LEAVE_OUT } from "~/domain/basics/sheets/findings";
import { anyOf, type ListKind } from "~/domain/basics/sheets/meanings";
import { describeShapeAnswers, openList } from "~/domain/basics/sheets/open-list.server";
import type { SheetFile } from "~/domain/basics/sheets/read-sheet.server";
import { quoted, type Review } from "~/domain/basics/sheets/review";
import { MAX_BATCH, MAX_CODE_LENGTH } from "~/domain/campaigns/code-rules";
import { CODE_LIST } from "~/domain/prizes/import-export/code-columns";
import {
  type CodeRow,
  codeRows,
  JUDGED_BY,
  odditiesIn,
  DOUBTS as ROW_DOUBTS,
} from "~/domain/prizes/import-export/code-rows.server";
import type { SortedSet } from "~db/sorted-set";
import { normalizeCode } from "./code-text";

const SHOWN = 12;
/** Among fewer possible codes than this for each real one, a patient guesser finds some. */
const SAFE_ODDS = 1_000_000;

const HEADERS = anyOf(`
  (entry|pack|onpack|lid|receipt|game|play|teilnahme|packungs|deckel|spiel|deelname|spel)codes?
  (codes?|codic[ei]|codigos?)(de|di)?(participation|partecipazione|participacion|jeu|gioco|juego)`);

const ENTRY_CODE_LIST: ListKind = {
  noun: "code",
  maxRows: MAX_BATCH,
  meanings: CODE_LIST.meanings
    .filter(({ id }) => id !== "pin")
    .map((each) =>
      each.id === "code"
        ? { ...each, headers: new RegExp(`${each.headers.source}|${HEADERS.source}`) }
        : each,
    ),
};

const DOUBTS = {
  ...ROW_DOUBTS,
  broken_rows: { text: "Some rows have no code that a visitor could type.", choices: LEAVE_OUT },
  twins: {
    text: "Some codes differ only in case, spaces, dashes, dots, or O and 0. Typed, they are one code, which counts once.",
    choices: { "leave-out": "Import the first of each" },
  },
};

const { odd_pins, no_barcode, ...answered } = describeDoubts(DOUBTS);
export const ENTRY_CODE_ANSWERS = { ...describeShapeAnswers(ENTRY_CODE_LIST), ...answered };

type Reading = { review: Review; today: string; isKnown(code: string): boolean; into: SortedSet };

/** Puts the codes that would be imported `into` the set, and keeps no more than the first rows besides. */
export async function readEntryCodes(file: SheetFile, { review, today, isKnown, into }: Reading) {
  const { layout, list } = await openList(file, ENTRY_CODE_LIST, review);
  const read = { layout, count: 0, first: [] as string[] };
  if (!list) return read;
  const findings = new Findings(review, DOUBTS);
  const rows = codeRows(list, findings, review.answers, today);
  const signs = new Set<string>();
  let shortest = MAX_CODE_LENGTH;

  for await (const { number, code: text, oddity } of withOddities(rows, list.columns.get("code")?.key)) {
    const leavesOut = (doubt: keyof typeof DOUBTS, what = "") =>
      findings.leavesOut(doubt, number, quoted(text) + what);
    const code = normalizeCode(text);
    if (oddity && leavesOut(oddity)) continue;
    if (!code && leavesOut("broken_rows")) continue;
    if (
      code.length > MAX_CODE_LENGTH &&
      leavesOut("broken_rows", ` has more than ${MAX_CODE_LENGTH} characters.`)
    )
      continue;
    if (isKnown(code) && leavesOut("known_codes")) continue;
    const earlier = into.add(code, { row: number, text });
    if (earlier?.text === text) leavesOut("repeats", ` is also in row ${earlier.row}.`);
    else if (earlier) leavesOut("twins", ` is like ${quoted(earlier.text)} in row ${earlier.row}.`);
    if (earlier) continue;
    if (read.count++ < SHOWN) read.first.push(text);
    if (read.count <= JUDGED_BY) for (const [at, sign] of [...code].entries()) signs.add(`${at} ${sign}`);
    shortest = Math.min(shortest, code.length);
  }
  findings.report();
  if (read.count === 0 && review.isClear) review.errors.push({ message: "No code is left to import." });
  if (read.count >= JUDGED_BY / 10 && possibleCodes(signs, shortest) < SAFE_ODDS * read.count)
    review.notes.push({
      text: "These codes are short or follow a pattern, so someone who has seen a few can guess others. Generated codes are safer.",
    });
  return read;
}

/** By the signs that were seen in each place. */
function possibleCodes(signs: Set<string>, length: number): number {
  const places = [...signs].map((each) => Number.parseInt(each, 10));
  return Array.from({ length }, (_, at) => places.filter((place) => place === at).length).reduce(
    (a, b) => a * b,
    1,
  );
}

/** The first rows wait until they have shown what is usual in this list. */
async function* withOddities(rows: AsyncGenerator<CodeRow>, headerKey = "") {
  const head: CodeRow[] = [];
  while (head.length < JUDGED_BY) {
    const { done, value } = await rows.next();
    if (done) break;
    head.push(value);
  }
  const oddityOf = odditiesIn(
    head.map(({ code }) => code),
    [],
    headerKey,
  );
  for (const part of [head, rows]) for await (const row of part) yield { ...row, oddity: oddityOf(row.code) };
}
