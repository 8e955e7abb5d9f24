import type { Context } from "~/domain/basics/context";
import { localDay } from "~/domain/basics/places/time-zones";
import { Refused } from "~/domain/basics/problems";
import type { SheetFile } from "~/domain/basics/sheets/read-sheet.server";
import { type Answers, type Imported, Review } from "~/domain/basics/sheets/review";
import { cleanLine } from "~/domain/basics/text/typed-text";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { keepPieces } from "~/domain/companies/uploads/waiting-files.server";
import { cut } from "~/domain/leads/origin";
import { transact } from "~db/connection";
import { openSortedSet, type SortedSet } from "~db/sorted-set";
import { batchesOf, openBatch } from "./batches.server";
import { CODES_IN_A_PIECE } from "./fill-batch.server";
import { readEntryCodes } from "./read-entry-codes.server";
import { storedCode } from "./stored-code.server";

async function read(
  context: Context,
  actor: Actor,
  campaignId: string,
  file: SheetFile,
  answers: Answers,
  into: SortedSet,
) {
  const { timeZone } = getCampaign(context, actor, campaignId, "edit");
  const batches = batchesOf(context, campaignId);
  if (batches.some(({ state, origin }) => state === "filling" && origin === "imported")) throw busy();
  const review = new Review(answers);
  const isKnown = (code: string): boolean => {
    const stored = batches.length > 0 && storedCode(context, campaignId, code);
    return Boolean(stored && (stored.playId !== null || stored.state !== "withdrawn"));
  };
  const today = localDay(context.now(), timeZone);
  return {
    review,
    latest: batches[0]?.id,
    ...(await readEntryCodes(file, { review, today, isKnown, into })),
  };
}

const busy = () =>
  new Refused("Other codes are being added to this campaign. Try again when they are ready.");

/** The codes that a file would add, and what stands in the way. It changes nothing. */
export function previewEntryCodes(
  context: Context,
  actor: Actor,
  campaignId: string,
  file: SheetFile,
  answers: Answers = {},
) {
  const set = openSortedSet();
  return read(context, actor, campaignId, file, answers, set).finally(set.close);
}

/** Stores the checked list for a job to write. None of its codes is taken until all are there. */
export async function importEntryCodes(
  context: Context,
  actor: Actor,
  campaignId: string,
  file: SheetFile,
  answers: Answers = {},
): Promise<Imported> {
  const set = openSortedSet();
  try {
    const { review, count, latest } = await read(context, actor, campaignId, file, answers, set);
    review.refuseUnlessClear();
    const name = cut(cleanLine(file.name), 80);
    const listId = await keepPieces(context, actor, name, inPieces(set));
    transact(context.db, () => {
      if (batchesOf(context, campaignId)[0]?.id !== latest) throw busy();
      openBatch(context, actor, campaignId, { name, size: count, origin: "imported" }, listId);
    });
    return { imported: count, notes: review.remarks };
  } finally {
    set.close();
  }
}

/** A code on each line. Sorted, they are written to the index page by page. */
function* inPieces(set: SortedSet): Generator<Buffer> {
  const lines: string[] = [];
  for (const text of set.texts())
    if (lines.push(text) === CODES_IN_A_PIECE) yield Buffer.from(lines.splice(0).join("\n"));
  if (lines.length > 0) yield Buffer.from(lines.join("\n"));
}
