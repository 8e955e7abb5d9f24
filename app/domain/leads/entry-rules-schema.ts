import { z } from "zod";
import * as field from "~/domain/basics/fields";
import { isCountry } from "~/domain/basics/places/countries";
import { type EntryRules, USUAL_NETWORK_LIMITS } from "~/domain/campaigns/entry-rules";
import { MAX_NETWORK_LIMIT } from "~/domain/campaigns/network-limits";
import { MAX_PLAYS } from "~/domain/campaigns/returning";

const USUAL_HOUR = 8;

export const entryRulesSchema = z
  .object({
    limit: z.enum(["once", "daily", "unlimited", "returning"], "Choose how often a person may enter."),
    plays: field.wholeNumber(1, MAX_PLAYS).optional(),
    per: z.enum(["day", "week", "campaign"], "Choose a period.").default("day"),
    reminds: field.checkbox,
    reminderHour: field.wholeNumber(0, 23).optional(),
    networks: z.enum(["limited", "event", "unlimited"], "Choose what one network may do.").default("limited"),
    networkWins: field.wholeNumber(1, MAX_NETWORK_LIMIT).optional(),
    rankedTries: field.wholeNumber(1, MAX_NETWORK_LIMIT).optional(),
    refusesDisposable: field.checkbox,
    limitsCountries: field.checkbox,
    countries: z
      .array(z.string())
      .refine((codes) => codes.every(isCountry), "Choose countries from the list.")
      .default([]),
    confirmsAddress: field.checkbox,
    hasDoubleOptIn: field.checkbox,
    retentionDays: field.wholeNumber(1, 3650).optional(),
  })
  .refine((form) => !form.limitsCountries || form.countries.length > 0, {
    path: ["countries"],
    error: "Choose at least one country.",
  })
  .refine((form) => form.limit !== "returning" || !form.reminds || form.per !== "campaign", {
    path: ["reminds"],
    error: "Reminders need plays that come anew each day or week.",
  });

export type EntryRulesForm = z.infer<typeof entryRulesSchema>;

export function formOfRules({ returning, networkLimits, isAtEvent, ...rules }: EntryRules) {
  const networks: EntryRulesForm["networks"] = networkLimits ? "limited" : isAtEvent ? "event" : "unlimited";
  const { wins, tries } = networkLimits ?? USUAL_NETWORK_LIMITS;
  const { plays = 1, per = "day", reminderHour = null } = returning ?? {};
  return {
    ...rules,
    limit: returning ? ("returning" as const) : rules.limit,
    plays,
    per,
    reminds: reminderHour !== null,
    reminderHour: reminderHour ?? USUAL_HOUR,
    networks,
    networkWins: wins,
    rankedTries: tries,
    limitsCountries: rules.countries.length > 0,
  };
}

export function rulesOfForm({
  limit,
  plays = 1,
  per,
  reminds,
  reminderHour = USUAL_HOUR,
  networks,
  networkWins: wins = USUAL_NETWORK_LIMITS.wins,
  rankedTries: tries = USUAL_NETWORK_LIMITS.tries,
  limitsCountries,
  countries,
  retentionDays,
  ...rest
}: EntryRulesForm): EntryRules {
  return {
    ...rest,
    ...(limit === "returning"
      ? { limit: "once", returning: { plays, per, reminderHour: reminds ? reminderHour : null } }
      : { limit }),
    ...(networks === "limited" && { networkLimits: { wins, tries } }),
    ...(networks === "event" && { isAtEvent: true }),
    countries: limitsCountries ? [...new Set(countries)] : [],
    retentionDays: retentionDays ?? null,
  };
}
