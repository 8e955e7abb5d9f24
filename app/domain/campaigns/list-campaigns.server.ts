import { and, desc, eq, getTableColumns, isNull } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { dayOf } from "~/domain/basics/places/days";
import { formatDay, formatTime } from "~/domain/basics/places/time-zones";
import { matches } from "~/domain/basics/text/matches.server";
import type { Actor } from "~/domain/companies/access/actor";
import { campaignScope } from "~/domain/companies/access/scope.server";
import { nameOfMember } from "~/domain/companies/accounts/name-of-member.server";
import { type Campaign, campaigns, clients } from "~db/schema";
import { formatOf, nameOfFormat } from "./calendar/doors";
import { campaignUrl } from "./get-campaign.server";
import { isClosedByPlan } from "./plan-locks.server";
import { currentContent } from "./revisions.server";
import { statusOf } from "./status";

/** `clientId` is `OWN` for the campaigns of no client. `search` looks in their names and their clients'. */
export type CampaignFilter = { clientId?: string; search?: string };

export const OWN = "own";

/** The campaigns in the actor's scope, newest first. */
export function listCampaigns(
  context: Context,
  actor: Actor,
  { clientId, search }: CampaignFilter = {},
): Campaign[] {
  const ofClient = clientId === OWN ? isNull(campaigns.clientId) : eq(campaigns.clientId, clientId ?? "");
  return context.db
    .select(getTableColumns(campaigns))
    .from(campaigns)
    .leftJoin(clients, eq(clients.id, campaigns.clientId))
    .where(
      and(
        campaignScope(actor),
        clientId ? ofClient : undefined,
        matches(search, [campaigns.name, clients.name]),
      ),
    )
    .orderBy(desc(campaigns.createdAt))
    .all();
}

export const hasCampaigns = (context: Context, actor: Actor): boolean =>
  context.db.select({ id: campaigns.id }).from(campaigns).where(campaignScope(actor)).get() !== undefined;

/** Which of them are live and which are not, and the one that ended last. */
export function runningState(context: Context, actor: Actor, filter: CampaignFilter = {}) {
  const all = listCampaigns(context, actor, filter);
  const status = (campaign: Campaign) => statusOf(campaign, context.now());
  const [lastEnded] = all.filter((each) => status(each) === "ended").sort((a, b) => b.endsAt - a.endsAt);
  return {
    all,
    live: all.filter((each) => status(each) === "active"),
    scheduled: all.filter((each) => status(each) === "scheduled"),
    inactive: all.filter((each) => status(each) !== "active"),
    lastEnded,
  };
}

export type CampaignSummary = ReturnType<typeof summarize>;

/** What lists and headers show of a campaign, with its dates in its own zone. */
export function summarize(context: Context, campaign: Campaign) {
  const { id, name, language, brand, timeZone } = campaign;
  return {
    id,
    name,
    language,
    brand,
    timeZone,
    sponsor: currentContent(context, campaign).sponsor,
    url: campaignUrl(context, campaign),
    gameId: formatOf(campaign),
    game: nameOfFormat(formatOf(campaign)),
    hasDoors: campaign.calendar !== null,
    status: statusOf(campaign, context.now()),
    isClosed: isClosedByPlan(context, campaign),
    isArchived: campaign.archivedAt !== null,
    runsFrom: formatTime(campaign.startsAt, timeZone),
    runsTo: formatTime(campaign.endsAt, timeZone),
    startsOn: formatDay(campaign.startsAt, timeZone),
    endsOn: formatDay(campaign.endsAt, timeZone),
    /** By the calendar, so it is 0 on the last day only. */
    daysLeft: dayOf(campaign.endsAt, timeZone) - dayOf(context.now(), timeZone),
    addedOn: formatDay(campaign.createdAt, timeZone),
    addedBy: nameOfMember(context, campaign.createdBy),
  };
}
