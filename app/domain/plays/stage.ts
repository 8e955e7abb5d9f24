import type { Language } from "~/domain/basics/languages/languages";
import type { OfferedPrize } from "~/domain/basics/offered-prize";
import type { Content } from "~/domain/campaigns/content";
import type { Status } from "~/domain/campaigns/status";
import type { CodeRefusal, TypedCode } from "~/domain/leads/entry-codes/typed-code";
import type { Entry } from "~/domain/leads/entry-form";
import type { ListedWinner } from "~/domain/leads/listed-winners.server";
import type { Caller } from "~/domain/leads/origin";
import type { Entered } from "~/domain/prizes/draws/has-ticket";
import type { Award, Lead, Play } from "~db/schema";
import type { Leader } from "./leaderboard.server";

/** A game's progress, as the engine changes it. */
export type Progress = Pick<
  Play,
  "state" | "turn" | "score" | "result" | "durationMs" | "isImplausible" | "finishedAt"
>;

/** The prize as it was won, with today's validity. A preview's win has no row. */
export type Won = { prize: OfferedPrize; code: string; row?: Award };

/** A play as its pages need it. Its `progress` has secrets, so only the game's view may be sent. */
export type PlayInProgress = {
  /** What the play started under, in its language. It may no longer be the campaign's content. */
  content: Content;
  progress: Progress;
  hasEntered: boolean;
  /** The round that it plays. `content` is then that round's. */
  roundId?: string | null;
  /** The last part of its lead's personal link, if the play may lead there. */
  ownToken?: string;
  /** What its link gave for hidden fields, by field id. */
  linkAnswers?: Play["linkAnswers"];
  /** With this play's own ticket and entry. Absent in a preview, which has none. */
  lead?: Pick<Lead, "id" | "ticket" | "listedAs" | "listedAt"> & Entered;
  /** Absent unless the check for scripts concerns this play. */
  check?: Pick<Play, "verdict" | "isExtraTry" | "unreservedPrizeId">;
  /** What was won on the spot. */
  award?: Won;
  drawnAwards?: Won[];
};

/**
 * `open`: the play has a ticket, or gets one if it is entered, confirmed and finished now.
 * `won` and `drawn`: it had one, which won or did not. `late` and `unconfirmed` say why it has none, though it meets the terms.
 * Where a draw asks for a number of plays, the player is `short` of it, or their ticket is `held` by an earlier play.
 */
export type Standing = "open" | "won" | "drawn" | "late" | "unconfirmed" | "short" | "held";

export type DrawStanding = { prize: OfferedPrize; date: number; standing: Standing };

export type Prospects = {
  /** What was won on the spot, and then in draws. */
  wins: Won[];
  /** Those of them for which the winner could now agree to be named on the page. */
  listable?: Won[];
  /** What can still be won, on the spot or in a draw. */
  winnable: OfferedPrize[];
  /** What is not on offer yet, or waits for its shop's codes. Only told to those who have not started. */
  later?: OfferedPrize[];
  /** The draws that concern the play, earliest first. */
  draws: DrawStanding[];
  /** Why nothing can be won, in a campaign with prizes: none is left, none is on offer yet, or the game's result earns none. */
  obstacle?: "gone" | "later" | "result";
};

/** What sections show that changes within a revision: stock by prize, and the winners who agreed. */
export type SoFar = { left?: Record<string, number>; winners?: ListedWinner[] };

/**
 * `unconfirmed`: too many of this person's confirmation mails are still unanswered.
 * `link-mailed`: the person has played before, and goes on by their personal link.
 */
export type EntryResult = "accepted" | "repeat" | "unconfirmed" | "link-mailed" | "closed" | CodeRefusal;

/** A returning player's next play. `after` is the number of plays that their page knew of, by which a repeat is told. */
export type FurtherPlay = {
  leadId: number;
  after: number;
  roundId: string | null;
  code?: TypedCode;
  language: Language;
  caller?: Caller;
  address?: string;
};

/** The post of a form on the landing page. `once` is a random key of that page, which only a script can make. */
export type WholePlay = {
  entry: Entry;
  language: Language;
  caller?: Caller;
  address?: string;
  once?: string;
  wish?: string;
};

export type Played = { result: "accepted"; token: string } | { result: Exclude<EntryResult, "accepted"> };

/** Where a game is played: a campaign in earnest, or a preview that stores nothing. */
export type Stage = {
  /** Names this exact content, if its pages may be cached. */
  revisionId?: number;
  /** How many prizes have sold out under that revision. The two together name the content. */
  sellOuts?: number;
  content: Content;
  status: Status;
  isPreview: boolean;
  /** The language of a preview's own notices. Members read English. */
  reader?: Language;
  /** Its pages may promise mail. */
  canMail: boolean;
  /** The company's plan or standing lets no new visitor in. A play in progress goes on. */
  isHeld?: boolean;
  forbidsEmbedding?: boolean;
  /** On a tablet that many people share. */
  isKiosk?: boolean;
  /** Returns the new play's token. Its round must be open. A request that is not counted has an `address` too. */
  start(language?: Language, caller?: Caller, roundId?: string | null, address?: string): Promise<string>;
  /** Counts a look at the landing page, or a post inside a play. Previews count nothing. */
  note?(kind: "visit" | "move", caller: Caller, token?: string): void;
  /** Undefined if there is no such play here, or it lay unused for too long. */
  find(token: string): Promise<PlayInProgress | undefined>;
  /** Entering again with the same play changes nothing. `wish` steers a preview's outcome. */
  enter(token: string, entry: Entry, wish?: string): Promise<EntryResult>;
  /** Starts a play, enters it and makes its sole move. A refused entry leaves no play, and a repeated post no second. */
  playAtOnce(post: WholePlay): Promise<Played>;
  /** Returns false for an illegal move. A stale or repeated one changes nothing. */
  move(token: string, fields: Record<string, string>): Promise<boolean>;
  /** Without a play, those of a visitor who would start now. It reads nothing from the database. */
  prospects(play?: PlayInProgress): Prospects;
  leaderboard(token: string): Leader[];
  /** It reads the database only for sections that need it. */
  soFar(): SoFar;
};

export type LiveStage = Stage & {
  /** Starts a play and enters it. A refused one leaves no play, and a repeated post leads to the first. */
  playAgain(post: FurtherPlay): Promise<Played>;
};

/** To someone who has not started, a campaign on hold looks paused. The cause is not their concern. */
export const statusAtDoor = ({ status, isHeld }: Stage): Status =>
  isHeld && status === "active" ? "paused" : status;
