import { setImmediate as nextTurn } from "node:timers/promises";
import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { transact } from "~db/connection";
import { files } from "~db/schema";

/** Companies that uploaded the same file share its bytes, which go with its last row. */
export async function removeUnusedBytes(context: Context, hashes: string[]): Promise<void> {
  for (const hash of hashes) {
    transact(context.db, () => removeIfUnused(context, hash));
    await nextTurn();
  }
}

/** Under the caller's lock. An upload adds its row before its bytes, so no new upload loses them. */
export function removeIfUnused(context: Context, hash: string): void {
  if (!context.db.select().from(files).where(eq(files.hash, hash)).get()) context.files.remove(hash);
}
