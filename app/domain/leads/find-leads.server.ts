import { and, eq, getTableColumns, isNull, type SQL, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import type { Language } from "~/domain/basics/languages/languages";
import { normalizeAddress } from "~/domain/basics/text/normalize-address";
import { keyedHash } from "~/platform/secrets";
import { type Database, perDatabase } from "~db/connection";
import { rowReader } from "~db/row-reader";
import { type Campaign, campaigns, consents, type Lead, leads, type Play, plays } from "~db/schema";

const readLead = rowReader(getTableColumns(leads));
const withId = eq(leads.id, sql.placeholder("leadId"));

const statements = perDatabase((db) => ({
  entrant: entrantsWhere(db, withId).prepare(),
  returner: db
    .select({ slug: campaigns.slug, language: plays.language, lead: leads })
    .from(leads)
    .innerJoin(campaigns, eq(campaigns.id, leads.campaignId))
    .innerJoin(plays, eq(plays.id, leads.playId))
    .where(and(withId, isNull(leads.erasedAt)))
    .prepare(),
}));

export const personHashOf = ({ entrySecret }: Pick<Campaign, "entrySecret">, email: string): string =>
  keyedHash(entrySecret, normalizeAddress(email));

/** A lead with its campaign, its first play and its marketing consent, if it gave one. */
export type Entrant = ReturnType<typeof findEntrants>[number];

/** Undefined once the lead is erased. */
export function entrantById({ db }: Context, leadId: number): Entrant | undefined {
  const entrant = statements(db).entrant.get({ leadId });
  return entrant?.lead.erasedAt === null ? entrant : undefined;
}

/** What a returning player's every request needs, at a fraction of an entrant's cost. */
export type Returner = { lead: Lead; slug: string; language: Language };

/** Undefined once the lead is erased. */
export function returnerById({ db }: Context, leadId: number): Returner | undefined {
  const [values] = statements(db).returner.values({ leadId }) as [string, Language, ...unknown[]][];
  return values && { slug: values[0], language: values[1], lead: readLead(values, 2) };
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

export const findEntrants = ({ db }: Context, which: SQL | undefined) => entrantsWhere(db, which).all();

function entrantsWhere(db: Database, which: SQL | undefined) {
  return db
    .select({ lead: leads, campaign: campaigns, play: plays, consent: consents })
    .from(leads)
    .innerJoin(campaigns, eq(campaigns.id, leads.campaignId))
    .innerJoin(plays, eq(plays.id, leads.playId))
    .leftJoin(consents, and(eq(consents.leadId, leads.id), eq(consents.kind, "marketing")))
    .where(and(which, isNull(campaigns.deletedAt)));
}
