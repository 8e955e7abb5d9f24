import { readPage } from "~/domain/basics/paging";
import {
  dayInWords,
  dayOf,
  firstOfMonth,
  firstOfNextMonth,
  isoDay,
  parseDay,
} from "~/domain/basics/places/days";
import { statusOf } from "~/domain/campaigns/status";
import type { Campaign } from "~db/schema";
import { type ClientFilter, nameOfClient } from "./campaign-rows.server";
import { inWordOrder } from "./list-query.server";

const MONTHS = 4;
const PAGE_SIZE = 100;

export type Timeline = ReturnType<typeof timelineOf>;

/**
 * What runs in four months, by client, each campaign on the days of its own zone. Places are in percent.
 * An archived campaign shows if it has run.
 */
export function timelineOf(
  campaigns: Campaign[],
  client: ClientFilter,
  query: URLSearchParams,
  { now, timeZone }: { now: number; timeZone: string },
  problems: string[],
) {
  const today = dayOf(now, timeZone);
  const from = readMonth(query.get("from"), problems) ?? addMonths(firstOfMonth(today), -1);
  const until = addMonths(from, MONTHS);
  const place = (day: number): number =>
    Math.round((1e4 * (Math.min(Math.max(day, from), until) - from)) / (until - from)) / 100;

  const runs = campaigns
    .filter(({ archivedAt, state }) => archivedAt === null || state !== "draft")
    .map((campaign) => ({
      campaign,
      client: nameOfClient(client, campaign),
      first: dayOf(campaign.startsAt, campaign.timeZone),
      last: dayOf(campaign.endsAt, campaign.timeZone),
    }))
    .filter(({ first, last }) => first < until && last >= from)
    .sort((a, b) => inWordOrder(a.client ?? "", b.client ?? "") || a.first - b.first);
  const page = readPage(query.get("page"), runs.length, PAGE_SIZE, problems);
  const shown = runs.slice(page.offset, page.offset + page.size);
  const barOf = ({ campaign, first, last }: (typeof runs)[number]) => ({
    id: campaign.id,
    name: campaign.name,
    status: statusOf(campaign, now),
    dates: `${dayInWords(first)} to ${dayInWords(last)}`,
    left: place(first),
    right: place(last + 1),
    startsEarlier: first < from,
    endsLater: last >= until,
  });

  return {
    title: `${dayInWords(from, "LLLL yyyy")} to ${dayInWords(until - 1, "LLLL yyyy")}`,
    months: Array.from({ length: MONTHS }, (_, i) => addMonths(from, i)).map((day) => ({
      name: dayInWords(day, "LLL"),
      left: place(day),
    })),
    today: today >= from && today < until ? place(today + 0.5) : null,
    earlier: isoDay(addMonths(from, 1 - MONTHS)).slice(0, 7),
    later: isoDay(addMonths(from, MONTHS - 1)).slice(0, 7),
    page,
    clients: [...new Set(shown.map(({ campaign }) => campaign.clientId))].map((id) => {
      const own = shown.filter(({ campaign }) => campaign.clientId === id);
      return { id, name: own[0]?.client, bars: own.map(barOf) };
    }),
  };
}

function readMonth(typed: string | null, problems: string[]): number | undefined {
  const day = typed && /^2\d{3}-\d\d$/.test(typed) ? parseDay(`${typed}-01`) : undefined;
  if (typed && day === undefined) problems.push("There is no such month, so the present ones are shown.");
  return day;
}

function addMonths(first: number, months: number): number {
  if (months === 0) return first;
  return months > 0
    ? addMonths(firstOfNextMonth(first), months - 1)
    : addMonths(firstOfMonth(first - 1), months + 1);
}
