import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import { plainEmail } from "~/domain/basics/text/typed-text";
import { createThrottle } from "~/domain/basics/throttle.server";
import { memberships, type User } from "~db/schema";
import type { Credentials } from "./account-schema";
import { findUser } from "./find-user.server";
import { passwordMatches } from "./passwords.server";
import { startSession } from "./sessions.server";

export const WRONG_CREDENTIALS = "Invalid credentials!";

// The tight limit is on the pair, so that one stranger cannot lock a user out.
const byPair = createThrottle(10, 15);
const byAddress = createThrottle(50, 15);
const byAccount = createThrottle(100, 60);

/** Returns a session token, in the company that the user joined first. */
export async function logIn(context: Context, credentials: Credentials, address: string): Promise<string> {
  const user = await checkCredentials(context, credentials, address);
  const membership = context.db
    .select()
    .from(memberships)
    .where(eq(memberships.userId, user.id))
    .orderBy(memberships.createdAt)
    .get();
  if (!membership) throw new Refused(WRONG_CREDENTIALS);
  return startSession(context, membership.id);
}

/** Only wrong passwords count towards the throttles, and a new password starts an account's count afresh. */
export async function checkCredentials(
  context: Context,
  credentials: Credentials,
  address: string,
): Promise<User> {
  const user = findUser(context, credentials.email);
  const account = `${plainEmail(credentials.email).toLowerCase()} ${user?.passwordHash}`;
  const throttles = [
    [byAddress, address],
    [byPair, `${address} ${account}`],
    [byAccount, account],
  ] as const;
  const counted: (typeof throttles)[number][] = [];
  const refund = () => Promise.all(counted.map(([throttle, key]) => throttle.refund(context, key)));
  try {
    for (const each of throttles) {
      await each[0].count(context, each[1]);
      counted.push(each);
    }
  } catch (locked) {
    await refund();
    throw locked;
  }

  const matches = await passwordMatches(user?.passwordHash, credentials.password);
  if (!matches || !user) throw new Refused(WRONG_CREDENTIALS);
  await refund();
  return user;
}
