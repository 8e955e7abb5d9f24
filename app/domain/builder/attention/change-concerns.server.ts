import type { Context } from "~/domain/basics/context";
import { formatTime } from "~/domain/basics/places/time-zones";
import { quoted } from "~/domain/basics/sheets/review";
import { obstacleToGoingLive } from "~/domain/builder/changes/go-live.server";
import { signOffOf } from "~/domain/builder/changes/sign-off.server";
import { isSame } from "~/domain/campaigns/compare";
import { pendingOf } from "~/domain/campaigns/pending/pending.server";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { statusOf } from "~/domain/campaigns/status";
import { DAY } from "~/platform/clock";
import type { Campaign } from "~db/schema";

const TO_SIGN_OFF = { label: "Open the sign-off", tab: "sign-off" };
const TO_CHANGE = { label: "Review the change", tab: "history" };

/** The client has more than a week to answer. */
const isFarOff = ({ now }: Context, { startsAt }: Campaign, dueAt?: number | null): boolean =>
  (dueAt ?? startsAt) > now() + 7 * DAY;

/** Where a client's answer or a pending change waits for someone. These hold for a draft too. */
export function changeConcerns(context: Context, campaign: Campaign) {
  if (statusOf(campaign, context.now()) === "ended") return [];
  const pending = pendingOf(context, campaign.id);
  const isChanged = pending && !isSame(currentContent(context, campaign), currentContent(context, pending));
  const isOverdue = isChanged && pending.dueAt !== null && pending.dueAt <= context.now();
  const obstacle = isOverdue && obstacleToGoingLive(context, campaign);
  if (obstacle) {
    const text = `The change that was due on ${formatTime(pending.dueAt ?? 0, campaign.timeZone)} is not live. ${obstacle}`;
    return [
      { key: `pending:${pending.dueAt}`, level: "stopped" as const, text, remedy: TO_CHANGE, isMailed: true },
    ];
  }
  const note = (key: string, text: string, remedy = TO_SIGN_OFF, isMailed = false) => [
    { key, level: "note" as const, text, remedy, isMailed },
  ];
  const isAsked = campaign.needsSignOff || campaign.proofToken !== null;
  const { answer, approval } = isAsked
    ? signOffOf(context, campaign)
    : { answer: undefined, approval: undefined };
  const isWaiting = campaign.state === "draft" || (isChanged && (pending.dueAt === null || isOverdue));
  if (answer?.verdict === "changes")
    return note(
      `answer:${answer.id}`,
      `${answer.name} asks for changes: ${quoted(answer.comment)}`,
      TO_SIGN_OFF,
      true,
    );
  if (answer && isWaiting) {
    const [what, remedy] = isChanged
      ? ["the pending change. It is not live yet", TO_CHANGE]
      : ["it. It is not published yet", { label: "Review and publish", tab: "publishing" }];
    return note(`answer:${answer.id}`, `${answer.name} has approved ${what}.`, remedy, true);
  }
  if (isAsked && !answer && (approval || isChanged || campaign.state === "draft")) {
    if (!campaign.proofToken)
      return note("sign-off", "It needs the client's approval, and they have no link yet.");
    return note(
      "sign-off",
      approval ? `It has changed since ${approval.name} approved it.` : "It waits for the client's approval.",
    ).map((concern) => ({ ...concern, canWait: isFarOff(context, campaign, pending?.dueAt) }));
  }
  return isChanged && isWaiting
    ? note("pending", "A change is pending, with no time to go live.", TO_CHANGE)
    : [];
}
