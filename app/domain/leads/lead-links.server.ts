// The links in an entrant's mail. They are signed and stored nowhere, so no query can show one.

import type { Context } from "~/domain/basics/context";
import { campaignUrl } from "~/domain/campaigns/get-campaign.server";
import { keyedHash, sameSecret } from "~/platform/secrets";
import type { Campaign, Lead } from "~db/schema";
import { entrantById, returnerById } from "./find-leads.server";

export type Purpose = "confirm" | "withdraw" | "resume" | "me" | "reminders";

/** What a link's signature covers. */
export type Signed = Pick<Lead, "id" | "ticket" | "corrections" | "withdrawnLinks">;

export type Addressee = { lead: Lead; campaign: Campaign };

export type LinkMaker = (context: Context, addressee: Addressee, purpose: Purpose) => string;

export const signedLink: LinkMaker = (context, { lead, campaign }, purpose) =>
  `${campaignUrl(context, campaign)}/${purpose}/${tokenOf(context, lead, purpose)}`;

/** For a member's look at a mail. */
export const deadLink: LinkMaker = () => "#";

const byLink =
  <Found extends { lead: Lead }>(byId: (context: Context, leadId: number) => Found | undefined) =>
  (context: Context, purpose: Purpose, token: string): Found | undefined => {
    const found = byId(context, Number(/^\d{1,15}(?=-)/.exec(token) ?? 0));
    return found && sameSecret(token, tokenOf(context, found.lead, purpose)) ? found : undefined;
  };

export const entrantOfLink = byLink(entrantById);
export const returnerOfLink = byLink(returnerById);

export function tokenOf({ secret }: Context, lead: Signed, purpose: Purpose): string {
  const kind = purpose === "me" ? `me-${lead.withdrawnLinks}` : purpose;
  const signed = `${kind}:${lead.id}:${lead.ticket}${lead.corrections ? `:${lead.corrections}` : ""}`;
  return `${lead.id}-${keyedHash(secret, signed).slice(0, 32)}`;
}
