// What a list of prizes means, for a campaign or for the draft of one.

import { isInstant } from "~/domain/basics/offered-prize";
import { Refused } from "~/domain/basics/problems";
import { isErrorCell, isExponent, plain } from "~/domain/basics/sheets/cell-looks";
import { describeDoubts, Findings, HIDDEN_ROWS, LEAVE_OUT } from "~/domain/basics/sheets/findings";
import type { ListKind } from "~/domain/basics/sheets/meanings";
import { describeShapeAnswers, type List, openList } from "~/domain/basics/sheets/open-list.server";
import { Unreadable } from "~/domain/basics/sheets/read-cells";
import { type SheetFile, type SheetRow, shownIn } from "~/domain/basics/sheets/read-sheet.server";
import { type Answers, quoted, Review } from "~/domain/basics/sheets/review";
import { cleanText, plainText } from "~/domain/basics/text/typed-text";
import {
  checkIsAhead,
  checkPrize,
  checkPrizeSet,
  type GameAndPeriod,
  type Rival,
} from "~/domain/prizes/catalogue/check-prize";
import {
  MAX_PRIZES,
  type PrizeForm,
  type PrizeTerms,
  prizeChoices,
  prizeSchema,
  termsOf,
} from "~/domain/prizes/catalogue/prize-schema";
import { pace } from "~/platform/pace";
import { artFor, idOf, PRIZE_COLUMNS, type Reading } from "./prize-columns";
import { headersOf } from "./prize-headers";
import { READING_ANSWERS, readingOf } from "./prize-reading";

/** Only a calendar's list has a door, and there a column "Date" or "Day" means that and not a draw. */
const prizeList = (hasDoors: boolean): ListKind => ({
  noun: "prize",
  maxRows: MAX_PRIZES,
  meanings: PRIZE_COLUMNS.filter(({ field }) => hasDoors || field !== "roundId").map((column) => ({
    id: idOf(column),
    label: column.header,
    ...headersOf(column.field, plain(column.header), hasDoors),
  })),
});

const DOUBTS = {
  hidden_rows: HIDDEN_ROWS,
  extra_cells: {
    text: "Some rows have more cells than the header. Is a separator in a text not in quotes?",
    choices: { ...LEAVE_OUT, keep: "Import them without those cells" },
  },
  total_rows: {
    text: "Some rows look like a total, not like a prize.",
    choices: { ...LEAVE_OUT, keep: "Import them as prizes" },
  },
  known_names: {
    text: "Some prizes have the name of one that is there already, and will be added beside it.",
  },
  no_chance: { text: "Some rows give no chance, and get 1 in 10 (10%)." },
};

export const PRIZE_ANSWERS = {
  ...describeShapeAnswers(prizeList(true)),
  ...READING_ANSWERS,
  ...describeDoubts(DOUBTS),
};

/** Where the prizes are to go. */
export type PrizeTarget = {
  campaign: GameAndPeriod;
  existing: (Rival & Pick<PrizeTerms, "name">)[];
  now: number;
};

export type PrizePreview = Awaited<ReturnType<typeof readPrizes>>;

export async function readPrizes(file: SheetFile, answers: Answers, target: PrizeTarget) {
  const review = new Review(answers);
  const { layout, list } = await openList(file, prizeList(target.campaign.calendar !== null), review);
  return {
    review,
    layout,
    campaign: target.campaign,
    prizes: list ? await prizesIn(list, review, target) : [],
  };
}

