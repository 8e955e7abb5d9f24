import { formatsOf } from "./formats";
import { REPORT_WORDS } from "./report-words";
import type { Summary } from "./summary.server";

export type KeyFigure = { label: string; value: string; before?: string; change?: string; trend: number };

const COUNTS = ["visitors", "players", "leads", "conversion", "consents", "wins", "redeemed"] as const;

/** The same for the page and the mail. A share, and a figure that was nought, have no change in percent. */
export function keyFigures({ holder, now, before }: Summary): KeyFigure[] {
  const words = REPORT_WORDS[holder.language];
  const { count, percent, money } = formatsOf(holder.language);
  const figure = (label: string, format: (value: number) => string, is: number, was?: number) => ({
    label,
    value: format(is),
    before: was === undefined ? undefined : words.before({ value: format(was) }),
    change:
      was && format !== percent
        ? percent((100 * (is - was)) / was, { signDisplay: "exceptZero" })
        : undefined,
    trend: Math.sign(is - (was ?? is)),
  });
  return [
    ...COUNTS.map((name) =>
      figure(words.figure[name], name === "conversion" ? percent : count, now[name], before?.[name]),
    ),
    ...now.revenue.map(({ currency, revenue }) => {
      const was = before && (before.revenue.find((each) => each.currency === currency)?.revenue ?? 0);
      return figure(words.figure.revenue, (amount) => money(amount, currency), revenue, was);
    }),
  ];
}
