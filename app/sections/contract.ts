// What a kind of page section is. Its schema, editor, translation and API all follow from its fields.
import type { ReactNode } from "react";
import type { Language } from "~/domain/basics/languages/languages";
import type { OfferedPrize } from "~/domain/basics/offered-prize";

export const MAX_SECTIONS = 10;

export const PLACES = { under: "Under the game", beside: "Beside the game" } as const;

/** In one table, which the list of changes has translated. */
export const KIND_NAMES = {
  text: "Text with a picture",
  prizes: "Prizes",
  steps: "How it works",
  questions: "Questions and answers",
  partners: "Partners’ logos",
  winners: "Winners so far",
} as const;

/** Those with a `max` are words, and get translated. `rich` is Markdown. */
export type Field = { label: string; hint?: string; optional?: boolean } & (
  | { type: "line" | "text" | "rich"; max: number }
  | { type: "image" | "url" | "flag" }
);

export type Fields = Record<string, Field>;

type Values<Of extends Fields> = {
  [Name in keyof Of]: Of[Name]["type"] extends "flag" ? boolean : string;
};

export type Item = { id: string; [field: string]: unknown };

/** As it is stored. Its other fields are those of its kind. */
export type Section = Item & { kind: string; place: keyof typeof PLACES; title: string; items?: Item[] };

export type ShownPrize = OfferedPrize & {
  /** By someone who starts now. */
  isWinnable: boolean;
  /** It will be, from its first date or once its shop has made codes. */
  isLater: boolean;
  /** Absent if there is no limit, or no section asks. It is counted to one above `COUNTED_UP_TO`. */
  left?: number;
  /** Such as "€20", or empty. */
  value: string;
  drawDate: string;
};

/** A larger stock is not told exactly, so its page need not be made anew at every win. */
export const COUNTED_UP_TO = 1000;

export type ShownWinner = { id: number; name: string; prize: Pick<OfferedPrize, "name" | "image"> };

/** What a section may show besides its own fields, in the visitor's language. */
export type Facts = { language: Language; prizes: ShownPrize[]; winners: ShownWinner[] };

export type Kind<Own extends Fields = Fields, OfItem extends Fields = Fields> = {
  name: string;
  summary: string;
  /** An outline's path, in a square of 24. */
  icon: string;
  /** Shown where the marketer writes no heading. Without it they must write one. */
  heading?(language: Language): string;
  fields: Own;
  /** Its list, if it has one. A new section starts with `first` empty rows. */
  items?: { noun: string; max: number; first: number; fields: OfItem };
  /** It invites to play, so the page of an ended campaign leaves it out. */
  invites?: boolean;
  /** The facts that change between revisions are read only for a page that needs them. */
  needs?(section: Values<Own>): "stock" | "winners" | undefined;
  /** What stands under the heading. With nothing, the heading goes too. */
  draw(section: Values<Own> & { items: (Values<OfItem> & { id: string })[] }, facts: Facts): ReactNode;
};

/** Types a kind's functions by its own fields. */
export const defineKind = <Own extends Fields, OfItem extends Fields>(kind: Kind<Own, OfItem>): Kind =>
  kind as Kind;
