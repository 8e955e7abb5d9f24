import type { Language } from "~/domain/basics/languages/languages";
import { WORDS } from "~/domain/basics/languages/words";
import type { Range } from "~/domain/basics/places/days";
import { formatMoney } from "~/domain/basics/text/money";
import { DAY } from "~/platform/clock";

export function formatsOf(language: Language) {
  const { locale } = WORDS[language];
  const days = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });
  return {
    count: (value: number) => value.toLocaleString(locale),
    percent: (value: number, options?: Intl.NumberFormatOptions) =>
      (value / 100).toLocaleString(locale, { style: "percent", maximumFractionDigits: 1, ...options }),
    seconds: (value: number) =>
      value.toLocaleString(locale, { style: "unit", unit: "second", maximumFractionDigits: 1 }),
    money: (amount: number, currency: string) => formatMoney(amount, currency, locale),
    period: ({ from, to }: Range) => days.formatRange(from * DAY, to * DAY),
  };
}
