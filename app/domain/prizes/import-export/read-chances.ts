// A column of chances. "5%" and "1 in 20" speak for themselves, while a bare number needs a unit.

import { idsOf } from "~/domain/basics/ids-of";
import { isDateLike } from "~/domain/basics/sheets/cell-looks";
import type { Column } from "~/domain/basics/sheets/meanings";
import { Unreadable } from "~/domain/basics/sheets/read-cells";
import { type SheetRow, shownIn } from "~/domain/basics/sheets/read-sheet.server";
import { type Review, wordError } from "~/domain/basics/sheets/review";
import { plainText } from "~/domain/basics/text/typed-text";
import { expectedWinners, type Odds, readOdds, writeOdds } from "~/domain/prizes/catalogue/odds";
import { formatOdds } from "~/domain/prizes/catalogue/prize-terms";

export const CHANCE_UNITS = {
  percent: "Percentages",
  share: "Shares of 1",
  "one-in": "One in so many",
  "per-mille": "So many in 1,000",
};

export type ChanceUnit = keyof typeof CHANCE_UNITS;

const BARE = /^((\d*[.,])?\d+(e[+-]?\d+)?|[1-9]\d{0,2}([,.'’\s]\d{3})+)$/i;
const SAYS_PERCENT = /%|per ?cent|pro[zc]ent|pourcent|porcentaje|por ciento|\bpct\b/i;
const SAYS_ONE_IN = /\b(1|one)[ _]?(in|:|\/|zu|von|sur|su|de|op|out of)/i;
const SAYS_PER_MILLE = /‰|(pro|per|pour|por) ?mil(le)?\b/i;
/** As "per 1,000" does, or the example in "Odds (1:100)". */
const NAMES_A_SCALE = /\d[,.'’ ]?00/;
const AS_PERCENT = { percent: 1, share: 100, "per-mille": 0.1 };

/** A number's format can hold its unit, as "1 in "0 and 0"%" do. */
export function chanceIn(row: SheetRow, column: number): string {
  const [value, shown] = [plainText(row.cells[column] ?? ""), shownIn(row, column)];
  if (!BARE.test(value) || BARE.test(shown)) return value;
  return shown.endsWith("%") ? `${value}%` : readOdds(shown) ? shown : value;
}

function oddsOf(bare: string, unit: ChanceUnit): Odds | undefined {
  if (unit === "one-in") return readOdds(bare);
  const percent = Number(bare.replace(",", ".")) * AS_PERCENT[unit];
  // A spreadsheet's =1/300 has no end to its decimals.
  const oneIn = Math.round(100 / percent);
  return readOdds(Math.abs(oneIn * percent - 100) < 1e-5 ? String(oneIn) : `${percent.toFixed(5)}%`);
}

/** From the header, or else by asking. Undefined until there is an answer. */
export function chanceUnitOf(column: Column, rows: SheetRow[], review: Review): ChanceUnit | undefined {
  const cells = rows.map((row) => ({ row: row.number, text: chanceIn(row, column.index) }));
  const hasScale = NAMES_A_SCALE.test(column.header);
  const mayBePerMille =
    hasScale || SAYS_PER_MILLE.test(column.header) || review.answers.chance_unit === "per-mille";
  const units = idsOf(CHANCE_UNITS).filter((unit) => unit !== "per-mille" || mayBePerMille);
  const bare = cells.filter(({ text }) => BARE.test(text) && units.some((unit) => oddsOf(text, unit)));
  const fitsAll = (unit: ChanceUnit): boolean => bare.every(({ text }) => oddsOf(text, unit));
  if (bare.length === 0) return "one-in";
  if (review.answers.chance_unit === undefined) {
    if (SAYS_PERCENT.test(column.header)) return "percent";
    if (SAYS_PER_MILLE.test(column.header)) return "per-mille";
    const makeAWhole = bare.length > 2 && bare.reduce((sum, { text }) => sum + Number(text), 0) === 100;
    const isOddsAlone = column.key === "odds" && !makeAWhole && !cells.some(({ text }) => text.endsWith("%"));
    const isPlain = fitsAll("one-in") && (isOddsAlone || !fitsAll("percent"));
    if (!hasScale && (SAYS_ONE_IN.test(column.header) || isPlain)) return "one-in";
  }
  const choices = (units.some(fitsAll) ? units.filter(fitsAll) : units).flatMap((value) => {
    const text = bare.find((each) => oddsOf(each.text, value))?.text ?? "";
    const odds = oddsOf(text, value);
    return odds
      ? {
          value,
          label: CHANCE_UNITS[value],
          hint: `${text} is ${formatOdds(odds)}: ${expectedWinners(odds)}`,
        }
      : [];
  });
  return review.ask({
    name: "chance_unit",
    text: `The chances are bare numbers. ${choices.length > 1 ? "What do they stand for?" : "Only one reading fits them all. Is it right?"}`,
    rows: bare.slice(0, 3).map(({ row, text }) => wordError({ row, message: text })),
    count: bare.length,
    choices,
  }) as ChanceUnit | undefined;
}

export function readChance(cell: string, unit: ChanceUnit): string {
  const percent = /^(\S+?)\s*%$/.exec(cell)?.[1] ?? "";
  const odds = BARE.test(cell)
    ? oddsOf(cell, unit)
    : BARE.test(percent)
      ? oddsOf(percent, "percent")
      : readOdds(cell);
  if (odds) return writeOdds(odds);
  throw new Unreadable(
    isDateLike(cell)
      ? 'looks like a chance that the spreadsheet turned into a date: write it as "1 in 10"'
      : "is not a chance such as 1/10, 1 in 10 or 10%",
  );
}
