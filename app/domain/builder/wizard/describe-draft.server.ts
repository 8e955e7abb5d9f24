import type { Context } from "~/domain/basics/context";
import { idsOf } from "~/domain/basics/ids-of";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { formatTime } from "~/domain/basics/places/time-zones";
import { findCustomTemplate, listCustomTemplates } from "~/domain/builder/editor/custom-templates.server";
import { shownKitId } from "~/domain/campaigns/brand/kits.server";
import { FORMATS, nameOfFormat } from "~/domain/campaigns/calendar/doors";
import { placePeriod } from "~/domain/campaigns/campaign-schema";
import { CAMPAIGN_TYPES, TEMPLATES } from "~/domain/campaigns/choices";
import { missingDocuments } from "~/domain/campaigns/legal-schema";
import { gameLock } from "~/domain/campaigns/plan-locks.server";
import type { Actor } from "~/domain/companies/access/actor";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { missingFromImprint } from "~/domain/companies/clients/imprint";
import { dependsOnPlay } from "~/domain/plays/engine";
import { GAMES, rulesOf } from "~/games/rules";
import type { Draft } from "~db/schema";
import { examplePrizes } from "./choose-recipe.server";
import { describeDraftPrizes } from "./draft-prizes.server";
import { readDraft } from "./finish-draft.server";
import { furtherLanguages } from "./further-languages";
import { extrasOf } from "./recipes.server";
import { choiceLock, clientOf, gameAndPeriodOf, kitOwnerOf, readStep } from "./steps.server";

export const gameChoices = (context: Context, actor: Actor) =>
  Object.entries(FORMATS).map(([id, { name, summary }]) => ({
    id,
    name,
    summary,
    lock: gameLock(context, actor, id),
  }));

/** The company's own templates, then the built-in ones. */
export function templateChoices(context: Context, actor: Actor) {
  const custom = listCustomTemplates(context, actor).map(({ id, name }) => ({
    id,
    name,
    summary: "Your custom template.",
  }));
  return [...custom, ...Object.entries(TEMPLATES).map(([id, template]) => ({ id, ...template }))].map(
    (choice) => ({ ...choice, lock: choiceLock(context, actor, choice.id) }),
  );
}

/** The kit that templates are shown in, if the draft's company has one. */
export const shownKit = (context: Context, actor: Actor, draft: Draft): string | undefined =>
  shownKitId(actor, kitOwnerOf(context, actor, draft));

/** The game that templates are shown with: the chosen one, once there is one. */
export function shownGame(draft: Draft): string {
  return idsOf(FORMATS).find((id) => id === draft.steps.game?.gameId) ?? idsOf(GAMES)[0];
}

export function sponsorOfDraft(context: Context, actor: Actor, draft: Draft): string {
  return clientOf(context, actor, draft)?.name ?? getCompany(context, actor).name;
}

const FILL_THE_DOORS = { label: "Fill the doors", hint: "Fill the doors, and then publish.", tab: "doors" };

/** The summary on the last step. */
export function describeDraft(context: Context, actor: Actor, draft: Draft) {
  const campaign = readDraft(context, actor, draft);
  const { startsAt, endsAt, timeZone } = placePeriod(campaign);
  const { gameId, calendar } = gameAndPeriodOf(context, actor, draft);
  const game = rulesOf(gameId);
  const sponsor = sponsorOfDraft(context, actor, draft);
  const template =
    findCustomTemplate(context, actor, draft.steps.template?.templateId) ?? TEMPLATES[campaign.templateId];
  const order = game.isJustForm
    ? "leave their name and e-mail address"
    : game.revealsOutcome || campaign.prizes.some(dependsOnPlay)
      ? "leave their name and e-mail address, then play"
      : "play, then leave their name and e-mail address";
  const extras = extrasOf(draft, campaign.gameId);
  const languages = [campaign.language, ...furtherLanguages(readStep(context, actor, draft, "start"))];
  return {
    name: campaign.name,
    logo: { picture: campaign.logo, name: sponsor, color: campaign.primaryColor },
    facts: {
      Company: sponsor,
      Game: nameOfFormat(campaign.gameId),
      Look: `${template.name}, ${CAMPAIGN_TYPES[campaign.type].name.toLowerCase()}`,
      "Runs from": formatTime(startsAt, timeZone),
      "Runs to": formatTime(endsAt, timeZone),
      "Time zone and language": `${timeZone}, ${languages.map((language) => LANGUAGES[language]).join(", ")}`,
    },
    next: calendar ? FILL_THE_DOORS : extras?.next,
    examples: examplePrizes(draft).map(({ name }) => `"${name}"`),
    rules: calendar
      ? `Visitors ${order} at their first door, and can open each of the ${calendar.rounds.length} doors once.`
      : (extras?.rules ?? `Visitors ${order}. Each person can enter once.`),
    prizes: describeDraftPrizes(context, actor, draft),
    needsCodes: draft.prizes.find((prize) => prize.codeSource === "pool")?.name,
    missingDocuments: missingDocuments(campaign).map((document) => document.name),
    missingFromImprint: missingFromImprint(campaign),
  };
}
