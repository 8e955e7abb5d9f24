// Plain SQL and not Drizzle, whose mapping of rows would cost as much as the statements themselves.

import type { Context } from "~/domain/basics/context";
import { addUsage } from "~/domain/companies/billing/add-usage.server";
import { MINUTE } from "~/platform/clock";
import { type Database, perDatabase } from "~db/connection";
import type { Device } from "./devices";
import { newTally, type Session, type Tally } from "./tally.server";

export const SESSION_ENDS_AFTER = 30 * MINUTE;

/** One thing that a visitor did. `move` is any post inside a play. */
export type Activity = {
  kind: "visit" | "start" | "move";
  at: number;
  visitor: number;
  device: Device;
  source: string;
  /** Held in memory until its country has been looked up. */
  address: string;
};

type Latest = Pick<Session, "id" | "startedAt" | "lastSeenAt" | "previousPlayAt" | "starts" | "source">;

const statements = perDatabase(({ $client }) => ({
  campaign: $client.prepare<[string], { companyId: string; timeZone: string }>(
    "select company_id as companyId, time_zone as timeZone from campaigns where id = ?",
  ),
  visits: $client.prepare("insert into visits (campaign_id, at) select ?, value from json_each(?)"),
  latest: $client.prepare<[number, string], Latest>(
    `select id, started_at as startedAt, last_seen_at as lastSeenAt, previous_play_at as previousPlayAt, starts, source
     from visitor_sessions indexed by sessions_by_visitor where visitor = ? and campaign_id = ? order by id desc limit 1`,
  ),
  open: $client.prepare(
    `insert into visitor_sessions
     (campaign_id, visitor, started_at, last_seen_at, previous_at, previous_play_at, starts, device, country, source)
     values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
  ),
  extend: $client.prepare("update visitor_sessions set last_seen_at = ?, starts = ? where id = ?"),
}));

export const latestSession = (db: Database, campaignId: string, visitor: number): Latest | undefined =>
  statements(db).latest.get(visitor, campaignId);

/** Writes raw rows and totals together, in the caller's transaction. `activities` are oldest first. */
export function writeActivity(
  context: Context,
  campaignId: string,
  activities: Activity[],
  countryOf: (address: string) => string | undefined,
): void {
  const { db } = context;
  const campaign = statements(db).campaign.get(campaignId);
  if (!campaign) return;
  const tally = newTally(campaignId, campaign.timeZone);
  const visits = activities.filter(({ kind }) => kind === "visit").map(({ at }) => at);
  statements(db).visits.run(campaignId, JSON.stringify(visits));
  for (const at of visits) tally.add(at, "visits");
  for (const activity of activities) {
    const latest = latestSession(db, campaignId, activity.visitor);
    if (latest && activity.at - latest.lastSeenAt < SESSION_ENDS_AFTER) extend(db, tally, latest, activity);
    else open(db, tally, { ...activity, campaignId, country: countryOf(activity.address) ?? "" }, latest);
  }
  tally.save(db);
  if (visits.length > 0) addUsage(context, campaign.companyId, { clicks: visits.length });
}

function extend(db: Database, tally: Tally, session: Latest, { kind, at }: Activity): void {
  const lastSeenAt = Math.max(at, session.lastSeenAt);
  const starts = Number(kind === "start");
  statements(db).extend.run(lastSeenAt, session.starts + starts, session.id);
  tally.add(session.startedAt, "duration", "", lastSeenAt - session.lastSeenAt);
  tally.add(session.startedAt, "starts", "", starts);
  if (starts && session.starts === 0) tally.addPlayer(session);
}

function open(
  db: Database,
  tally: Tally,
  {
    campaignId,
    visitor,
    kind,
    at,
    device,
    country,
    source,
  }: Activity & { campaignId: string; country: string },
  previous: Latest | undefined,
): void {
  const previousAt = previous?.startedAt ?? null;
  const previousPlayAt = previous?.starts ? previous.startedAt : (previous?.previousPlayAt ?? null);
  const starts = Number(kind === "start");
  statements(db).open.run(
    campaignId,
    visitor,
    at,
    at,
    previousAt,
    previousPlayAt,
    starts,
    device,
    country,
    source,
  );
  tally.addSession({ startedAt: at, previousAt, device, country, source });
  tally.add(at, "starts", "", starts);
  if (starts) tally.addPlayer({ startedAt: at, previousPlayAt });
}
