// What has to be settled for a whole column before any row of prizes can be read.
import type { List } from "~/domain/basics/sheets/open-list.server";
import { askDateOrder, type DateOrder } from "~/domain/basics/sheets/read-cells";
import { type SheetRow, shownIn } from "~/domain/basics/sheets/read-sheet.server";
import { type Review, wordError } from "~/domain/basics/sheets/review";
import type { GameAndPeriod } from "~/domain/prizes/catalogue/check-prize";
import { VALUE_TYPES, type ValueType } from "~/domain/prizes/catalogue/prize-terms";
import { idOf, PRIZE_COLUMNS, type Reading, unitIn } from "./prize-columns";
import { CHANCE_UNITS, chanceUnitOf } from "./read-chances";

export const READING_ANSWERS = {
  date_order: "For dates that could be either. One of: day-first, month-first.",
  chance_unit: `For chances that are bare numbers. One of: ${Object.keys(CHANCE_UNITS).join(", ")}.`,
  amount_unit: `For amounts that are bare numbers. One of: ${Object.keys(VALUE_TYPES).join(", ")}.`,
};

/** Undefined while a question is open. */
export function readingOf(
  list: List,
  rows: SheetRow[],
  review: Review,
  campaign: GameAndPeriod,
): Reading | undefined {
  const odds = list.columns.get("odds");
  const chanceUnit = odds ? chanceUnitOf(odds, rows, review) : "one-in";
  const dateOrder = orderOf(list, rows, review);
  const amountUnit = amountUnitOf(list, rows, review);
  return (
    chanceUnit &&
    dateOrder &&
    amountUnit && { chanceUnit, dateOrder, amountUnit, game: campaign, timeZone: campaign.timeZone }
  );
}

function orderOf({ columns }: List, rows: SheetRow[], review: Review): DateOrder | undefined {
  const dateColumns = PRIZE_COLUMNS.flatMap((column) => (column.isDate && columns.get(idOf(column))) || []);
  const cells = rows.flatMap(({ number, cells }) =>
    dateColumns.map(({ index }) => ({ row: number, text: cells[index] ?? "" })),
  );
  return askDateOrder(cells, review);
}

/** For amounts without a unit of their own. Under our own header they are a discount, as in the form. */
function amountUnitOf({ columns }: List, rows: SheetRow[], review: Review): ValueType | undefined {
  const [amount, typeAt = -1] = [columns.get("amount"), columns.get("value_type")?.index];
  const bare = rows.filter(
    (row) => amount && row.cells[amount.index] && !row.cells[typeAt] && !unitIn(shownIn(row, amount.index)),
  );
  if (!amount || bare.length === 0) return "percent";
  const namesMoney = bare.some(({ cells }) =>
    cells.some((cell) => (unitIn(cell) ?? "percent") !== "percent" && /\d/.test(cell)),
  );
  const areDiscounts =
    amount.key === "amount" &&
    !namesMoney &&
    bare.every(({ cells }) => /^(100|\d\d?)([.,]\d\d?)?$/.test(cells[amount.index] ?? ""));
  const plainly = unitIn(amount.header) ?? (areDiscounts ? "percent" : undefined);
  if (plainly && review.answers.amount_unit === undefined) return plainly;
  return review.ask({
    name: "amount_unit",
    text: "The amounts have no unit. What are they?",
    rows: bare
      .slice(0, 3)
      .map(({ number, cells }) => wordError({ row: number, message: cells[amount.index] ?? "" })),
    count: bare.length,
    choices: Object.entries(VALUE_TYPES).map(([value, label]) => ({ value, label })),
  }) as ValueType | undefined;
}
