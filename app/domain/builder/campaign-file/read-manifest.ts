// Nothing in a campaign's file is trusted: each part passes the schema of the form in which it is typed.
import { z } from "zod";
import * as field from "~/domain/basics/fields";
import { idsOf } from "~/domain/basics/ids-of";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { rowId, rowList } from "~/domain/basics/rows";
import type { Blueprint } from "~/domain/builder/copies/blueprint.server";
import { NO_SECRETS } from "~/domain/builder/copies/rebrand";
import { BLANK_KIT, BLANK_LOOK, only } from "~/domain/campaigns/brand/look";
import { lookSchema } from "~/domain/campaigns/brand/look-schema";
import { doorSchema } from "~/domain/campaigns/calendar/door-schema";
import { NO_GAME } from "~/domain/campaigns/calendar/doors";
import { DOORS } from "~/domain/campaigns/calendar/limits";
import {
  generalColumns,
  generalSchema,
  placePeriod,
  scheduleSchema,
  templateSchema,
} from "~/domain/campaigns/campaign-schema";
import { type LeadForm, leadFormSchema, textsSchema } from "~/domain/campaigns/editor-schema";
import { allowedSitesSchema } from "~/domain/campaigns/embed/allowed-sites";
import { readTrigger } from "~/domain/campaigns/embed/triggers";
import { formAsEdited } from "~/domain/campaigns/form-rows";
import { mailSchema } from "~/domain/campaigns/mail-schema";
import { sectionSchema } from "~/domain/campaigns/sections/section-schema";
import { codeRulesSchema, withCodeRules } from "~/domain/leads/entry-codes/code-rules.server";
import { entryRulesSchema, rulesOfForm } from "~/domain/leads/entry-rules-schema";
import { checkPrize, checkPrizeSet } from "~/domain/prizes/catalogue/check-prize";
import { MAX_PRIZES, prizeRulesSchema, prizeSchema, termsOf } from "~/domain/prizes/catalogue/prize-schema";
import { GAMES, rulesOf } from "~/games/rules";
import { MAX_SECTIONS } from "~/sections/contract";
import { KINDS, kindOf } from "~/sections/kinds";
import { currentVersion, type StoredKind, upgrade } from "~db/stored-content/upgrade";
import { FORMAT, MAX_FILES, VERSION } from "./format";

const NEWER = "It was written by a newer Playfair. Upgrade this one to import it.";

/** Parses with a schema that depends on the value, and reports its issues as those of the outer one. */
function inner<Value>(
  schema: z.ZodType<Value>,
  value: unknown,
  check: z.RefinementCtx,
  ...at: string[]
): Value {
  const { data, error } = schema.safeParse(value);
  for (const { message, path } of error?.issues ?? [])
    check.addIssue({ code: "custom", message, path: [...at, ...path] });
  return data as Value;
}

/** `asTyped` gives today's stored shape to its form. It and the upgrade's steps expect a sound value. */
const stored = <Value>(
  kind: StoredKind,
  schema: z.ZodType<Value>,
  asTyped = (value: never): unknown => value,
) =>
  z
    .object({ version: z.int().min(1).max(currentVersion(kind), NEWER), value: z.unknown() })
    .transform((versioned, check) => {
      try {
        return asTyped(upgrade(kind, versioned) as never);
      } catch {
        check.addIssue("This part is damaged.");
      }
    })
    .pipe(schema);

const gameId = z.enum(Object.keys(GAMES), "This Playfair does not have that game.");
const language = z.enum(idsOf(LANGUAGES), "This Playfair does not have that language.");

const round = z.looseObject({ id: rowId, gameId }).transform((door, check) => ({
  id: door.id,
  ...inner(doorSchema, door, check),
  gameSettings: inner(rulesOf(door.gameId).settings, door.gameSettings, check, "gameSettings"),
}));

const calendar = z.object({
  keepsMissedOpen: field.checkbox,
  rounds: rowList(round, "door", DOORS).refine(
    (rounds) => rounds.every(({ day }, i) => day > (rounds[i - 1]?.day ?? "")),
    "Each door needs a later day than the one before.",
  ),
});

const section = z
  .looseObject({ id: rowId, kind: z.enum(idsOf(KINDS), "This Playfair does not have that kind of section.") })
  .transform((each, check) => ({
    id: each.id,
    kind: each.kind,
    ...inner(sectionSchema(kindOf(each)), each, check),
  }));

