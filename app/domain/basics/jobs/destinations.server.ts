import { and, eq, type Placeholder, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Context } from "~/domain/basics/context";
import { type Holder, senderOf } from "~/domain/basics/sender-of.server";
import { perDatabase } from "~db/connection";
import { jobs } from "~db/schema";
import { comesInBulk } from "./mail-kinds";

/** The literal state lets SQLite use the partial index. */
export const isWaiting = sql`${jobs.state} = 'waiting'`;

const SENDER_LANE = "sender ";

/** The destination of a campaign's mail. Mail in bulk has its own, so that it holds up no winner. */
export function mailLane(context: Context, of: string | Holder, kind: string): string | null {
  const sender = senderOf(context, of);
  return sender ? `${SENDER_LANE}${sender.id}${comesInBulk(kind) ? " reminders" : ""}` : null;
}

export const isSenderLane = (destination: string): boolean => destination.startsWith(SENDER_LANE);

/** All but the mail that leaves through a company's or a client's own sender. */
export const hasNoOwnSender = sql`coalesce(${jobs.destination}, '') not like ${`${SENDER_LANE}%`}`;

export const waitsFor = (destination: string | Placeholder) =>
  and(isWaiting, eq(jobs.destination, destination));

/** Left to itself, SQLite would read every waiting job, such as all the mail that waits for SMTP. */
const nextDestination = perDatabase(({ $client }) =>
  $client.prepare<{ after: string }, { destination: string; runAt: number }>(
    `select destination, run_at as runAt from jobs indexed by jobs_by_destination
     where state = 'waiting' and destination > @after order by destination, run_at limit 1`,
  ),
);

/** Until when each destination has asked to be left alone. After a restart it can ask again. */
const rests = perDatabase(() => new LRUCache<string, number>({ max: 1000 }));

export function restDestination({ db }: Context, destination: string | null, until: number): void {
  if (destination) rests(db).set(destination, until);
}

export function isResting({ db, now }: Context, destination: string): boolean {
  if ((rests(db).get(destination) ?? 0) > now()) return true;
  rests(db).delete(destination);
  return false;
}

/** Those with a job that is due, the longest waiting first. It reads one row of each, however long its queue. */
export function dueDestinations(context: Context): string[] {
  const next = (after: string) => nextDestination(context.db).get({ after });
  const due: { destination: string; runAt: number }[] = [];
  for (let row = next(""); row?.destination; row = next(row.destination)) {
    const { destination, runAt } = row;
    if (runAt <= context.now() && !isResting(context, destination)) due.push({ destination, runAt });
  }
  return due.sort((a, b) => a.runAt - b.runAt).map(({ destination }) => destination);
}
