import { and, desc, eq, gte, ne, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { dayOf, startOfDay } from "~/domain/basics/places/days";
import type { Content } from "~/domain/campaigns/content";
import { periodOf, returningOf } from "~/domain/campaigns/returning";
import { perDatabase } from "~db/connection";
import { fixedLimit } from "~db/fixed-limit";
import { type Lead, leads, plays } from "~db/schema";

const { placeholder } = sql;

const statements = perDatabase((db) => ({
  lead: db
    .select()
    .from(leads)
    .where(and(eq(leads.personHash, placeholder("personHash")), ne(leads.confirmation, "expired")))
    .orderBy(desc(leads.id))
    .limit(fixedLimit(1))
    .prepare(),
  // By person, who may have several leads from before the campaign let players return.
  since: db
    .select({ roundId: plays.roundId })
    .from(leads)
    .innerJoin(plays, eq(plays.leadId, leads.id))
    .where(and(eq(leads.personHash, placeholder("personHash")), gte(plays.enteredAt, placeholder("since"))))
    .prepare(),
}));

/** The lead that this person comes back to, where players return. */
export const returningLead = ({ db }: Context, content: Content, personHash: string): Lead | undefined =>
  returningOf(content) && statements(db).lead.get({ personHash });

/** How many more plays the lead may enter now: in this period, or of this round. */
export function playsLeft(context: Context, content: Content, lead: Lead, roundId: string | null): number {
  const returning = returningOf(content);
  if (!returning || !lead.personHash || lead.confirmation === "expired") return 0;
  const playedSince = (since: number) => statements(context.db).since.all({ ...lead, since });
  if (content.calendar) return Number(!playedSince(0).some((play) => play.roundId === roundId));
  const period = periodOf(returning, dayOf(context.now(), content.timeZone));
  return Math.max(0, returning.plays - playedSince(startOfDay(period, content.timeZone)).length);
}
