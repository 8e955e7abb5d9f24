import type { Context } from "~/domain/basics/context";
import { STARTING_TEXTS } from "~/domain/basics/languages/starting-texts";
import type { OfferedPrize } from "~/domain/basics/offered-prize";
import { type KitOwner, kitFields } from "~/domain/campaigns/brand/kits.server";
import { BLANK_KIT, BLANK_LOOK, only } from "~/domain/campaigns/brand/look";
import { CALENDAR, NO_GAME, periodOfDoors } from "~/domain/campaigns/calendar/doors";
import { brandSchema, socialSchema } from "~/domain/campaigns/campaign-schema";
import { TEMPLATES } from "~/domain/campaigns/choices";
import { DEFAULT_ENTRY_RULES } from "~/domain/campaigns/entry-rules";
import { BLANK_FORM } from "~/domain/campaigns/form-rows";
import { policySchema } from "~/domain/campaigns/legal-schema";
import { imprintSchema } from "~/domain/companies/clients/imprint";
import { type PreviewStage, previewStage } from "~/domain/plays/preview-stage.server";
import { GAMES } from "~/games/rules";
import { DAY } from "~/platform/clock";
import { sampleCalendar } from "./calendar/sample-calendar";
import { lookOfCustomTemplate } from "./editor/custom-templates.server";
import { startingGame } from "./starting-game";

const PRIZES = [
  ["Free coffee", "Any size, any roast.", "hot-beverage", 5],
  ["20% off", "On your next order.", "label", 10],
  ["Gift box", "A surprise, wrapped by hand.", "wrapped-gift", 50],
] as const;

export const SAMPLE_PRIZES = PRIZES.map(
  ([name, description, art, oddsOf]): OfferedPrize => ({
    id: art,
    name,
    description,
    image: `art:${art}`,
    url: "",
    valueType: "percent",
    amount: null,
    quantity: 100,
    drawType: "odds",
    oddsWins: 1,
    oddsOf,
    drawAt: null,
    drawsLeftovers: false,
    requirement: "none",
    minScore: null,
    resultId: null,
    roundId: null,
    availableFrom: null,
    availableUntil: null,
    leastPlays: null,
    dailyCap: null,
    claimBy: null,
    validUntil: null,
    handover: "till",
    shopUrl: "",
    isAvailable: true,
  }),
);

/**
 * A built-in or custom template and a game with sample content, for thumbnails and for trying before
 * choosing. With an `owner`, it is dressed in their kit.
 */
export function showcaseStage(
  context: Context,
  templateId: string,
  format: string,
  owner?: KitOwner,
): PreviewStage | undefined {
  const kit = owner ? kitFields(owner) : BLANK_KIT;
  const gameId = format === CALENDAR.id ? NO_GAME : format;
  const game = Object.hasOwn(GAMES, gameId) ? GAMES[gameId] : undefined;
  const look = Object.hasOwn(TEMPLATES, templateId)
    ? { ...kit, templateId, background: "" }
    : lookOfCustomTemplate(context, templateId);
  if (!game || !look) return undefined;
  const today = Math.floor(context.now() / DAY) * DAY;
  const { privacyText, termsText } = STARTING_TEXTS.en;
  const calendar = format === CALENDAR.id ? sampleCalendar(today / DAY) : null;
  return previewStage(context, `${templateId} ${format} ${owner?.name}`, {
    name: calendar ? "A door for each day" : "Try your luck",
    description: `${calendar ? "24 doors" : "One go"}, three prizes. What will you take home?`,
    mail: null,
    sponsor: owner?.name ?? "Your brand",
    language: "en",
    languages: [],
    translations: {},
    entryRules: DEFAULT_ENTRY_RULES,
    prizeRules: { hasNoPrize: false },
    screens: {},
    look: only(BLANK_LOOK, look),
    calendar,
    sections: [],
    allowedSites: [],
    timeZone: "UTC",
    startsAt: today,
    endsAt: today + 30 * DAY,
    ...(calendar && periodOfDoors(calendar, "UTC")),
    templateId: look.templateId,
    gameId,
    gameSettings: startingGame({ gameId, templateId: look.templateId, look: only(BLANK_LOOK, look) }, "en"),
    leadForm: { ...BLANK_FORM, position: game.isJustForm && !calendar ? "start" : "after" },
    brand: brandSchema.parse({ ...look, logo: kit.logo }),
    social: socialSchema.parse({}),
    imprint: imprintSchema.parse({}),
    policy: policySchema.parse({ policySource: "text", privacyText, termsText }),
    prizes: SAMPLE_PRIZES,
    isSample: true,
    startingTexts: {},
  });
}
