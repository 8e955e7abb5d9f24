// The amounts, currency and date of one row of a list of orders.
import { DateTime } from "luxon";
import { isExponent } from "~/domain/basics/sheets/cell-looks";
import {
  type DateOrder,
  readAmount,
  readDate,
  readWholeNumber,
  Unreadable,
} from "~/domain/basics/sheets/read-cells";
import { quoted } from "~/domain/basics/sheets/review";
import { isCurrency, MAX_AMOUNT, toSmallestUnit } from "~/domain/basics/text/money";
import { DAY } from "~/platform/clock";
import { MAX_REFERENCE, plainReference } from "./report-order.server";

/** By the meaning's id. `shownAmount` has the currency that a spreadsheet's format gives it. */
export type OrderCells = Record<
  "order" | "amount" | "shownAmount" | "currency" | "refunded" | "date",
  string
>;

export type Reading = { currency: string; dateOrder: DateOrder; timeZone: string; now: number };

/** A spreadsheet has given the order's number thousands or decimals. */
const AS_A_NUMBER = /^[1-9](\d{0,2}([,.'’\s]\d{3})+([.,]00?)?|\d{0,14}[.,]00?)$/;

const SIGNS: Record<string, string> = { "€": "EUR", "£": "GBP", "FR.": "CHF", US$: "USD", EURO: "EUR" };

/** A dollar sign alone names none. */
export function currencyIn(text: string): string | undefined {
  const words = text.toUpperCase().match(/€|£|\bFR\.|US\$|[A-Z]+/g) ?? [];
  return words.map((word) => SIGNS[word] ?? word).find(isCurrency);
}

function readMoney(cell: string, currency: string): number {
  const figure = cell.replace(new RegExp(`${currency}(?![a-z])|euro|US(?=\\$)`, "i"), "");
  if (isExponent(cell))
    throw new Unreadable("may have been rounded by the spreadsheet: format the column as a number");
  const amount = readAmount(figure);
  if (amount > MAX_AMOUNT) throw new Unreadable("is too large");
  return toSmallestUnit(amount, currency);
}

function readTime(cell: string, { dateOrder, timeZone: zone, now }: Reading): number {
  const local = readDate(cell.replace(/(?<=:\d\d) (?=[+-]\d\d:?\d\d$)/, ""), dateOrder, zone, "00:00");
  const instant = DateTime.fromISO(local, { zone }).toMillis();
  if (instant > now + DAY) throw new Unreadable("is in the future");
  return instant;
}

/** Throws `Unreadable` with a whole sentence. */
export function readOrderRow(cells: OrderCells, reading: Reading) {
  function read<Value>(label: string, cell: string, reader: (cell: string) => Value): Value | undefined {
    try {
      return cell ? reader(cell) : undefined;
    } catch (error) {
      throw error instanceof Unreadable
        ? new Unreadable(`${label} ${quoted(cell)} ${error.message}.`)
        : error;
    }
  }
  const named = read("Currency", cells.currency, (cell) => {
    if (cell !== "$" && !currencyIn(cell)) throw new Unreadable("is not a currency's code, such as EUR");
    return currencyIn(cell);
  });
  const currency = named ?? currencyIn(cells.shownAmount) ?? reading.currency;
  const amount = read("Amount", cells.amount, (cell) => {
    if (/^[^\d]*[-−(]/.test(cell))
      throw new Unreadable("is negative: put a refund into the order's own row, under Refunded");
    if ((currencyIn(cell) ?? currency) !== currency) throw new Unreadable(`is not in ${currency}`);
    return readMoney(cell, currency);
  });
  if (amount === undefined) throw new Unreadable("The amount is missing.");
  const refunded = read("Refunded", cells.refunded.replace(/^[-–—]$/, ""), (cell) => {
    const back = readMoney(cell.replace(/^([^\d]*)[-−]/, "$1"), currency);
    if (back > amount) throw new Unreadable("is more than the amount");
    return back;
  });
  const reference = read("Order number", cells.order, (cell) => {
    if (isExponent(cell)) throw new Unreadable("was cut short by the spreadsheet: format the column as text");
    if (cell.length > MAX_REFERENCE) throw new Unreadable(`has more than ${MAX_REFERENCE} characters`);
    return AS_A_NUMBER.test(cell) ? String(readWholeNumber(cell)) : plainReference(cell);
  });
  const orderedAt = read("Date", cells.date, (cell) => readTime(cell, reading));
  return { reference: reference ?? "", currency, amount, refunded, orderedAt };
}
