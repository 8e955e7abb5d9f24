import type { Context } from "~/domain/basics/context";
import { formatTime } from "~/domain/basics/places/time-zones";
import { checkSetup, hasRunOut } from "~/domain/builder/setup.server";
import { DAY } from "~/platform/clock";
import type { Campaign } from "~db/schema";
import type { Concern } from "./concern";

const NEAR = 7 * DAY;

/**
 * A start that will not go as planned. A new draft starts on the day that it is made, so only a later
 * start counts as a plan. `others` are the campaign's other concerns, which are not told twice.
 */
export function startConcerns(context: Context, campaign: Campaign, others: Concern[]): Concern[] {
  const { state, startsAt, createdAt, timeZone } = campaign;
  const ahead = startsAt - context.now();
  const isDraft = state === "draft";
  const isPlanned = startsAt > createdAt && Math.abs(ahead) <= NEAR && !hasRunOut(context, campaign);
  if (isDraft ? !isPlanned : ahead <= 0) return [];

  const problem = Object.values(checkSetup(context, campaign)).find(Boolean);
  if (others.some(({ text }) => text === problem)) return [];
  const say = (level: Concern["level"], rest: string, label: string): Concern[] => {
    const verb = state === "published" ? "opens" : `${ahead > 0 ? "is" : "was"} meant to open`;
    const text = `It ${verb} on ${formatTime(startsAt, timeZone)}, and ${rest}`;
    return [{ key: "start", level, text, remedy: { label, tab: "publishing" }, canWait: ahead > NEAR }];
  };
  if (problem) {
    const level = state === "published" && ahead <= NEAR ? "stopped" : "note";
    return say(level, `is not ready. ${problem}`, "Open the checks");
  }
  if (state === "paused") return say("note", "is paused.", "Review and resume");
  return isDraft && others.length === 0 ? say("note", "is not published.", "Review and publish") : [];
}
