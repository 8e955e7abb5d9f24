import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, inArray, lte, notInArray, type SQL, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { isSenderLane, isWaiting, restDestination, waitsFor } from "~/domain/basics/jobs/destinations.server";
import type { JobKind } from "~/domain/basics/jobs/enqueue-job.server";
import { LEASE } from "~/domain/basics/jobs/enqueue-job.server";
import { JobError, Postponed } from "~/domain/basics/jobs/job-errors";
import { ALL_MAIL, isMail } from "~/domain/basics/jobs/mail-kinds";
import { isRelayResting, noteRelayAnswer, noteRelayFailure } from "~/domain/basics/jobs/relays.server";
import { isOutage } from "~/domain/basics/outage.server";
import { emit } from "~/domain/events/emit";
import { queueAttentionCheck } from "~/domain/mail/queue-mail.server";
import { HOUR, MINUTE, SECOND } from "~/platform/clock";
import { MailError } from "~/platform/mail-error";
import { perDatabase, transact } from "~db/connection";
import { fixedLimit } from "~db/fixed-limit";
import { commitInGroup } from "~db/group-commit";
import { listed } from "~db/listed";
import { type Job, jobs } from "~db/schema";
import { JOBS } from "./jobs.server";
import { nextMail, noteTurn } from "./next-mail.server";

/** The waits between attempts: about two days in all, then the job has failed. */
const BACK_OFF = [
  5 * SECOND,
  30 * SECOND,
  2 * MINUTE,
  10 * MINUTE,
  30 * MINUTE,
  ...[1, 2, 4, 8, 12, 24].map((n) => n * HOUR),
];

/** Mail that is held waits for the operator: every four hours in the end, for two weeks. */
const HELD_BACK_OFF = [
  ...BACK_OFF.filter((wait) => wait < 4 * HOUR),
  ...Array<number>(14 * 6).fill(4 * HOUR),
];

/** A mail server that restarts is back before this attempt, and is no alarm. */
const ALARM_AT_ATTEMPT = 4;

/** Some kinds of job, or all the jobs for one outside destination. */
export type Lane = JobKind[] | string;

/** A lease cannot be renewed during an outage, and a second lane must not take the job when that ends. */
const running = perDatabase(() => new Set<number>());

const isMailLane = (lane: Lane): boolean =>
  typeof lane === "string" ? isSenderLane(lane) : lane.some(isMail);

/** Every lane asks twice a second. */
const firstDue = perDatabase((db) => {
  const first = (inLane: SQL | undefined) =>
    db
      .select()
      .from(jobs)
      .where(
        and(
          inLane,
          lte(jobs.runAt, sql.placeholder("now")),
          notInArray(jobs.id, listed(sql.placeholder("running"))),
        ),
      )
      .orderBy(jobs.runAt)
      .limit(fixedLimit(1))
      .prepare();
  return {
    forDestination: first(waitsFor(sql.placeholder("destination"))),
    ofKinds: first(and(isWaiting, inArray(jobs.kind, listed(sql.placeholder("kinds"))))),
  };
});

/** The lane's job that has been due longest, or the mail whose turn it is. */
export function dueJob(context: Context, lane: Lane): Job | undefined {
  const { db, now } = context;
  if (isMailLane(lane)) {
    const [kinds, relay] = typeof lane === "string" ? [ALL_MAIL, lane] : [lane, null];
    return isRelayResting(context, relay) ? undefined : nextMail(context, kinds, relay, [...running(db)]);
  }
  const asked = { now: now(), running: JSON.stringify([...running(db)]) };
  return typeof lane === "string"
    ? firstDue(db).forDestination.get({ ...asked, destination: lane })
    : firstDue(db).ofKinds.get({ ...asked, kinds: JSON.stringify(lane) });
}

const lease = perDatabase((db) =>
  db.$client.prepare("update jobs set run_at = ?, attempts = ? where id = ?"),
);

/** Leases that job. No two processes get the same one. */
export function takeJob(context: Context, lane: Lane): Job | undefined {
  const { db, now } = context;
  return transact(db, () => {
    const job = dueJob(context, lane);
    if (!job) return undefined;
    if (isMail(job.kind)) noteTurn(context, lane, job);
    const leased = { ...job, runAt: now() + LEASE, attempts: job.attempts + 1 };
    lease(db).run(leased.runAt, leased.attempts, job.id);
    return leased;
  });
}

