import { z } from "zod";
import * as field from "~/domain/basics/fields";
import { picture } from "~/domain/basics/files/file-fields";
import { rowId, rowList } from "~/domain/basics/rows";
import { GAMES } from "~/games/rules";
import { DOORS } from "./limits";

const outline = {
  day: field.day,
  title: field.optionalLine(80),
  gameId: z.enum(Object.keys(GAMES), "Choose what is behind the door."),
};

export const doorSchema = z
  .object({
    ...outline,
    text: field.optionalText(600),
    picture: z.union([z.literal(""), picture], "Choose a picture or upload one.").default(""),
    linkLabel: field.optionalLine(40),
    linkUrl: field.optionalUrl,
  })
  .refine(({ linkLabel, linkUrl }) => linkUrl || !linkLabel, {
    path: ["linkUrl"],
    message: "Enter the address that the link leads to.",
  });

/** The table of all doors. */
export const doorsSchema = z.object({
  doors: rowList(z.object({ id: rowId, ...outline }), "door", DOORS),
  missed: z.enum(["close", "stay-open"], "You must select one of the options!"),
});

export const doorDatesSchema = z.object({
  firstDay: field.day,
  count: field.wholeNumber(DOORS.min, DOORS.max),
  every: z.enum(["day", "week"], "You must select one of the options!").default("day"),
});

export const doorCopySchema = z
  .object({
    message: field.checkbox,
    game: field.checkbox,
    prizes: field.checkbox,
    to: z.enum(["empty", "later", "chosen"], "You must select one of the options!"),
    doors: z.array(rowId).max(DOORS.max).default([]),
  })
  .refine(({ message, game, prizes }) => message || game || prizes, {
    path: ["message"],
    message: "Tick what is to be copied.",
  });

export type DoorForm = z.infer<typeof doorSchema>;
export type DoorsForm = z.infer<typeof doorsSchema>;
export type DoorDates = z.infer<typeof doorDatesSchema>;
export type DoorCopy = z.infer<typeof doorCopySchema>;
