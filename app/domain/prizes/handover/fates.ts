/** Each award is in exactly one of these. */
export const FATES = {
  unclaimed: "Not claimed yet",
  claimed: "Claimed",
  delivered: "Delivered",
  expired: "Expired",
  revoked: "Revoked",
};

export type Fate = keyof typeof FATES;
export type Tally = Record<Fate | "won", number>;
