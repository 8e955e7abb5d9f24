import type { CodeRules } from "./code-rules";

/** A person who comes back is one lead, with so many plays in each period. In a calendar each round is one play. */
export type Returning = {
  plays: number;
  per: "day" | "week" | "campaign";
  /** When those who ask for it are reminded of a new day, in the campaign's zone. Null offers no reminders. */
  reminderHour: number | null;
};

/** Within a day: the wins that are released at once, and the games that are ranked. */
export type NetworkLimits = { wins: number; tries: number };

export const USUAL_NETWORK_LIMITS: NetworkLimits = { wins: 10, tries: 5 };

export type EntryRules = {
  /** Where players do not return, and so each entry is a lead. */
  limit: "once" | "daily" | "unlimited";
  returning?: Returning;
  codes?: CodeRules;
  networkLimits?: NetworkLimits;
  /** A crowd shares one network, so that is neither limited nor suspicious. */
  isAtEvent?: boolean;
  refusesDisposable: boolean;
  /** Empty lets every country in. */
  countries: string[];
  confirmsAddress: boolean;
  hasDoubleOptIn: boolean;
  /** Null keeps leads until they are erased by hand. */
  retentionDays: number | null;
};

export const DEFAULT_ENTRY_RULES: EntryRules = {
  limit: "once",
  networkLimits: USUAL_NETWORK_LIMITS,
  refusesDisposable: false,
  countries: [],
  confirmsAddress: false,
  hasDoubleOptIn: false,
  retentionDays: null,
};

/** Longer than any wait between two attempts at a mail, so no entry expires while its mail is due. */
export const HOURS_TO_CONFIRM = 48;

/** How many of a day's confirmation mails one person may leave unanswered. */
export const MAX_UNANSWERED = 5;
