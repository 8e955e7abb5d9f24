// Past certain sizes, the built server reads in a thread of its own. It must say what the operations say here.
import { expect, test } from "vitest";
import { setClientReportLink } from "~/domain/analytics/client-report/share-report.server";
import { hasBusyDay, hasManyCampaigns } from "~/domain/analytics/heavy-reads.server";
import { miscounts, rebuildTotals } from "~/domain/analytics/rebuild-totals.server";
import { openReportLink } from "~/domain/analytics/report-link.server";
import { campaignReport } from "~/domain/analytics/reports.server";
import { writeActivity } from "~/domain/analytics/write-activity.server";
import { isoDay } from "~/domain/basics/places/days";
import { createApiKey } from "~/domain/companies/accounts/api-keys.server";
import { readsManyLeads } from "~/domain/leads/filter-leads.server";
import { listLeads } from "~/domain/leads/list-leads.server";
import { DAY, HOUR } from "~/platform/clock";
import { addBusyDay, copyCampaign } from "../bench/stalls/big-data.js";
import { apiAt } from "../support/api";
import { addCampaign, addClient, addOwner } from "../support/seed";
import { builtSite } from "../support/site";
import { newWorld } from "../support/world";

const site = builtSite();

test("reports, lists, searches and exports are the same from the reading thread", async () => {
  const { context, rows } = site;
  const owner = addOwner(context);
  const clientId = addClient(context, owner);
  const { id } = addCampaign(context, owner, { clientId });
  const day = Math.floor(Date.now() / DAY) - 1;
  copyCampaign(context.db.$client, id, "many-", 40);
  addBusyDay(context.db.$client, id, day, { visits: 15_001, leads: 5001 });
  await rebuildTotals(context, id);
  openReportLink(context, owner, id);
  setClientReportLink(context, owner, clientId, true);
  const search = { q: "muller 77", sort: "name" };
  expect([
    hasBusyDay(context, id),
    hasManyCampaigns(context, owner),
    readsManyLeads(context, id, search),
  ]).toEqual([true, true, true]);

  const member = site.as(owner);
  const open = async (path) => (await member.get(path)).text();
  const days = { start: isoDay(day), end: isoDay(day) };
  const status = `/campaigns/${id}/status?${new URLSearchParams({ ...days, ...search, _data: "routes/campaign/status" })}`;
  const { report, leads } = JSON.parse(await open(status));
  const asSent = (value) => JSON.parse(JSON.stringify(value));
  expect(report).toEqual(asSent(campaignReport(context, owner, id, days)));
  expect(leads).toEqual(asSent(listLeads(context, owner, id, search)));
  expect(leads.page.total).toBeGreaterThan(10);
  const exported = await open(`/campaigns/${id}/export/leads?format=csv&filtered&q=${search.q}`);
  expect(exported.trim().split("\n")).toHaveLength(leads.page.total + 1);

  for (const path of ["/dashboard?asked", "/campaigns?sort=-visitors", "/search?q=spring", "/builder"])
    expect(await open(path), path).toContain("Spring wheel");
  for (const { token } of rows(
    "select report_token as token from campaigns union select report_token from clients",
  ))
    if (token) expect(await open(`/report/${token}`)).toContain("5,001");
  const api = await apiAt(site.url, createApiKey(context, owner, "Test"));
  expect(await api.get("/dashboard")).toMatchObject({ active: 41, total_game_visitors: 5000 });
  expect(await api.post("/dashboard/leads_total", {})).toMatchObject({ total_leads: 5001 });
});

test("visits that come while a day is being recounted are counted once", async () => {
  const { context, owner, rows } = newWorld();
  const { id } = addCampaign(context, owner);
  const day = Math.floor(context.now() / DAY) - 1;
  addBusyDay(context.db.$client, id, day, { visits: 15_001, leads: 1200 });
  context.db.$client.exec("update campaigns set time_zone = 'Pacific/Auckland'");
  let late = 0;
  async function reader(_, args) {
    const answer = miscounts(context, ...args);
    const visit = {
      kind: "visit",
      at: day * DAY + 2 * HOUR,
      visitor: -++late,
      device: "mobile",
      source: "qr",
    };
    writeActivity(context, id, [visit], () => "CH");
    return answer;
  }
  await rebuildTotals({ ...context, reader }, id);

  const byDay = (dimension) =>
    rows("select sum(count) as n from daily_totals where dimension = ? group by day", dimension).map(
      ({ n }) => n,
    );
  // Midnight in Auckland is 11:00 UTC, halfway through the visits.
  expect(late).toBeGreaterThan(2);
  expect(byDay("visits")).toEqual([7500 + late, 7501]);
  expect(byDay("device")).toEqual([7500 + late, 7501]);
  expect(byDay("leads")).toEqual([599, 601]);
  expect(rows("select count(*) as n from leads group by day")).toEqual([{ n: 599 }, { n: 601 }]);
});
