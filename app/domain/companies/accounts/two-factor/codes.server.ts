// The two kinds of code: an authenticator app's (RFC 6238), and those on paper for when the app is lost.
import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import { createThrottle } from "~/domain/basics/throttle.server";
import { companiesOf } from "~/domain/companies/accounts/memberships.server";
import type { Action } from "~/domain/companies/audit/actions";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { SECOND } from "~/platform/clock";
import { type Random, randomHex, randomText } from "~/platform/random";
import { unseal } from "~/platform/sealed";
import { sha256 } from "~/platform/secrets";
import { transact } from "~db/connection";
import { secondFactors } from "~db/schema";

const STEP = 30 * SECOND;

export const WRONG_APP_CODE = "This code is wrong or has run out. Check that your phone's clock is right.";

const wrongCodes = createThrottle(10, 60);

export const factorOf = ({ db }: Context, userId: string) =>
  db.select().from(secondFactors).where(eq(secondFactors.userId, userId)).get();

export const sealedFor = (userId: string): string => `second factor ${userId}`;

/** In base 32, as apps take it. */
export const newKey = async (random: Random): Promise<string> =>
  (await import("otpauth")).Secret.fromHex(randomHex(random, 20)).base32;

export async function addressOfKey(key: string, label: string): Promise<string> {
  const { TOTP } = await import("otpauth");
  return new TOTP({ issuer: "Playfair", label, secret: key }).toString();
}

/** Eighty bits each, so that a fast hash is enough. */
export const newRecoveryCodes = (random: Random): string[] =>
  Array.from({ length: 10 }, () => Array.from({ length: 4 }, () => randomText(random, 4)).join("-"));

/** As it is typed from a screen or from paper. */
const plain = (typed: string): string =>
  typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^a-z\d]/g, "")
    .replaceAll("o", "0")
    .replace(/[il]/g, "1");

/** Not keyed with the server's secret: these must still work where that was lost, and the app's key with it. */
export const hashOfRecoveryCode = (userId: string, code: string): string =>
  sha256(`${userId} ${plain(code)}`);

/** The step whose code this is, if it is the present one or next to it. */
export async function stepOfCode(key: string, typed: string, timestamp: number): Promise<number | undefined> {
  const { TOTP } = await import("otpauth");
  const offset = new TOTP({ secret: key }).validate({ token: plain(typed), timestamp });
  return offset === null ? undefined : Math.floor(timestamp / STEP) + offset;
}

/** Takes a code of either kind, once, or refuses it. Returns how many recovery codes are left, if it was one. */
export async function spendCode(
  context: Context,
  userId: string,
  typed: string,
): Promise<number | undefined> {
  const { db, now, secret } = context;
  const sealed = factorOf(context, userId)?.key ?? "";
  const isRecovery = plain(typed).length > 8;
  // A new password gives no more guesses. Whoever uses up those at the app's code leaves the recovery codes.
  const tries = `${userId} ${sealed} ${isRecovery}`;
  await wrongCodes.count(context, tries);
  const key = unseal<string>(secret, sealedFor(userId), sealed);
  const step = key && !isRecovery ? await stepOfCode(key, typed, now()) : undefined;

  const left = transact(db, () => {
    // Read again, so that of two requests with one code only the first passes.
    const factor = factorOf(context, userId);
    if (factor?.key !== sealed) throw new Refused("Your two-factor login has changed. Reload the page.");
    const save = (change: Partial<typeof factor>) =>
      db.update(secondFactors).set(change).where(eq(secondFactors.userId, userId)).run();
    if (isRecovery) {
      const recoveryCodes = factor.recoveryCodes.filter((hash) => hash !== hashOfRecoveryCode(userId, typed));
      if (recoveryCodes.length === factor.recoveryCodes.length)
        throw new Refused("This recovery code is wrong, or was used before.", "code");
      save({ recoveryCodes });
      recordEverywhere(context, userId, { kind: "recovery-code.used" });
      return recoveryCodes.length;
    }
    if (!key)
      throw new Refused("This server can no longer read your app's key. Use a recovery code.", "code");
    if (step === undefined) throw new Refused(WRONG_APP_CODE, "code");
    if (step <= factor.lastStep)
      throw new Refused("This code was used already. Wait for the next one.", "code");
    save({ lastStep: step });
    return undefined;
  });
  await wrongCodes.refund(context, tries);
  return left;
}

/** A factor is the user's, so it concerns each of their companies. */
export function recordEverywhere(context: Context, userId: string, action: Action): void {
  for (const member of companiesOf(context, userId)) recordAction(context, member, null, action);
}