/** A file lacks what these stand in for, and the prize's form would ask for it. None is stored. */
const STAND_INS = { sharedCode: "0000000000000", downloadUrl: "example.com", downloadFile: "" };

const prize = z.looseObject({ id: z.string().regex(/^[a-z\d]{1,40}$/) }).transform((each, check) => ({
  ...inner(prizeSchema, { ...each, ...STAND_INS, shopUrl: each.shopUrl || "example.com" }, check),
  ...NO_SECRETS,
  ...(!each.shopUrl && { shopUrl: "" }),
  id: each.id,
}));

const trigger = z.record(z.string(), z.string()).transform((fields, check) => {
  const read = readTrigger(new URLSearchParams(fields));
  if (read.problem) check.addIssue(read.problem);
  return read.trigger ?? null;
});

const longText = field.optionalText(50_000);

const manifestSchema = z
  .object({
    general: generalSchema,
    schedule: scheduleSchema,
    ...templateSchema.shape,
    gameId,
    gameSettings: z.unknown(),
    languages: z.array(language).transform((listed) => [...new Set(listed)]),
    translations: z.partialRecord(
      language,
      z.record(z.string(), z.object({ from: longText, text: longText })),
    ),
    screens: textsSchema,
    mail: mailSchema,
    look: stored("look", lookSchema, (look: object) => ({ ...BLANK_KIT, ...look, templateId: "plain" })),
    leadForm: stored("lead-form", leadFormSchema, (form: LeadForm) => formAsEdited(form)),
    sections: stored("sections", rowList(section, "section", { min: 0, max: MAX_SECTIONS })),
    calendar: stored("calendar", calendar).nullable(),
    entryRules: entryRulesSchema,
    codeRules: codeRulesSchema,
    prizeRules: prizeRulesSchema,
    allowedSites: z
      .array(z.string())
      .transform((sites, check) => inner(allowedSitesSchema.shape.allowedSites, sites.join("\n"), check)),
    embedTrigger: trigger.nullable(),
    needsSignOff: field.checkbox,
    holdsWinners: field.checkbox,
    usesBeacon: field.checkbox,
    prizes: rowList(prize, "prize", { min: 0, max: MAX_PRIZES }),
    files: z
      .array(z.object({ id: z.string().regex(/^[0-9a-z]{26}$/), kind: z.enum(["image", "pdf", "font"]) }))
      .max(MAX_FILES, `It has more than ${MAX_FILES} uploads.`),
  })
  .refine((each) => !each.calendar || each.gameId === NO_GAME, "A calendar's games are behind its doors.")
  .transform((each, check) => ({
    ...each,
    gameSettings: inner(rulesOf(each.gameId).settings, each.gameSettings, check, "gameSettings"),
  }));

const headSchema = z.object(
  {
    format: z.literal(FORMAT, "It is not a campaign's file."),
    version: z.int().min(1).max(VERSION, NEWER),
  },
  "It is not a campaign's file.",
);

/** Throws a `ZodError`, or `Refused` for dates and prizes that do not go together. */
export function readManifest(json: unknown) {
  headSchema.parse(json);
  const {
    general,
    schedule,
    codeRules,
    prizes: forms,
    files,
    holdsWinners,
    usesBeacon,
    ...rest
  } = manifestSchema.parse(json);
  const rules = rulesOfForm(rest.entryRules);
  const { hasScore, revealsOutcome } = rulesOf(rest.gameId);
  const campaign: Blueprint["campaign"] = {
    ...rest,
    ...generalColumns(general),
    ...placePeriod(schedule),
    type: schedule.type,
    look: only(BLANK_LOOK, rest.look),
    takenKit: null,
    leadForm: { ...rest.leadForm, showsLeaderboard: hasScore && rest.leadForm.showsLeaderboard },
    mail: { ...rest.mail, notifyMembers: undefined },
    entryRules: { ...withCodeRules(rules, codeRules), ...(rest.calendar && { returning: rules.returning }) },
    prizeRules: {
      ...rest.prizeRules,
      hasNoPrize: rest.prizeRules.hasNoPrize && forms.length === 0 && !revealsOutcome,
    },
  };
  const prizes = forms.map((form) => ({ ...termsOf(form, campaign), id: form.id }));
  checkPrizeSet(prizes);
  for (const each of prizes) checkPrize(each, campaign);
  const blueprint: Blueprint = { campaign, prizes, holdsWinners, usesBeacon, startingTexts: {} };
  return { blueprint, files };
}
