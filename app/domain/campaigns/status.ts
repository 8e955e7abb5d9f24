import { MINUTE } from "~/platform/clock";
import type { Campaign } from "~db/schema";

export type Status = "draft" | "scheduled" | "active" | "paused" | "ended";

/** The end minute is included. */
export const closesAt = ({ endsAt }: Pick<Campaign, "endsAt">): number => endsAt + MINUTE;

export function statusOf(campaign: Pick<Campaign, "state" | "startsAt" | "endsAt">, now: number): Status {
  if (campaign.state === "draft") return "draft";
  if (now >= closesAt(campaign)) return "ended";
  if (campaign.state === "paused") return "paused";
  return now < campaign.startsAt ? "scheduled" : "active";
}

/** Nothing that visitors can play, now or by itself later, may be out of the team's sight. */
export const canBeArchived = (status: Status): boolean => status === "draft" || status === "ended";
