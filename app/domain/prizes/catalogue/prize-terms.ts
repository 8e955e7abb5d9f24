// How a prize's terms are named and worded, for marketers and visitors alike.
import { numberFormat } from "~/domain/basics/text/formats";
import type { Prize } from "~db/schema";
import type { Odds } from "./odds";

export const DRAW_TYPES = {
  odds: { name: "Instant win", summary: "Each entry has a set chance." },
  moments: { name: "Winning moments", summary: "Spread secretly over its dates." },
  draw: { name: "Prize draw", summary: "Drawn among all entries." },
  scores: { name: "Best scores", summary: "The top of the list wins." },
  everyone: { name: "Everyone", summary: "For all who win nothing else." },
};

export const VALUE_TYPES = {
  percent: "Discount(%)",
  EUR: "Value (EUR)",
  CHF: "Value (CHF)",
  USD: "Value (USD)",
  GBP: "Value (GBP)",
};

export const REQUIREMENTS = {
  none: "Just enter",
  finish: "Finish the game",
  score: "Reach a score",
  result: "Get a result",
};

export const CODE_SOURCES = { generated: "Generated", pool: "From a file", shared: "One for all" };

export const USUAL_ODDS = ["10", "50", "100"] as const;

export type DrawType = keyof typeof DRAW_TYPES;
export type ValueType = keyof typeof VALUE_TYPES;

export type Requirement = keyof typeof REQUIREMENTS;
export type CodeSource = keyof typeof CODE_SOURCES;

/** Always both ways, as in "1 in 1,000 (0.1%)": either alone is easily misread. */
export function formatOdds({ oddsWins, oddsOf }: Odds, locale = "en", outOf = "in"): string {
  const percent = numberFormat(locale, { style: "percent", maximumSignificantDigits: 3 }).format(
    oddsWins / oddsOf,
  );
  return `${oddsWins.toLocaleString(locale)} ${outOf} ${oddsOf.toLocaleString(locale)} (${percent})`;
}

export function formatValue(
  { valueType, amount }: Pick<Prize, "valueType" | "amount">,
  locale = "en",
): string {
  if (amount === null) return "";
  if (valueType === "percent")
    return numberFormat(locale, { style: "percent", maximumFractionDigits: 2 }).format(amount / 100);
  const minimumFractionDigits = Number.isInteger(amount) ? 0 : 2;
  return numberFormat(locale, { style: "currency", currency: valueType, minimumFractionDigits }).format(
    amount,
  );
}

/** The value to show beside the name: none if the name has it already, as "10% off" does. */
export function valueBesideName(prize: Pick<Prize, "name" | "valueType" | "amount">, locale = "en"): string {
  return prize.name.match(/\d+(\.\d+)?/g)?.some((figure) => Number(figure) === prize.amount)
    ? ""
    : formatValue(prize, locale);
}
