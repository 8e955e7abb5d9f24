import type { Context } from "~/domain/basics/context";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { featureLock } from "~/domain/companies/billing/plan-guards.server";
import { clientOptions } from "~/domain/companies/clients/find-client.server";
import type { ListedId } from "./catalog";
import { takesKeys } from "./catalog";
import { describeConnection, mayDirect, reusableConnections } from "./connections.server";
import { getGoogleStanding } from "./google/google-account.server";
import { getStream } from "./google/streams.server";
import { providerOf } from "./providers/index.server";

/** The name of the client, or with null of the company, if the member could offer its connection to others too. */
export function holderAmongOthers(
  context: Context,
  actor: Actor,
  clientId: string | null,
): string | undefined {
  const holders = clientOptions(context, actor);
  return holders.length > 1 ? holders.find(({ value }) => value === (clientId ?? ""))?.label : undefined;
}

/** All that the last step of "New integration" shows. */
export function offerProvider(context: Context, actor: Actor, campaignId: string, provider: ListedId) {
  const isAllowed = mayDirect(actor, provider);
  const needsKeys = isAllowed && takesKeys(provider);
  return {
    provider,
    isAllowed,
    lock: featureLock(context, actor, "integrations"),
    reusable: needsKeys
      ? reusableConnections(context, actor, campaignId, provider).map(describeConnection)
      : [],
    holder: holderAmongOthers(context, actor, getCampaign(context, actor, campaignId, "view").clientId),
    offeredSecret: (needsKeys && providerOf(provider).offerSecret?.()) || "",
    google: getGoogleStanding(context, actor),
    stream: getStream(context, actor, campaignId),
  };
}
