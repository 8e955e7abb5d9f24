import { coerceFormValue } from "@conform-to/zod/v4/future";
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { checkbox } from "~/domain/basics/fields";
import { idsOf } from "~/domain/basics/ids-of";
import { isLanguage, LANGUAGES, type Language } from "~/domain/basics/languages/languages";
import { STARTING_TEXTS } from "~/domain/basics/languages/starting-texts";
import { checkMailOptions } from "~/domain/basics/mail-options";
import { defaultPeriod } from "~/domain/basics/places/time-zones";
import { Refused } from "~/domain/basics/problems";
import { canMail } from "~/domain/basics/sender-of.server";
import { findCustomTemplate } from "~/domain/builder/editor/custom-templates.server";
import { type KitOwner, ownerOfKit } from "~/domain/campaigns/brand/kits.server";
import { BLANK_KIT } from "~/domain/campaigns/brand/look";
import type { LookForm } from "~/domain/campaigns/brand/look-schema";
import { CALENDAR, FORMATS } from "~/domain/campaigns/calendar/doors";
import { adventPeriod, startingFormat } from "~/domain/campaigns/calendar/starting-calendar";
import {
  basicsSchema,
  brandSchema,
  periodSchema,
  placePeriod,
  socialSchema,
  typeSchema,
} from "~/domain/campaigns/campaign-schema";
import { TEMPLATES } from "~/domain/campaigns/choices";
import { DEFAULT_ENTRY_RULES } from "~/domain/campaigns/entry-rules";
import { policySchema } from "~/domain/campaigns/legal-schema";
import { mailSchema } from "~/domain/campaigns/mail-schema";
import { gameLock, templateLock } from "~/domain/campaigns/plan-locks.server";
import { usualSponsor } from "~/domain/campaigns/sponsor.server";
import { closesAt } from "~/domain/campaigns/status";
import type { Actor } from "~/domain/companies/access/actor";
import { getCompany } from "~/domain/companies/accounts/account.server";
import {
  customTemplateLock,
  featureLock,
  type Lock,
  refuseIf,
} from "~/domain/companies/billing/plan-guards.server";
import { chosenClient, findClient } from "~/domain/companies/clients/find-client.server";
import { imprintSchema } from "~/domain/companies/clients/imprint";
import { checkUploads } from "~/domain/companies/uploads/check-uploads.server";
import { checkIsAhead, checkPrize } from "~/domain/prizes/catalogue/check-prize";
import { type PrizeForm, termsOf } from "~/domain/prizes/catalogue/prize-schema";
import { rulesOf } from "~/games/rules";
import type { Draft } from "~db/schema";
import { alsoField, furtherLanguages } from "./further-languages";
import { recipeOf } from "./recipes.server";
import { STEPS, type Step } from "./step-list";

const NO_TEMPLATE = "You must select at least one template!";

const alsoOffered = Object.fromEntries(idsOf(LANGUAGES).map((language) => [alsoField(language), checkbox]));

export const STEP_SCHEMAS = {
  start: z.object({ ...alsoOffered, ...basicsSchema.shape, ...periodSchema.shape }),
  campaign: typeSchema,
  template: z.object({ templateId: z.string(NO_TEMPLATE) }),
  game: z.object({ gameId: z.enum(idsOf(FORMATS), "You must select at least one game!") }),
  brand: brandSchema,
  prize: mailSchema.safeExtend({ hasNoPrize: checkbox }),
  social: socialSchema,
  legal: z.object({ ...policySchema.shape, ...imprintSchema.shape, hasDoubleOptIn: checkbox }),
};

export type FormStep = keyof typeof STEP_SCHEMAS;
export type StepValue<S extends FormStep> = z.infer<(typeof STEP_SCHEMAS)[S]>;

/** A step's fields as they were typed, right or wrong. */
export type Typed = Record<string, string>;
export type DraftSteps = Partial<Record<FormStep | "recipe", Typed>>;
export type DraftPrize = PrizeForm & { id: string };

