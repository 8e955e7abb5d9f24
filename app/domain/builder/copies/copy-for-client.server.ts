import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import * as field from "~/domain/basics/fields";
import { localDay } from "~/domain/basics/places/time-zones";
import { Refused } from "~/domain/basics/problems";
import { ownerOfCampaignKit, ownerOfKit } from "~/domain/campaigns/brand/kits.server";
import { basicsSchema } from "~/domain/campaigns/campaign-schema";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { designLock } from "~/domain/campaigns/plan-locks.server";
import { clientOfCampaign, usualSponsor } from "~/domain/campaigns/sponsor.server";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { refuseIf } from "~/domain/companies/billing/plan-guards.server";
import { chosenClient, findClient } from "~/domain/companies/clients/find-client.server";
import { transact } from "~db/connection";
import { branches, type Campaign, type Client, prizes } from "~db/schema";
import { type Blueprint, blueprintOf, insertDraft } from "./blueprint.server";
import { awaitsRebrand } from "./former-client.server";
import { startingOn } from "./move-dates";
import { rebrand } from "./rebrand";

export const clientCopySchema = z.object({
  name: basicsSchema.shape.name,
  clientId: basicsSchema.shape.clientId,
  firstDay: field.day,
});

const identityOf = (context: Context, actor: Actor, client?: Client) => ({
  ...ownerOfKit(context, actor, client),
  ...usualSponsor(context, actor, client),
});

/** By what the campaign's texts may name whom it was made for. */
const namesIn = ({ imprint }: Campaign, ...more: (string | null | undefined)[]): string[] =>
  [...more, imprint.legalCompany, imprint.legalWebsite, imprint.legalEmail, imprint.legalAddress].flatMap(
    (name) => name || [],
  );

/** An outdated translation stays in use, and this one would be the former client's headline. */
function renamed(campaign: Blueprint["campaign"], name: string): Blueprint["campaign"] {
  const kept = Object.entries(campaign.translations).map(([language, texts]) => {
    const { name: translated, ...others } = texts;
    return [language, translated?.from === name ? texts : others];
  });
  return { ...campaign, name, translations: Object.fromEntries(kept) };
}

/** Makes a draft in the other client's brand, with every date moved, and returns its id. */
export function copyForClient(
  context: Context,
  actor: Actor,
  id: string,
  form: z.infer<typeof clientCopySchema>,
): string {
  return transact(context.db, () => {
    const original = getCampaign(context, actor, id, "create-campaign");
    refuseIf(designLock(context, original));
    const clientId = chosenClient(context, actor, form.clientId);
    if (clientId === original.clientId) throw new Refused("Choose another client.", "clientId");
    if (form.firstDay < localDay(context.now(), original.timeZone))
      throw new Refused("This day has passed. Choose a later one.", "firstDay");
    const from = ownerOfCampaignKit(context, original);
    const to = identityOf(context, actor, findClient(context, actor, form.clientId));
    const blueprint = startingOn(rebrand(blueprintOf(context, original), to, from), form.firstDay);
    const campaign = renamed(blueprint.campaign, form.name);
    const copy = insertDraft(context, actor, { ...blueprint, campaign }, { clientId });
    const formerNames = namesIn(original, from.name, clientOfCampaign(context, original)?.domain);
    recordAction(context, actor, copy.id, { kind: "campaign.rebranded", name: to.name, formerNames });
    return copy.id;
  });
}

/** Does the same to a draft that was given to another client under General. Its dates stay. */
export function rebrandDraft(context: Context, actor: Actor, id: string): void {
  const { db } = context;
  changeCampaign(context, actor, id, (campaign) => {
    if (!awaitsRebrand(context, campaign))
      throw new Refused("This is only for a draft that has been given to another client.");
    const to = identityOf(context, actor, clientOfCampaign(context, campaign));
    const rebranded = rebrand(blueprintOf(context, campaign), to);
    for (const prize of rebranded.prizes) db.update(prizes).set(prize).where(eq(prizes.id, prize.id)).run();
    db.delete(branches).where(eq(branches.campaignId, id)).run();
    const formerNames = namesIn(campaign);
    recordAction(context, actor, id, { kind: "campaign.rebranded", name: to.name, formerNames });
    return rebranded.campaign;
  });
}
