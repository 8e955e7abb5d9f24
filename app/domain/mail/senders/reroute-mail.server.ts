import { and, eq, inArray, type SQL } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { mailLane } from "~/domain/basics/jobs/destinations.server";
import { runHeldUpNow } from "~/domain/basics/jobs/enqueue-job.server";
import { CAMPAIGN_MAIL } from "~/domain/basics/jobs/mail-kinds";
import { jobs } from "~db/schema";

/** Moves a campaign's unsent mail to the lane of the sender that it has now, and lets what was held up go. */
export function rerouteMail(context: Context, { campaignId }: { campaignId: string }): void {
  const unsent = (kinds: SQL) =>
    and(eq(jobs.campaignId, campaignId), inArray(jobs.state, ["waiting", "failed"]), kinds);
  const all = unsent(inArray(jobs.kind, CAMPAIGN_MAIL));
  for (const { kind } of context.db.selectDistinct({ kind: jobs.kind }).from(jobs).where(all).all()) {
    const destination = mailLane(context, campaignId, kind);
    context.db
      .update(jobs)
      .set({ destination })
      .where(unsent(eq(jobs.kind, kind)))
      .run();
  }
  runHeldUpNow(context, all);
}
