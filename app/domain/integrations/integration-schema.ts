import { z } from "zod";
import * as field from "~/domain/basics/fields";
import { KEY_FIELDS } from "./catalog";
import { EVENTS, type EventType } from "./event-types";
import type { ListField } from "./mailing-lists/mailing-list";

/** Providers may share a key's name, and the longest comes last. */
const keyLines: Record<never, never> = Object.fromEntries(
  KEY_FIELDS.toSorted((a, b) => a.maxLength - b.maxLength).map(({ name, maxLength }) => [
    name,
    field.optionalLine(maxLength),
  ]),
);

/** Each provider reads its own of the keys. When keys are changed, an empty one stays as it is. */
export const keysSchema = z.object({
  ...keyLines,
  name: field.optionalLine(60),
  /** Whose campaigns can reuse it: those of one client, or of all. Left out, it stays as it is. */
  offeredTo: z.enum(["one", "all"], "Choose from the list.").optional(),
  /** The secret that the form proposed. It counts if none is typed. */
  offeredSecret: field.optionalLine(100),
});

export const newIntegrationSchema = keysSchema.extend({
  /** An existing connection to use, in place of keys. */
  connectionId: field.optionalLine(40),
});

/** Of a mailing list's fields, so many are offered. */
export const MAX_FIELDS = 200;

export const optionsSchema = z.object({
  events: z
    .array(z.enum(Object.keys(EVENTS) as EventType[], "Choose from the list."))
    .max(Object.keys(EVENTS).length)
    .default([]),
  /** The id of a list, a segment or the like. */
  targetId: field.optionalLine(100),
  fields: z
    .array(z.object({ tag: field.requiredLine(200), source: field.optionalLine(60) }))
    .max(MAX_FIELDS)
    .default([]),
  tagsCampaign: field.checkbox,
  tagsResult: field.checkbox,
});

export type KeysForm = z.infer<typeof keysSchema> & Record<string, string>;
export type NewIntegration = z.infer<typeof newIntegrationSchema> & KeysForm;
export type OptionsForm = z.infer<typeof optionsSchema>;

export type Target = { id: string; name: string };
export type MappedField = ListField & { source: string };

/** What one campaign sends over a connection. */
export type Options = {
  events: EventType[];
  target?: Target;
  fields?: MappedField[];
  /** The mailing lists that were chosen before, which may still hold its leads. */
  formerLists?: { id: string; fields: MappedField[] }[];
  tagsCampaign?: boolean;
  tagsResult?: boolean;
};

/** What may be shown of a connection's keys: a few words, and each plain key by its name. */
export type ConnectionSettings = { hint: string } & Record<string, string>;
