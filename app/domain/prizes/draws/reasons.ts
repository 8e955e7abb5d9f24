// Reasons are public, so they come from a list: typed text could name a person.

export const REVOCATION_REASONS = {
  "not-eligible": "Not eligible under the terms",
  "broke-rules": "Broke the rules",
  declined: "Declined the prize",
  unreachable: "Could not be reached",
  mistake: "Awarded by mistake",
} as const;

export const REASONS = {
  ...REVOCATION_REASONS,
  staff: "Staff of the organiser",
  flagged: "Played implausibly fast",
  disqualified: "Disqualified in a check for automated entries",
  unranked: "Played after the ranked tries were used up",
  "won-before": "Had already won this prize",
  "win-limit": "Had reached the limit of wins",
  unclaimed: "Not claimed in time",
  withdrawn: "The entry no longer stands",
} as const;

export type Reason = keyof typeof REASONS;
export type RevocationReason = keyof typeof REVOCATION_REASONS;

export const isReason = (text: string): text is Reason => Object.hasOwn(REASONS, text);

/** An award can also end with its entry, for a reason that is the entrant's own affair. */
export const publicReason = (text: string | null): Reason => (text && isReason(text) ? text : "withdrawn");
