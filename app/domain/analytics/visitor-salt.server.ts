import { hash } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { campaignById } from "~/domain/campaigns/get-campaign.server";
import { closesAt } from "~/domain/campaigns/status";
import type { Caller } from "~/domain/leads/origin";
import { DAY } from "~/platform/clock";
import { randomHex } from "~/platform/random";
import { campaigns } from "~db/schema";

const KEPT_FOR = 30 * DAY;

/** 52 bits, which fit a number and keep the index small. A million visitors collide once in 9,000 campaigns. */
export function visitorOf(salt: string, { address, userAgent, kioskPlayer }: Caller): number {
  return Number.parseInt(hash("sha256", `${salt} ${kioskPlayer ?? address} ${userAgent}`).slice(0, 13), 16);
}

/** Follows the campaign's end. One that is reopened after its salt has gone gets a new one. */
export function scheduleSalt(context: Context, { campaignId }: { campaignId: string }): void {
  const campaign = campaignById(context, campaignId);
  const runAt = closesAt(campaign) + KEPT_FOR;
  if (!campaign.visitorSalt && (campaign.state === "draft" || context.now() >= runAt)) return;
  if (!campaign.visitorSalt) setSalt(context, campaign.id, randomHex(context.random, 16));
  enqueueJob(context, { kind: "destroy-salt", subject: campaign.id, campaignId: campaign.id, runAt });
}

export function destroySalt(context: Context, campaignId: string): boolean {
  const campaign = context.db.select().from(campaigns).where(eq(campaigns.id, campaignId)).get();
  if (!campaign || context.now() < closesAt(campaign) + KEPT_FOR) return false;
  setSalt(context, campaignId, null);
  return true;
}

function setSalt({ db }: Context, campaignId: string, visitorSalt: string | null): void {
  db.update(campaigns).set({ visitorSalt }).where(eq(campaigns.id, campaignId)).run();
}
