// A new factor is first offered to one session, and counts once a code shows that the app has it.
import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import type { Actor } from "~/domain/companies/access/actor";
import { confirmPassword } from "~/domain/companies/accounts/account.server";
import type { FactorProof } from "~/domain/companies/accounts/account-schema";
import { companiesOf } from "~/domain/companies/accounts/memberships.server";
import { nameOfMember } from "~/domain/companies/accounts/name-of-member.server";
import { endSessionsOf, findSession } from "~/domain/companies/accounts/sessions.server";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { MINUTE } from "~/platform/clock";
import { seal, unseal } from "~/platform/sealed";
import { sha256 } from "~/platform/secrets";
import { transact } from "~db/connection";
import { secondFactors, sessions } from "~db/schema";
import {
  factorOf,
  hashOfRecoveryCode,
  newKey,
  newRecoveryCodes,
  recordEverywhere,
  sealedFor,
  spendCode,
  stepOfCode,
  WRONG_APP_CODE,
} from "./codes.server";
import { queueFactorChange } from "./factor-change.server";
import { companyRequiring } from "./requirement.server";

type Offer = { key: string; recoveryCodes: string[]; until: number };

const TIME_TO_SET_UP = 30 * MINUTE;

/** A session alone changes nothing: it takes the password, and a code if there is a factor. */
async function confirmIdentity(context: Context, actor: Actor, proof: FactorProof): Promise<void> {
  await confirmPassword(context, actor, proof.currentPassword);
  if (!factorOf(context, actor.userId)) return;
  if (!proof.code) throw new Refused("Enter a code from your app, or a recovery code.", "code");
  await spendCode(context, actor.userId, proof.code);
}

/** A factor that the user has goes on working until the new one is confirmed. */
export async function offerFactor(
  context: Context,
  actor: Actor,
  session: string,
  proof: FactorProof,
): Promise<void> {
  const { now, random } = context;
  await confirmIdentity(context, actor, proof);
  const key = await newKey(random);
  keepOffer(context, session, {
    key,
    recoveryCodes: newRecoveryCodes(random),
    until: now() + TIME_TO_SET_UP,
  });
}

export function offerIn(context: Context, token: string): Offer | undefined {
  const session = findSession(context, token);
  const offer = session?.offeredKey
    ? unseal<Offer>(context.secret, session.id, session.offeredKey)
    : undefined;
  return offer && offer.until > context.now() ? offer : undefined;
}

export const dropOffer = (context: Context, session: string): void => keepOffer(context, session);

function keepOffer({ db, secret }: Context, session: string, offer?: Offer): void {
  const id = sha256(session);
  db.update(sessions)
    .set({ offeredKey: offer ? seal(secret, id, offer) : null })
    .where(eq(sessions.id, id))
    .run();
}

/** Ends the user's other sessions, since none of them has shown this factor. */
export async function confirmFactor(
  context: Context,
  { userId }: Actor,
  session: string,
  code: string,
): Promise<void> {
  const { db, now, secret } = context;
  const offer = offerIn(context, session);
  const lastStep = offer && (await stepOfCode(offer.key, code, now()));
  transact(db, () => {
    if (!offer || offerIn(context, session)?.key !== offer.key)
      throw new Refused("This set-up has run out. Start it again.");
    if (lastStep === undefined) throw new Refused(WRONG_APP_CODE, "code");
    const change = deleteFactor(context, userId) ? "moved" : "on";
    db.insert(secondFactors)
      .values({
        userId,
        key: seal(secret, sealedFor(userId), offer.key),
        lastStep,
        recoveryCodes: offer.recoveryCodes.map((each) => hashOfRecoveryCode(userId, each)),
        createdAt: now(),
      })
      .run();
    dropOffer(context, session);
    endSessionsOf(context, userId, session);
    recordEverywhere(context, userId, { kind: `two-factor.${change}` });
    queueFactorChange(context, userId, change);
  });
}

/** Returns the codes themselves, which are stored nowhere. The former ones stop working. */
export async function renewRecoveryCodes(
  context: Context,
  actor: Actor,
  proof: FactorProof,
): Promise<string[]> {
  const { db, random } = context;
  const { userId } = actor;
  await confirmIdentity(context, actor, proof);
  const codes = newRecoveryCodes(random);
  transact(db, () => {
    if (!factorOf(context, userId)) throw new Refused("Two-factor login is off.");
    db.update(secondFactors)
      .set({ recoveryCodes: codes.map((each) => hashOfRecoveryCode(userId, each)) })
      .where(eq(secondFactors.userId, userId))
      .run();
    recordEverywhere(context, userId, { kind: "recovery-codes.renewed" });
    queueFactorChange(context, userId, "renewed");
  });
  return codes;
}

export async function turnFactorOff(context: Context, actor: Actor, proof: FactorProof): Promise<void> {
  const company = companyRequiring(context, actor.userId);
  if (company) throw new Refused(`${company} requires two-factor login, so it stays on.`);
  await confirmIdentity(context, actor, proof);
  transact(context.db, () => {
    if (!deleteFactor(context, actor.userId)) return;
    recordEverywhere(context, actor.userId, { kind: "two-factor.off" });
    queueFactorChange(context, actor.userId, "off");
  });
}

/** The operator's way in for a user who has lost both the app and the codes. False if they had no factor. */
export function resetFactor(context: Context, userId: string): boolean {
  return transact(context.db, () => {
    if (!deleteFactor(context, userId)) return false;
    endSessionsOf(context, userId);
    for (const { companyId, membershipId } of companiesOf(context, userId)) {
      const name = nameOfMember(context, membershipId);
      recordAction(context, { companyId }, null, { kind: "two-factor.reset", name });
    }
    queueFactorChange(context, userId, "reset");
    return true;
  });
}

const deleteFactor = ({ db }: Context, userId: string): boolean =>
  db.delete(secondFactors).where(eq(secondFactors.userId, userId)).run().changes > 0;
