import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import type { Actor } from "~/domain/companies/access/actor";
import { generateCodes } from "~/domain/leads/entry-codes/batches.server";
import { codeRulesSchema, updateCodeRules } from "~/domain/leads/entry-codes/code-rules.server";
import { fillBatch } from "~/domain/leads/entry-codes/fill-batch.server";
import { entryCodes } from "~db/schema";

const WORD = "SAMPLE";
const GENERATED = 1000;
const LEFT_UNUSED = 800;

/** Returns what the next made-up entrant types: a code from the batch's end, and later the word. */
export async function addSampleCodes(
  context: Context,
  actor: Actor,
  campaignId: string,
): Promise<() => string> {
  const rules = codeRulesSchema.parse({ asks: "list", word: WORD, foundOn: "pack", plays: 10 });
  updateCodeRules(context, actor, campaignId, rules);
  const batch = generateCodes(context, actor, campaignId, { size: GENERATED, name: "Bottle caps" });
  await fillBatch(context, String(batch.id));
  const all = context.db
    .select()
    .from(entryCodes)
    .where(eq(entryCodes.batchId, batch.id))
    .orderBy(entryCodes.id);
  const toUse = all.all().slice(LEFT_UNUSED);
  return () => toUse.pop()?.code ?? WORD;
}
