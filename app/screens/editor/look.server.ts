import type { Context } from "~/domain/basics/context";
import { offeredLanguages } from "~/domain/basics/languages/languages";
import { listCustomTemplates } from "~/domain/builder/editor/custom-templates.server";
import { lookOf } from "~/domain/builder/editor/edit-page.server";
import { kitChanges, partsOf } from "~/domain/campaigns/brand/kit-changes";
import { kitPath, ownerOfCampaignKit, shownKitId } from "~/domain/campaigns/brand/kits.server";
import { formatOf } from "~/domain/campaigns/calendar/doors";
import { sponsorOf } from "~/domain/campaigns/sponsor.server";
import { type Actor, can } from "~/domain/companies/access/actor";
import { customTemplateLock } from "~/domain/companies/billing/plan-guards.server";
import { typefaceChoices } from "~/screens/brand/brand-form.server";
import type { Campaign } from "~db/schema";

export function describeLook(context: Context, actor: Actor, campaign: Campaign) {
  const owner = ownerOfCampaignKit(context, campaign);
  const { name, kit } = owner;
  const custom = listCustomTemplates(context, actor).map(({ id, name, look }) => ({
    id,
    name,
    colors: [look.primaryColor, look.secondaryColor],
  }));
  return {
    look: lookOf(campaign),
    gameId: formatOf(campaign),
    sponsor: sponsorOf(context, campaign),
    typefaces: typefaceChoices(context, campaign.look, offeredLanguages(campaign), kit),
    kitOwnerId: shownKitId(actor, owner),
    kit: {
      name,
      url: can(actor, "view-company") ? kitPath(owner) : undefined,
      exists: kit !== undefined,
      differs: kit ? partsOf(kitChanges({ ...campaign, takenKit: null }, kit).takes) : [],
    },
    customLock: customTemplateLock(context, actor),
    custom: can(actor, "create-campaign") ? custom : undefined,
  };
}
