// What a list of orders means for a campaign. A shop's export has all its orders, so most rows may be none of ours.

import { setImmediate as nextTurn } from "node:timers/promises";
import type { Context } from "~/domain/basics/context";
import { plain } from "~/domain/basics/sheets/cell-looks";
import { describeDoubts, Findings, HIDDEN_ROWS, LEAVE_OUT } from "~/domain/basics/sheets/findings";
import { describeShapeAnswers, type List, openList } from "~/domain/basics/sheets/open-list.server";
import { askDateOrder, Unreadable } from "~/domain/basics/sheets/read-cells";
import { type SheetFile, type SheetRow, shownIn } from "~/domain/basics/sheets/read-sheet.server";
import { quoted, type Review, wordError } from "~/domain/basics/sheets/review";
import { isCurrency } from "~/domain/basics/text/money";
import { plainCode, plainText } from "~/domain/basics/text/typed-text";
import type { Campaign } from "~db/schema";
import { ORDER_LIST, STATUSES } from "./order-columns";
import { currencyIn, type OrderCells, type Reading, readOrderRow } from "./read-order-row";
import { knownOrder, REPORTED } from "./record-order.server";
import { isBeforeWin, isNumbered, ordersWithCodes, type Reported } from "./report-order.server";
import { type WonCode, wonCodes } from "./won-codes.server";

const SLICE = 1000;
const USUAL_CURRENCIES = ["EUR", "CHF", "USD", "GBP"];
const COUNT_TOO = { ...LEAVE_OUT, keep: "Count them too" };

const DOUBTS = {
  hidden_rows: HIDDEN_ROWS,
  extra_cells: {
    text: "Some rows have more cells than the header. Is an amount with a comma not in quotes?",
    choices: { ...LEAVE_OUT, keep: "Import them without those cells" },
  },
  other_codes: {
    text: "Rows without a code that was won in this campaign are left out.",
  },
  unpaid: { text: "Some orders have not been paid.", choices: COUNT_TOO, usual: "leave-out" },
  before_win: { text: "Some orders are from before their code was won.", choices: COUNT_TOO },
  from_shop: {
    text: "Orders that a connected shop has reported are left out.",
  },
  reused_codes: { text: "Some single-use codes are in more than one order.", choices: COUNT_TOO },
  repeats: {
    text: "Some orders have several rows. Does each row hold the order's total, or a part of it?",
    choices: { first: "The total: count the first row", add: "A part: add the rows up" },
  },
  known: { text: "Some orders have been reported before. They are corrected, and still count once." },
};

export const ORDER_ANSWERS = {
  ...describeShapeAnswers(ORDER_LIST),
  date_order: "For dates that could be either. One of: day-first, month-first.",
  currency: "For amounts that name none. A code such as EUR.",
  ...describeDoubts(DOUBTS),
};

type Doubts = Findings<keyof typeof DOUBTS>;
type Row = OrderCells & { number: number; code: string; status: string; codes: WonCode[] };

export async function readOrders(context: Context, campaign: Campaign, file: SheetFile, review: Review) {
  const { layout, list } = await openList(file, ORDER_LIST, review);
  if (!list) return { layout, orders: [] };
  const findings = new Findings(review, DOUBTS);
  const rows = await ownRows(context, campaign, list, findings);
  const dateOrder = askDateOrder(
    rows.map(({ number, date }) => ({ row: number, text: date })),
    review,
  );
  const currency = usualCurrency(list, rows, review);
  const reading = dateOrder &&
    currency && { dateOrder, currency, timeZone: campaign.timeZone, now: context.now() };
  const orders = reading ? await ordersIn(context, campaign, rows, reading, findings, review) : [];
  findings.report();
  if (orders.length === 0 && review.isClear)
    review.errors.push({ message: "No order with a code that was won in this campaign is left to import." });
  return { layout, orders };
}

async function ownRows(context: Context, campaign: Campaign, list: List, findings: Doubts): Promise<Row[]> {
  const at = (id: string): number => list.columns.get(id)?.index ?? -1;
  const width = list.header?.cells.length ?? Number.POSITIVE_INFINITY;
  const cellsOf = (row: SheetRow) => {
    const cell = (id: string) => plainText(row.cells[at(id)] ?? "");
    return {
      number: row.number,
      code: plainCode(shownIn(row, at("code"))),
      order: plainText(shownIn(row, at("order"))),
      shownAmount: shownIn(row, at("amount")),
      ...{ amount: cell("amount"), currency: cell("currency"), refunded: cell("refunded") },
      ...{ date: cell("date"), status: cell("status") },
      isHidden: row.isHidden,
      isTooWide: row.cells.slice(width).some(Boolean),
    };
  };
  const all: ReturnType<typeof cellsOf>[] = [];
  for await (const row of list.rows) all.push(cellsOf(row));

  const own: Row[] = [];
  const partsOf = (code: string): string[] =>
    code
      .split(/[,;|]/)
      .map((part) => part.trim())
      .filter(Boolean);
  for (let from = 0; from < all.length; from += SLICE, await nextTurn()) {
    const slice = all.slice(from, from + SLICE);
    const wonCode = wonCodes(
      context,
      campaign.id,
      slice.flatMap(({ code }) => [code, ...partsOf(code)]),
    );
    for (const { isHidden, isTooWide, ...row } of slice) {
      const codes = (wonCode(row.code) ? [row.code] : partsOf(row.code)).flatMap(
        (code) => wonCode(code) ?? [],
      );
      const leavesOut = (name: keyof typeof DOUBTS) =>
        findings.leavesOut(name, row.number, row.code ? quoted(row.code) : "No code.");
      if (isTooWide && leavesOut("extra_cells")) continue;
      if (codes.length === 0) leavesOut("other_codes");
      else if (!(isHidden && leavesOut("hidden_rows"))) own.push({ ...row, codes });
    }
  }
  return own;
}

