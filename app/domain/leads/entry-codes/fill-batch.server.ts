// A batch is written in short transactions. Each counts its codes in `filled`, from where a restart goes on.
import { eq, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { Postponed } from "~/domain/basics/jobs/job-errors";
import { pieceOf, removeFile } from "~/domain/companies/uploads/waiting-files.server";
import { perDatabase } from "~db/connection";
import { commitInGroup } from "~db/group-commit";
import { entryCodeBatches as batches, type EntryCodeBatch, entryCodes } from "~db/schema";
import { drawCode, normalizeCode } from "./code-text";
import { storedCode } from "./stored-code.server";

const SLICE = 500;
/** Then other batches get their turn, and a server that is to stop can. */
const SLICES_IN_A_RUN = 40;
/** Of an import's waiting list. It is a whole number of slices. */
export const CODES_IN_A_PIECE = 10 * SLICE;

const { placeholder } = sql;

const insert = perDatabase((db) =>
  db
    .insert(entryCodes)
    .values({
      campaignId: placeholder("campaignId"),
      batchId: placeholder("batchId"),
      code: placeholder("code"),
      printed: placeholder("printed"),
    })
    .onConflictDoNothing()
    .prepare(),
);

const add = ({ db }: Context, { id, campaignId }: EntryCodeBatch, code: string, printed?: string): boolean =>
  insert(db).run({ campaignId, batchId: id, code, printed: printed ?? null }).changes > 0;

/** Writes the batch's next `count` codes. False if their list is gone. */
type Writer = (batch: EntryCodeBatch, count: number) => boolean;

/** `subject` is the batch's id, and for an import also that of its waiting list. */
export async function fillBatch(context: Context, subject: string): Promise<boolean> {
  const { db } = context;
  const [id, listId = ""] = subject.split(" ");
  const isBatch = eq(batches.id, Number(id));
  const write = listId ? importer(context, listId) : generator(context);

  const fillSlice = (): boolean => {
    const batch = db.select().from(batches).where(isBatch).get();
    if (batch?.state !== "filling") return false;
    const count = Math.min(SLICE, batch.size - batch.filled);
    if (!write(batch, count)) {
      db.update(batches).set({ state: "withdrawn" }).where(isBatch).run();
      return false;
    }
    const filled = batch.filled + count;
    db.update(batches)
      .set({ filled, state: filled < batch.size ? "filling" : "ready" })
      .where(isBatch)
      .run();
    return true;
  };
  for (let slices = 0; slices < SLICES_IN_A_RUN; slices++) {
    if (await commitInGroup(db, fillSlice)) continue;
    if (listId) await removeFile(context, listId);
    return true;
  }
  throw new Postponed(context.now());
}

const generator =
  (context: Context): Writer =>
  (batch, count) => {
    const [from, to] = [batch.filled / batch.size, (batch.filled + count) / batch.size];
    for (let left = count; left > 0; ) if (add(context, batch, drawCode(context.random, from, to))) left--;
    return true;
  };

function importer(context: Context, listId: string): Writer {
  return (batch, count) => {
    const piece = pieceOf(context, listId, Math.floor(batch.filled / CODES_IN_A_PIECE));
    const from = batch.filled % CODES_IN_A_PIECE;
    for (const text of piece
      ?.toString()
      .split("\n")
      .slice(from, from + count) ?? [])
      addImported(context, batch, text);
    return piece !== undefined;
  };
}

/** The preview lets a known code pass only if it is withdrawn. It moves over, so a wrong list can be replaced. */
function addImported(context: Context, batch: EntryCodeBatch, text: string): void {
  const { db } = context;
  const code = normalizeCode(text);
  const printed = text === code ? undefined : text;
  if (add(context, batch, code, printed)) return;
  const stored = storedCode(context, batch.campaignId, code);
  if (!stored) return;
  db.update(entryCodes)
    .set({ batchId: batch.id, printed: printed ?? null })
    .where(eq(entryCodes.id, stored.id))
    .run();
  const spent = Number(stored.playId !== null);
  db.update(batches)
    .set({ size: sql`size - 1`, filled: sql`filled - 1`, spent: sql`spent - ${spent}` })
    .where(eq(batches.id, stored.batchId))
    .run();
  if (spent) db.update(batches).set({ spent: sql`spent + 1` }).where(eq(batches.id, batch.id)).run();
}
