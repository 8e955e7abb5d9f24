import type { Context } from "~/domain/basics/context";
import { counted } from "~/domain/basics/text/counted";
import { featureLock } from "~/domain/companies/billing/plan-guards.server";
import type { ProviderId } from "~/domain/integrations/catalog";
import { googleStateOf } from "~/domain/integrations/google/google-account.server";
import { streamOf } from "~/domain/integrations/google/tag.server";
import { healthOf } from "~/domain/integrations/list-integrations.server";
import { integrationsOf } from "~/domain/integrations/queue-deliveries.server";
import { poolTrouble } from "~/domain/integrations/shops/pool-trouble.server";
import type { Campaign } from "~db/schema";
import type { Concern } from "./concern";
import type { Trouble } from "./jobs-in-trouble.server";

export function failingIntegrations(context: Context, campaign: Campaign, inTrouble: Trouble[]): Concern[] {
  const stopped = (key: string, text: string, isMailed = false): Concern => ({
    key,
    level: "stopped",
    text,
    isMailed,
    remedy: { label: "Open the integrations", tab: "integrations" },
  });
  const concerns = integrationsOf(context, campaign.id).flatMap(({ integration, provider, name }) => {
    const { id, lastDeliveryAt, lastError } = integration;
    const key = `integration:${id}:${lastDeliveryAt}`;
    const lock = integration.state === "running" && featureLock(context, campaign, "integrations");
    if (lock) return stopped(key, `The integration "${name}" has stopped, because it is not in the plan.`);
    const health = healthOf(integration, provider as ProviderId);
    if (health === "stopped")
      return stopped(key, `The integration "${name}" has stopped. ${lastError ?? ""}`, true);
    if (health === "failing") return stopped(key, `The integration "${name}" is failing. ${lastError}`);
    return health === "unfinished"
      ? stopped(key, `The integration "${name}" sends nothing until you choose where to.`)
      : [];
  });
  for (const { kind, state, count, day, error } of inTrouble) {
    if (kind === "delivery" && state === "failed")
      concerns.push(
        stopped(
          `delivery:${day}`,
          `${counted(count, "delivery", "deliveries")} to an integration could not be made.`,
          true,
        ),
      );
    if (kind === "google-stream")
      concerns.push(stopped("google-stream", `Google Analytics is not set up. ${error}`));
  }
  if (streamOf(context, campaign.id) && googleStateOf(context, campaign.companyId) === "expired")
    concerns.push({ ...stopped("google", "The sign-in at Google Analytics has expired."), isShared: true });
  return concerns;
}

export function unfilledPools(context: Context, campaign: Campaign): Concern[] {
  return poolTrouble(context, campaign.id).map(({ prizeId, text, isEmpty, isStuck, since, isLasting }) => ({
    key: `pool:${prizeId}:${since}:${isEmpty}`,
    level: isStuck ? "stopped" : "note",
    text,
    remedy: { label: "Open its codes", tab: `prizes/${prizeId}/codes` },
    isMailed: isLasting,
  }));
}
