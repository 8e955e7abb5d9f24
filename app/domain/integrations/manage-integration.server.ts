import { and, eq, inArray, not, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { restDestination } from "~/domain/basics/jobs/destinations.server";
import { runHeldUpNow } from "~/domain/basics/jobs/enqueue-job.server";
import { JobError, PARKED } from "~/domain/basics/jobs/job-errors";
import { Refused } from "~/domain/basics/problems";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { requireFeature } from "~/domain/companies/billing/plan-guards.server";
import { emit } from "~/domain/events/emit";
import type { DomainEvent } from "~/domain/events/events";
import { transact } from "~db/connection";
import { connections, deliveries, type Integration, integrations, jobs } from "~db/schema";
import { askNow } from "./call-service.server";
import type { ProviderId } from "./catalog";
import { dropUnusedConnections, getIntegration, keysOf, mayDirect, servesClient } from "./connections.server";
import { providerOf } from "./providers/index.server";
import { integrationsOf } from "./queue-deliveries.server";

export function jobsOf({ db }: Context, integrationId: string) {
  const subjects = db
    .select({ id: sql`cast(${deliveries.id} as text)` })
    .from(deliveries)
    .where(eq(deliveries.integrationId, integrationId));
  return and(eq(jobs.kind, "delivery"), inArray(jobs.subject, subjects));
}

function change({ db }: Context, id: string, columns: Partial<Integration>): void {
  db.update(integrations).set(columns).where(eq(integrations.id, id)).run();
}

/** Also releases what has waited meanwhile. Joins the caller's transaction. */
export function startRunning(context: Context, { id, campaignId, state }: Integration): void {
  change(context, id, {
    state: "running",
    ...(state === "stopped" && { lastError: null, lastErrorAt: null }),
  });
  context.db
    .update(jobs)
    .set({ runAt: context.now() })
    .where(and(jobsOf(context, id), eq(jobs.runAt, PARKED)))
    .run();
  emit(context, { name: "integration.started", campaignId, subject: id });
}

/** Does not wait for the next attempt of what an error has put off. Returns how many deliveries that is. */
export function hurryDeliveries(context: Context, { id, connectionId }: Integration): number {
  restDestination(context, connectionId, 0);
  return runHeldUpNow(context, jobsOf(context, id));
}

export function sendWaitingDeliveries(
  context: Context,
  actor: Actor,
  campaignId: string,
  id: string,
): number {
  const { integration } = getIntegration(context, actor, campaignId, id, "direct");
  requireFeature(context, actor, "integrations");
  return hurryDeliveries(context, integration);
}

/** For each of the campaign's integrations that the member may direct. */
export function sendAllWaitingDeliveries(context: Context, actor: Actor, campaignId: string): number {
  const campaign = getCampaign(context, actor, campaignId, "edit");
  return integrationsOf(context, campaign.id)
    .filter(({ provider }) => mayDirect(actor, provider as ProviderId))
    .reduce(
      (sum, { integration }) => sum + sendWaitingDeliveries(context, actor, campaign.id, integration.id),
      0,
    );
}

/** Tries the keys now, and says what happened. The row's last error follows the result. */
export async function testIntegration(
  context: Context,
  actor: Actor,
  campaignId: string,
  id: string,
): Promise<string> {
  const { campaign, connection, options, integration } = getIntegration(
    context,
    actor,
    campaignId,
    id,
    "edit",
  );
  requireFeature(context, actor, "integrations");
  return askNow(context, actor.companyId, async () => {
    try {
      const said = await providerOf(connection.provider).check(context, keysOf(context, connection), {
        campaign,
        options,
      });
      if (integration.state === "stopped") return `${said} Press Resume to send what is waiting.`;
      change(context, id, { lastError: null, lastErrorAt: null });
      if (integration.state === "running") hurryDeliveries(context, integration);
      return said;
    } catch (error) {
      if (error instanceof JobError)
        change(context, id, { lastError: error.message, lastErrorAt: context.now() });
      throw error;
    }
  });
}

/** Events are still recorded, and leave when it is resumed. */
export function pauseIntegration(context: Context, actor: Actor, campaignId: string, id: string): void {
  transact(context.db, () => {
    const { connection } = getIntegration(context, actor, campaignId, id, "edit");
    change(context, id, { state: "paused" });
    recordAction(context, actor, campaignId, { kind: "integration.paused", name: connection.name });
  });
}

export function resumeIntegration(context: Context, actor: Actor, campaignId: string, id: string): void {
  transact(context.db, () => {
    const { connection, integration } = getIntegration(context, actor, campaignId, id, "direct");
    requireFeature(context, actor, "integrations");
    startRunning(context, integration);
    recordAction(context, actor, campaignId, { kind: "integration.resumed", name: connection.name });
  });
}

export function removeIntegration(context: Context, actor: Actor, campaignId: string, id: string): void {
  const { db } = context;
  transact(db, () => {
    const { connection } = getIntegration(context, actor, campaignId, id, "edit");
    db.delete(jobs).where(jobsOf(context, id)).run();
    db.delete(integrations).where(eq(integrations.id, id)).run();
    dropUnusedConnections(context, actor.companyId);
    recordAction(context, actor, campaignId, { kind: "integration.removed", name: connection.name });
  });
}

/** A campaign that moves keeps only the connections that its new client may use. */
export function leaveConnectionsBehind(
  context: Context,
  { campaignId, clientId, actor }: DomainEvent<"campaign.moved">,
): void {
  const foreign = context.db
    .select({ id: integrations.id, name: connections.name })
    .from(integrations)
    .innerJoin(connections, eq(connections.id, integrations.connectionId))
    .where(and(eq(integrations.campaignId, campaignId), not(servesClient(clientId))))
    .all();
  for (const { id, name } of foreign) {
    if (owesNotice(context, id))
      throw new Refused(
        `A withdrawal or an erasure has yet to reach "${name}". Let it leave, or remove that integration first.`,
        "clientId",
      );
    removeIntegration(context, actor, campaignId, id);
  }
}

function owesNotice({ db }: Context, integrationId: string): boolean {
  const isOwed = and(
    eq(deliveries.integrationId, integrationId),
    inArray(deliveries.event, ["consent.withdrawn", "opt_in.withdrawn", "lead.erased"]),
    eq(jobs.state, "waiting"),
  );
  const ofDelivery = and(eq(jobs.kind, "delivery"), eq(jobs.subject, sql`cast(${deliveries.id} as text)`));
  return (
    db.select({ id: jobs.id }).from(deliveries).innerJoin(jobs, ofDelivery).where(isOwed).get() !== undefined
  );
}

/** Queues one delivery that has failed or waits after an error, or without an id all that have failed. Returns how many. */
export function retryDeliveries(
  context: Context,
  actor: Actor,
  campaignId: string,
  id: string,
  deliveryId?: number,
): number {
  const { db, now } = context;
  return transact(db, () => {
    const { integration } = getIntegration(context, actor, campaignId, id, "direct");
    requireFeature(context, actor, "integrations");
    const which =
      deliveryId === undefined
        ? eq(jobs.state, "failed")
        : and(eq(jobs.subject, String(deliveryId)), sql`${jobs.lastError} is not null`);
    const { changes } = db
      .update(jobs)
      .set({
        state: "waiting",
        attempts: 0,
        finishedAt: null,
        runAt: integration.state === "running" ? now() : PARKED,
      })
      .where(and(jobsOf(context, id), which))
      .run();
    if (changes === 0) throw new Refused("There is nothing to try again.", undefined, 409);
    return changes;
  });
}