export async function runJob(context: Context, job: Job): Promise<void> {
  const { db, now, log } = context;
  let leasedUntil = job.runAt;
  // A job that was scheduled anew or leased again in the meantime is no longer this run's.
  const change = async (columns: Partial<Job>): Promise<void> => {
    const isOurs = and(eq(jobs.id, job.id), eq(jobs.runAt, leasedUntil), eq(jobs.attempts, job.attempts));
    const isChanged = await commitInGroup(db, () => {
      if (db.update(jobs).set(columns).where(isOurs).run().changes === 0) return false;
      if (columns.state === "failed" && job.campaignId)
        emit(context, { name: "job.failed", campaignId: job.campaignId, subject: job.id });
      return true;
    });
    if (isChanged) leasedUntil = columns.runAt ?? leasedUntil;
  };
  let renewing = Promise.resolve();
  const renewal = setInterval(() => {
    renewing = renewing
      .then(() => change({ runAt: now() + LEASE }))
      .catch((err) => {
        if (!isOutage(context, err)) log.error({ err, job: job.id }, "A job's lease could not be renewed.");
      });
  }, LEASE / 4);
  running(db).add(job.id);
  try {
    const columns = await attempt(context, job).finally(() => clearInterval(renewal));
    await renewing;
    await outlastOutage(context, () => change(columns));
  } finally {
    running(db).delete(job.id);
  }
}

async function attempt(context: Context, job: Job): Promise<Partial<Job>> {
  try {
    const didWork = !isVoid(context, job) && (await JOBS[job.kind].run(context, job));
    if (didWork && isMail(job.kind)) noteRelayAnswer(context, job.destination);
    return { state: didWork ? "done" : "skipped", finishedAt: context.now(), lastError: null };
  } catch (error) {
    if (isOutage(context, error)) return postpone(context, job, new Postponed(context.now() + 5 * SECOND));
    return error instanceof Postponed ? postpone(context, job, error) : afterFailure(context, job, error);
  }
}

const deletedAt = perDatabase((db) =>
  db.$client.prepare("select deleted_at from campaigns where id = ?").pluck(),
);

/** A deleted campaign sends and draws nothing while its rows are being removed. */
const isVoid = ({ db }: Context, { kind, campaignId }: Job): boolean =>
  kind !== "delete-campaign" && Boolean(deletedAt(db).get(campaignId));

/** A mail that has gone out must be marked, or it would go out again. */
async function outlastOutage(context: Context, write: () => Promise<void>): Promise<void> {
  for (; ; await sleep(SECOND)) {
    try {
      return await write();
    } catch (error) {
      if (!isOutage(context, error)) throw error;
    }
  }
}

function postpone(context: Context, job: Job, { until, reason, holdsDestination }: Postponed): Partial<Job> {
  if (holdsDestination) restDestination(context, job.destination, until);
  return { runAt: until, attempts: job.attempts - 1, lastError: reason ?? job.lastError };
}

function afterFailure(context: Context, job: Job, error: unknown): Partial<Job> {
  const { now, log } = context;
  const known = asExpected(error);
  const { isPermanent, retryAfter = 0, backOff = BACK_OFF } = known?.advice ?? {};
  const lastError = known?.message ?? "An unexpected error occurred. The server's log has the details.";
  const wait = isPermanent ? undefined : backOff[job.attempts - 1];
  const facts = { job: job.id, kind: job.kind, attempts: job.attempts, err: known ? undefined : error };
  // A customer's service that refuses us is for its members to mend, and no alarm for the operator.
  const isLasting = error instanceof MailError && isLastingTrouble(context, job, error);
  const isAlarm = (isLasting || !wait) && !(known && job.destination);
  if (isLasting && job.destination && job.campaignId)
    queueAttentionCheck(context, { campaignId: job.campaignId });
  log[isAlarm ? "error" : "warn"](facts, wait && isHeld(error) ? `Mail is held. ${lastError}` : lastError);
  if (retryAfter) restDestination(context, job.destination, now() + retryAfter);
  if (!wait) return { state: "failed", finishedAt: now(), lastError };
  return { runAt: now() + Math.max(wait, retryAfter), lastError };
}

/** Also tells the mail's relay how it has fared. */
function isLastingTrouble(context: Context, { destination, attempts }: Job, { fate }: MailError): boolean {
  if (fate === "refused") {
    noteRelayAnswer(context, destination);
    return false;
  }
  const isOfThisMail = fate === "held" && attempts === ALARM_AT_ATTEMPT;
  return noteRelayFailure(context, destination, isOfThisMail) || isOfThisMail;
}

const isHeld = (error: unknown): boolean => error instanceof MailError && error.fate === "held";

function asExpected(error: unknown): JobError | undefined {
  if (error instanceof MailError)
    return new JobError(error.message, {
      isPermanent: error.fate === "refused",
      backOff: isHeld(error) ? HELD_BACK_OFF : undefined,
    });
  return error instanceof JobError ? error : undefined;
}
