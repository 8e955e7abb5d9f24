import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import { ownerOfCampaignKit } from "~/domain/campaigns/brand/kits.server";
import { BLANK_LOOK, only } from "~/domain/campaigns/brand/look";
import type { LookForm } from "~/domain/campaigns/brand/look-schema";
import { changeCampaign, editCampaign } from "~/domain/campaigns/change-campaign.server";
import type { LeadForm } from "~/domain/campaigns/editor-schema";
import { returningOf } from "~/domain/campaigns/returning";
import { currentContent } from "~/domain/campaigns/revisions.server";
import type { ScreenTexts } from "~/domain/campaigns/screen-texts";
import type { Actor } from "~/domain/companies/access/actor";
import { requireFeature } from "~/domain/companies/billing/plan-guards.server";
import { checkUploads } from "~/domain/companies/uploads/check-uploads.server";
import { mayOpenWithForm, mustAskFirst } from "~/domain/plays/engine";
import { rulesOf } from "~/games/rules";
import { newToken } from "~/platform/random";
import type { Campaign } from "~db/schema";

/** `editCampaign` for what only the editor can change. */
export const editPage: typeof changeCampaign = (context, actor, id, change) =>
  editCampaign(context, actor, id, (campaign) => {
    requireFeature(context, actor, "editor");
    return change(campaign);
  });

export function updateTexts(context: Context, actor: Actor, id: string, screens: ScreenTexts): void {
  editPage(context, actor, id, () => ({ screens }));
}

export function updateLook(context: Context, actor: Actor, id: string, form: LookForm): void {
  editPage(context, actor, id, (campaign) => {
    checkUploads(context, actor, form, [campaign, ownerOfCampaignKit(context, campaign)]);
    return lookColumns(campaign, form);
  });
}

export function lookColumns({ brand }: Pick<Campaign, "brand">, form: LookForm) {
  const { templateId, primaryColor, secondaryColor, logo = brand.logo } = form;
  return { templateId, brand: { primaryColor, secondaryColor, logo }, look: only(BLANK_LOOK, form) };
}

export const lookOf = ({ templateId, brand, look }: Campaign): LookForm => ({
  templateId: templateId as LookForm["templateId"],
  ...brand,
  ...look,
});

export const asksFirst = (context: Context, campaign: Campaign): boolean =>
  mustAskFirst(currentContent(context, campaign));

export const mayHaveLeaderboard = ({ gameId }: Campaign): boolean => rulesOf(gameId).hasScore;

/** Stored answers are safe from this: each is read with the revision that asked for it. */
export function updateLeadForm(context: Context, actor: Actor, id: string, leadForm: LeadForm): void {
  editPage(context, actor, id, (campaign) => {
    if (asksFirst(context, campaign) && leadForm.position === "after") {
      throw new Refused(
        returningOf(campaign)
          ? "Where players come back, the form comes before their first play."
          : "Where the game decides a prize the form comes first, so that nobody can play until they win.",
      );
    }
    if (leadForm.position === "start" && !mayOpenWithForm(campaign)) {
      throw new Refused("Only a game of one move can have the form on its first screen.", "position");
    }
    return {
      leadForm: { ...leadForm, showsLeaderboard: mayHaveLeaderboard(campaign) && leadForm.showsLeaderboard },
    };
  });
}

/** Makes the link with which a client can try the campaign, unless it has one. */
export function openClientLink(context: Context, actor: Actor, id: string): void {
  changeCampaign(context, actor, id, ({ clientToken }) => ({
    clientToken: clientToken ?? newToken(context.random),
  }));
}

export function revokeClientLink(context: Context, actor: Actor, id: string): void {
  changeCampaign(context, actor, id, () => ({ clientToken: null }));
}

export function clientLinkOf({ settings }: Context, { clientToken }: Campaign): string | null {
  return clientToken && `${settings.publicUrl}/shared/${clientToken}`;
}
