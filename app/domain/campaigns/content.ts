import type { Language } from "~/domain/basics/languages/languages";
import type { StartingId } from "~/domain/basics/languages/starting-texts";
import type { OfferedPrize } from "~/domain/basics/offered-prize";
import type { Campaign } from "~db/schema";

/**
 * The campaign's texts that are still ours, by id and version. Each has the wording that stands in the
 * campaign, and the one that visitors get in each other language on offer.
 */
export type StartingTexts = Record<StartingId, Partial<Record<Language, string>>>;

export const SHOWN_MAIL = [
  "senderName",
  "replyTo",
  "subject",
  "introduction",
  "body",
  "mailBackground",
  "prizeImage",
] as const;

export type ShownMail = Pick<Campaign["mail"], (typeof SHOWN_MAIL)[number]>;

/**
 * All that a visitor is shown and promised. A revision is one frozen copy of it, so a change of this
 * shape needs a step in db/stored-content.
 */
export type Content = Pick<
  Campaign,
  | "name"
  | "description"
  | "language"
  | "languages"
  | "translations"
  | "entryRules"
  | "prizeRules"
  | "screens"
  | "timeZone"
  | "startsAt"
  | "endsAt"
  | "templateId"
  | "gameId"
  | "gameSettings"
  | "calendar"
  | "leadForm"
  | "look"
  | "sections"
  | "allowedSites"
  | "brand"
  | "social"
  | "imprint"
  | "policy"
> & {
  /** What entrants read of its mail. Revisions of 0.1.0 lack it. */
  mail: ShownMail | null;
  /** Who gives the prizes. */
  sponsor: string;
  /** The client's own domain, if it has one. */
  domain?: string;
  prizes: OfferedPrize[];
  /** Never stored. A calendar's page leaves out the prizes of later doors, and its terms must still cover them. */
  hidesLimitedPrizes?: boolean;
  isSample: boolean;
  startingTexts: StartingTexts;
  /** The measurement id of Google's tag, where the campaign has turned it on. */
  googleTag?: string;
};
