// Adding an integration and changing its keys. Each asks the service first, outside any transaction.

import { and, eq, ne } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { Forbidden, Refused } from "~/domain/basics/problems";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { type Actor, authorize } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { requireFeature } from "~/domain/companies/billing/plan-guards.server";
import { emit } from "~/domain/events/emit";
import { newId } from "~/platform/random";
import { transact } from "~db/connection";
import { connections, integrations } from "~db/schema";
import { askNow } from "./call-service.server";
import { scheduleStartAndEnd } from "./campaign-clock.server";
import { PROVIDERS, type ProviderId } from "./catalog";
import {
  authorizeDirecting,
  getIntegration,
  keysOf,
  mayChangeKeys,
  mayShare,
  reusableConnections,
  sealKeys,
  storedKeys,
} from "./connections.server";
import type { ConnectionSettings } from "./integration-schema";
import { type KeysForm, keysSchema, type NewIntegration } from "./integration-schema";
import { hurryDeliveries, startRunning } from "./manage-integration.server";
import { providerOf } from "./providers/index.server";
import type { Keys } from "./providers/provider";
import { integrationsOf } from "./queue-deliveries.server";

const MAX_INTEGRATIONS = 10;

function keysIn(provider: ProviderId, form: KeysForm, before?: Keys): Keys {
  return Object.fromEntries(
    PROVIDERS[provider].keys.map(({ name, labelBesideOffer }) => [
      name,
      form[name] || before?.[name] || (labelBesideOffer ? form.offeredSecret : ""),
    ]),
  );
}

/** Refuses keys of the wrong form. */
function settingsOf(context: Context, provider: ProviderId, keys: Keys): ConnectionSettings {
  const plain = PROVIDERS[provider].keys.filter(({ type }) => type === "plain");
  return {
    hint: providerOf(provider).describeKeys(context, keys),
    ...Object.fromEntries(plain.map(({ name }) => [name, keys[name]])),
  };
}

/** Returns the new integration's id. Nothing is stored unless the service accepts the keys. */
export async function addIntegration(
  context: Context,
  actor: Actor,
  campaignId: string,
  providerId: ProviderId,
  form: NewIntegration,
): Promise<string> {
  const { db, now, random } = context;
  const provider = providerOf(providerId);
  const isForAllClients = form.offeredTo === "all";
  const admit = () => {
    const campaign = getCampaign(context, actor, campaignId, "edit");
    authorizeDirecting(actor, providerId);
    requireFeature(context, actor, "integrations");
    if (integrationsOf(context, campaignId).length >= MAX_INTEGRATIONS)
      throw new Refused(`A campaign can have ${MAX_INTEGRATIONS} integrations. Remove one first.`);
    if (isForAllClients) authorize(actor, "manage-company");
    const existing = reusableConnections(context, actor, campaignId, providerId).find(
      ({ id }) => id === form.connectionId,
    );
    if (form.connectionId && !existing)
      throw new Refused("Choose a connection from the list.", "connectionId");
    return { campaign, existing };
  };

  const { campaign, existing } = admit();
  const keys = keysIn(providerId, form);
  const settings = existing?.settings ?? settingsOf(context, providerId, keys);
  const check = () => provider.check(context, existing ? keysOf(context, existing) : keys, { campaign });
  await askNow(context, actor.companyId, check, existing ? "connectionId" : provider.keyField);

  return transact(db, () => {
    // The service may have taken seconds to answer.
    admit();
    const [id, connectionId] = [newId(random), existing?.id ?? newId(random)];
    const name = existing?.name ?? (form.name || PROVIDERS[providerId].name);
    if (!existing) {
      db.insert(connections)
        .values({
          id: connectionId,
          companyId: actor.companyId,
          clientId: isForAllClients ? null : campaign.clientId,
          isForAllClients,
          provider: providerId,
          name,
          secrets: sealKeys(context, connectionId, keys),
          settings,
          createdBy: actor.membershipId,
          createdAt: now(),
        })
        .run();
    }
    db.insert(integrations)
      .values({
        id,
        campaignId,
        connectionId,
        options: provider.startingOptions,
        state: "running",
        createdAt: now(),
      })
      .run();
    scheduleStartAndEnd(context, { campaignId });
    emit(context, { name: "integration.started", campaignId, subject: id });
    recordAction(context, actor, campaignId, { kind: "integration.added", name, provider: providerId });
    return id;
  });
}

/** Holds for every campaign that uses the connection, and sends what the old keys had stopped or held up. */
export async function changeKeys(
  context: Context,
  actor: Actor,
  campaignId: string,
  id: string,
  form: KeysForm,
): Promise<void> {
  const { db } = context;
  const admit = () => {
    const found = getIntegration(context, actor, campaignId, id, "direct");
    requireFeature(context, actor, "integrations");
    if (!mayChangeKeys(context, actor, found.connection))
      throw new Forbidden("This connection is not your group's alone. Ask an administrator to change it.");
    if (form.offeredTo === "all" && !mayShare(actor, found.connection))
      throw new Refused("A client's connection cannot be offered to other clients.", "offeredTo");
    return found;
  };
  const { campaign, connection, provider: providerId } = admit();
  const provider = providerOf(providerId);
  const before = storedKeys(context, connection);
  const keys = keysIn(providerId, form, before);
  const settings = settingsOf(context, providerId, keys);
  const isChanged = Object.entries(keys).some(([name, key]) => key !== before?.[name]);
  if (isChanged)
    await askNow(
      context,
      actor.companyId,
      () => provider.check(context, keys, { campaign }),
      provider.keyField,
    );

  transact(db, () => {
    admit();
    const name = form.name || connection.name;
    const isForAllClients = form.offeredTo ? form.offeredTo === "all" : connection.isForAllClients;
    if (isForAllClients !== connection.isForAllClients)
      recordAction(context, actor, campaignId, { kind: "integration.shared", name, isForAllClients });
    db.update(connections)
      .set({ name, settings, isForAllClients, secrets: sealKeys(context, connection.id, keys) })
      .where(eq(connections.id, connection.id))
      .run();
    if (!isChanged) return;
    const unpaused = and(eq(integrations.connectionId, connection.id), ne(integrations.state, "paused"));
    for (const integration of db.select().from(integrations).where(unpaused).all()) {
      startRunning(context, integration);
      hurryDeliveries(context, integration);
    }
    recordAction(context, actor, campaignId, { kind: "integration.rekeyed", name });
  });
}

/** For a provider with a single key: adds the campaign's integration, or changes its key. */
export async function setKey(
  context: Context,
  actor: Actor,
  campaignId: string,
  providerId: ProviderId,
  key: string,
): Promise<void> {
  getCampaign(context, actor, campaignId, "edit");
  const form = { ...keysSchema.parse({}), [providerOf(providerId).keyField]: key.trim() };
  const existing = integrationsOf(context, campaignId).find(({ provider }) => provider === providerId);
  if (existing) await changeKeys(context, actor, campaignId, existing.integration.id, form);
  else await addIntegration(context, actor, campaignId, providerId, { ...form, connectionId: "" });
}
