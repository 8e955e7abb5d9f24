// Which of a lead's values goes into which of a list's fields.

import { Refused } from "~/domain/basics/problems";
import { partsOf } from "~/domain/campaigns/lead-fields";
import type { MappedField, Options, OptionsForm } from "~/domain/integrations/integration-schema";
import type { Campaign } from "~db/schema";
import { ANY_FIELD, type ListField } from "./mailing-list";

const SOURCES = {
  firstName: "First name",
  lastName: "Last name",
  name: "Full name",
  language: "Language",
  campaign: "Campaign name",
  prize: "Prize won",
  code: "Prize code",
  codePin: "Prize code's PIN",
  score: "Score",
  result: "Quiz result",
  source: "Source",
  utmMedium: "UTM medium",
  utmCampaign: "UTM campaign",
};

/** All that a list's field can be filled with, by id. */
export function sourcesOf({ leadForm }: Campaign): Record<string, string> {
  return {
    ...SOURCES,
    ...Object.fromEntries(
      leadForm.fields.flatMap((field) => [
        [`field:${field.id}`, field.label],
        ...partsOf(field).map(({ id, part }) => [`field:${id}`, `${field.label}: ${part}`]),
      ]),
    ),
  };
}

/** For a service that takes any field: one for each value but the name, which has fields of its own there. */
export function fieldsForEverything(campaign: Campaign): ListField[] {
  return Object.entries(sourcesOf(campaign))
    .filter(([id]) => !["firstName", "lastName", "name"].includes(id))
    .map(([id, name]) => ({ tag: ANY_FIELD + id, name, type: id === "score" ? "number" : "text" }));
}

function guessSource({ leadForm }: Campaign, { type, holds }: ListField): string {
  if (holds) return holds;
  const wanted = type === "birthday" ? "birthDate" : type === "phone" && "phone";
  const match = leadForm.fields.find((field) => field.type === wanted);
  return match ? `field:${match.id}` : "";
}

const mapped = (fields: ListField[], sourceOf: (field: ListField) => string | undefined): MappedField[] =>
  fields.flatMap((field) => {
    const source = sourceOf(field);
    return source ? [{ tag: field.tag, name: field.name, type: field.type, source }] : [];
  });

/** The fields of the list that the form chooses, and of the one that it was drawn for. */
type Fields = { chosen: ListField[]; shown: ListField[]; namesChosenFields: boolean };

/**
 * In another list, a field is filled as the one of the same name was, since a tag can mean something
 * else there. The others are filled as when that list was last used, or else by guess.
 */
export function mapFields(
  campaign: Campaign,
  before: Options,
  form: OptionsForm,
  { chosen, shown, namesChosenFields }: Fields,
): Pick<Options, "fields" | "formerLists"> {
  const sources = sourcesOf(campaign);
  const wrong = form.fields.findIndex(({ source }) => source && !Object.hasOwn(sources, source));
  if (wrong >= 0) throw new Refused("Choose one from the list.", `fields[${wrong}].source`);
  const stray = form.fields.findIndex(({ tag }) => !chosen.some((field) => field.tag === tag));
  if (namesChosenFields && stray >= 0)
    throw new Refused("The list has no such field.", `fields[${stray}].tag`);
  const typed = (field?: ListField) => form.fields.find(({ tag }) => tag === field?.tag)?.source;
  const { target, formerLists = [] } = before;
  if (target?.id === form.targetId) return { fields: mapped(chosen, typed), formerLists };

  const lastUsed = formerLists.find(({ id }) => id === form.targetId);
  const fields = mapped(chosen, (field) => {
    if (namesChosenFields) return typed(field);
    const namesake = shown.find(({ name }) => name.toLowerCase() === field.name.toLowerCase());
    const stored = lastUsed?.fields.find(({ tag }) => tag === field.tag)?.source;
    return typed(namesake) ?? (lastUsed ? stored : guessSource(campaign, field));
  });
  const left = target
    ? [{ id: target.id, fields: namesChosenFields ? (before.fields ?? []) : mapped(shown, typed) }]
    : [];
  return { fields, formerLists: [...formerLists.filter((list) => list !== lastUsed), ...left] };
}
