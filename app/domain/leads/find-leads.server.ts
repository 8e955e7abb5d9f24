import { and, eq, type SQL } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { normalizeAddress } from "~/domain/basics/text/normalize-address";
import { keyedHash } from "~/platform/secrets";
import { type Campaign, campaigns, consents, leads, type Play, plays } from "~db/schema";

export const personHashOf = ({ entrySecret }: Pick<Campaign, "entrySecret">, email: string): string =>
  keyedHash(entrySecret, normalizeAddress(email));

/** A lead with its campaign, its first play and its marketing consent, if it gave one. */
export type Entrant = ReturnType<typeof findEntrants>[number];

/** Undefined once the lead is erased. */
export function entrantById(context: Context, leadId: number): Entrant | undefined {
  const [entrant] = findEntrants(context, eq(leads.id, leadId));
  return entrant?.lead.erasedAt === null ? entrant : undefined;
}

/** A person's entries in these campaigns, however the address was spelled. */
export function entriesOfPerson(context: Context, whichCampaigns: SQL | undefined, email: string): Entrant[] {
  return context.db
    .select({ entrySecret: campaigns.entrySecret })
    .from(campaigns)
    .where(whichCampaigns)
    .all()
    .flatMap((campaign) =>
      findEntrants(context, and(whichCampaigns, eq(leads.personHash, personHashOf(campaign, email)))),
    )
    .sort((a, b) => b.lead.id - a.lead.id);
}

/** In the order in which they were entered. */
export const playsOf = ({ db }: Context, leadId: number): Play[] =>
  db.select().from(plays).where(eq(plays.leadId, leadId)).orderBy(plays.number).all();

export function findEntrants({ db }: Context, which: SQL | undefined) {
  return db
    .select({ lead: leads, campaign: campaigns, play: plays, consent: consents })
    .from(leads)
    .innerJoin(campaigns, eq(campaigns.id, leads.campaignId))
    .innerJoin(plays, eq(plays.id, leads.playId))
    .leftJoin(consents, and(eq(consents.leadId, leads.id), eq(consents.kind, "marketing")))
    .where(which)
    .all();
}
