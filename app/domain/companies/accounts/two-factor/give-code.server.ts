import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import { loadActor } from "~/domain/companies/access/scope.server";
import {
  awaitsCode,
  endSession,
  findSession,
  startSession,
} from "~/domain/companies/accounts/sessions.server";
import { transact } from "~db/connection";
import { spendCode } from "./codes.server";

export const TOO_LATE = "This login has run out. Enter your password again.";

/** A login's second step. The token that waited for it is exchanged for one that opens the account. */
export async function giveCode(context: Context, waiting: string, code: string) {
  const session = findSession(context, waiting);
  const actor = session?.awaitsCode && loadActor(context, session.membershipId);
  if (!actor) throw new Refused(TOO_LATE);
  const recoveryCodesLeft = await spendCode(context, actor.userId, code);
  return transact(context.db, () => {
    // A new password may have ended it meanwhile.
    if (!awaitsCode(context, waiting)) throw new Refused(TOO_LATE);
    endSession(context, waiting);
    return { token: startSession(context, actor.membershipId, actor.userId), recoveryCodesLeft };
  });
}
