import { and, eq, ne, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { perDatabase } from "~db/connection";
import { campaigns, links } from "~db/schema";

const statement = perDatabase((db) =>
  db
    .select({ slug: campaigns.slug, name: links.name })
    .from(links)
    .innerJoin(campaigns, eq(campaigns.id, links.campaignId))
    .where(and(eq(links.slug, sql.placeholder("slug")), ne(campaigns.state, "draft")))
    .prepare(),
);

/** The main slug of the published campaign that has this further link, and the link's name. */
export const followLink = ({ db }: Context, slug: string) => statement(db).get({ slug });
