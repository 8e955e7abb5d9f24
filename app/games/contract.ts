import type { ComponentType } from "react";
import type { z } from "zod";
import type { Picture } from "~/domain/basics/files/pictures";
import type { Language } from "~/domain/basics/languages/languages";
import type { OfferedPrize } from "~/domain/basics/offered-prize";
import type { Layout } from "~/domain/basics/sheets/open-list.server";
import type { SheetFile } from "~/domain/basics/sheets/read-sheet.server";
import type { Answers, Review } from "~/domain/basics/sheets/review";
import type { Random } from "~/platform/random";
import type { Prize } from "~db/schema";

/** When something happens in a game, and the chance that it may draw on. */
export type Occasion = { now: number; random: Random };

/** What a finished game reports. It never says who wins a prize. */
export type Finish = {
  /** A whole number, and higher is better. Left out if the game was not solved in time. */
  score?: number;
  /** The stable id of what the play came to, such as a quiz's result. */
  result?: string;
  /** On the server's clock. It breaks ties on the leaderboard. */
  durationMs?: number;
  /** Faster than a person can play. Such a play is flagged, and kept off the leaderboard. */
  isImplausible?: boolean;
};

/** What the entry won on the spot: a prize, or nothing. */
export type Outcome = { prizeId?: string };

/** What a game may show beside its own state. `outcome` is absent until the entry is accepted. */
export type Scene = {
  now: number;
  language: Language;
  brand: { primaryColor: string; secondaryColor: string; logo: Picture };
  prizes: OfferedPrize[];
  /** A person who enters again may be refused a prize, for having won enough. */
  limitsWins?: boolean;
  outcome?: Outcome;
};

/** One of the campaign's own texts. `id` is stable, and `label` tells a translator what it is. */
export type OwnText = {
  id: string;
  label: string;
  text: string;
  /** Names the texts that decide a score or a result together, such as a question and its answers. */
  decides?: string;
  /** It is a right answer. Only the proof book says so. */
  isRight?: boolean;
};

/** A result that has a page of its own, which anyone may see. */
export type SharedResult = {
  title: string;
  text: string;
  picture: Picture;
  button?: { label: string; url: string };
};

/** One list of a game's own figures. A row with a `percent` is drawn as a bar. */
export type Statistic = {
  title: string;
  /** What the rows are. With `count` and `seconds`, it is for programs, which read no titles. */
  topic: "outcomes" | "times" | "right-answers" | "results" | "answers" | "doors";
  rows: {
    label: string;
    value: string;
    note?: string;
    percent?: number;
    count?: number;
    seconds?: number;
    isRight?: boolean;
  }[];
};

/** What is known of the finished plays of a period. */
export type GameFacts = {
  /** How many of them had this key in their tally. */
  countOf(key: string): number;
  prizes(): Prize[];
  bestTimes(): { name: string; durationMs: number }[];
};

export type GameStatistics<Settings = unknown, State = unknown> = {
  /** What a finished play counts towards. Keys are stored, so they are made of stable ids. */
  tally?(play: { state: State; result: string | null; outcome: Outcome }): string[];
  /** The first one is the game's tile. */
  describe(settings: Settings, facts: GameFacts): Statistic[];
};

/**
 * A game's rules, as pure functions. Settings and state are stored as JSON. The engine counts the
 * turns, so `play` never sees a stale or repeated move, nor one after the finish.
 */