export const INCOMPLETE = "You must complete all steps.";

/** What a step's form shows: what was typed, over defaults that follow the earlier steps. */
export function stepFields(context: Context, actor: Actor, draft: Draft, step: FormStep): Typed {
  return { ...stepDefaults(context, actor, draft, step), ...draft.steps[step] };
}

export function stepDefaults(context: Context, actor: Actor, draft: Draft, step: FormStep): Typed {
  if (step === "template") return templateDefaults(context, actor, draft);
  const company = getCompany(context, actor);
  const client = clientOf(context, actor, draft);
  const { subject, introduction, body, privacyText, termsText } = STARTING_TEXTS[languageOf(draft)];
  const { senderName, replyTo, ...sponsor } = usualSponsor(context, actor, client);
  const { showInConnectSection, ...imprint } = sponsor.imprint;
  const { kit, logo } = kitOwnerOf(context, actor, draft);
  const { primaryColor, secondaryColor } = lookOfDraft(context, actor, draft) ?? kit ?? BLANK_KIT;
  const recipe = recipeOf(draft);
  const defaults: DraftSteps = {
    start: { language: "en", timeZone: company.timeZone, ...defaultPeriod(context.now(), company.timeZone) },
    brand: { primaryColor, secondaryColor, ...((client ?? kit ?? recipe) && { logo }) },
    social: kit?.seoImage ? { seoImage: kit.seoImage } : {},
    prize: { senderName, replyTo, subject, introduction, body },
    legal: { policySource: "text", privacyText, termsText, ...imprint },
  };
  return defaults[step] ?? {};
}

/** A recipe's template, unless there is a kit to show or the plan lacks it. */
function templateDefaults(context: Context, actor: Actor, draft: Draft): Typed {
  const recipe = recipeOf(draft);
  if (!recipe) return {};
  const isPlain = kitOwnerOf(context, actor, draft).kit || templateLock(context, actor, recipe.templateId);
  return { templateId: isPlain ? "plain" : recipe.templateId };
}

export const clientOf = (context: Context, actor: Actor, draft: Draft) =>
  findClient(context, actor, draft.steps.start?.clientId ?? "");

export const draftCanMail = (context: Context, actor: Actor, draft: Draft): boolean =>
  canMail(context, { companyId: actor.companyId, clientId: clientOf(context, actor, draft)?.id });

export const kitOwnerOf = (context: Context, actor: Actor, draft: Draft): KitOwner =>
  ownerOfKit(context, actor, clientOf(context, actor, draft));

/** The chosen template: built in and dressed in the kit, or custom. Undefined if there is no such one in the actor's scope. */
export function lookOfDraft(context: Context, actor: Actor, draft: Draft): LookForm | undefined {
  const chosen = stepFields(context, actor, draft, "template").templateId;
  const templateId = idsOf(TEMPLATES).find((id) => id === chosen);
  const { kit = BLANK_KIT } = kitOwnerOf(context, actor, draft);
  if (templateId) return { ...kit, templateId, background: "" };
  const custom = findCustomTemplate(context, actor, chosen)?.look;
  return custom && { ...custom, favicon: kit.favicon };
}

/** For a template's id, built in or custom. */
export const choiceLock = (context: Context, actor: Actor, id: string): Lock =>
  Object.hasOwn(TEMPLATES, id) ? templateLock(context, actor, id) : customTemplateLock(context, actor);

export function languageOf(draft: Draft): Language {
  const typed = draft.steps.start?.language;
  return isLanguage(typed) ? typed : "en";
}

