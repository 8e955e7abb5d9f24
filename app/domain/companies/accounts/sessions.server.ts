import { and, eq, gt, inArray, lte, ne, type SQL, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { isOutage } from "~/domain/basics/outage.server";
import { found } from "~/domain/basics/problems";
import type { Actor } from "~/domain/companies/access/actor";
import { loadActor } from "~/domain/companies/access/scope.server";
import { DAY, HOUR, MINUTE } from "~/platform/clock";
import { newToken } from "~/platform/random";
import { sha256 } from "~/platform/secrets";
import { perDatabase } from "~db/connection";
import { commitInGroup } from "~db/group-commit";
import { companies, memberships, secondFactors, sessions } from "~db/schema";

export const SESSION_LIFETIME = 30 * DAY;
const TIME_FOR_CODE = 10 * MINUTE;

/**
 * The one gate of every login. Returns the token for the cookie. If the user has a second factor, that
 * token opens nothing until `giveCode` has exchanged it, unless they are `provenUser`: one who has just
 * given a code, or is logged in already.
 */
export function startSession(context: Context, membershipId: string, provenUser?: string): string {
  const { db, now, random } = context;
  const { userId, factor } = found(demandsOn(context, membershipId), "account");
  const awaitsCode = factor !== null && userId !== provenUser;
  const token = newToken(random);
  db.delete(sessions).where(lte(sessions.expiresAt, now())).run();
  db.insert(sessions)
    .values({
      id: sha256(token),
      membershipId,
      awaitsCode,
      createdAt: now(),
      lastUsedAt: now(),
      expiresAt: now() + (awaitsCode ? TIME_FOR_CODE : SESSION_LIFETIME),
    })
    .run();
  return token;
}

/** Every loader of a page asks these. */
const statements = perDatabase((db) => ({
  demands: db
    .select({
      userId: memberships.userId,
      factor: secondFactors.userId,
      isRequired: companies.requiresTwoFactor,
    })
    .from(memberships)
    .innerJoin(companies, eq(companies.id, memberships.companyId))
    .leftJoin(secondFactors, eq(secondFactors.userId, memberships.userId))
    .where(eq(memberships.id, sql.placeholder("membershipId")))
    .prepare(),
  session: db
    .select()
    .from(sessions)
    .where(and(eq(sessions.id, sql.placeholder("id")), gt(sessions.expiresAt, sql.placeholder("now"))))
    .prepare(),
}));

const demandsOn = ({ db }: Context, membershipId: string) => statements(db).demands.get({ membershipId });

export function findSession({ db, now }: Context, token: string | undefined) {
  return token ? statements(db).session.get({ id: sha256(token), now: now() }) : undefined;
}

export const awaitsCode = (context: Context, token: string | undefined): boolean =>
  findSession(context, token)?.awaitsCode ?? false;

/** With `lacksFactor`, the company requires a second factor, and its member may do no more than set one up. */
export type Login = { actor: Actor; lacksFactor: boolean };

export function loginOf(context: Context, token: string | undefined): Login | undefined {
  const session = findSession(context, token);
  if (!session || session.awaitsCode) return undefined;
  const actor = loadActor(context, session.membershipId);
  const demands = demandsOn(context, session.membershipId);
  if (!actor || !demands) return undefined;
  if (context.now() - (session.lastUsedAt ?? 0) >= HOUR) noteUse(context, session.id);
  return { actor, lacksFactor: demands.isRequired && demands.factor === null };
}

/** Only of a session that may work in its company. */
export function actorOfSession(context: Context, token: string | undefined): Actor | undefined {
  const login = loginOf(context, token);
  return login?.lacksFactor ? undefined : login?.actor;
}

/** A request that only reads neither waits for this nor fails with it. */
function noteUse(context: Context, id: string): void {
  const { db, now } = context;
  const note = db.update(sessions).set({ lastUsedAt: now() }).where(eq(sessions.id, id));
  commitInGroup(db, () => note.run()).catch((err) => {
    if (!isOutage(context, err)) context.log.error({ err }, "A session's use could not be noted.");
  });
}

export function endSession({ db }: Context, token: string): void {
  db.delete(sessions)
    .where(eq(sessions.id, sha256(token)))
    .run();
}

/** Logs a user out everywhere, but for the session with the token `keep`. */
export function endSessionsOf(context: Context, userId: string, keep = ""): void {
  context.db
    .delete(sessions)
    .where(and(sessionsOf(context, userId), ne(sessions.id, sha256(keep))))
    .run();
}

export function sessionsOf({ db }: Context, userId: string): SQL {
  const own = db.select({ id: memberships.id }).from(memberships).where(eq(memberships.userId, userId));
  return inArray(sessions.membershipId, own);
}
