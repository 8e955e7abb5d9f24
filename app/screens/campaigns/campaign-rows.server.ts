import { lifetimeOf } from "~/domain/analytics/read-totals.server";
import type { Context } from "~/domain/basics/context";
import { chooseFrom, readPage } from "~/domain/basics/paging";
import { concernsOf } from "~/domain/builder/attention/attention.server";
import { troubleIn } from "~/domain/builder/attention/concern";
import { listCampaigns, OWN, summarize } from "~/domain/campaigns/list-campaigns.server";
import type { Actor } from "~/domain/companies/access/actor";
import { clientOptions } from "~/domain/companies/clients/find-client.server";
import type { Campaign } from "~db/schema";

const PAGE_SIZE = 5;

export type CampaignRow = ReturnType<typeof campaignRows>["rows"][number];

export type ClientFilter = ReturnType<typeof clientFilter>;

type Paging = { typedPage?: string | null; size?: number; problems?: string[] };

/** Nothing for a member who has no clients to tell apart. */
export const nameOfClient = ({ options }: ClientFilter, { clientId }: Campaign): string | null =>
  options.find(({ value }) => value === (clientId ?? OWN))?.label ?? null;

/** One page of campaigns that the caller has listed in the actor's scope. */
export function campaignRows(
  context: Context,
  campaigns: Campaign[],
  client: ClientFilter,
  { typedPage, size = PAGE_SIZE, problems = [] }: Paging = {},
) {
  const page = readPage(typedPage, campaigns.length, size, problems);
  const rows = campaigns.slice(page.offset, page.offset + page.size).map((campaign) => ({
    ...summarize(context, campaign),
    client: nameOfClient(client, campaign),
    trouble: troubleIn(concernsOf(context, campaign)) ?? null,
    counts: lifetimeOf(context, campaign.id),
  }));
  return { page, rows };
}

/** One page of those that are not archived. */
export function editableCampaigns(context: Context, actor: Actor, search: string) {
  const query = new URLSearchParams(search);
  const listed = listCampaigns(context, actor).filter(({ archivedAt }) => archivedAt === null);
  return campaignRows(context, listed, clientFilter(context, actor, query), { typedPage: query.get("page") });
}

/** The filter by client. It has no options where there is nothing to choose. */
export function clientFilter(
  context: Context,
  actor: Actor,
  query: URLSearchParams,
  problems: string[] = [],
) {
  const clients = clientOptions(context, actor).map(({ value, label }) => ({ value: value || OWN, label }));
  const clientId = chooseFrom(
    ["", ...clients.map(({ value }) => value)],
    query.get("client"),
    "",
    "client",
    problems,
  );
  return { clientId, options: clients.length > 1 ? [{ value: "", label: "All clients" }, ...clients] : [] };
}
