import type { Context } from "~/domain/basics/context";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { formatTime, toLocalTime } from "~/domain/basics/places/time-zones";
import { obstacleToGoingLive } from "~/domain/builder/changes/go-live.server";
import { listHistory } from "~/domain/builder/changes/history.server";
import { answersToCompare, proofLinkOf, signOffOf } from "~/domain/builder/changes/sign-off.server";
import { wordChanges } from "~/domain/builder/changes/word-changes";
import { translationGaps } from "~/domain/builder/editor/translations.server";
import { keepsPending, pendingOf, withPending } from "~/domain/campaigns/pending/pending.server";
import { currentContent, getRevision, revisionNumber } from "~/domain/campaigns/revisions.server";
import { type Actor, can } from "~/domain/companies/access/actor";
import { nameOfMember } from "~/domain/companies/accounts/name-of-member.server";
import type { Campaign } from "~db/schema";

export type Saving = ReturnType<typeof describeSaving>;

/** What a save does in the editor and the game settings. A draft's saves are nobody's concern. */
export function describeSaving(context: Context, campaign: Campaign) {
  const { id, state, needsSignOff, timeZone } = campaign;
  const { dueAt } = pendingOf(context, id) ?? {};
  const mode = state === "draft" ? "draft" : keepsPending(context, campaign) ? "pending" : "live";
  return { id, mode, needsSignOff, due: dueAt ? formatTime(dueAt, timeZone) : null } as const;
}

function describePending(context: Context, campaign: Campaign) {
  const pending = pendingOf(context, campaign.id);
  if (!pending) return null;
  const { dueAt, revisionId, changedBy } = pending;
  return {
    revision: revisionId,
    author: nameOfMember(context, changedBy),
    differences: wordChanges(currentContent(context, campaign), currentContent(context, pending)),
    untranslated: translationGaps(context, withPending(context, campaign))
      .filter(({ gaps }) => gaps > 0)
      .map(({ language }) => LANGUAGES[language]),
    obstacle: obstacleToGoingLive(context, campaign),
    due: dueAt && { shown: formatTime(dueAt, campaign.timeZone), hasPassed: dueAt <= context.now() },
    dueAt: dueAt ? toLocalTime(dueAt, campaign.timeZone) : "",
  };
}

export function loadHistory(context: Context, actor: Actor, campaign: Campaign, pageNumber: number) {
  const { page, rows } = listHistory(context, actor, campaign.id, pageNumber);
  return {
    pending: describePending(context, campaign),
    needsSignOff: campaign.needsSignOff,
    page,
    rows: rows.map(({ createdAt, ...row }) => ({ ...row, at: formatTime(createdAt, campaign.timeZone) })),
  };
}

export function loadSignOff(context: Context, actor: Actor, campaign: Campaign) {
  const signOff = signOffOf(context, campaign);
  const { answers, answer, approval } = signOff;
  const shown = currentContent(context, withPending(context, campaign));
  return {
    // The link approves, so a member who may only look does not get it.
    link: can(actor, "edit") ? proofLinkOf(context, campaign) : null,
    needsSignOff: campaign.needsSignOff,
    hasPending: pendingOf(context, campaign.id) !== undefined,
    verdict: answer?.verdict ?? null,
    wasApproved: approval !== undefined,
    comparisons: answersToCompare(context, signOff)
      .map(({ verdict, name, revisionId }) => ({
        ...{ verdict, name },
        differences: wordChanges(getRevision(context, revisionId), shown),
      }))
      .filter(({ differences }) => differences.length > 0),
    answers: answers.map(({ id, verdict, name, comment, revisionId, createdAt }) => ({
      ...{ id, verdict, name, comment },
      revision: revisionNumber(context, revisionId),
      at: formatTime(createdAt, campaign.timeZone),
    })),
  };
}
