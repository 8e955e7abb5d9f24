// Once it is published, a campaign that needs its client's approval changes only by an approved pending change.
import { Refused } from "~/domain/basics/problems";
import { isSame } from "~/domain/campaigns/compare";
import type { Content } from "~/domain/campaigns/content";
import type { Campaign } from "~db/schema";

export const isHeldToApproval = ({ needsSignOff, state }: Campaign): boolean =>
  needsSignOff && state !== "draft";

/** An earlier end, more of a prize and the limits on one network cannot wait. Pausing and codes are no part of the content. */
export function refuseUnapproved(before: Content, after: Content): void {
  const prizes = before.prizes.map((prize) => {
    const { quantity } = after.prizes.find(({ id }) => id === prize.id) ?? prize;
    return quantity !== null && quantity > (prize.quantity ?? quantity) ? { ...prize, quantity } : prize;
  });
  const { networkLimits, isAtEvent } = after.entryRules;
  const entryRules = { ...before.entryRules, networkLimits, isAtEvent };
  if (isSame({ ...before, prizes, entryRules, endsAt: Math.min(before.endsAt, after.endsAt) }, after)) return;
  throw new Refused(
    `"${before.name}" needs its client's approval, and this would change what visitors are shown or promised. Only the editor and the game settings can keep a change pending. For any other, first lift the rule under Client sign-off.`,
    undefined,
    409,
  );
}
