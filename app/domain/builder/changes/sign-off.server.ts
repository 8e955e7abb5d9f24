// A client's approval. It is given for a revision, and holds for every other that shows the same.
import { and, desc, eq, gt } from "drizzle-orm";
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import * as field from "~/domain/basics/fields";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { found } from "~/domain/basics/problems";
import { leftClientAt } from "~/domain/builder/copies/former-client.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { isSame } from "~/domain/campaigns/compare";
import { pendingOf, withPending } from "~/domain/campaigns/pending/pending.server";
import { currentContent, getRevision } from "~/domain/campaigns/revisions.server";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { isSuspended } from "~/domain/companies/billing/standing.server";
import { queueAttentionCheck } from "~/domain/mail/queue-mail.server";
import { newToken } from "~/platform/random";
import { transact } from "~db/connection";
import { type Campaign, campaigns, revisions, type SignOff, signOffs } from "~db/schema";

const ANSWERS_KEPT_IN_VIEW = 30;
export const MAX_NAME = 100;
export const MAX_COMMENT = 4000;

export const answerSchema = z
  .object({
    verdict: z.enum(["approved", "changes"]),
    name: field.requiredLine(MAX_NAME),
    comment: field.optionalText(MAX_COMMENT),
    revision: z.coerce.number().int(),
  })
  .refine(({ verdict, comment }) => verdict === "approved" || comment, { path: ["comment"] });

export const signOffRuleSchema = z.object({ needsSignOff: field.checkbox });

export type SignOffState = ReturnType<typeof signOffOf>;

/**
 * How the client stands to what they would be shown now: the pending change, or else the campaign.
 * `answer` is their latest on just that, and `approval` the one to compare it with. A former client's do not count.
 */
export function signOffOf(context: Context, live: Campaign) {
  const answers = context.db
    .select()
    .from(signOffs)
    .where(and(eq(signOffs.campaignId, live.id), gt(signOffs.createdAt, leftClientAt(context, live))))
    .orderBy(desc(signOffs.id))
    .limit(ANSWERS_KEPT_IN_VIEW)
    .all();
  const content = currentContent(context, withPending(context, live));
  const answer = answers.find(({ revisionId }) => isSame(getRevision(context, revisionId), content));
  const approval =
    answer?.verdict === "approved" ? answer : answers.find(({ verdict }) => verdict === "approved");
  return { answers, answer, approval, isApproved: answer?.verdict === "approved" };
}

/**
 * The answers to compare the campaign with: a request for changes that is the client's last word, and
 * their approval.
 */
export function answersToCompare(context: Context, signOff: SignOffState): SignOff[] {
  if (signOff.isApproved) return [];
  const [last, approval] = [signOff.answers[0], signOff.approval];
  if (last?.verdict !== "changes" || last === signOff.answer) return approval ? [approval] : [];
  const contentOf = ({ revisionId }: SignOff) => getRevision(context, revisionId);
  return approval && !isSame(contentOf(approval), contentOf(last)) ? [last, approval] : [last];
}

/** Why this may not go live, in a campaign that needs its client's approval. */
export function signOffObstacle(context: Context, live: Campaign): string | undefined {
  if (!live.needsSignOff) return undefined;
  const { answer, approval, isApproved } = signOffOf(context, live);
  if (isApproved) return undefined;
  if (answer) return `It needs the client's approval, and ${answer.name} has asked for changes.`;
  return approval
    ? `It needs the client's approval, and has changed since ${approval.name} approved it.`
    : "It needs the client's approval, which has not been given.";
}

export const proofLinkOf = ({ settings }: Context, { proofToken }: Campaign): string | null =>
  proofToken && `${settings.publicUrl}/proof/${proofToken}`;

export function setProofLink(context: Context, actor: Actor, id: string, isOpen: boolean): void {
  changeCampaign(context, actor, id, ({ proofToken }) => {
    if (isOpen === (proofToken !== null)) return undefined;
    recordAction(context, actor, id, { kind: "proof-link.changed", isOn: isOpen });
    return { proofToken: isOpen ? newToken(context.random) : null };
  });
}

export function setNeedsSignOff(context: Context, actor: Actor, id: string, needsSignOff: boolean): void {
  changeCampaign(context, actor, id, (campaign) => {
    if (campaign.needsSignOff === needsSignOff) return undefined;
    recordAction(context, actor, id, { kind: "sign-off.required", isOn: needsSignOff });
    return { needsSignOff };
  });
}

/** A suspended company could not revoke its link. */
export function campaignOfProof(context: Context, token: string): Campaign {
  const campaign = context.db.select().from(campaigns).where(eq(campaigns.proofToken, token)).get();
  return found(campaign && !isSuspended(context, campaign.companyId) ? campaign : undefined, "page");
}

/** False, with nothing recorded, if the campaign has changed since the client's page was drawn. */
export function answerProof(context: Context, token: string, typed: z.infer<typeof answerSchema>): boolean {
  const { db, now } = context;
  return transact(db, () => {
    const live = campaignOfProof(context, token);
    const seen = db.select().from(revisions).where(eq(revisions.id, typed.revision)).get();
    if (seen?.campaignId !== live.id) return false;
    if (!isSame(seen.content, currentContent(context, withPending(context, live)))) return false;
    const { verdict, name, comment } = typed;
    if (isRepeat(signOffOf(context, live).answer, typed)) return true;
    db.insert(signOffs)
      .values({ campaignId: live.id, revisionId: seen.id, verdict, name, comment, createdAt: now() })
      .run();
    recordAction(context, { companyId: live.companyId }, live.id, {
      kind: "sign-off.given",
      verdict,
      revisionId: seen.id,
    });
    queueAttentionCheck(context, { campaignId: live.id });
    const { dueAt } = pendingOf(context, live.id) ?? {};
    if (dueAt)
      enqueueJob(context, { kind: "pending-due", subject: live.id, campaignId: live.id, runAt: dueAt });
    return true;
  });
}

const isRepeat = (earlier: SignOff | undefined, { verdict, name, comment }: z.infer<typeof answerSchema>) =>
  earlier?.verdict === verdict && earlier.name === name && earlier.comment === comment;
