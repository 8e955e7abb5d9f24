import { setTimeout as sleep } from "node:timers/promises";
import { type Cell, type Figures, figuresOf } from "~/domain/analytics/figures";
import { type Report, topCountriesOf } from "~/domain/analytics/reports.server";
import type { Context } from "~/domain/basics/context";
import type { Range } from "~/domain/basics/places/days";
import { parseDay } from "~/domain/basics/places/days";
import { formatTime } from "~/domain/basics/places/time-zones";
import type { Actor } from "~/domain/companies/access/actor";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { SECOND } from "~/platform/clock";
import { type GoogleStanding, getGoogleStanding, googleStateOf } from "./google-account.server";
import { type Reading, readTraffic, type Tagged } from "./read-traffic.server";
import { streamOf } from "./tag.server";

const AT_ONCE = 5;

/** A page waits this long. What Google says later is cached for the next one. */
const PATIENCE = 5 * SECOND;

/** What a page says about its source, if that is Google. */
export type GoogleNote = Pick<GoogleStanding, "state" | "mayManage"> & {
  /** Why the figures are the built-in ones after all. */
  fallback?: string;
  problem?: string;
  /** When the oldest of the figures was read. */
  readAt?: string;
  /** How many published campaigns have no tag, so that Google cannot count them. */
  untagged: number;
  /** Playfair's own count, since starts and players are a share of all visitors and not of those who agreed. */
  own: Pick<Figures, "visits" | "visitors">;
};

/**
 * If Google is the company's source, puts its traffic in place of the report's own. Players, leads and
 * wins stay ours. `counted` are the report's campaigns, which the caller has found in the actor's scope.
 */
export async function withGoogleTraffic<Shape extends Report>(
  context: Context,
  actor: Actor,
  counted: Tagged[],
  report: Shape,
): Promise<Shape & { google?: GoogleNote }> {
  const { state, source, lock, mayManage } = getGoogleStanding(context, actor);
  if (source !== "google") return report;
  const own = { visits: report.figures.visits, visitors: report.figures.visitors };
  const fallback = state === "unavailable" ? "This server has no Google client." : lock;
  if (fallback) return { ...report, google: { state, mayManage, fallback, untagged: 0, own } };

  const published = counted
    .filter((each) => each.state !== "draft")
    .map((campaign) => ({ campaign, ...streamOf(context, campaign.id) }));
  const range = { from: parseDay(report.range.start) ?? 0, to: parseDay(report.range.end) ?? 0 };
  const readings =
    state === "connected" || state === "expired" ? await readAll(context, published, range) : [];
  const traffic = readings.flatMap((reading) => reading.traffic ?? []);
  const { devices, countries } = figuresOf(traffic.flatMap(({ parts }) => parts));
  const periods = traffic.flatMap(({ series }) => series);
  const readAt = Math.min(...traffic.map(({ at }) => at));
  return {
    ...report,
    figures: { ...report.figures, ...trafficOf(traffic.flatMap(({ total }) => total)), devices, countries },
    before: { ...report.before, ...trafficOf(traffic.flatMap(({ before }) => before)) },
    topCountries: topCountriesOf({ countries }),
    series: report.series.map((point) => ({
      ...point,
      ...trafficOf(periods.flatMap(([key, cells]) => (key === point.key ? cells : []))),
    })),
    google: {
      // Reading may have shown that the sign-in has expired.
      state: googleStateOf(context, actor.companyId),
      mayManage,
      own,
      problem: readings.find(({ problem }) => problem)?.problem,
      readAt: traffic.length > 0 ? formatTime(readAt, getCompany(context, actor).timeZone) : undefined,
      untagged: published.filter(({ hasTag, measurementId }) => !hasTag || !measurementId).length,
    },
  };
}

function trafficOf(cells: Cell[]) {
  const { visits, visitors, newVisitors, sessions, averageSessionMs, devices } = figuresOf(cells);
  return { visits, visitors, newVisitors, sessions, averageSessionMs, devices };
}

async function readAll(
  context: Context,
  streams: { campaign: Tagged; propertyId?: string | null }[],
  range: Range,
): Promise<Reading[]> {
  const queue = [...streams];
  const readings: Reading[] = [];
  const workers = Array.from({ length: AT_ONCE }, async () => {
    for (let next = queue.shift(); next; next = queue.shift()) {
      if (next.propertyId) readings.push(await readTraffic(context, next.campaign, next.propertyId, range));
    }
  });
  const isWhole = await Promise.race([Promise.all(workers), sleep(PATIENCE, false, { ref: false })]);
  return isWhole
    ? readings
    : [...readings, { problem: "Google is slow to answer. Reload this page in a moment." }];
}
