import { hasHeavyReports } from "~/domain/analytics/heavy-reads.server";
import { jointReport } from "~/domain/analytics/reports.server";
import type { Context } from "~/domain/basics/context";
import { formatDay } from "~/domain/basics/places/time-zones";
import { readAside } from "~/domain/basics/read-aside.server";
import { type AgendaLine, agendaOf } from "~/domain/builder/attention/agenda.server";
import { listDrafts } from "~/domain/builder/wizard/drafts.server";
import { runningState } from "~/domain/campaigns/list-campaigns.server";
import type { Actor } from "~/domain/companies/access/actor";
import { can } from "~/domain/companies/access/actor";
import { withGoogleTraffic } from "~/domain/integrations/google/google-report.server";
import {
  type ClientFilter,
  campaignRows,
  clientFilter,
  nameOfClient,
} from "../campaigns/campaign-rows.server";

const MOST_LINES = 50;

export async function loadOverview(context: Context, actor: Actor, search: string) {
  const isHeavy = hasHeavyReports(context, actor);
  const { counted, ...overview } = await readAside(context, isHeavy, readOverview, actor, search);
  return { ...overview, report: await withGoogleTraffic(context, actor, counted, overview.report) };
}

export function readOverview(context: Context, actor: Actor, search: string) {
  const query = new URLSearchParams(search);
  const problems: string[] = [];
  const client = clientFilter(context, actor, query, problems);
  const { all, live, lastEnded } = runningState(context, actor, client);
  const report = jointReport(context, actor, all, Object.fromEntries(query));
  const listed = all.filter(({ archivedAt }) => archivedAt === null);
  const latest = campaignRows(context, listed, client).rows;
  const agenda = agendaOf(context, actor, all);
  const faults = agenda.filter(({ urgency }) => urgency === "fault");
  const today = agenda.filter(({ urgency }) => urgency !== "later");
  const liveIn = (lines: AgendaLine[]): number => {
    const named = new Set(lines.flatMap(({ campaign, alike }) => [campaign, ...alike]));
    return live.filter((campaign) => named.has(campaign)).length;
  };
  return {
    agenda: {
      today: describeLines(today, client),
      later: describeLines(
        agenda.filter(({ urgency }) => urgency === "later"),
        client,
      ),
      faults: faults.length,
    },
    counted: all.map(({ id, companyId, slug, state }) => ({ id, companyId, slug, state })),
    running: live.length,
    // With only tasks, they are still running great.
    troubled: liveIn(faults) > 0 ? liveIn(today) : 0,
    lastEndedOn: lastEnded && formatDay(lastEnded.endsAt, lastEnded.timeZone),
    client,
    report: { ...report, problems: [...problems, ...report.problems] },
    isNew: all.length === 0 && !client.clientId,
    hasPublished: all.some(({ state }) => state !== "draft"),
    latest,
    hasMore: all.length > latest.length || Boolean(client.clientId),
    drafts: listDrafts(context, actor),
    canCreate: can(actor, "create-campaign"),
    canEdit: can(actor, "edit"),
  };
}

function describeLines(lines: AgendaLine[], client: ClientFilter) {
  return {
    total: lines.length,
    lines: lines.slice(0, MOST_LINES).map(({ key, urgency, text, remedy, campaign, alike }) => ({
      ...{ key, urgency, text, remedy },
      id: campaign.id,
      name: campaign.name,
      client: nameOfClient(client, campaign),
      alike: alike.length,
    })),
  };
}
