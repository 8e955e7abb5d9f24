import type { Context } from "~/domain/basics/context";
import { countryOptions } from "~/domain/basics/places/countries";
import { formatDay } from "~/domain/basics/places/time-zones";
import { returningOf } from "~/domain/campaigns/returning";
import { formOfRules } from "~/domain/leads/entry-rules-schema";
import { erasureDueAt } from "~/domain/leads/retention.server";
import { BURST_MINUTES } from "~/platform/rate-limit";
import type { Campaign } from "~db/schema";

export function describeEntryRules(context: Context, campaign: Campaign) {
  const { entryRules, timeZone } = campaign;
  const perMinute = context.settings.entriesPerMinute;
  const dueAt = erasureDueAt(context, campaign);
  return {
    fields: formOfRules({ ...entryRules, returning: returningOf(campaign) }),
    hasRounds: campaign.calendar !== null,
    countries: countryOptions(),
    timeZone,
    rate: `${(perMinute * BURST_MINUTES).toLocaleString("en")} entries at once, then ${perMinute.toLocaleString("en")} a minute`,
    erasedOn: dueAt === undefined ? undefined : formatDay(dueAt, timeZone),
  };
}
