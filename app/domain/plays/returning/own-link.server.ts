import { eq, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { enqueueMailAgain } from "~/domain/basics/jobs/enqueue-job.server";
import { canMail } from "~/domain/basics/sender-of.server";
import { MAX_UNANSWERED } from "~/domain/campaigns/entry-rules";
import { createRateLimit, perWindow } from "~/platform/rate-limit";
import { perDatabase, transact } from "~db/connection";
import { type Lead, leads, plays } from "~db/schema";

type Addressee = Pick<Lead, "id" | "campaignId">;

const mailed = perDatabase(() => createRateLimit());

const queueLinkMail = (context: Context, { id, campaignId }: Addressee): void =>
  enqueueMailAgain(context, { kind: "link-mail", subject: String(id), campaignId });

/** Anyone can type an address, so a mailbox gets only a few of these in a day. Each holds the same link. */
export function mailOwnLink(context: Context, lead: Addressee): void {
  const wait = mailed(context.db).take(String(lead.id), perWindow(MAX_UNANSWERED, 24 * 60), context.now());
  if (canMail(context, lead.campaignId) && wait === 0) queueLinkMail(context, lead);
}

/** Ends the link, and with it each device's memory of it and each result's way to it. The new one is mailed. */
export function withdrawOwnLink(context: Context, lead: Addressee): void {
  const { db } = context;
  transact(db, () => {
    db.update(leads)
      .set({ withdrawnLinks: sql`${leads.withdrawnLinks} + 1` })
      .where(eq(leads.id, lead.id))
      .run();
    db.update(plays).set({ opensOwnPage: false }).where(eq(plays.leadId, lead.id)).run();
    if (canMail(context, lead.campaignId)) queueLinkMail(context, lead);
  });
}