export type GameRules<Settings = unknown, State = unknown, Move = unknown, View = unknown> = {
  name: string;
  summary: string;
  /** The shapes of an SVG that is 48 units square. */
  thumbnail: string;
  /** A game of chance: the entry decides, and playing only shows what it has won. So it needs a prize. */
  revealsOutcome: boolean;
  /** There is nothing to play. The form always comes first, and no prize can ask for a finish or a result. */
  isJustForm?: boolean;
  /** No prize and no ticket goes to a play until it has finished with `QUALIFYING.right`. */
  asksToQualify?(settings: Settings): boolean;
  /**
   * For a game whose form can stand on the landing page: the label of that form's button. Its post also
   * makes the game's move, if that is a single one without fields.
   */
  soleMove?(settings: Settings, language: Language): string;
  /** Its finish has a score and a time, for a leaderboard and for prizes that ask for one. */
  hasScore: boolean;
  /** No prize may ask for more. */
  bestScore?(settings: Settings): number;
  /** Checks the settings form, and the stored settings before publishing. */
  settings: z.ZodType<Settings>;
  /** The API's name for a setting, where it is not the setting's own. Released names never change. */
  apiNames?: Record<string, string>;
  /** Playable as they are. Texts have the same ids in every language, and so translate themselves. */
  defaults(language: Language): Settings;
  /** What starts otherwise in the plain template, so that it shows the brand and not our ornament. */
  plainDefaults?(brand: { visual: Picture }): Partial<Settings>;
  /** What a calendar's door calls it, if not by its name. Such games are offered first. */
  doorName?: string;
  /** What starts otherwise behind a calendar's door, where a play is short. */
  doorDefaults?(usual: Settings): Settings;
  /** Why the game cannot be played with these settings and prizes, if it cannot. */
  problem(settings: Settings, prizes: OfferedPrize[]): string | undefined;
  /** What is playable but probably not meant. */
  warnings?(settings: Settings): string[];
  /** The settings with each text that visitors read replaced by what `replace` returns for it. */
  mapTexts(settings: Settings, replace: (text: OwnText) => string): Settings;
  /** For the proof book, where a play shows one question at a time: settings that each begin with another. */
  openings?(settings: Settings): Settings[];
  /** Reads a move from the fields of a form, all of which are strings. */
  move: z.ZodType<Move>;
  start(settings: Settings, occasion: Occasion): State;
  /** The next state, or undefined if the move is illegal. */
  play(settings: Settings, state: State, move: Move, occasion: Occasion): State | undefined;
  /** Asked after each move and on each look, so a time limit can end a game without a move. */
  finish(settings: Settings, state: State, now: number): Finish | undefined;
  /**
   * All that the browser may know: the board gets nothing else. Without a state it is the game at
   * rest on the landing page, which is cached, and so must not depend on the time.
   */
  view(settings: Settings, state: State | undefined, scene: Scene): View;
  /**
   * A picture whose file must stay secret. It is served from `pictureUrl`, and if `pixels` is
   * given, only after being reduced to that many across.
   */
  picture?(settings: Settings, state: State, now: number): { picture: Picture; pixels?: number } | undefined;
  /** The results that a play can come to, for prizes that ask for one. */
  results?(settings: Settings): { id: string; name: string }[];
  sharedResult?(settings: Settings, result: string): SharedResult | undefined;
  /** What the player has answered, for the export of their data. */
  givenAnswers?(settings: Settings, state: State): { question: string; answer: string }[];
  statistics?: GameStatistics<Settings, State>;
  /** The fields of a move that a fair player might make. Following it must end the game. */
  sampleMove(settings: Settings, state: State, random: Random): Record<string, string>;
};

export type BoardProps<View> = {
  view: View;
  /** Where to post a move, with its turn. Absent while no move is possible. */
  move?: { action: string; turn: number };
  /** The game has only just finished, so its ending is worth animating. */
  isRevealing: boolean;
  /** Inside a play: where the rules' secret `picture` is served. */
  pictureUrl?: string;
  /** Once there is a result with a page of its own: that page, which holds no token. */
  shareUrl?: string;
};

/** How a game looks. It is rendered on the server and must work as plain forms. */
export type GameBoard<View = unknown> = {
  Board(props: BoardProps<View>): JSX.Element;
  /** Shown in the panel beside the board while moves are possible. */
  Controls?(props: BoardProps<View>): JSX.Element;
  /** How the game went. It heads the card that follows the game, be that the form or the result. */
  Summary?(props: BoardProps<View>): JSX.Element | null;
  css: string;
  /** Laid over `css` in the plain template: no ornament, and no colour but the brand's. */
  plainCss: string;
  /** Optional polish. app/play/script.ts describes the events that it can listen for. */
  script?: string;
  /** How long the ending takes. The result waits for it. */
  revealSeconds: number;
};

/** A game's part of the dashboard. `importUrl` is given where its questions can be imported. */
export type GameScreens = { SettingsFields: ComponentType<{ importUrl?: string }> };

/** Reads a spreadsheet into a game's settings. */
export type QuestionImport<Settings = unknown> = {
  /** Each answer that settles one of the reading's doubts, as the API documents it. */
  answers: Record<string, string>;
  /** `questions` are those of the file, and `settings` the game's with them. Both hold once the review is clear. */
  read(
    file: SheetFile,
    answers: Answers,
    settings: Settings,
    random: Random,
  ): Promise<{
    review: Review;
    layout: Layout;
    settings: Settings;
    questions: {
      id: string;
      text: string;
      answers: { text: string; isRight: boolean }[];
      explanation: string;
    }[];
  }>;
};
