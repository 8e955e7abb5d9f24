// The entry's steps for its code. They run under the write lock, so nobody spends it in between.
import { and, eq, isNull, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import type { Content } from "~/domain/campaigns/content";
import { MINUTE } from "~/platform/clock";
import { type Allowance, createRateLimit } from "~/platform/rate-limit";
import { perDatabase } from "~db/connection";
import { entryCodeBatches as batches, entryCodes, leads, type Play, plays } from "~db/schema";
import { normalizeCode } from "./code-text";
import { codeOfPlay, storedCode } from "./stored-code.server";
import type { CodeRefusal, TypedCode } from "./typed-code";

const WRONG_CODES: Allowance = { size: 20, refill: 1, every: MINUTE };
/** A queue at a stand mistypes more than a household does. All of a campaign's tablets share this. */
const WRONG_CODES_AT_KIOSK: Allowance = { size: 200, refill: 10, every: MINUTE };

const { placeholder } = sql;

const wrongCodes = perDatabase(() => createRateLimit());

const statements = perDatabase((db) => ({
  spend: db
    .update(entryCodes)
    .set({ playId: sql`${placeholder("playId")}` })
    .where(and(eq(entryCodes.id, placeholder("id")), isNull(entryCodes.playId)))
    .prepare(),
  count: db
    .update(batches)
    .set({ spent: sql`spent + 1` })
    .where(eq(batches.id, placeholder("batchId")))
    .prepare(),
  playWithoutCode: db
    .select({ id: plays.id })
    .from(leads)
    .innerJoin(plays, eq(plays.leadId, leads.id))
    .leftJoin(entryCodes, eq(entryCodes.playId, plays.id))
    .where(and(eq(leads.personHash, placeholder("personHash")), isNull(entryCodes.id)))
    .prepare(),
}));

/** An unspent code from the campaign's list. */
export type OwnCode = { id: number; batchId: number };

/** Undefined lets the play in without a code of its own: by the word, for free, or as none is asked for. */
export function checkCode(
  context: Context,
  { row, content }: { row: Play; content: Content },
  typed?: TypedCode,
): OwnCode | CodeRefusal | undefined {
  const rules = content.entryRules.codes;
  if (!rules) return undefined;
  const code = normalizeCode(typed?.text ?? "");
  if (!typed || !code) return rules.hasFreeEntry ? undefined : "code-missing";

  // Whoever has run out of guesses is not told of a right one either.
  const guesser = `${row.campaignId} ${row.isKiosk ? "kiosk" : typed.network}`;
  const guesses = wrongCodes(context.db);
  if (guesses.take(guesser, row.isKiosk ? WRONG_CODES_AT_KIOSK : WRONG_CODES, context.now()) > 0)
    return "code-guessing";
  const stored = rules.hasList ? storedCode(context, row.campaignId, code) : undefined;
  const isSpent = stored !== undefined && stored.playId !== null;
  const own = stored?.state === "ready" ? stored : undefined;
  // A withdrawn code costs a guess too, or a lost batch could be tried out for free.
  if (!own && !isSpent && code !== normalizeCode(rules.word))
    return stored?.state === "withdrawn" ? "code-withdrawn" : "code-unknown";
  guesses.giveBack(guesser);
  return isSpent ? "code-used" : own;
}

/** Beside a list, a person has one play without a code of their own. */
export const needsOwnCode = ({ db }: Context, { entryRules }: Content, personHash: string | null): boolean =>
  Boolean(entryRules.codes?.hasList && statements(db).playWithoutCode.get({ personHash }));

export function spendCode({ db }: Context, play: Play, own?: OwnCode): void {
  if (!own) return;
  if (statements(db).spend.run({ id: own.id, playId: play.id }).changes === 0)
    throw new Error("An entry code was spent between its check and its entry.");
  statements(db).count.run(own);
}

/** A post with another code is no repeat of the play, even if its page is as old. */
export function isCodeOf(
  context: Context,
  playId: number,
  { entryRules }: Content,
  typed?: TypedCode,
): boolean {
  if (!entryRules.codes) return true;
  const spent = codeOfPlay(context, playId);
  const fitting = spent === null ? ["", entryRules.codes.word] : [spent];
  return fitting.map(normalizeCode).includes(normalizeCode(typed?.text ?? ""));
}
