// Which mail goes next. A campaign's mail of one kind is a queue, of which only the two ends are read.

import { and, asc, desc, eq, gt, isNull, lte, type SQL, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import type { JobKind } from "~/domain/basics/jobs/enqueue-job.server";
import { isFresh } from "~/domain/mail/fresh-mail";
import { MINUTE } from "~/platform/clock";
import { perDatabase } from "~db/connection";
import { fixedLimit } from "~db/fixed-limit";
import { listed } from "~db/listed";
import { type Job, jobs } from "~db/schema";

/** A visitor has been told to expect these. */
const AWAITED: JobKind[] = ["confirm-mail", "winner-mail", "link-mail", "resume-mail"];
/** However late, these go before the rest. An alarm would wait behind the very backlog that it tells of. */
const PRESSING: JobKind[] = ["confirm-mail", "attention-mail"];
/** A queue that is no further behind keeps its order. */
const BEHIND_AFTER = MINUTE;

const { placeholder } = sql;

const statements = perDatabase((db) => {
  const first = (which: SQL | undefined, ...order: SQL[]) => {
    const inLane = sql`${jobs.state} = 'waiting' and ${jobs.destination} is ${placeholder("destination")}`;
    const isFree = sql`${jobs.id} not in ${listed(placeholder("running"))}`;
    const where = and(eq(jobs.kind, placeholder("kind")), inLane, isFree, which);
    return db
      .select()
      .from(jobs)
      .where(where)
      .orderBy(...order)
      .limit(fixedLimit(1))
      .prepare();
  };
  const ofCampaign = eq(jobs.campaignId, placeholder("campaignId"));
  return {
    ofNoCampaign: first(isNull(jobs.campaignId), asc(jobs.runAt)),
    ofNextCampaign: first(gt(jobs.campaignId, placeholder("after")), asc(jobs.campaignId), asc(jobs.runAt)),
    newest: first(and(ofCampaign, lte(jobs.runAt, placeholder("now"))), desc(jobs.runAt)),
  };
});

/** When each campaign last had a turn in each lane, by a count of turns. One in another lane costs it none here. */
const turns = perDatabase(() => ({ count: 0, latest: new Map<string, number>() }));

export function noteTurn({ db }: Context, lane: JobKind[] | string, { campaignId }: Job): void {
  turns(db).latest.set(`${lane} ${campaignId}`, ++turns(db).count);
}

/** Fresh mail that a visitor awaits, then confirmations and alarms, then the rest. Among equals, campaigns take turns. */
export function nextMail(
  context: Context,
  kinds: readonly JobKind[],
  destination: string | null,
  running: number[],
): Job | undefined {
  const now = context.now();
  const lane = { destination, now, running: JSON.stringify(running) };
  const candidates = kinds.flatMap((kind) => [...candidatesOf(context, { ...lane, kind })]);
  const rank = (job: Job): number =>
    AWAITED.includes(job.kind) && isFresh(job, now) ? 0 : PRESSING.includes(job.kind) ? 1 : 2;
  const turn = ({ campaignId }: Job): number =>
    turns(context.db).latest.get(`${destination ?? kinds} ${campaignId}`) ?? 0;
  return candidates.sort(
    (a, b) => rank(a) - rank(b) || turn(a) - turn(b) || a.runAt - b.runAt || a.id - b.id,
  )[0];
}

type Asked = { kind: JobKind; destination: string | null; now: number; running: string };

/** One due mail of each queue: its oldest, or its newest if that is fresh and would wait behind a backlog. */
function* candidatesOf({ db }: Context, asked: Asked): Generator<Job> {
  const { ofNoCampaign, ofNextCampaign, newest } = statements(db);
  const { kind, now } = asked;
  const own = ofNoCampaign.get(asked);
  if (own && own.runAt <= now) yield own;
  const after = (id: string | null) => ofNextCampaign.get({ ...asked, after: id });
  for (let oldest = after(""); oldest; oldest = after(oldest.campaignId)) {
    if (oldest.runAt > now) continue;
    const isBehind = AWAITED.includes(kind) && (now - oldest.runAt > BEHIND_AFTER || !isFresh(oldest, now));
    const latest = isBehind ? newest.get({ ...asked, campaignId: oldest.campaignId }) : undefined;
    yield latest && isFresh(latest, now) ? latest : oldest;
  }
}
