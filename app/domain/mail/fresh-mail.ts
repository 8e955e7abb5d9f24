import { MINUTE } from "~/platform/clock";
import type { Job } from "~db/schema";

export const FRESH_FOR = 15 * MINUTE;

/** Someone may be looking at their inbox for it: it was queued, or queued again, just now. */
export const isFresh = ({ createdAt, resends, lastError }: Job, now: number): boolean =>
  now - createdAt < FRESH_FOR || (resends > 0 && lastError === null);
