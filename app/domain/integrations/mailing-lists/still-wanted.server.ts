import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { storedKeys } from "~/domain/integrations/connections.server";
import type { Options } from "~/domain/integrations/integration-schema";
import type { Sending } from "~/domain/integrations/providers/provider";
import { mayBeMailed } from "~/domain/leads/consent.server";
import { entriesOfPerson } from "~/domain/leads/find-leads.server";
import { campaigns, connections, integrations } from "~db/schema";
import { deliveriesAbout, mayHaveArrived } from "./deliveries-about.server";

/**
 * Whether this list also got the address from an entry that may be mailed, in any of the company's
 * campaigns. One that it never got does not count: its own erasure would not be passed on.
 * Where an account shares its contacts, any of its lists counts, and a list's id says nothing about the account.
 */
export function isStillWanted(
  context: Context,
  sending: Sending,
  email: string,
  sharesContacts = false,
): boolean {
  const { campaign, options, keys, delivery } = sending;
  const all = context.db
    .select({ integration: integrations, connection: connections })
    .from(integrations)
    .innerJoin(connections, eq(connections.id, integrations.connectionId))
    .where(eq(connections.companyId, campaign.companyId))
    .all();
  const { provider } =
    all.find(({ integration }) => integration.id === delivery.integrationId)?.connection ?? {};
  const feeding = all.filter(
    ({ integration, connection }) =>
      connection.provider === provider &&
      (sharesContacts
        ? isDeepStrictEqual(storedKeys(context, connection), keys)
        : (integration.options as Options).target?.id === options.target?.id),
  );
  return feeding.some(({ integration: { id, campaignId } }) =>
    entriesOfPerson(context, eq(campaigns.id, campaignId), email).some(
      (entrant) =>
        entrant.lead.email.toLowerCase() === email.toLowerCase() &&
        mayBeMailed(entrant) &&
        mayHaveArrived(deliveriesAbout(context, id, entrant.lead.id)),
    ),
  );
}
