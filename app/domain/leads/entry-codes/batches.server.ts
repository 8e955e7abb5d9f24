import { and, desc, eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import * as field from "~/domain/basics/fields";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { found, Refused } from "~/domain/basics/problems";
import { counted } from "~/domain/basics/text/counted";
import { MAX_BATCH } from "~/domain/campaigns/code-rules";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor, Right } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { transact } from "~db/connection";
import { entryCodeBatches as batches, type Campaign, type EntryCodeBatch } from "~db/schema";

const MAX_CODES = 5 * MAX_BATCH;
const MAX_BATCHES = 200;

export const batchSchema = z.object({ size: field.wholeNumber(1, MAX_BATCH), name: field.optionalLine(80) });

/** The latest first. */
export const batchesOf = ({ db }: Context, campaignId: string): EntryCodeBatch[] =>
  db.select().from(batches).where(eq(batches.campaignId, campaignId)).orderBy(desc(batches.id)).all();

export function getBatch(context: Context, actor: Actor, campaignId: string, batchId: number, right: Right) {
  const campaign = getCampaign(context, actor, campaignId, right);
  const ofCampaign = and(eq(batches.id, batchId), eq(batches.campaignId, campaign.id));
  return { campaign, batch: found(context.db.select().from(batches).where(ofCampaign).get(), "batch") };
}

/** A job writes the codes, and then the batch is ready. */
export function generateCodes(
  context: Context,
  actor: Actor,
  campaignId: string,
  { size, name }: z.infer<typeof batchSchema>,
): EntryCodeBatch {
  return transact(context.db, () =>
    openBatch(context, actor, campaignId, { size, name, origin: "generated" }),
  );
}

type NewBatch = Pick<EntryCodeBatch, "name" | "size" | "origin">;

/** Joins the caller's transaction. An imported batch is filled from the waiting file `listId`. */
export function openBatch(
  context: Context,
  actor: Actor,
  campaignId: string,
  { name, size, origin }: NewBatch,
  listId?: string,
): EntryCodeBatch {
  const { db, now } = context;
  getCampaign(context, actor, campaignId, "edit");
  const others = batchesOf(context, campaignId);
  const room = MAX_CODES - others.reduce((sum, each) => sum + each.size, 0);
  if (others.length >= MAX_BATCHES) throw new Refused(`A campaign holds at most ${MAX_BATCHES} batches.`);
  if (size > room)
    throw new Refused(
      `A campaign holds at most ${counted(MAX_CODES, "code")}. This one has room for ${room.toLocaleString("en")} more.`,
      "size",
    );
  const batch = db
    .insert(batches)
    .values({
      ...{ campaignId, size, origin, state: "filling", createdAt: now() },
      name: name || `Batch ${others.length + 1}`,
    })
    .returning()
    .get();
  enqueueJob(context, { kind: "fill-codes", subject: [batch.id, listId].join(" ").trim(), campaignId });
  recordAction(context, actor, campaignId, { kind: `entry-codes.${origin}`, count: size, name: batch.name });
  return batch;
}

/** For codes that were lost or misprinted. Plays that they have bought stay. */
export function setWithdrawn(
  context: Context,
  actor: Actor,
  campaignId: string,
  batchId: number,
  isWithdrawn: boolean,
): void {
  const { db } = context;
  transact(db, () => {
    const { batch } = getBatch(context, actor, campaignId, batchId, "edit");
    const state = isWithdrawn ? "withdrawn" : "ready";
    if (batch.state === state) return;
    refuseUnlessWhole(batch);
    db.update(batches).set({ state }).where(eq(batches.id, batch.id)).run();
    const kind = isWithdrawn ? "entry-codes.withdrawn" : "entry-codes.restored";
    recordAction(context, actor, campaignId, { kind, name: batch.name });
  });
}

export function refuseUnlessWhole({ state, filled, size }: EntryCodeBatch): void {
  if (state === "filling")
    throw new Refused("This batch is not ready yet. Try again in a moment.", undefined, 409);
  if (filled < size) throw new Refused("This import broke off. Import its file again.", undefined, 409);
}

/** The campaign asks for a code, and has none that anyone could still enter with. */
export function lacksCodes({ db }: Context, { id, entryRules: { codes } }: Campaign): boolean {
  if (!codes?.hasList || codes.word) return false;
  const hasUnspent = and(eq(batches.campaignId, id), eq(batches.state, "ready"), sql`spent < size`);
  return !db.select({ id: batches.id }).from(batches).where(hasUnspent).get();
}
