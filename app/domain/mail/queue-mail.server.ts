// The mail that events bring. Each is a job, and is written only when it is sent.

import type { Context } from "~/domain/basics/context";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import type { DomainEvent } from "~/domain/events/events";
import { perDatabase } from "~db/connection";
import { teamOf } from "./team.server";

/** No row unless the team is to be notified. */
const namedMembers = perDatabase(({ $client }) =>
  $client
    .prepare<[string], string>(
      "select coalesce(mail -> 'notifyMembers', '[]') from campaigns where id = ? and mail ->> 'notifyTeam'",
    )
    .pluck(),
);

export function queueConfirmMail(context: Context, event: DomainEvent<"lead.created">): void {
  const { campaignId, subject, needsConfirming } = event;
  if (needsConfirming) enqueueJob(context, { kind: "confirm-mail", subject: String(subject), campaignId });
}

export function queueWinMail(
  context: Context,
  { campaignId, subject, mailAt }: DomainEvent<"award.won">,
): void {
  const about = { subject: String(subject), campaignId };
  enqueueJob(context, { ...about, kind: "winner-mail", runAt: mailAt });
  const named = namedMembers(context.db).get(campaignId);
  if (!named) return;
  const ids: string[] = JSON.parse(named);
  const subjects = ids.length > 0 ? teamOf(context, campaignId, ids).map(({ id }) => `${subject}:${id}`) : [];
  // The owner stands in if nobody is named, or all of them have gone.
  for (const each of subjects.length > 0 ? subjects : [about.subject])
    enqueueJob(context, { kind: "new-winner-mail", subject: each, campaignId });
}

export function queueSoldOutMail(context: Context, event: DomainEvent<"prize.sold_out">): void {
  enqueueJob(context, {
    kind: "sold-out-mail",
    subject: String(event.lastAwardId),
    campaignId: event.campaignId,
  });
}

export function queueAttentionCheck(context: Context, { campaignId }: { campaignId: string }): void {
  enqueueJob(context, { kind: "attention-check", subject: campaignId, campaignId });
}
