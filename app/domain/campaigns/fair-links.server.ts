// The two links for a stand: one for a tablet that many people share, and one for a big screen.
import type { Context } from "~/domain/basics/context";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { newToken } from "~/platform/random";
import type { Campaign } from "~db/schema";
import { changeCampaign } from "./change-campaign.server";
import { campaignUrl } from "./get-campaign.server";

export const FAIR_LINKS = ["kiosk", "screen"] as const;
export type FairLink = (typeof FAIR_LINKS)[number];

/** A link that is opened after it was revoked is a new one. */
export function setFairLink(
  context: Context,
  actor: Actor,
  id: string,
  link: FairLink,
  isOpen: boolean,
): void {
  changeCampaign(context, actor, id, (campaign) => {
    if (isOpen === (campaign[`${link}Token`] !== null)) return undefined;
    recordAction(context, actor, id, { kind: `${link}-link.${isOpen ? "made" : "revoked"}` });
    return { [`${link}Token`]: isOpen ? newToken(context.random) : null };
  });
}

export function fairLinkOf(context: Context, campaign: Campaign, link: FairLink): string | null {
  const token = campaign[`${link}Token`];
  return token && `${campaignUrl(context, campaign)}/${link}/${token}`;
}
