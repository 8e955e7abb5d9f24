// A connection holds an account's keys. An integration is one campaign's use of it.
import { and, eq, inArray, notInArray, or, type SQL, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { type Actor, authorize, can, isCompanyWide } from "~/domain/companies/access/actor";
import { campaignScope } from "~/domain/companies/access/scope.server";
import { seal, unseal } from "~/platform/sealed";
import { type Connection, campaigns, connections, integrations } from "~db/schema";
import { Rejected } from "./call-service.server";
import { type ListedId, PROVIDERS, type ProviderId } from "./catalog";
import type { ConnectionSettings, Options } from "./integration-schema";
import type { Keys } from "./providers/provider";

export const sealKeys = ({ secret }: Context, id: string, keys: Keys): string =>
  seal(secret, `connection ${id}`, keys);

export const storedKeys = ({ secret }: Context, { id, secrets }: Connection): Keys | undefined =>
  unseal(secret, `connection ${id}`, secrets);

export function keysOf(context: Context, connection: Connection): Keys {
  const keys = storedKeys(context, connection);
  if (!keys)
    throw new Rejected("The keys cannot be read, because the server's secret has changed. Enter them again.");
  return keys;
}

/** Whoever says where leads go can read them there. */
export const mayDirect = (actor: Actor, provider: ListedId): boolean =>
  can(actor, "edit") && (!PROVIDERS[provider].isPersonal || can(actor, "see-personal-data"));

export function authorizeDirecting(actor: Actor, provider: ListedId): void {
  authorize(actor, "edit");
  if (PROVIDERS[provider].isPersonal) authorize(actor, "see-personal-data");
}

export type Found = ReturnType<typeof getIntegration>;

/** `direct` is for all that changes where data goes, or sets it going. */
export function getIntegration(
  context: Context,
  actor: Actor,
  campaignId: string,
  id: string,
  right: "view" | "edit" | "direct",
) {
  const campaign = getCampaign(context, actor, campaignId, right === "view" ? "view" : "edit");
  const row = context.db
    .select({ integration: integrations, connection: connections })
    .from(integrations)
    .innerJoin(connections, eq(connections.id, integrations.connectionId))
    .where(and(eq(integrations.id, id), eq(integrations.campaignId, campaign.id)))
    .get();
  const { integration, connection } = found(row, "integration");
  const provider = connection.provider as ProviderId;
  if (right === "direct") authorizeDirecting(actor, provider);
  return { campaign, integration, connection, provider, options: integration.options as Options };
}

const campaignsOf = ({ db }: Context, actor: Actor) =>
  db.select({ id: campaigns.id }).from(campaigns).where(campaignScope(actor));

/** The client's own connections, or with null the company's, and those that are for all clients. */
export const servesClient = (clientId: string | null): SQL =>
  sql`(${connections.isForAllClients} or ${connections.clientId} is ${clientId})`;

/** A connection for all clients shows the lists of each, so it takes a member who works for all. */
export const isOpenTo = (actor: Actor, { isForAllClients }: Connection): boolean =>
  !isForAllClients || isCompanyWide(actor);

/**
 * Those that this campaign may use and does not yet. A client's own must be in use for that client, within
 * the member's scope, so one that 0.1.0 has shared between clients goes on working but spreads no further.
 */
export function reusableConnections(
  context: Context,
  actor: Actor,
  campaignId: string,
  provider: ProviderId,
) {
  const { db } = context;
  const { clientId } = getCampaign(context, actor, campaignId, "view");
  const used = () => db.select({ id: integrations.connectionId }).from(integrations);
  const ofClient = db
    .select({ id: campaigns.id })
    .from(campaigns)
    .where(and(campaignScope(actor), sql`${campaigns.clientId} is ${clientId}`));
  return db
    .select()
    .from(connections)
    .where(
      and(
        eq(connections.companyId, actor.companyId),
        eq(connections.provider, provider),
        servesClient(clientId),
        or(
          eq(connections.isForAllClients, true),
          inArray(connections.id, used().where(inArray(integrations.campaignId, ofClient))),
        ),
        notInArray(connections.id, used().where(eq(integrations.campaignId, campaignId))),
      ),
    )
    .orderBy(connections.createdAt)
    .all()
    .filter((connection) => isOpenTo(actor, connection));
}

/** New keys would redirect every campaign that uses the connection, so all must be in the member's scope. */
export function mayChangeKeys(context: Context, actor: Actor, connection: Connection): boolean {
  const outside = and(
    eq(integrations.connectionId, connection.id),
    notInArray(integrations.campaignId, campaignsOf(context, actor)),
  );
  return isOpenTo(actor, connection) && !context.db.select().from(integrations).where(outside).get();
}

/** Only the company's own can be offered to all clients. */
export const mayShare = (actor: Actor, { clientId }: Connection): boolean =>
  clientId === null && can(actor, "manage-company");

export function describeConnection({ id, name, settings, isForAllClients }: Connection) {
  const { hint, ...plainKeys } = settings as ConnectionSettings;
  return { id, name, hint, plainKeys, isForAllClients };
}

/** Keys are kept no longer than a campaign needs them. Joins the caller's transaction. */
export function dropUnusedConnections({ db }: Context, companyId: string): void {
  const used = db.select({ id: integrations.connectionId }).from(integrations);
  db.delete(connections)
    .where(and(eq(connections.companyId, companyId), notInArray(connections.id, used)))
    .run();
}
