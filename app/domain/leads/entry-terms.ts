import { WORDS } from "~/domain/basics/languages/words";
import { countryName } from "~/domain/basics/places/countries";
import { calendarTerms } from "~/domain/campaigns/calendar/words";
import type { Content } from "~/domain/campaigns/content";
import { HOURS_TO_CONFIRM } from "~/domain/campaigns/entry-rules";
import { returningOf } from "~/domain/campaigns/returning";
import { codeTerms } from "./entry-codes/typed-code";
import { ENTRY_WORDS } from "./entry-words";
import { RETURNING_WORDS } from "./returning-words";

function returningTerm(content: Content): string | undefined {
  const words = RETURNING_WORDS[content.language].terms;
  const returning = returningOf(content);
  const zone = content.timeZone;
  if (content.calendar) return words.rounds({ zone });
  return returning && words[returning.per]({ count: returning.plays, zone });
}

/** Who may enter and how often, for the facts above the terms, in the content's language. */
export function entryTerms(content: Content): string[] {
  const { entryRules: rules, language, timeZone } = content;
  const words = ENTRY_WORDS[language].terms;
  const limits = {
    once: WORDS[language].legal.oneEntry,
    daily: words.daily({ zone: timeZone }),
    unlimited: words.unlimited,
  };
  const countries = rules.countries.map((code) => countryName(code, language)).join(", ");
  return [
    returningTerm(content) ?? limits[rules.limit],
    ...calendarTerms(content),
    ...codeTerms(rules.codes, language),
    countries && words.countries({ names: countries }),
    rules.refusesDisposable && words.noDisposable,
    rules.confirmsAddress && words.confirm({ hours: HOURS_TO_CONFIRM }),
    rules.retentionDays && words.retention({ days: rules.retentionDays }),
  ].filter((term): term is string => Boolean(term));
}