/** For amounts that name none. Undefined while that is being asked. */
function usualCurrency(list: List, rows: Row[], review: Review): string | undefined {
  const bare = rows.filter((row) => !currencyIn(row.currency) && !currencyIn(row.shownAmount));
  // In a header, only capitals or a sign are a currency: "all" is a word, and ALL is the lek.
  const inHeader = currencyIn(list.columns.get("amount")?.header.replace(/\p{Lu}?\p{Ll}+/gu, " ") ?? "");
  const given = review.answers.currency ?? "";
  if (bare.length === 0 || (inHeader && !given)) return inHeader ?? "EUR";
  return review.ask({
    name: "currency",
    text: "The amounts name no currency. Which is it? For any other, add a column Currency.",
    rows: bare.slice(0, 3).map(({ number, amount }) => wordError({ row: number, message: amount })),
    count: bare.length,
    choices: [...new Set([...USUAL_CURRENCIES, given])]
      .filter(isCurrency)
      .map((value) => ({ value, label: value })),
  });
}

async function ordersIn(
  context: Context,
  campaign: Campaign,
  rows: Row[],
  reading: Reading,
  findings: Doubts,
  review: Review,
): Promise<Reported[]> {
  const byKey = new Map<string, Reported>();
  const keyOfAward = new Map<number, string>();
  for (const [i, row] of rows.entries()) {
    if (i % 200 === 199) await nextTurn();
    const order = orderIn(row, reading);
    if (typeof order === "string") {
      review.errors.push({ row: row.number, message: order });
      continue;
    }
    const leavesOut = (name: keyof typeof DOUBTS) =>
      findings.leavesOut(name, row.number, quoted(row.order || row.code));
    if (STATUSES.unpaid.test(plain(row.status)) && leavesOut("unpaid")) continue;
    if (isBeforeWin(order) && leavesOut("before_win")) continue;
    const single = order.codes.filter(({ isShared }) => !isShared).map(({ awardId }) => awardId);
    const key = order.reference
      ? `#${order.reference}`
      : (keyOfAward.get(single[0] ?? 0) ?? String(single[0]));
    const first = byKey.get(key);
    if (first) {
      if (first.currency !== order.currency)
        review.errors.push({ row: row.number, message: `This order is in ${first.currency} further up.` });
      if (!leavesOut("repeats")) join(first, order, review.answers.repeats === "add");
      continue;
    }
    const earlier = ordersWithCodes(context, order);
    if (earlier.some(({ shop }) => shop !== REPORTED)) {
      leavesOut("from_shop");
      continue;
    }
    const isOther = (each: { reference: string }) =>
      order.reference !== "" && isNumbered(each) && each.reference !== order.reference;
    const isKnown =
      knownOrder(context, campaign.id, { shop: REPORTED, reference: order.reference }) ||
      earlier.some((each) => !isOther(each));
    const isReused = single.some((id) => keyOfAward.has(id)) || (!isKnown && earlier.length > 0);
    // A cancelled order has not used its code up.
    if (isReused && !order.isCancelled && leavesOut("reused_codes")) continue;
    if (isKnown) leavesOut("known");
    byKey.set(key, order);
    for (const id of order.isCancelled ? [] : single) keyOfAward.set(id, key);
  }
  return [...byKey.values()];
}

/** The order, or what is wrong with its row. */
function orderIn(row: Row, reading: Reading): Reported | string {
  try {
    const read = readOrderRow(row, reading);
    if (!read.reference && row.codes.every(({ isShared }) => isShared))
      return `All winners share ${quoted(row.code)}, so the order needs its number.`;
    const status = plain(row.status);
    const refunded = STATUSES.refunded.test(status) ? read.amount : read.refunded;
    return { ...read, refunded, codes: row.codes, isCancelled: STATUSES.cancelled.test(status) };
  } catch (error) {
    if (error instanceof Unreadable) return error.message;
    throw error;
  }
}

function join(first: Reported, further: Reported, addsUp: boolean): void {
  first.codes.push(
    ...further.codes.filter((won) => !first.codes.some(({ awardId }) => awardId === won.awardId)),
  );
  if (!addsUp) return;
  first.amount += further.amount;
  if (further.refunded) first.refunded = (first.refunded ?? 0) + further.refunded;
}
