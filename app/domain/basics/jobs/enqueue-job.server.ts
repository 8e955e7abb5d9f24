import type { SQL } from "drizzle-orm";
import { and, eq, gt, isNotNull, lt, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { SECOND } from "~/platform/clock";
import { perDatabase } from "~db/connection";
import { jobs } from "~db/schema";
import { mailLane } from "./destinations.server";
import { PARKED } from "./job-errors";
import { isCampaignMail, type MailKind } from "./mail-kinds";
import { endRelayRests } from "./relays.server";

/** `worker/jobs.server.ts` gives each its lane and its handler. */
export type JobKind =
  | MailKind
  | "address-reminder"
  | "reminders"
  | "expire-entry"
  | "retention"
  | "delete-campaign"
  | "close-company"
  | "destroy-salt"
  | "rebuild-totals"
  | "fill-codes"
  | "find-suspects"
  | "apply-verdict"
  | "attention-check"
  | "subscription-check"
  | "reports-due"
  | "delivery"
  | "campaign-start"
  | "campaign-end"
  | "pending-due"
  | "google-stream"
  | "shop-codes"
  | "shop-orders"
  | "draw"
  | "claim-deadline";

type NewJob = {
  kind: JobKind;
  subject: string;
  campaignId?: string;
  runAt?: number;
  /** Gives the job the lane of this outside destination, in place of its kind's. */
  destination?: string | null;
};

const { placeholder } = sql;

const upsert = perDatabase((db) =>
  db
    .insert(jobs)
    .values({
      kind: placeholder("kind"),
      subject: placeholder("subject"),
      campaignId: placeholder("campaignId"),
      destination: placeholder("destination"),
      state: "waiting",
      runAt: placeholder("runAt"),
      createdAt: placeholder("createdAt"),
    })
    .onConflictDoUpdate({
      target: [jobs.kind, jobs.subject],
      set: {
        state: "waiting",
        runAt: sql`excluded.run_at`,
        destination: sql`excluded.destination`,
        attempts: 0,
        finishedAt: null,
      },
    })
    .prepare(),
);

/** Joins the caller's transaction. A second job of the same kind and subject replaces the first. */
export function enqueueJob(context: Context, job: NewJob): void {
  const { db, now } = context;
  const { kind, campaignId } = job;
  const destination = campaignId && isCampaignMail(kind) ? mailLane(context, campaignId, kind) : null;
  upsert(db).run({ campaignId: null, destination, runAt: now(), ...job, createdAt: now() });
}

const renumber = perDatabase((db) =>
  db
    .update(jobs)
    .set({ resends: sql`${jobs.resends} + 1`, lastError: null })
    .where(and(eq(jobs.kind, placeholder("kind")), eq(jobs.subject, placeholder("subject"))))
    .prepare(),
);

/** For mail that one reader can get many times. Each is a new message, which their mailbox must not drop as a double. */
export function enqueueMailAgain(context: Context, job: NewJob): void {
  renumber(context.db).run(job);
  enqueueJob(context, job);
}

/** Renewed while the job runs. If its process dies, a job is due again when the lease ends. */
export const LEASE = 20 * SECOND;

/** Those that an error has put off. One that is due within a lease may be running, and is left. */
export const isHeldUp = ({ now }: Context): SQL | undefined =>
  and(
    eq(jobs.state, "waiting"),
    isNotNull(jobs.lastError),
    gt(jobs.runAt, now() + LEASE),
    lt(jobs.runAt, PARKED),
  );

/** Makes those of these jobs that are held up due at once, and says how many there were. */
export function runHeldUpNow(context: Context, which: SQL | undefined): number {
  endRelayRests(context);
  return context.db
    .update(jobs)
    .set({ runAt: context.now() })
    .where(and(which, isHeldUp(context)))
    .run().changes;
}
