import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { found, Refused } from "~/domain/basics/problems";
import { editCampaign } from "~/domain/campaigns/change-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { type Actor, authorize, isCompanyWide } from "~/domain/companies/access/actor";
import {
  countCustomTemplates,
  customTemplateLock,
  refuseIf,
} from "~/domain/companies/billing/plan-guards.server";
import { newToken } from "~/platform/random";
import type { Section } from "~/sections/contract";
import { alphabetically } from "~db/fold";
import { type CustomTemplate, customTemplates } from "~db/schema";
import { lookColumns, lookOf } from "./edit-page.server";

const MAX_CUSTOM_TEMPLATES = 24;

/** A client's member has the looks that were saved from that client's campaigns. */
function scope(actor: Actor): SQL | undefined {
  const ofClient =
    actor.role === "company" && actor.clientId ? eq(customTemplates.clientId, actor.clientId) : sql`0`;
  return and(eq(customTemplates.companyId, actor.companyId), isCompanyWide(actor) ? undefined : ofClient);
}

export function listCustomTemplates({ db }: Context, actor: Actor): CustomTemplate[] {
  return db
    .select()
    .from(customTemplates)
    .where(scope(actor))
    .orderBy(alphabetically(customTemplates.name))
    .all();
}

export function findCustomTemplate(
  context: Context,
  actor: Actor,
  id: string | undefined,
): CustomTemplate | undefined {
  return listCustomTemplates(context, actor).find((template) => template.id === id);
}

/** For its thumbnail. Like a file's, its random id is all the permission there is. */
export function lookOfCustomTemplate({ db }: Context, id: string) {
  return db.select().from(customTemplates).where(eq(customTemplates.id, id)).get()?.look;
}

/** Saves the campaign's look and sections. One that has this name already is replaced. */
export function saveCustomTemplate(context: Context, actor: Actor, campaignId: string, name: string): void {
  const { db, now, random } = context;
  const campaign = getCampaign(context, actor, campaignId, "create-campaign");
  const templates = listCustomTemplates(context, actor);
  const id = templates.find((template) => template.name === name)?.id;
  if (!id && templates.length >= MAX_CUSTOM_TEMPLATES) {
    throw new Refused(`You have ${MAX_CUSTOM_TEMPLATES} custom templates. Remove one first.`, "name");
  }
  refuseIf(customTemplateLock(context, actor, id ? 1 : countCustomTemplates(context, actor) + 1), "name");
  // It may be used for any client, so it has neither of the marks that name one.
  const look = { ...lookOf(campaign), logo: undefined, favicon: "", sections: campaign.sections };
  const { clientId } = campaign;
  const saved = { look: { ...look, sectionsOf: clientId ?? undefined }, clientId };
  db.insert(customTemplates)
    .values({ ...saved, id: id ?? newToken(random), companyId: actor.companyId, name, createdAt: now() })
    .onConflictDoUpdate({ target: customTemplates.id, set: saved })
    .run();
}

/** Sections hold a client's texts and partners, so they go only to campaigns of the same client, or of none. */
export const sectionsFor = ({ look }: CustomTemplate, clientId?: string | null): Section[] =>
  look.sectionsOf === (clientId || undefined) ? look.sections : [];

/** The campaign gets a copy, so a later change to the template leaves it as it is. Its own sections stay. */
export function applyCustomTemplate(context: Context, actor: Actor, campaignId: string, id: string): void {
  editCampaign(context, actor, campaignId, (campaign) => {
    const template = found(findCustomTemplate(context, actor, id), "template");
    refuseIf(customTemplateLock(context, actor));
    const sections =
      campaign.sections.length > 0 ? campaign.sections : sectionsFor(template, campaign.clientId);
    return { ...lookColumns(campaign, { ...template.look, favicon: campaign.look.favicon }), sections };
  });
}

export function removeCustomTemplate(context: Context, actor: Actor, id: string): void {
  authorize(actor, "create-campaign");
  const template = found(findCustomTemplate(context, actor, id), "template");
  context.db.delete(customTemplates).where(eq(customTemplates.id, template.id)).run();
}
