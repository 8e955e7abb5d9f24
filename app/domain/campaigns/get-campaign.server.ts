import { and, eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { type Actor, authorize, type Right } from "~/domain/companies/access/actor";
import { campaignScope } from "~/domain/companies/access/scope.server";
import { campaignOrigin } from "~/domain/companies/clients/client-domains.server";
import { type Campaign, campaigns } from "~db/schema";
import { withPending } from "./pending/pending.server";

/** The door to everything that belongs to a campaign: 404 outside the scope, 403 without the right. */
export function getCampaign(context: Context, actor: Actor, id: string, right: Right): Campaign {
  const inScope = and(eq(campaigns.id, id), campaignScope(actor));
  const campaign = found(context.db.select().from(campaigns).where(inScope).get(), "campaign");
  authorize(actor, right);
  return actor.editsPending ? withPending(context, campaign) : campaign;
}

export function campaignUrl(context: Context, campaign: Pick<Campaign, "slug">): string {
  return `${campaignOrigin(context, campaign)}/c/${campaign.slug}`;
}

/** For what the server does by itself. On a member's behalf, the door is `getCampaign`. */
export function campaignById({ db }: Context, id: string): Campaign {
  return found(db.select().from(campaigns).where(eq(campaigns.id, id)).get(), "campaign");
}
