import { and, eq, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { perDatabase } from "~db/connection";
import { entryCodeBatches as batches, entryCodes, plays } from "~db/schema";
import { asPrinted } from "./code-text";

const { placeholder } = sql;

const statements = perDatabase((db) => {
  const { id, code, printed, playId, batchId } = entryCodes;
  const withBatch = () =>
    db
      .select({ id, code, printed, playId, batchId, origin: batches.origin, state: batches.state })
      .from(entryCodes)
      .innerJoin(batches, eq(batches.id, batchId));
  return {
    byCode: withBatch()
      .where(and(eq(entryCodes.campaignId, placeholder("campaignId")), eq(code, placeholder("code"))))
      .prepare(),
    ofPlay: withBatch()
      .where(eq(playId, placeholder("playId")))
      .prepare(),
    ofLead: withBatch()
      .innerJoin(plays, eq(plays.id, playId))
      .where(eq(plays.leadId, placeholder("leadId")))
      .orderBy(plays.number)
      .prepare(),
  };
});

/** `code` is normalised. `state` is that of its batch. */
export const storedCode = ({ db }: Context, campaignId: string, code: string) =>
  statements(db).byCode.get({ campaignId, code });

/** As printed. Null for a play without a code of its own. */
export function codeOfPlay({ db }: Context, playId: number): string | null {
  const stored = statements(db).ofPlay.get({ playId });
  return stored ? asPrinted(stored) : null;
}

/** As printed, in the order in which they were entered. */
export const codesOfLead = ({ db }: Context, leadId: number): string[] =>
  statements(db).ofLead.all({ leadId }).map(asPrinted);
