import { setImmediate as nextTurn } from "node:timers/promises";
import { and, eq, gt, inArray, isNotNull, min } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { dayOf, startOfDay } from "~/domain/basics/places/days";
import { readAside } from "~/domain/basics/read-aside.server";
import { pace } from "~/platform/pace";
import { type Database, inSnapshot } from "~db/connection";
import { commitSlice } from "~db/group-commit";
import { campaigns, leads, plays, visitorSessions, visits } from "~db/schema";
import { hasBusyDay } from "./heavy-reads.server";
import { countOutcomes, countVisitsAndLeads, type Stretch } from "./raw-rows.server";
import { type Additions, correctTotals, newTally, type Session, type Tally } from "./tally.server";

/** Two zones can disagree by this many days. */
const MARGIN = 2;
const SLICE = 500;

/**
 * Counts a campaign's totals anew from its raw rows, as after a change of its time zone. Leads get their
 * days first. Then each day is compared with its totals as of one instant, and the difference is added,
 * which is right whatever has been counted since.
 */
export async function rebuildTotals(context: Context, campaignId: string): Promise<boolean> {
  const { db, now } = context;
  const zoneNow = () =>
    db.select({ zone: campaigns.timeZone }).from(campaigns).where(eq(campaigns.id, campaignId)).get()?.zone;
  const zone = zoneNow();
  if (!zone) return false;
  await redateLeads(db, campaignId, zone);

  const isHeavy = hasBusyDay(context, campaignId);
  const first = dayOf(earliest(db, campaignId) ?? now(), zone) - MARGIN;
  for (let day = first; day <= dayOf(now(), zone) + MARGIN; day++) {
    const { totals, returns } = await readAside(context, isHeavy, miscounts, campaignId, zone, day);
    while (totals.length + returns.length > 0) {
      const slice = { totals: totals.splice(0, SLICE), returns: returns.splice(0, SLICE) };
      // The campaign may have gone.
      await commitSlice(db, () => zoneNow() && correctTotals(db, campaignId, slice));
    }
    await nextTurn();
  }
  return true;
}

/** And their further plays, which count on days of their own. */
async function redateLeads(db: Database, campaignId: string, zone: string): Promise<void> {
  for (let after: number | undefined = 0; after !== undefined; await pace()) {
    const slice: { id: number; day: number; at: number }[] = db
      .select({ id: leads.id, day: leads.day, at: leads.createdAt })
      .from(leads)
      .where(and(eq(leads.campaignId, campaignId), gt(leads.id, after)))
      .orderBy(leads.id)
      .limit(SLICE)
      .all();
    const ids = slice.map(({ id }) => id);
    const further = db
      .select({ id: plays.id, day: plays.day, at: plays.enteredAt })
      .from(plays)
      .where(and(inArray(plays.leadId, ids), gt(plays.number, 1), isNotNull(plays.day)))
      .all();
    for (const [table, rows] of [
      [leads, slice],
      [plays, further],
    ] as const) {
      const moved = new Map<number, number[]>();
      for (const { id, day, at } of rows) {
        const right = dayOf(at ?? 0, zone);
        if (right !== day) moved.set(right, [...(moved.get(right) ?? []), id]);
      }
      if (moved.size === 0) continue;
      await commitSlice(db, () => {
        for (const [day, which] of moved) db.update(table).set({ day }).where(inArray(table.id, which)).run();
      });
    }
    after = ids[SLICE - 1];
  }
}

/** What a day's totals lack, or have too much of. */
export function miscounts({ db }: Context, campaignId: string, zone: string, day: number): Additions {
  return inSnapshot(db, () => {
    const tally = newTally(campaignId, zone);
    recount(db, tally, { campaignId, start: startOfDay(day, zone), end: startOfDay(day + 1, zone) });
    return tally.lessStored(db, day);
  });
}

function earliest(db: Database, campaignId: string): number | undefined {
  const firsts = [
    [visits, visits.at],
    [visitorSessions, visitorSessions.startedAt],
    [plays, plays.startedAt],
  ] as const;
  const instants = firsts.flatMap(
    ([table, at]) =>
      db
        .select({ at: min(at) })
        .from(table)
        .where(eq(table.campaignId, campaignId))
        .get()?.at ?? [],
  );
  return instants.length > 0 ? Math.min(...instants) : undefined;
}

/** Row by row, because a launch day's rows may not fit in memory. */
function recount(db: Database, tally: Tally, stretch: Stretch): void {
  for (const row of [...countVisitsAndLeads(db, stretch), ...countOutcomes(db, stretch)]) {
    tally.add(stretch.start, row.dimension, row.value, row.count);
  }
  const sessions = db.$client.prepare<Stretch, Session>(
    `select started_at as startedAt, last_seen_at as lastSeenAt, previous_at as previousAt,
     previous_play_at as previousPlayAt, starts, device, country, source
     from visitor_sessions where campaign_id = @campaignId and started_at >= @start and started_at < @end`,
  );
  for (const session of sessions.iterate(stretch)) {
    tally.addSession(session);
    tally.add(session.startedAt, "duration", "", session.lastSeenAt - session.startedAt);
    tally.add(session.startedAt, "starts", "", session.starts);
    if (session.starts > 0) tally.addPlayer(session);
  }
  const finished = db.$client.prepare<Stretch, { tally: string | null }>(
    "select tally from plays where campaign_id = @campaignId and finished_at >= @start and finished_at < @end",
  );
  for (const play of finished.iterate(stretch))
    tally.addFinish(stretch.start, JSON.parse(play.tally ?? "[]"));
}
