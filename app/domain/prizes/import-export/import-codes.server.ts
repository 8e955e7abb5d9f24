import { setImmediate as nextTurn } from "node:timers/promises";
import { and, eq, gt, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { localDay } from "~/domain/basics/places/time-zones";
import { Refused } from "~/domain/basics/problems";
import type { SheetFile } from "~/domain/basics/sheets/read-sheet.server";
import { type Answers, type Imported, Review } from "~/domain/basics/sheets/review";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { getPrize } from "~/domain/prizes/catalogue/save-prize.server";
import { barcodeOf } from "~/domain/prizes/handover/barcode-rules";
import { transact } from "~db/connection";
import { awards, codes, prizes } from "~db/schema";
import { folded, readCodes } from "./read-codes.server";

const SLICE = 250;
const WALKED = 1000;

/** The codes that a file would add, and what stands in the way. It changes nothing. */
export async function previewCodes(
  context: Context,
  actor: Actor,
  campaignId: string,
  prizeId: string,
  file: SheetFile,
  answers: Answers = {},
) {
  const prize = getPrize(context, actor, campaignId, prizeId);
  if (prize.codeSource !== "pool")
    throw new Refused("This prize does not take its codes from a file or shop. Edit it first.");
  const review = new Review(answers);
  const today = localDay(context.now(), getCampaign(context, actor, campaignId, "edit").timeZone);
  return {
    review,
    ...(await readCodes(
      file,
      review,
      today,
      (wanted) => takenCodes(context, campaignId, wanted),
      barcodeOf(prize),
    )),
  };
}

/** No index knows codes in any case, so the campaign's are walked, in slices. */
async function takenCodes(
  { db }: Context,
  campaignId: string,
  wanted: ReadonlyMap<string, unknown>,
): Promise<string[]> {
  const isInUse = sql<number>`${codes.batch} <= ${prizes.codeBatch} and (${codes.isUsed} or ${prizes.removedAt} is null)`;
  const pooled = (after: string) =>
    db
      .select({ code: codes.code, isInUse })
      .from(codes)
      .innerJoin(prizes, eq(prizes.id, codes.prizeId))
      .where(and(eq(codes.campaignId, campaignId), gt(codes.code, after)))
      .orderBy(codes.code);
  const awarded = (after: string) =>
    db
      .select({ code: awards.code, isInUse: sql<number>`1` })
      .from(awards)
      .where(and(eq(awards.campaignId, campaignId), gt(awards.code, after), sql`is_shared_code = 0`))
      .orderBy(awards.code);
  const taken: string[] = [];
  for (const read of [pooled, awarded]) {
    for (let after: string | undefined = ""; after !== undefined; await nextTurn()) {
      const rows: { code: string; isInUse: number }[] = read(after).limit(WALKED).all();
      for (const { code, isInUse } of rows) if (isInUse && wanted.has(folded(code))) taken.push(code);
      after = rows[WALKED - 1]?.code;
    }
  }
  return taken;
}

const importing = new Set<string>();

/** Stages the codes in short transactions, between which visitors get in, and shows them in one update. */
export async function importCodes(
  context: Context,
  actor: Actor,
  campaignId: string,
  prizeId: string,
  file: SheetFile,
  answers: Answers = {},
): Promise<Imported> {
  const { db } = context;
  const prize = getPrize(context, actor, campaignId, prizeId);
  if (importing.has(campaignId))
    throw new Refused("Other codes are being imported into this campaign. Try again in a moment.");
  importing.add(campaignId);
  try {
    const {
      codes: fresh,
      pins,
      review,
    } = await previewCodes(context, actor, campaignId, prizeId, file, answers);
    review.refuseUnlessClear();
    const batch = prize.codeBatch + 1;
    // An import that broke off has left staged rows, which this batch's number would bring to light.
    db.delete(codes)
      .where(and(eq(codes.prizeId, prizeId), eq(codes.isUsed, false), gt(codes.batch, prize.codeBatch)))
      .run();
    // The preview let a known code pass only if it is staged, or unused in a removed prize.
    const stage = db
      .insert(codes)
      .values({ campaignId, prizeId, batch, code: sql.placeholder("code"), pin: sql.placeholder("pin") })
      .onConflictDoUpdate({
        target: [codes.campaignId, codes.code],
        set: { prizeId, batch, pin: sql`excluded.pin` },
      })
      .prepare();
    for (let at = 0; at < fresh.length; at += SLICE, await nextTurn()) {
      transact(db, () =>
        fresh.slice(at, at + SLICE).map((code, i) => stage.run({ code, pin: pins[at + i] || null })),
      );
    }
    changeCampaign(context, actor, campaignId, () => {
      db.update(prizes).set({ codeBatch: batch }).where(eq(prizes.id, prizeId)).run();
      recordAction(context, actor, campaignId, {
        kind: "codes.imported",
        count: fresh.length,
        prize: prize.name,
      });
      return undefined;
    });
    return { imported: fresh.length, notes: review.remarks };
  } finally {
    importing.delete(campaignId);
  }
}
