import { and, eq, max, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { dayOf } from "~/domain/basics/places/days";
import { randomHex } from "~/platform/random";
import { perDatabase } from "~db/connection";
import { type Lead, type Play, plays } from "~db/schema";

const { placeholder } = sql;

const statements = perDatabase((db) => ({
  latest: db
    .select({ number: max(plays.number) })
    .from(plays)
    .where(eq(plays.leadId, placeholder("leadId")))
    .prepare(),
  numbered: db
    .select({ id: plays.id, token: plays.token, roundId: plays.roundId, opensOwnPage: plays.opensOwnPage })
    .from(plays)
    .where(and(eq(plays.leadId, placeholder("leadId")), eq(plays.number, placeholder("number"))))
    .prepare(),
  join: db
    .update(plays)
    .set({
      leadId: sql`${placeholder("leadId")}`,
      number: sql`${placeholder("number")}`,
      ticket: sql`${placeholder("ticket")}`,
      enteredAt: sql`${placeholder("enteredAt")}`,
      day: sql`${placeholder("day")}`,
      isListed: sql`${placeholder("isListed")}`,
    })
    .where(eq(plays.id, placeholder("id")))
    .prepare(),
  open: db
    .update(plays)
    .set({ opensOwnPage: true })
    .where(eq(plays.id, placeholder("id")))
    .prepare(),
}));

export const countPlays = ({ db }: Context, leadId: number): number =>
  statements(db).latest.get({ leadId })?.number ?? 0;

export const playNumbered = ({ db }: Context, leadId: number, number: number) =>
  statements(db).numbered.get({ leadId, number });

/** Gives the play to a lead that has played before, with a ticket of its own. It counts on its day in `timeZone`. */
export function addFurtherPlay(context: Context, play: Play, lead: Lead, timeZone: string): void {
  const enteredAt = context.now();
  statements(context.db).join.run({
    id: play.id,
    leadId: lead.id,
    number: countPlays(context, lead.id) + 1,
    ticket: randomHex(context.random, 16),
    enteredAt,
    day: dayOf(enteredAt, timeZone),
    isListed: Number(play.isListed),
  });
}

/** Lets the play's result lead on to its lead's own page, but never on a tablet that many share. */
export function openOwnPageFrom({ db }: Context, play: Play): void {
  if (!play.isKiosk) statements(db).open.run({ id: play.id });
}
