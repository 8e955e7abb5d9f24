import type { Context } from "~/domain/basics/context";
import { listDrafts } from "~/domain/builder/wizard/drafts.server";
import { listCampaigns } from "~/domain/campaigns/list-campaigns.server";
import { statusOf } from "~/domain/campaigns/status";
import { type Actor, can } from "~/domain/companies/access/actor";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { campaignRows, clientFilter } from "./campaign-rows.server";
import { fitsQuery, listOptions, readListQuery, sortCampaigns } from "./list-query.server";
import { timelineOf } from "./timeline.server";

const TABLES_OF = { tables: ["live", "inactive"], archive: ["archived"], timeline: [] } as const;

export function loadLists(context: Context, actor: Actor, search: string) {
  const params = new URLSearchParams(search);
  const now = context.now();
  const problems: string[] = [];
  const client = clientFilter(context, actor, params, problems);
  const query = readListQuery(params, problems);
  const found = listCampaigns(context, actor, { clientId: client.clientId, search: query.search }).filter(
    (campaign) => fitsQuery(campaign, query, now),
  );
  const listed = found.filter(({ archivedAt }) => archivedAt === null);
  const groups = {
    live: listed.filter((campaign) => statusOf(campaign, now) === "active"),
    inactive: listed.filter((campaign) => statusOf(campaign, now) !== "active"),
    archived: found.filter(({ archivedAt }) => archivedAt !== null),
  };
  const ruledOut = query.status && (query.status === "active" ? "inactive" : "live");
  const names = TABLES_OF[query.view].filter((name) => name !== ruledOut);
  const tables = names.map((name) => ({
    name,
    ...campaignRows(context, sortCampaigns(context, groups[name], query, client), client, {
      typedPage: params.get(name),
      size: Number(query.size),
      problems,
    }),
  }));
  const isFiltered = Boolean(query.search || client.clientId || query.status || query.game);
  const { timeZone } = getCompany(context, actor);
  return {
    tables,
    timeline:
      query.view === "timeline" ? timelineOf(found, client, params, { now, timeZone }, problems) : null,
    archived: groups.archived.length,
    query,
    client,
    options: listOptions(),
    problems,
    isFiltered,
    hasAny: isFiltered || found.length > 0,
    drafts: query.view === "tables" ? listDrafts(context, actor) : [],
    rights: { canEdit: can(actor, "edit"), canCreate: can(actor, "create-campaign") },
  };
}
