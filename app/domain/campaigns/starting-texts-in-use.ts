import { offeredLanguages } from "~/domain/basics/languages/languages";
import type { StartingId } from "~/domain/basics/languages/starting-texts";
import { startingIds, startingWording } from "~/domain/basics/languages/starting-texts";
import { GAMES } from "~/games/rules";
import type { Content, StartingTexts } from "./content";
import type { MailSettings } from "./mail-schema";
import { ownTexts } from "./own-texts";

/**
 * The starting texts that a new revision refers to. A text keeps the id that it has in `content`, the
 * revision before's, for as long as nobody edits it, however the catalogues come to word it.
 */
export function startingTextsInUse(content: Content, mail: MailSettings): StartingTexts {
  const { language, policy, startingTexts: earlier } = content;
  const games = (content.calendar?.rounds ?? [content]).map(({ gameId }) => gameId);
  // The legal texts count also while attachments stand in for them.
  const texts = new Set([
    ...ownTexts(content, mail).map(({ text }) => text),
    policy.termsText,
    policy.privacyText,
  ]);
  const others = offeredLanguages(content).slice(1);
  const inUse: StartingTexts = {};
  for (const id of startingIds().filter((id) => suitsGames(id, games))) {
    const wording = [earlier[id]?.[language], startingWording(id, language)].find(
      (each) => each && texts.has(each),
    );
    if (!wording) continue;
    inUse[id] = {
      [language]: wording,
      ...Object.fromEntries(others.map((to) => [to, startingWording(id, to)])),
    };
  }
  return inUse;
}

/** A game's own texts have ids that start with `starting.{game}.`. */
function suitsGames(id: StartingId, games: string[]): boolean {
  const [, owner = ""] = id.split(".");
  return games.includes(owner) || !Object.hasOwn(GAMES, owner);
}
