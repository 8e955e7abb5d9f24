import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import * as field from "~/domain/basics/fields";
import { found, Refused } from "~/domain/basics/problems";
import { campaignUrl, getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { campaignOrigin } from "~/domain/companies/clients/client-domains.server";
import { transact } from "~db/connection";
import { type Campaign, campaigns, links, slugs } from "~db/schema";

const MAX_LINKS = 100;

const slug = field
  .requiredLine(60)
  .overwrite((typed) => typed.toLowerCase().replace(/\s+/g, "-"))
  .min(3, "Use at least 3 letters or digits.")
  .regex(/^[a-z\d]+(-[a-z\d]+)*$/, "Use only a to z and digits, with single hyphens between them.");

export const slugSchema = z.object({ slug });
export const linkNameSchema = z.object({ name: field.optionalLine(40) });
export const linkSchema = z.object({ slug, ...linkNameSchema.shape });

export type LinkForm = z.infer<typeof linkSchema>;

const isLink = (campaignId: string, slug: string) =>
  and(eq(links.campaignId, campaignId), eq(links.slug, slug));

/** The further links, the oldest first. */
export function linksOf(context: Context, campaign: Campaign) {
  const origin = campaignOrigin(context, campaign);
  return context.db
    .select({ slug: links.slug, name: links.name })
    .from(links)
    .where(eq(links.campaignId, campaign.id))
    .orderBy(links.createdAt, links.slug)
    .all()
    .map((link) => ({ ...link, url: `${origin}/c/${link.slug}` }));
}

export const getLink = (context: Context, campaign: Campaign, slug = "") =>
  found(
    linksOf(context, campaign).find((link) => link.slug === slug),
    "link",
  );

/** Only a draft's. The link that it had stays as a further one, since its QR code may be at the printer's. */
export function chooseSlug(context: Context, actor: Actor, id: string, slug: string): void {
  const { db } = context;
  transact(db, () => {
    const campaign = getCampaign(context, actor, id, "edit");
    if (slug === campaign.slug) return;
    if (campaign.state !== "draft")
      throw new Refused("A published campaign keeps its main link. Add a further one.", "slug");
    const wasOwn = db.delete(links).where(isLink(id, slug)).run().changes > 0;
    if (!wasOwn) claim(context, slug);
    insertLink(context, campaign, { slug: campaign.slug, name: "" });
    db.update(campaigns).set({ slug }).where(eq(campaigns.id, id)).run();
    recordAction(context, actor, id, { kind: "link.chosen", url: campaignUrl(context, { slug }) });
  });
}

export function addLink(context: Context, actor: Actor, id: string, form: LinkForm): void {
  transact(context.db, () => {
    const campaign = getCampaign(context, actor, id, "edit");
    claim(context, form.slug);
    insertLink(context, campaign, form);
    recordAction(context, actor, id, { kind: "link.added", url: campaignUrl(context, form) });
  });
}

/** Visits that were counted keep the name that the link had then. */
export function nameLink(context: Context, actor: Actor, id: string, { slug, name }: LinkForm): void {
  getLink(context, getCampaign(context, actor, id, "edit"), slug);
  context.db.update(links).set({ name }).where(isLink(id, slug)).run();
}

export function removeLink(context: Context, actor: Actor, id: string, slug: string): void {
  transact(context.db, () => {
    const campaign = getCampaign(context, actor, id, "edit");
    const { url } = getLink(context, campaign, slug);
    if (campaign.state !== "draft") throw new Refused("A published campaign keeps all its links.");
    context.db.delete(links).where(isLink(id, slug)).run();
    recordAction(context, actor, id, { kind: "link.removed", url });
  });
}

function claim({ db }: Context, slug: string): void {
  if (db.insert(slugs).values({ slug }).onConflictDoNothing().run().changes === 0)
    throw new Refused("This has been given out before. Choose another.", "slug");
}

function insertLink(context: Context, campaign: Campaign, form: LinkForm): void {
  if (linksOf(context, campaign).length >= MAX_LINKS)
    throw new Refused(`A campaign has at most ${MAX_LINKS} further links.`, "slug");
  context.db
    .insert(links)
    .values({ ...form, campaignId: campaign.id, createdAt: context.now() })
    .run();
}
