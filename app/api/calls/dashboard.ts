import { z } from "zod";
import { hasBusyDay, hasHeavyReports, hasManyCampaigns } from "~/domain/analytics/heavy-reads.server";
import { campaignReport, companyReport, companyState } from "~/domain/analytics/reports.server";
import { Refused } from "~/domain/basics/problems";
import { readAside } from "~/domain/basics/read-aside.server";
import { pauseAll } from "~/domain/builder/publish-campaign.server";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { withGoogleTraffic } from "~/domain/integrations/google/google-report.server";
import { latestLeads } from "~/domain/leads/follow-leads.server";
import { type Caller, call, campaignWith, Listing, withRight } from "../call";
import { campaignFields, givenSummary, writeCampaign, writeSummary } from "../shapes/campaign";
import { instant, iso, readDays, sentRange } from "../shapes/dates";
import { givenLead, writeLead } from "../shapes/lead";
import { reportFields, writeReport } from "../shapes/report";

const PAGE_SIZE = 5;
const LATEST_LEADS = 100;

const readState = ({ context, actor }: Caller, which: "all" | "live" | "inactive", page = 0) =>
  readAside(context, hasManyCampaigns(context, actor), companyState, actor, which, [
    page * PAGE_SIZE,
    (page + 1) * PAGE_SIZE,
  ]);

const campaignList = (name: string, which: "live" | "inactive") =>
  call({
    method: "get",
    path: `/dashboard/${name}_campaigns/:page`,
    summary: `List ${name} campaigns, newest first and ${PAGE_SIZE} a page. The first page is 0.`,
    on: withRight("view"),
    reply: z.array(givenSummary),
    beside: { total: z.int() },
    async answer(request) {
      const { page = "" } = request.params;
      if (!/^\d{1,9}$/.test(page)) throw new Refused("Send a whole number. The first page is 0.", "page");
      const { page: rows, total } = await readState(request, which, Number(page));
      return new Listing(
        rows.map((campaign) => writeSummary(campaign, request)),
        { total },
      );
    },
  });

export const dashboardCalls = [
  call({
    method: "get",
    path: "/dashboard",
    summary: "Read how many campaigns are live, and the latest ones",
    on: withRight("view"),
    reply: z.object({
      active: z.int(),
      lastDate: instant.nullable().describe("When the last campaign ended."),
      total_game_visitors: z.int(),
      latestCampaigns: z.array(givenSummary),
    }),
    async answer(request) {
      const { page, live, lastEndedAt, players } = await readState(request, "all");
      return {
        active: live,
        lastDate: iso(lastEndedAt),
        total_game_visitors: players,
        latestCampaigns: page.map((campaign) => writeSummary(campaign, request)),
      };
    },
  }),
  campaignList("active", "live"),
  campaignList("inactive", "inactive"),
  call({
    method: "post",
    path: "/dashboard/pauseAll",
    summary: "Pause every live campaign",
    on: withRight("edit"),
    reply: z.object({ paused: z.int() }),
    answer: ({ context, actor }) => ({ paused: pauseAll(context, actor) }),
  }),
  call({
    method: "post",
    path: "/dashboard/leads_total",
    summary: "Count the leads of all campaigns between two days",
    on: withRight("view"),
    body: sentRange,
    reply: z.object({ total_leads: z.int(), total_game_visitors: z.int(), notes: reportFields.notes }),
    async answer({ context, actor, body }) {
      const days = readDays(body, getCompany(context, actor).timeZone);
      const { figures, problems } = await readAside(
        context,
        hasHeavyReports(context, actor),
        companyReport,
        actor,
        {},
        days,
      );
      return { total_leads: figures.leads, total_game_visitors: figures.players, notes: problems };
    },
  }),
  call({
    method: "get",
    path: "/dashboard/:campaignId/status",
    summary: "Read a campaign with its figures between two days",
    on: campaignWith("view"),
    query: sentRange,
    reply: z.object({
      ...campaignFields,
      ...reportFields,
      leads: z
        .array(givenLead)
        .describe(`The latest ${LATEST_LEADS}. Empty without the right to personal data.`),
    }),
    async answer(request, campaign) {
      const { context, actor, query } = request;
      const days = readDays(query, campaign.timeZone);
      const own = await readAside(
        context,
        hasBusyDay(context, campaign.id),
        campaignReport,
        actor,
        campaign.id,
        days,
      );
      const report = await withGoogleTraffic(context, actor, [campaign], own);
      return {
        ...(await writeCampaign(campaign.id, request, report.figures)),
        ...writeReport(report, report.google?.fallback ?? report.google?.problem),
        leads: latestLeads(context, actor, campaign.id, report.days, LATEST_LEADS).map((lead) =>
          writeLead(context, lead),
        ),
      };
    },
  }),
];
