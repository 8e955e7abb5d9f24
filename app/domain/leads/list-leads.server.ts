import { and, count, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { chooseFrom, readPage } from "~/domain/basics/paging";
import { formatTime } from "~/domain/basics/places/time-zones";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { isStanding } from "~/domain/prizes/awards/award-prize.server";
import { alphabetically, folded } from "~db/fold";
import { awards, leads } from "~db/schema";
import type { LeadFilter } from "./filter-leads.server";
import { countLeads, filterLeads, hasConsent } from "./filter-leads.server";
import { idsBySample, idsBySorting } from "./ids-in-order.server";
import type { LeadColumn } from "./lead-columns.server";
import { leadColumns, optInsEverAsked } from "./lead-columns.server";
import { readLeads } from "./read-leads.server";
import { groupName } from "./source-groups.server";

const PAGE_SIZE = 10;

/** As in the page's query string. */
export type LeadQuery = LeadFilter & Partial<Record<"page" | "sort" | "order", string | null>>;

const sortKeysWith = (columns: LeadColumn[]): Record<string, SQL> => ({
  name: alphabetically(leads.name),
  email: alphabetically(leads.email),
  ...Object.fromEntries(columns.map(({ id, sortKey }) => [id, sortKey])),
  marketing: hasConsent,
  prize: sql`(select ${folded(awards.prizeName)} from ${awards}
    where ${awards.leadId} = ${leads.id} and ${isStanding}) collate nocase`,
  source: alphabetically(leads.source),
  entered: sql`${leads.createdAt}`,
});

/** One page of a campaign's leads, by default the newest. `problems` says what it could not make sense of. */
export function listLeads(context: Context, actor: Actor, campaignId: string, query: LeadQuery) {
  const { db } = context;
  const campaign = getCampaign(context, actor, campaignId, "see-personal-data");
  const columns = leadColumns(context, campaign);
  const problems: string[] = [];
  const sortKeys = sortKeysWith(columns);
  const sort = chooseFrom(Object.keys(sortKeys), query.sort, "entered", "column to sort by", problems);
  const order = chooseFrom(
    ["asc", "desc"],
    query.order,
    sort === "entered" ? "desc" : "asc",
    "order",
    problems,
  );

  const filter = filterLeads(context, campaign, columns, query);
  const which = and(eq(leads.campaignId, campaign.id), filter);
  const total = filter
    ? (db.select({ n: count() }).from(leads).where(which).get()?.n ?? 0)
    : countLeads(context, campaign.id);
  const page = readPage(query.page, total, PAGE_SIZE, problems);

  const size = Math.min(page.size, total - page.offset);
  const from = order === "asc" ? page.offset : total - page.offset - size;
  const stretch = { which, key: sortKeys[sort] as SQL, total, from, size };
  // An index has them in the order of their entry.
  const ids = (sort !== "entered" && idsBySample(db, stretch)) || idsBySorting(db, stretch);
  if (order === "desc") ids.reverse();
  const rows = readLeads(context, {
    which: inArray(leads.id, ids),
    order: sql`${leads.id}`,
    limit: PAGE_SIZE,
  })
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((lead) => {
      const { id, name, email, marketing, awards } = lead;
      const cells = columns.map((column) => column.of(lead));
      const enteredAt = formatTime(lead.createdAt, campaign.timeZone, "dd-MM-yyyy HH:mm");
      return { id, name, email, marketing, awards, cells, source: groupName(lead.source), enteredAt };
    });
  const own = columns.map(({ id, header }) => ({ id, header }));
  return {
    page,
    columns: own,
    optIns: optInsEverAsked(context, campaign).map(({ id, name }) => ({ id, name })),
    rows,
    sort,
    order,
    search: query.q?.trim() ?? "",
    winnersOnly: query.show === "winners",
    problems,
  };
}
