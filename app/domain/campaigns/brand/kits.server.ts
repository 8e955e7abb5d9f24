import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { editCampaign } from "~/domain/campaigns/change-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { listCampaigns } from "~/domain/campaigns/list-campaigns.server";
import { getClient } from "~/domain/campaigns/manage-clients.server";
import { isClosedByPlan } from "~/domain/campaigns/plan-locks.server";
import { clientOfCampaign } from "~/domain/campaigns/sponsor.server";
import { statusOf } from "~/domain/campaigns/status";
import { type Actor, authorize, isCompanyWide, type Right } from "~/domain/companies/access/actor";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { findClient } from "~/domain/companies/clients/find-client.server";
import { checkUploads } from "~/domain/companies/uploads/check-uploads.server";
import { transact } from "~db/connection";
import { type Campaign, type Client, clients, companies } from "~db/schema";
import { kitChanges, partsOf, withKit } from "./kit-changes";
import { BLANK_KIT, type Kit } from "./look";

/** Whose brand it is: a client's, or else the company's own. A client never gets the company's kit. */
export type KitOwner = { clientId: string | null; name: string; logo: string; kit?: Kit };

export function ownerOfKit(context: Context, of: { companyId: string }, client?: Client): KitOwner {
  if (client) {
    const { id, name, logo, kit } = client;
    return { clientId: id, name, logo, kit: kit ? { ...kit, logo } : undefined };
  }
  const { name, kit } = getCompany(context, of);
  return { clientId: null, name, logo: kit?.logo ?? BLANK_KIT.logo, kit: kit ?? undefined };
}

export const ownerOfCampaignKit = (context: Context, campaign: Campaign): KitOwner =>
  ownerOfKit(context, campaign, clientOfCampaign(context, campaign));

/** Without a client's id, the company's own. */
export function getKitOwner(
  context: Context,
  actor: Actor,
  clientId: string | undefined,
  right: Right,
): KitOwner {
  const client = clientId ? getClient(context, actor, clientId, right) : undefined;
  authorize(actor, right);
  return ownerOfKit(context, actor, client);
}

/** For a preview, which a client's own members may see too. The id is one of `shownKitId`. */
export function getShownKitOwner(context: Context, actor: Actor, id: string): KitOwner {
  const isCompany = id === actor.companyId && isCompanyWide(actor);
  return ownerOfKit(context, actor, isCompany ? undefined : found(findClient(context, actor, id), "client"));
}

export const kitPath = ({ clientId }: KitOwner): string =>
  clientId ? `/account/companies/${clientId}/brand` : "/account/brand";

/** The id under which templates can be shown in this kit, if there is one and the actor may see it. */
export const shownKitId = (actor: Actor, { clientId, kit }: KitOwner): string | undefined =>
  kit && actor.role !== "campaign" ? (clientId ?? actor.companyId) : undefined;

/** What its form shows, also before there is a kit. */
export const kitFields = ({ kit, logo }: KitOwner): Kit => kit ?? { ...BLANK_KIT, logo };

/** New campaigns start with it. Those that exist change only through `updateFromKit`. */
export function saveKit(context: Context, actor: Actor, clientId: string | undefined, kit: Kit): void {
  const { db } = context;
  transact(db, () => {
    const owner = getKitOwner(context, actor, clientId, "manage-company");
    checkUploads(context, actor, kit, owner);
    if (isDeepStrictEqual(kit, owner.kit)) return;
    if (clientId) db.update(clients).set({ kit, logo: kit.logo }).where(eq(clients.id, clientId)).run();
    else db.update(companies).set({ kit }).where(eq(companies.id, actor.companyId)).run();
    recordAction(context, actor, null, { kind: "kit.changed", name: owner.name });
  });
}

/** The owner's campaigns that the kit would change. */
export function campaignsBehindKit(context: Context, actor: Actor, { clientId, kit }: KitOwner) {
  if (!kit) return [];
  return listCampaigns(context, actor).flatMap((campaign) => {
    if (campaign.clientId !== clientId) return [];
    const { takes, keeps } = kitChanges(campaign, kit);
    if (takes.length === 0) return [];
    return {
      id: campaign.id,
      name: campaign.name,
      templateId: campaign.templateId,
      status: statusOf(campaign, context.now()),
      isClosed: isClosedByPlan(context, campaign),
      usesKit: campaign.takenKit !== null,
      takes: partsOf(takes),
      keeps: partsOf(keeps),
    };
  });
}

/** Those of the owner's campaigns take what has changed in the kit. Returns how many it changed. */
export function updateFromKit(
  context: Context,
  actor: Actor,
  owner: KitOwner,
  campaignIds: string[],
): number {
  return transact(context.db, () => {
    for (const id of campaignIds) getCampaign(context, actor, id, "edit");
    const chosen = campaignsBehindKit(context, actor, owner).filter(({ id }) => campaignIds.includes(id));
    for (const { id } of chosen) takeKit(context, actor, id, (campaign) => campaign);
    return chosen.length;
  });
}

/** Gives up the campaign's own departures from the kit. */
export const resetToKit = (context: Context, actor: Actor, id: string): void =>
  takeKit(context, actor, id, (campaign) => ({ ...campaign, takenKit: null }));

function takeKit(context: Context, actor: Actor, id: string, from: (campaign: Campaign) => Campaign): void {
  editCampaign(context, actor, id, (campaign) => {
    const { name, kit } = ownerOfCampaignKit(context, campaign);
    recordAction(context, actor, id, { kind: "kit.taken", name });
    return withKit(from(campaign), found(kit, "brand kit"));
  });
}
