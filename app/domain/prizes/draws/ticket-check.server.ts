import { and, eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { type DrawTicket, plays, suspectGroups } from "~db/schema";

/** How a ticket's play stands in the check for scripts. Its group is asked, since plays follow that in slices. */
export function checkOfTicket({ db }: Context, { leadId, ticket }: DrawTicket) {
  const group = db
    .select({ kind: suspectGroups.kind, verdict: suspectGroups.verdict })
    .from(plays)
    .innerJoin(suspectGroups, eq(suspectGroups.id, plays.suspectGroupId))
    .where(and(eq(plays.leadId, leadId), eq(plays.ticket, ticket)))
    .get();
  return {
    isDisqualified: group?.verdict === "disqualified",
    awaitsCheck: group?.kind === "network" && group.verdict === "none",
  };
}