async function prizesIn(list: List, review: Review, target: PrizeTarget): Promise<PrizeForm[]> {
  const { campaign, existing } = target;
  const findings = new Findings(review, DOUBTS);
  const nameIn = (row: SheetRow): string => quoted(shownIn(row, list.columns.get("name")?.index ?? 0));
  const lastUsed = Math.max(...[...list.columns.values()].map(({ index }) => index));
  const width = Math.max(lastUsed + 1, list.header?.cells.length ?? Number.POSITIVE_INFINITY);
  const rows: SheetRow[] = [];
  for await (const row of list.rows) {
    if (row.isHidden && findings.leavesOut("hidden_rows", row.number, nameIn(row))) continue;
    if (row.cells.slice(width).some(Boolean) && findings.leavesOut("extra_cells", row.number, nameIn(row)))
      continue;
    rows.push({ ...row, cells: row.cells.slice(0, lastUsed + 1) });
  }

  const reading = readingOf(list, rows, review, campaign);
  const prizes: PrizeForm[] = [];
  for (const row of rows) {
    if (!reading) break;
    await pace();
    const read = readRow(row, list, reading, target);
    if (Array.isArray(read)) {
      review.errors.push(...read.map((message) => ({ row: row.number, message })));
      continue;
    }
    if (isTotal(read, prizes) && findings.leavesOut("total_rows", row.number, nameIn(row))) continue;
    prizes.push(read);
    if (existing.some(({ name, roundId }) => name === read.name && (roundId ?? "") === read.roundId))
      findings.leavesOut("known_names", row.number, nameIn(row));
    if (read.drawType === "odds" && !read.otherOdds) findings.leavesOut("no_chance", row.number, nameIn(row));
  }
  findings.report();
  const all = [...existing, ...prizes.map((prize) => termsOf(prize, campaign))];
  review.errors.push(...refusalsOf(() => checkPrizeSet(all)).map((message) => ({ message })));
  if (prizes.length === 0 && review.isClear) review.errors.push({ message: "No prize is left to import." });
  return prizes;
}

/** Named like a total, and with the quantity of the rows right above it. */
function isTotal({ name, quantity }: PrizeForm, above: PrizeForm[]): boolean {
  if (!/\b((sub|sous|grand)?tota(l|le|al)|(zwischen)?summe?|(ins)?gesamt\w*)\b/i.test(name)) return false;
  let sum = 0;
  for (const prize of above.toReversed()) {
    sum += prize.quantity ?? 0;
    if (sum === quantity) return true;
  }
  return false;
}

/** The prize, or what is wrong with its row. */
function readRow(
  row: SheetRow,
  { columns }: List,
  reading: Reading,
  { campaign, now }: PrizeTarget,
): PrizeForm | string[] {
  const typed: Partial<PrizeForm> = {};
  const errors: string[] = [];
  for (const column of PRIZE_COLUMNS) {
    const at = columns.get(idOf(column))?.index;
    if (at === undefined) continue;
    const cell = cleanText(column.textIn?.(row, at) ?? plainText(row.cells[at] ?? ""));
    try {
      if (cell.startsWith("#") && isErrorCell(cell)) throw new Unreadable("is a spreadsheet's error");
      if (/[^\P{Cc}\t\r\n]/u.test(row.cells[at] ?? "")) throw new Unreadable("has a control character in it");
      if (column.textIn === shownIn && isExponent(cell))
        throw new Unreadable("was cut short by the spreadsheet: format the column as text");
      if (cell) Object.assign(typed, column.read(cell, reading, typed));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      errors.push(`${column.header} ${quoted(cell)} ${error.message}.`);
    }
  }
  if (errors.length > 0) return errors;

  const parsed = prizeSchema.safeParse(withDefaults(typed, campaign));
  if (!parsed.success) {
    const headerOf = (field: unknown) => PRIZE_COLUMNS.find((column) => column.field === field)?.header;
    return parsed.error.issues.map(({ path: [field], message }) => `${headerOf(field)}: ${message}`);
  }
  const refusals = refusalsOf(() => {
    const terms = termsOf(parsed.data, campaign);
    checkPrize(terms, campaign);
    checkIsAhead(terms, campaign, now);
  });
  return refusals.length > 0 ? refusals : parsed.data;
}

/** Odds mean an instant win and a date means a draw. With both, what is left on the date is drawn. A door's draw closes with its day. */
function withDefaults(typed: Partial<PrizeForm>, campaign: GameAndPeriod): Partial<PrizeForm> {
  const { blank } = prizeChoices(campaign, typed.roundId);
  const drawType = typed.drawType ?? (typed.otherOdds ? "odds" : typed.drawDate ? "draw" : blank.drawType);
  return {
    description: typed.name,
    image: artFor(`${typed.name} ${typed.description}`),
    drawType,
    drawTime: typed.drawDate ? "date" : blank.drawTime,
    drawsLeftovers: Boolean(typed.drawDate && drawType && isInstant({ drawType })),
    ...typed,
  };
}

function refusalsOf(check: () => void): string[] {
  try {
    check();
    return [];
  } catch (error) {
    if (error instanceof Refused) return [error.message];
    throw error;
  }
}
