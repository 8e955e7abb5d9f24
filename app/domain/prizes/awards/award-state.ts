import { DAYS_FOR_ADDRESS, type Handover } from "~/domain/basics/handover";
import { DAY, HOUR, MINUTE } from "~/platform/clock";
import type { Award, Prize } from "~db/schema";

const TIME_TO_CLAIM = 7 * DAY;

export const STATE_NAMES = {
  unconfirmed: "Unconfirmed",
  unapproved: "Needs approval",
  "to-claim": "Not claimed yet",
  ready: "Ready to redeem",
  redeemed: "Redeemed",
  revoked: "Revoked",
  expired: "Expired",
  lapsed: "No longer valid",
};

export type AwardState = keyof typeof STATE_NAMES;

const OWN_NAMES: Partial<Record<Handover, Partial<typeof STATE_NAMES>>> = {
  post: { "to-claim": "No address yet", ready: "To be sent", redeemed: "Sent" },
  download: { ready: "Not opened yet", redeemed: "Opened" },
};

export const stateName = (state: AwardState, handover: Handover): string =>
  OWN_NAMES[handover]?.[state] ?? STATE_NAMES[state];

type Stated = Pick<Award, "status" | "needsApproval" | "handover" | "claimBy" | "claimedAt">;

/** A date names the start of the last minute that counts. */
export const hasPassed = (date: number | null, now: number): boolean => date !== null && now >= date + MINUTE;

/** Dates hold from their minute on, whether or not a job has acted on them yet. */
export function awardState(award: Stated, prize: Pick<Prize, "validUntil">, now: number): AwardState {
  if (award.status === "held") return award.needsApproval ? "unapproved" : "unconfirmed";
  if (award.status !== "released") return award.status;
  const isUnclaimed = award.claimBy !== null && award.claimedAt === null;
  if (isUnclaimed && hasPassed(award.claimBy, now)) return "expired";
  // A parcel is for the team to send, so no date can take it from its winner.
  if (award.handover !== "post" && hasPassed(prize.validUntil, now)) return "lapsed";
  return isUnclaimed ? "to-claim" : "ready";
}

/** A download can be opened again and again, for as long as the prize is valid. */
export function canDownload(award: Stated, prize: Pick<Prize, "validUntil">, now: number): boolean {
  const state = awardState(award, prize, now);
  const isStillOpen = state === "redeemed" && !hasPassed(prize.validUntil, now);
  return award.handover === "download" && (isUsable(state) || isStillOpen);
}

/** Only such an award shows its code, and can be redeemed. */
export const isUsable = (state: AwardState): state is "to-claim" | "ready" =>
  state === "to-claim" || state === "ready";

/** For a win at this time. A parcel always has one, or it could never pass on. */
export const claimDateOf = ({ claimBy, handover }: Pick<Prize, "claimBy" | "handover">, now: number) =>
  claimBy ?? (handover === "post" ? Math.floor((now + DAYS_FOR_ADDRESS * DAY) / MINUTE) * MINUTE : null);

type Dates = { claimBy: number; validUntil: number | null };

/** Whoever hears of a win later than was planned gets a week to claim it, while the prize is valid. */
export function laterClaimDate({ claimBy, validUntil }: Dates, plannedAt: number, now: number): number {
  if (now < Math.min(plannedAt + HOUR, claimBy)) return claimBy;
  const inAWeek = Math.floor((now + TIME_TO_CLAIM) / MINUTE) * MINUTE;
  return Math.max(claimBy, Math.min(inAWeek, validUntil ?? inAWeek));
}
