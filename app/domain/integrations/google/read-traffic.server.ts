// One campaign's figures from the Data API. They are cached, because each request uses up a quota.
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Cell } from "~/domain/analytics/figures";
import { periodBefore, unitOf } from "~/domain/analytics/range";
import type { Context } from "~/domain/basics/context";
import { JobError } from "~/domain/basics/jobs/job-errors";
import { isoDay, type Range } from "~/domain/basics/places/days";
import { MINUTE, SECOND } from "~/platform/clock";
import { perDatabase } from "~db/connection";
import type { Campaign } from "~db/schema";
import { callGoogle, DATA_API, googleAccountOf } from "./google-api.server";

const KEPT_FOR = 15 * MINUTE;
const FAILURE_KEPT_FOR = MINUTE;

/** 2015-08-14. Google refuses any earlier day. */
const EARLIEST = 16_661;

const METRICS = ["screenPageViews", "totalUsers", "sessions", "newUsers", "averageSessionDuration"];
const PERIODS = { Hours: "dateHour", Days: "date", Months: "yearMonth" };

// Google leaves out whatever is empty, and sends numbers as text.
const report = z.object({
  rows: z
    .array(
      z.object({
        dimensionValues: z.array(z.object({ value: z.string().default("") })).default([]),
        metricValues: z.array(z.object({ value: z.coerce.number() })),
      }),
    )
    .default([]),
});
const batch = z.object({ reports: z.array(report).default([]) });

type Row = z.output<typeof report>["rows"][number];

/** In the cells from which the built-in reports are summed. `series` is by the key of each period. */
export type Traffic = {
  at: number;
  total: Cell[];
  before: Cell[];
  parts: Cell[];
  series: [string, Cell[]][];
};

/** After a failure, `traffic` is the last that Google gave. */
export type Reading = { traffic?: Traffic; problem?: string };

export type Tagged = Pick<Campaign, "id" | "companyId" | "slug" | "state">;

type Kept = { until: number; reading: Promise<Reading> };

const cache = perDatabase(() => new LRUCache<string, Kept>({ max: 500 }));

export function readTraffic(
  context: Context,
  campaign: Tagged,
  propertyId: string,
  range: Range,
): Promise<Reading> {
  const { db, now } = context;
  // A new sign-in may have other rights, so it starts afresh.
  const key = [
    campaign.id,
    propertyId,
    range.from,
    range.to,
    googleAccountOf(context, campaign.companyId)?.secrets,
  ].join();
  const earlier = cache(db).get(key);
  if (earlier && earlier.until > now()) return earlier.reading;
  const kept: Kept = {
    until: now() + KEPT_FOR,
    reading: askGoogle(context, campaign, propertyId, range).then(
      (traffic) => ({ traffic }),
      async (err) => {
        const known = err instanceof JobError ? err : undefined;
        if (!known) context.log.error({ err }, "A report could not be read from Google.");
        kept.until = now() + Math.max(FAILURE_KEPT_FOR, known?.advice.retryAfter ?? 0);
        return {
          traffic: (await earlier?.reading)?.traffic,
          problem: known?.message ?? "An unexpected error occurred.",
        };
      },
    ),
  };
  cache(db).set(key, kept);
  return kept.reading;
}

async function askGoogle(
  context: Context,
  { companyId, slug }: Tagged,
  propertyId: string,
  range: Range,
): Promise<Traffic> {
  // None of these has more rows than Google puts on one page.
  const request = ({ from, to }: Range, dimension?: string) => ({
    dateRanges: [{ startDate: isoDay(Math.max(from, EARLIEST)), endDate: isoDay(Math.max(to, EARLIEST)) }],
    metrics: METRICS.map((name) => ({ name })),
    dimensions: dimension ? [{ name: dimension }] : [],
    // A property can be shared with other campaigns and sites.
    dimensionFilter: {
      filter: { fieldName: "pagePath", stringFilter: { matchType: "EXACT", value: `/c/${slug}` } },
    },
  });
  const dimensions = [undefined, PERIODS[unitOf(range)], "deviceCategory", "countryId"];
  const requests = [
    ...dimensions.map((dimension) => request(range, dimension)),
    request(periodBefore(range)),
  ];
  const url = `${DATA_API}/properties/${propertyId}:batchRunReports`;
  const { reports } = await callGoogle(context, companyId, url, batch, { requests });
  const [total = [], periods = [], devices = [], countries = [], before = []] = reports.map(
    ({ rows }) => rows,
  );
  const partOf = (dimension: "device" | "country", value: string, row: Row): Cell => ({
    dimension,
    value,
    count: 0,
    distinct: row.metricValues[1]?.value,
  });
  return {
    at: context.now(),
    total: total.flatMap(cellsOf),
    before: before.flatMap(cellsOf),
    series: periods.map((row) => [periodKey(nameOf(row)), cellsOf(row)]),
    parts: [
      ...devices.map((row) => partOf("device", nameOf(row).toLowerCase(), row)),
      ...countries.map((row) => partOf("country", /^[A-Z]{2}$/.test(nameOf(row)) ? nameOf(row) : "", row)),
    ],
  };
}

const nameOf = ({ dimensionValues: [first] }: Row): string => first?.value ?? "";

function cellsOf({ metricValues }: Row): Cell[] {
  const [visits = 0, distinct = 0, count = 0, firstEver = 0, seconds = 0] = metricValues.map(
    ({ value }) => value,
  );
  return [
    { dimension: "visits", value: "", count: visits },
    { dimension: "device", value: "", count, distinct, firstEver },
    { dimension: "duration", value: "", count: seconds * count * SECOND },
  ];
}

/** From YYYYMM, YYYYMMDD or YYYYMMDDHH. */
function periodKey(text: string): string {
  return text.length > 8
    ? `${text.slice(8)}:00`
    : `${text.slice(0, 4)}-${text.slice(4, 6)}-${text.slice(6) || "01"}`;
}
