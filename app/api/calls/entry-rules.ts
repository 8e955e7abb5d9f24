import { z } from "zod";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { returningOf } from "~/domain/campaigns/returning";
import { entryRulesSchema, formOfRules } from "~/domain/leads/entry-rules-schema";
import { updateEntryRules } from "~/domain/leads/update-entry-rules.server";
import type { Campaign } from "~db/schema";
import { call, campaignWith } from "../call";

const PATH = "/campaign/:campaignId/entry_rules";

const rules = z.object({
  limit: z.enum(["once", "daily", "unlimited", "returning"]).describe("A calendar's is always returning."),
  plays: z.int().describe("For returning players: how many each has in a period."),
  per: z.enum(["day", "week", "campaign"]),
  reminder_hour: z
    .int()
    .nullable()
    .describe("From 0 to 23, in the campaign's zone. Null offers no reminders."),
  networks: z
    .enum(["limited", "event", "unlimited"])
    .describe("event has no limits either, and does not report a burst from one network."),
  network_wins: z
    .int()
    .describe(
      "If limited: the most wins from one network in 24 hours that are not held. After its first limited prize, a network is also held past half of the limited instant stock on offer, in all or for the day. Loopback is exempt from that half.",
    ),
  ranked_tries: z.int().describe("If limited: the games from one network in 24 hours that are ranked."),
  refuses_disposable: z.boolean(),
  countries: z.array(z.string()).describe("Empty lets every country in."),
  confirms_address: z.boolean(),
  has_double_opt_in: z.boolean(),
  retention_days: z.int().nullable(),
});

function writeRules(campaign: Campaign): z.infer<typeof rules> {
  const form = formOfRules({ ...campaign.entryRules, returning: returningOf(campaign) });
  return {
    limit: form.limit,
    plays: form.plays,
    per: form.per,
    reminder_hour: form.reminds ? form.reminderHour : null,
    networks: form.networks,
    network_wins: form.networkWins,
    ranked_tries: form.rankedTries,
    refuses_disposable: form.refusesDisposable,
    countries: form.countries,
    confirms_address: form.confirmsAddress,
    has_double_opt_in: form.hasDoubleOptIn,
    retention_days: form.retentionDays,
  };
}

const readRules = (sent: z.infer<typeof rules>) =>
  entryRulesSchema.parse({
    ...sent,
    reminds: sent.reminder_hour !== null,
    reminderHour: sent.reminder_hour ?? undefined,
    networkWins: sent.network_wins,
    rankedTries: sent.ranked_tries,
    refusesDisposable: sent.refuses_disposable,
    limitsCountries: sent.countries.length > 0,
    confirmsAddress: sent.confirms_address,
    hasDoubleOptIn: sent.has_double_opt_in,
    retentionDays: sent.retention_days ?? undefined,
  });

export const entryRuleCalls = [
  call({
    method: "get",
    path: PATH,
    summary: "Read who may enter, and how often",
    on: campaignWith("view"),
    reply: rules,
    answer: (_, campaign) => writeRules(campaign),
  }),
  call({
    method: "put",
    path: PATH,
    summary: "Change who may enter, and how often",
    on: campaignWith("edit"),
    body: rules.partial(),
    names: {
      reminds: "reminder_hour",
      reminderHour: "reminder_hour",
      networkWins: "network_wins",
      rankedTries: "ranked_tries",
      confirmsAddress: "confirms_address",
      hasDoubleOptIn: "has_double_opt_in",
      retentionDays: "retention_days",
    },
    reply: rules,
    answer({ context, actor, body }, campaign) {
      updateEntryRules(context, actor, campaign.id, readRules({ ...writeRules(campaign), ...body }));
      return writeRules(getCampaign(context, actor, campaign.id, "view"));
    },
  }),
];
