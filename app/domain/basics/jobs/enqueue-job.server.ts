import type { SQL } from "drizzle-orm";
import { and, eq, gt, isNotNull, lt, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { mailLane } from "~/domain/basics/sender-of.server";
import { SECOND } from "~/platform/clock";
import { perDatabase } from "~db/connection";
import { jobs } from "~db/schema";
import { PARKED } from "./job-errors";
import { endRelayRests } from "./relays.server";

export type JobKind =
  | "winner-mail"
  | "address-reminder"
  | "address-reminder-mail"
  | "parcel-mail"
  | "new-winner-mail"
  | "sold-out-mail"
  | "sponsor-mail"
  | "confirm-mail"
  | "resume-mail"
  | "link-mail"
  | "reminders"
  | "reminder-mail"
  | "expire-entry"
  | "retention"
  | "delete-campaign"
  | "close-company"
  | "destroy-salt"
  | "rebuild-totals"
  | "fill-codes"
  | "find-suspects"
  | "apply-verdict"
  | "plan-mail"
  | "attention-check"
  | "attention-mail"
  | "subscription-mail"
  | "subscription-check"
  | "reset-mail"
  | "address-mail"
  | "invitation-mail"
  | "reports-due"
  | "report-mail"
  | "delivery"
  | "campaign-start"
  | "campaign-end"
  | "pending-due"
  | "google-stream"
  | "shop-codes"
  | "shop-orders"
  | "enquiry-mail"
  | "draw"
  | "claim-deadline";

/** The mail whose subject is a lead. A campaign's other mail is about an award. */
export const LEAD_MAIL = ["confirm-mail", "resume-mail", "link-mail", "reminder-mail"] as const;

/** The mail about an award that goes to its winner. */
export const WINNER_MAIL = ["winner-mail", "address-reminder-mail", "parcel-mail"] as const;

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
  // The mail that tells of a failing sender cannot go through it.
  const mailOf = job.kind.endsWith("-mail") && job.kind !== "attention-mail" && job.campaignId;
  const destination = mailOf ? mailLane(context, mailOf, job.kind) : null;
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
