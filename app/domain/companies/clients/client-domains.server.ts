import { and, eq, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { perDatabase } from "~db/connection";
import { type Campaign, type Client, campaigns, clients, files, links } from "~db/schema";

const { placeholder } = sql;

const statements = perDatabase((db) => ({
  client: db
    .select({ id: clients.id, companyId: clients.companyId })
    .from(clients)
    .where(eq(clients.domain, placeholder("domain")))
    .prepare(),
  campaign: db
    .select({ clientId: clients.id, domain: clients.domain })
    .from(campaigns)
    .leftJoin(clients, eq(clients.id, campaigns.clientId))
    .where(eq(campaigns.slug, placeholder("slug")))
    .prepare(),
  link: db
    .select({ clientId: clients.id, domain: clients.domain })
    .from(links)
    .innerJoin(campaigns, eq(campaigns.id, links.campaignId))
    .innerJoin(clients, eq(clients.id, campaigns.clientId))
    .where(eq(links.slug, placeholder("slug")))
    .prepare(),
  file: db
    .select({ id: files.id })
    .from(files)
    .where(and(eq(files.id, placeholder("id")), eq(files.companyId, placeholder("companyId"))))
    .prepare(),
}));

export type DomainHolder = Pick<Client, "id" | "companyId">;

export const holderOf = ({ db }: Context, domain: string): DomainHolder | undefined =>
  statements(db).client.get({ domain });

/** By a campaign's main slug, or else by that of a further link. */
const clientAt = ({ db }: Context, slug: string) =>
  statements(db).campaign.get({ slug }) ?? statements(db).link.get({ slug });

export const hasCampaign = (context: Context, holder: DomainHolder, slug: string): boolean =>
  clientAt(context, slug)?.clientId === holder.id;

/** A file belongs to the company, and can be in the campaigns of several of its clients. */
export const hasFile = ({ db }: Context, { companyId }: DomainHolder, id: string): boolean =>
  statements(db).file.get({ id, companyId }) !== undefined;

/** A client's domain is reached as the server is: with the scheme and the port of PUBLIC_URL. */
export function originOf({ settings: { publicUrl } }: Context, domain: string | null | undefined): string {
  return domain ? publicUrl.replace(/\/\/(\[.*\]|[^:]*)/, `//${domain}`) : publicUrl;
}

/** Where visitors reach this campaign: on its client's domain, if it has one. */
export const campaignOrigin = (context: Context, { slug }: Pick<Campaign, "slug">): string =>
  originOf(context, clientAt(context, slug)?.domain);
