// The dashboard's pages over a year of data, against one plain query of the raw visits.
import { withCopy } from "./folders.js";
import { medians, ms, report, timed } from "./results.js";
import { asMember, logIn, startPlayfair } from "./servers.js";

const YARDSTICK = "select date(at / 1000, 'unixepoch') as day, count(*) from visits group by day";
const SORTS = ["name", "email", "marketing", "prize", "source", "entered"];

const daysAgo = (days) => new Date(Date.now() - days * 864e5).toISOString().slice(0, 10);

export function reportPages({ value, campaignId }) {
  const status = `/campaigns/${campaignId}/status`;
  const leads = value("select count(*) from leads where campaign_id = ?", campaignId);
  const pages = {
    "Status page, a year": status,
    "Status page, 200 days by country": `${status}?start=${daysAgo(200)}&metric=countries`,
    "Dashboard, a year": "/dashboard",
    "Dashboard, 200 days": `/dashboard?start=${daysAgo(200)}`,
  };
  const leadPages = SORTS.flatMap((sort) =>
    ["asc", "desc"].flatMap((order) =>
      [1, Math.ceil(leads / 20), Math.ceil(leads / 10)].map(
        (page) => `${status}?sort=${sort}&order=${order}&page=${page}`,
      ),
    ),
  );
  return { leads, pages, leadPages };
}

export async function openReport(member, path) {
  const html = await (await member(path)).text();
  if (!html.includes("data-figure") || html.includes('role="alert"'))
    throw new Error(`${path} shows no report.`);
}

export const reports = () =>
  withCopy(1_000_000, async (folder) => {
    const server = await startPlayfair(folder.dataDir);
    const member = asMember(server, await logIn(server));
    const { leads, pages, leadPages } = reportPages(folder);
    const open = (path) => openReport(member, path);
    for (let i = 0; i < 5; i++) for (const path of Object.values(pages)) await open(path);

    const took = await medians(async () => {
      const round = { yardstick: await timed(() => folder.db.prepare(YARDSTICK).all()) };
      for (const path of [...Object.values(pages), ...leadPages]) round[path] = await timed(() => open(path));
      return round;
    });
    await server.stop();

    const against = (path) => `${ms(took[path])} against ${ms(took.yardstick)}`;
    for (const [name, path] of Object.entries(pages)) {
      report(name, took[path] / took.yardstick, "%", { most: 0.2, detail: against(path) });
    }
    const [slowest] = leadPages.toSorted((a, b) => took[b] - took[a]);
    report(`Slowest page of ${leads.toLocaleString("en")} leads`, took[slowest] / took.yardstick, "%", {
      most: 1,
      detail: `${against(slowest)}, ${slowest.split("?")[1]}`,
    });
  });
