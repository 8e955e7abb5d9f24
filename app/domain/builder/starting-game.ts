import type { Language } from "~/domain/basics/languages/languages";
import { isPlain } from "~/domain/campaigns/choices";
import type { Content } from "~/domain/campaigns/content";
import type { LeadForm } from "~/domain/campaigns/editor-schema";
import { rulesOf } from "~/games/rules";
import type { Campaign } from "~db/schema";

/** The settings with which a game starts in this template and look. */
export function startingGame(design: Pick<Content, "gameId" | "templateId" | "look">, language: Language) {
  const game = rulesOf(design.gameId);
  const usual = game.defaults(language);
  return isPlain(design) ? Object.assign({}, usual, game.plainDefaults?.(design.look)) : usual;
}

/** When the form comes, until someone chooses. */
export function startingPosition(
  design: Pick<Campaign, "gameId" | "calendar" | "type">,
): LeadForm["position"] {
  if (design.calendar) return "before";
  const game = rulesOf(design.gameId);
  if (game.isJustForm || (game.soleMove && design.type !== "fullscreen")) return "start";
  return game.revealsOutcome ? "before" : "after";
}
