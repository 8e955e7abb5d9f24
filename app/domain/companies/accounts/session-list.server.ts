// A session is told from the others by its browser and its times. No network address is kept.
import Bowser from "bowser";
import { and, count, desc, eq, gt } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { formatTime } from "~/domain/basics/places/time-zones";
import type { Actor } from "~/domain/companies/access/actor";
import { sha256 } from "~/platform/secrets";
import { sessions } from "~db/schema";
import { getCompany } from "./account.server";
import { sessionsOf } from "./sessions.server";

const SHOWN = 50;

export function browserOf(agent: string | null): string {
  if (!agent) return "";
  const { browser, os } = Bowser.parse(agent.slice(0, 300));
  return [browser.name, os.name].filter(Boolean).join(" on ").slice(0, 60);
}

export function nameSession({ db }: Context, token: string, device: string): void {
  db.update(sessions)
    .set({ device })
    .where(eq(sessions.id, sha256(token)))
    .run();
}

/** The user's, in all their companies: the one with this token, and then those used last. */
export function listSessions(context: Context, actor: Actor, token: string) {
  const { db, now } = context;
  const { timeZone } = getCompany(context, actor);
  const current = sha256(token);
  const open = and(
    sessionsOf(context, actor.userId),
    gt(sessions.expiresAt, now()),
    eq(sessions.awaitsCode, false),
  );
  const rows = db
    .select()
    .from(sessions)
    .where(open)
    .orderBy(desc(eq(sessions.id, current)), desc(sessions.lastUsedAt), desc(sessions.createdAt))
    .limit(SHOWN)
    .all()
    .map(({ id, device, createdAt, lastUsedAt }) => ({
      id,
      device: device || "Unknown browser",
      isCurrent: id === current,
      startedAt: formatTime(createdAt, timeZone),
      lastUsedAt: lastUsedAt === null ? null : formatTime(lastUsedAt, timeZone),
    }));
  return { rows, total: db.select({ n: count() }).from(sessions).where(open).get()?.n ?? 0 };
}

export function endListedSession(context: Context, actor: Actor, id: string): void {
  context.db
    .delete(sessions)
    .where(and(eq(sessions.id, id), sessionsOf(context, actor.userId)))
    .run();
}
