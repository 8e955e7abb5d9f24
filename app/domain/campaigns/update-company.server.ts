// A campaign with no client and no legal name in its imprint has the company as its organiser.
import type { Context } from "~/domain/basics/context";
import type { Actor } from "~/domain/companies/access/actor";
import { getCompany, updateProfile } from "~/domain/companies/accounts/account.server";
import type { Profile } from "~/domain/companies/accounts/account-schema";
import { transact } from "~db/connection";
import { reviseCampaign } from "./change-campaign.server";
import { listCampaigns, OWN } from "./list-campaigns.server";

const organisedByCompany = (context: Context, actor: Actor) =>
  listCampaigns(context, actor, { clientId: OWN }).filter(({ imprint }) => !imprint.legalCompany);

/** The published ones. */
export const campaignsNamedAfterCompany = (context: Context, actor: Actor) =>
  organisedByCompany(context, actor)
    .filter(({ state }) => state !== "draft")
    .map(({ name, needsSignOff }) => ({ name, needsSignOff }));

/** A new name shows at once, and not with whatever next cuts a revision. */
export function updateCompany(context: Context, actor: Actor, form: Profile): void {
  transact(context.db, () => {
    const { name } = getCompany(context, actor);
    updateProfile(context, actor, form);
    if (form.company === name) return;
    for (const { id } of organisedByCompany(context, actor)) reviseCampaign(context, id);
  });
}
