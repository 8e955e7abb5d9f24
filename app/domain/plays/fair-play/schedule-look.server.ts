import type { Context } from "~/domain/basics/context";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { SECOND } from "~/platform/clock";
import { perDatabase } from "~db/connection";
import type { Play } from "~db/schema";
import { LEAST } from "./signs";

const LOOK_AFTER = 10 * SECOND;

const memory = perDatabase(() => ({ entries: new Map<string, number>(), dueAt: new Map<string, number>() }));

/** So few entries since the server's start make no group, and are not worth a look. */
export function noteEntry(context: Context, { campaignId, isExtraTry, isKiosk }: Play): void {
  if (isKiosk) return;
  const { entries } = memory(context.db);
  const count = (entries.get(campaignId) ?? 0) + 1;
  entries.set(campaignId, count);
  if (count >= LEAST.entriesOfBurst || isExtraTry) lookForSuspects(context, campaignId);
}

/** One job serves all the entries that come before it is due. */
export function lookForSuspects(context: Context, campaignId: string): void {
  const { dueAt } = memory(context.db);
  const now = context.now();
  if (now < (dueAt.get(campaignId) ?? 0)) return;
  dueAt.set(campaignId, now + LOOK_AFTER);
  enqueueJob(context, { kind: "find-suspects", subject: campaignId, campaignId, runAt: now + LOOK_AFTER });
}
