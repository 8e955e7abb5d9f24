// A mail server that takes nothing is left alone, and tried with one mail at a time.
import type { Context } from "~/domain/basics/context";
import { MINUTE, SECOND } from "~/platform/clock";
import { perDatabase } from "~db/connection";

/** Fewer failures in a row may lie with those mails. */
const TOLERATED = 4;
const [FIRST_REST, LONGEST_REST] = [5 * SECOND, MINUTE];
/** Reached after some two minutes. A mail server that restarts is back by then, and is no alarm. */
const ALARM_AT_FAILURE = 10;

type Trouble = { failures: number; restsUntil: number; isReported: boolean };

/** By the mail's destination, which is null for the server's own account. After a restart, each is tried anew. */
const troubles = perDatabase(() => new Map<string | null, Trouble>());

export const isRelayResting = ({ db, now }: Context, relay: string | null): boolean =>
  (troubles(db).get(relay)?.restsUntil ?? 0) > now();

/** True if the trouble has lasted and nobody has been told yet. `isReported` says that the caller tells of it. */
export function noteRelayFailure({ db, now }: Context, relay: string | null, isReported: boolean): boolean {
  const before = troubles(db).get(relay);
  const failures = (before?.failures ?? 0) + 1;
  const rest =
    failures > TOLERATED ? Math.min(LONGEST_REST, FIRST_REST * 2 ** (failures - TOLERATED - 1)) : 0;
  const isNews = failures >= ALARM_AT_FAILURE && !before?.isReported;
  troubles(db).set(relay, {
    failures,
    restsUntil: now() + rest,
    isReported: isReported || isNews || Boolean(before?.isReported),
  });
  return isNews;
}

export const noteRelayAnswer = ({ db }: Context, relay: string | null): void =>
  void troubles(db).delete(relay);

/** For when someone says that a cause is mended. */
export function endRelayRests({ db }: Context): void {
  for (const trouble of troubles(db).values()) trouble.restsUntil = 0;
}
