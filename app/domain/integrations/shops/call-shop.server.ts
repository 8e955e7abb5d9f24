// What the two jobs of a shop share.

import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { JobError, PARKED, Postponed } from "~/domain/basics/jobs/job-errors";
import { featureLock } from "~/domain/companies/billing/plan-guards.server";
import { emit } from "~/domain/events/emit";
import { Rejected } from "~/domain/integrations/call-service.server";
import { keysOf } from "~/domain/integrations/connections.server";
import { providerOf } from "~/domain/integrations/providers/index.server";
import type { Keys } from "~/domain/integrations/providers/provider";
import { HOUR, MINUTE, SECOND } from "~/platform/clock";
import { transact } from "~db/connection";
import { campaigns, connections, integrations } from "~db/schema";

/** A shop is never given up on: after these it is tried every ten minutes, for a year. */
const BACK_OFF = [5 * SECOND, 30 * SECOND, 2 * MINUTE, ...Array<number>(365 * 144).fill(10 * MINUTE)];

export type ShopInUse = NonNullable<ReturnType<typeof shopOf>>;

/** Undefined if the integration is gone, or is no shop. */
export function shopOf({ db }: Context, integrationId: string) {
  const row = db
    .select({ integration: integrations, connection: connections, campaign: campaigns })
    .from(integrations)
    .innerJoin(connections, eq(connections.id, integrations.connectionId))
    .innerJoin(campaigns, eq(campaigns.id, integrations.campaignId))
    .where(eq(integrations.id, integrationId))
    .get();
  const shop = row && providerOf(row.connection.provider).shop;
  return row && shop && { ...row, shop };
}

/** Waits while the integration is not running, and stops it if the shop turns its keys down. */
export async function callShop(
  context: Context,
  { integration, connection, campaign }: ShopInUse,
  work: (keys: Keys) => Promise<void>,
  noteFailure: (message: string) => void,
): Promise<void> {
  const { db, now } = context;
  if (integration.state !== "running") throw new Postponed(PARKED);
  const outOfPlan = featureLock(context, campaign, "integrations");
  if (outOfPlan) throw new Postponed(now() + HOUR, outOfPlan);
  try {
    await work(keysOf(context, connection));
  } catch (error) {
    if (!(error instanceof JobError)) throw error;
    if (!(error instanceof Rejected)) {
      transact(db, () => noteFailure(error.message));
      throw new JobError(error.message, { retryAfter: error.advice.retryAfter, backOff: BACK_OFF });
    }
    transact(db, () => {
      db.update(integrations)
        .set({ state: "stopped", lastError: error.message, lastErrorAt: now() })
        .where(eq(integrations.id, integration.id))
        .run();
      emit(context, { name: "integration.stopped", campaignId: campaign.id, subject: integration.id });
    });
    throw new Postponed(PARKED, error.message);
  }
}
