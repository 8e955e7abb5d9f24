// Files between their upload and their import. They are stored, so that neither a restart nor other
// people's uploads lose them. Once a file is imported, its row stays without its pieces.
import { and, desc, eq, exists, gt, inArray, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import type { SheetFile } from "~/domain/basics/sheets/read-sheet.server";
import type { Actor } from "~/domain/companies/access/actor";
import { DAY } from "~/platform/clock";
import { pace } from "~/platform/pace";
import { newId } from "~/platform/random";
import { noteSpent } from "~/platform/spent-bytes";
import { piecesOf, type ReceivedFile } from "~/platform/spool";
import { commitSlice } from "~db/group-commit";
import { waitingFiles, waitingPieces } from "~db/schema";

const PER_MEMBER = 5;
const PIECE_BYTES = 256 * 1024;
const DROPPED_AT_ONCE = 2;

export const keepFile = (context: Context, actor: Actor, file: ReceivedFile): Promise<string> =>
  keepPieces(context, actor, file.name, piecesOf(file, PIECE_BYTES));

/** Nobody learns the id before the last piece is stored. */
export async function keepPieces(
  context: Context,
  { membershipId }: Actor,
  name: string,
  pieces: AsyncIterable<Buffer> | Iterable<Buffer>,
): Promise<string> {
  const { db, random, now } = context;
  const id = newId(random);
  db.insert(waitingFiles).values({ id, membershipId, name, createdAt: now() }).run();
  let number = 0;
  for await (const bytes of pieces) {
    const piece = { fileId: id, number: number++, bytes };
    await commitSlice(db, () => db.insert(waitingPieces).values(piece).run());
    noteSpent(bytes);
  }
  const hasPieces = exists(
    db
      .select({ number: waitingPieces.number })
      .from(waitingPieces)
      .where(eq(waitingPieces.fileId, waitingFiles.id)),
  );
  const waiting = db
    .select({ id: waitingFiles.id })
    .from(waitingFiles)
    .where(and(eq(waitingFiles.membershipId, membershipId), hasPieces))
    .orderBy(desc(sql`rowid`))
    .all();
  for (const older of waiting.slice(PER_MEMBER)) await removeFile(context, older.id);
  return id;
}

export const pieceOf = ({ db }: Context, id: string, number: number): Buffer | undefined =>
  db
    .select({ bytes: waitingPieces.bytes })
    .from(waitingPieces)
    .where(and(eq(waitingPieces.fileId, id), eq(waitingPieces.number, number)))
    .get()?.bytes;

const sizesOf = ({ db }: Context, id: string) =>
  db
    .select({ number: waitingPieces.number, size: sql<number>`length(${waitingPieces.bytes})` })
    .from(waitingPieces)
    .where(eq(waitingPieces.fileId, id))
    .orderBy(waitingPieces.number)
    .all();

/** The first piece goes first, and without it the others are no file. */
async function dropPieces(context: Context, id: string): Promise<void> {
  const { db } = context;
  const numbers = sizesOf(context, id).map(({ number }) => number);
  while (numbers.length > 0) {
    const which = and(
      eq(waitingPieces.fileId, id),
      inArray(waitingPieces.number, numbers.splice(0, DROPPED_AT_ONCE)),
    );
    await commitSlice(db, () => db.delete(waitingPieces).where(which).run());
  }
}

export async function removeFile(context: Context, id: string): Promise<void> {
  await dropPieces(context, id);
  context.db.delete(waitingFiles).where(eq(waitingFiles.id, id)).run();
}

export async function waitingFile(context: Context, actor: Actor, id: string): Promise<SheetFile> {
  const { membershipId } = actor;
  const { name } =
    context.db
      .select({ name: waitingFiles.name })
      .from(waitingFiles)
      .where(
        and(
          eq(waitingFiles.id, id),
          eq(waitingFiles.membershipId, membershipId),
          gt(waitingFiles.createdAt, context.now() - DAY),
        ),
      )
      .get() ?? {};
  if (name === undefined)
    throw new Refused(
      `This file is no longer here. Your last ${PER_MEMBER} wait for a day each. Choose it again.`,
    );
  const pieces = sizesOf(context, id);
  if (pieces[0]?.number !== 0) throw new Refused(`"${name}" has been imported already.`, undefined, 409);
  const bytes = Buffer.alloc(pieces.reduce((sum, { size }) => sum + size, 0));
  let at = 0;
  for (const { number } of pieces) {
    const piece = pieceOf(context, id, number);
    // It was imported or pushed out during a pause. The first piece went first, so asking again says which.
    if (!piece) return waitingFile(context, actor, id);
    at += piece.copy(bytes, at);
    noteSpent(piece);
    await pace();
  }
  return { name, bytes };
}

const underWay = new Map<string, Promise<unknown>>();

/** Hands the file to `work` until that succeeds, so that a second press or a second tab imports nothing. */
export async function withFile<T>(
  context: Context,
  actor: Actor,
  id: string,
  work: (file: SheetFile) => Promise<T>,
): Promise<T> {
  while (underWay.has(id)) await underWay.get(id)?.catch(() => {});
  const done = waitingFile(context, actor, id)
    .then(work)
    .then(async (result) => {
      await dropPieces(context, id);
      return result;
    })
    .finally(() => underWay.delete(id));
  underWay.set(id, done);
  return done;
}