/** A step's checked value. Throws `Refused` if its check does not pass. */
export function readStep<S extends FormStep>(
  context: Context,
  actor: Actor,
  draft: Draft,
  step: S,
): StepValue<S> {
  const parsed = coerceFormValue(STEP_SCHEMAS[step]).safeParse(stepFields(context, actor, draft, step));
  if (!parsed.success) throw new Refused(INCOMPLETE);
  checkUploads(context, actor, parsed.data as object, kitOwnerOf(context, actor, draft));

  if (step === "start") {
    const start = parsed.data as StepValue<"start">;
    chosenClient(context, actor, start.clientId);
    if (furtherLanguages(start).length > 0) refuseIf(featureLock(context, actor, "editor"), "languages");
    if (closesAt(placePeriod(start)) <= context.now())
      throw new Refused("The end must be in the future.", "endDate");
  }
  if (step === "template" && !lookOfDraft(context, actor, draft))
    throw new Refused(NO_TEMPLATE, "templateId");
  if (step === "template")
    refuseIf(choiceLock(context, actor, (parsed.data as StepValue<"template">).templateId), "templateId");
  if (step === "game") {
    const { gameId } = parsed.data as StepValue<"game">;
    refuseIf(gameLock(context, actor, gameId), "gameId");
    if (gameId === CALENDAR.id)
      startingFormat(gameId, placePeriod(periodOfDraft(context, actor, draft)), "en");
  }
  if (step === "prize") {
    const hasNone = (parsed.data as StepValue<"prize">).hasNoPrize && mayHaveNoPrize(context, actor, draft);
    if (draft.prizes.length === 0 && !hasNone) throw new Refused(INCOMPLETE, "prizes");
    for (const prize of draft.prizes) checkDraftPrize(context, prize, gameAndPeriodOf(context, actor, draft));
  }
  if (step === "legal")
    checkMailOptions(
      draftCanMail(context, actor, draft),
      ["hasDoubleOptIn"],
      { hasDoubleOptIn: false },
      parsed.data as StepValue<"legal">,
    );
  return parsed.data as StepValue<S>;
}

/** A game of chance needs something to win. */
export const mayHaveNoPrize = (context: Context, actor: Actor, draft: Draft): boolean =>
  !rulesOf(gameAndPeriodOf(context, actor, draft).gameId).revealsOutcome;

/** The first step's dates. A calendar for which they were left as they came runs from 1 to 24 December. */
export function periodOfDraft(context: Context, actor: Actor, draft: Draft) {
  const { startDate, endDate, timeZone } = readStep(context, actor, draft, "start");
  const { startsAt } = placePeriod({ startDate, endDate, timeZone });
  const usual = defaultPeriod(Math.min(startsAt, context.now()), timeZone);
  const isAdvent =
    draft.steps.game?.gameId === CALENDAR.id && startDate === usual.startDate && endDate === usual.endDate;
  return { timeZone, ...(isAdvent ? adventPeriod(context.now(), timeZone) : { startDate, endDate }) };
}

/** The dates and the game that the draft's prizes have to fit. */
export function gameAndPeriodOf(context: Context, actor: Actor, draft: Draft) {
  const period = placePeriod(periodOfDraft(context, actor, draft));
  const format = startingFormat(readStep(context, actor, draft, "game").gameId, period, languageOf(draft));
  const gameSettings = rulesOf(format.gameId).defaults(languageOf(draft));
  return { ...period, ...format, gameSettings, entryRules: DEFAULT_ENTRY_RULES };
}

export function checkDraftPrize(
  context: Context,
  form: PrizeForm,
  campaign: ReturnType<typeof gameAndPeriodOf>,
): void {
  const terms = termsOf(form, campaign);
  checkPrize(terms, campaign);
  checkIsAhead(terms, campaign, context.now());
}

/** The first step whose check does not pass. The wizard goes no further than this. */
export function furthestStep(context: Context, actor: Actor, draft: Draft): Step {
  const passes = (step: FormStep): boolean => {
    try {
      readStep(context, actor, draft, step);
      return true;
    } catch (error) {
      if (error instanceof Refused) return false;
      throw error;
    }
  };
  return STEPS.find((step) => step !== "finish" && !passes(step)) ?? "finish";
}
