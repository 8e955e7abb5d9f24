// A batch is written in short transactions. Each counts its codes in `filled`, from where a restart goes on.
import { eq, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { Postponed } from "~/domain/basics/jobs/job-errors";
import { perDatabase } from "~db/connection";
import { commitInGroup } from "~db/group-commit";
import { entryCodeBatches as batches, type EntryCodeBatch, entryCodes, waitingFiles } from "~db/schema";
import { drawCode, normalizeCode } from "./code-text";
import { storedCode } from "./stored-code.server";

const SLICE = 500;
/** Then other batches get their turn, and a server that is to stop can. */
const SLICES_IN_A_RUN = 40;
const LINE_FEED = 10;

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

/** Writes the batch's next `count` codes. */
type Writer = (batch: EntryCodeBatch, count: number) => void;

/** `subject` is the batch's id, and for an import also that of its waiting list. */
export async function fillBatch(context: Context, subject: string): Promise<boolean> {
  const { db } = context;
  const [id, listId = ""] = subject.split(" ");
  const isBatch = eq(batches.id, Number(id));
  const list = db.select().from(waitingFiles).where(eq(waitingFiles.id, listId)).get()?.bytes;
  const write = listId ? list && importer(context, list) : generator(context);

  const fillSlice = (): boolean => {
    const batch = db.select().from(batches).where(isBatch).get();
    if (batch?.state !== "filling") return false;
    if (!write) {
      db.update(batches).set({ state: "withdrawn" }).where(isBatch).run();
      return false;
    }
    const count = Math.min(SLICE, batch.size - batch.filled);
    write(batch, count);
    const filled = batch.filled + count;
    db.update(batches)
      .set({ filled, state: filled < batch.size ? "filling" : "ready" })
      .where(isBatch)
      .run();
    if (filled === batch.size) db.delete(waitingFiles).where(eq(waitingFiles.id, listId)).run();
    return true;
  };
  for (let slices = 0; slices < SLICES_IN_A_RUN; slices++)
    if (!(await commitInGroup(db, fillSlice))) return true;
  throw new Postponed(context.now());
}

const generator =
  (context: Context): Writer =>
  (batch, count) => {
    const [from, to] = [batch.filled / batch.size, (batch.filled + count) / batch.size];
    for (let left = count; left > 0; ) if (add(context, batch, drawCode(context.random, from, to))) left--;
  };

/** `list` has a code on each line. */
function importer(context: Context, list: Buffer): Writer {
  let [line, at] = [0, 0];
  return (batch, count) => {
    for (; line < batch.filled + count; line++) {
      const end = list.indexOf(LINE_FEED, at);
      if (line >= batch.filled) addImported(context, batch, list.toString("utf8", at, end));
      at = end + 1;
    }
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
