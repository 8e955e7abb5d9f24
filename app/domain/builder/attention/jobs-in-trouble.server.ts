import type { Context } from "~/domain/basics/context";
import type { JobKind } from "~/domain/basics/jobs/enqueue-job.server";
import { DAY } from "~/platform/clock";
import { perDatabase } from "~db/connection";

const TIME_IN_THE_POST = 14 * DAY;

export type Trouble = {
  kind: JobKind;
  state: "waiting" | "failed";
  count: number;
  day: number | null;
  error: string;
};

/** The dashboard asks for every campaign, so it is prepared once. */
const inTrouble = perDatabase(({ $client }) =>
  $client.prepare<[string, number], Trouble>(
    `select kind, state, count(*) as count, max(finished_at) / 86400000 as day, last_error as error
    from jobs indexed by jobs_in_trouble
    where campaign_id = ? and last_error is not null and state in ('waiting', 'failed')
      and (kind != 'winner-mail' or exists (select 1 from awards where id = cast(subject as integer) and status = 'released'))
      and (kind != 'address-reminder-mail' or exists (
        select 1 from awards where id = cast(subject as integer) and status = 'released' and claimed_at is null))
      and (kind != 'parcel-mail' or state = 'waiting' or finished_at > ?)
    group by kind, state`,
  ),
);

/**
 * By kind and state, with the day of the latest failure. A failed mail is of no more concern once its prize
 * has been redeemed or has ended, a reminder once the address has come, and a parcel's once that will have arrived.
 */
export const jobsInTrouble = ({ db, now }: Context, campaignId: string): Trouble[] =>
  inTrouble(db).all(campaignId, now() - TIME_IN_THE_POST);
