export type Concern = {
  /** Stays the same for as long as the same trouble lasts. A failure on a later day is a new one. */
  key: string;
  /** `closed` lets no new visitor in, and `stopped` is something else that does not work. A `note` is no fault. */
  level: "closed" | "stopped" | "note";
  text: string;
  /** A tab of the campaign. */
  remedy?: { label: string; tab: string };
  /** No other mail tells the owner of it. */
  isMailed?: boolean;
  /** A note that asks nothing of the team today: it is still to come, or someone else's turn. */
  canWait?: boolean;
  /** When it starts to hurt, if that is not now. */
  dueAt?: number;
  /** Its cause lies outside the campaign, so that one cure serves all that have it. */
  isShared?: boolean;
};

/** The gravest level among them, unless they are only notes. */
export const troubleIn = (concerns: Concern[]): "closed" | "stopped" | undefined =>
  (["closed", "stopped"] as const).find((level) => concerns.some((concern) => concern.level === level));
