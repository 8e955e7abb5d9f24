import { setImmediate as nextTurn } from "node:timers/promises";
import { and, eq, min, ne } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { dayOf, startOfDay } from "~/domain/basics/places/days";
import { type Database, transact } from "~db/connection";
import { campaigns, dailyReturns, dailyTotals, leads, plays, visitorSessions, visits } from "~db/schema";
import { countOutcomes, countVisitsAndLeads, enteredWithin, type Stretch, within } from "./raw-rows.server";
import { newTally, type Session, type Tally } from "./tally.server";

/** Two zones can disagree by this many days. */
const MARGIN = 2;

/**
 * Counts a campaign's totals anew from its raw rows, as after a change of its time zone. Each day is
 * one transaction. Leads get their days first, so that whatever is counted meanwhile lands either on
 * a day that is right already or on one that is still to be replaced.
 */
export async function rebuildTotals({ db, now }: Context, campaignId: string): Promise<boolean> {
  const zone = db.select().from(campaigns).where(eq(campaigns.id, campaignId)).get()?.timeZone;
  if (!zone) return false;
  const first = dayOf(earliest(db, campaignId) ?? now(), zone) - MARGIN;

  const eachDay = async (work: (day: number, stretch: Stretch) => void): Promise<void> => {
    for (let day = first; day <= dayOf(now(), zone) + MARGIN; day++) {
      const stretch = { campaignId, start: startOfDay(day, zone), end: startOfDay(day + 1, zone) };
      transact(db, () => work(day, stretch));
      await nextTurn();
    }
  };

  await eachDay((day, stretch) => {
    db.update(leads)
      .set({ day })
      .where(and(within(leads, leads.createdAt, stretch), ne(leads.day, day)))
      .run();
    db.update(plays)
      .set({ day })
      .where(and(enteredWithin(stretch), ne(plays.day, day)))
      .run();
  });
  await eachDay((day, stretch) => {
    for (const table of [dailyTotals, dailyReturns]) {
      db.delete(table)
        .where(and(eq(table.campaignId, campaignId), eq(table.day, day)))
        .run();
    }
    const tally = newTally(campaignId, zone);
    recount(db, tally, stretch);
    tally.save(db);
  });
  return true;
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
