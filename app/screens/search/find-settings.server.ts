import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { foldedWords } from "~/domain/basics/text/matches.server";
import { type Actor, can } from "~/domain/companies/access/actor";
import { featureLock } from "~/domain/companies/billing/plan-guards.server";
import { showAwardSettings } from "~/domain/prizes/awards/award-settings.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import type { Campaign } from "~db/schema";
import { OF_ACCOUNT, OF_CAMPAIGN, PAGES, type Setting } from "./settings.server";

export type Shortcut = { name: string; where: string; href: string };

/** With more prizes than this, a prize's setting leads to their list. */
const MOST_PRIZES = 6;

/** "E-mail" is "email", "colours" is "color", and "fonts" is "font". */
const wordsIn = (text: string): string[] =>
  (
    foldedWords(text)
      .join(" ")
      .replace(/[-'’]/g, "")
      .replaceAll("colour", "color")
      .match(/[\p{L}\d]+/gu) ?? []
  ).map((word) => word.replace(/(?<=...)s$/, ""));

const TOPICS = Object.entries(OF_CAMPAIGN);

/** Each word of the search begins one of the setting's. */
function fits(search: string, [name, , also = ""]: Setting): boolean {
  const known = [name, also].flatMap((text) => wordsIn(`${text} ${text.replaceAll("-", " ")}`));
  const words = wordsIn(search);
  return words.length > 0 && words.every((word) => known.some((each) => each.startsWith(word)));
}

export const namesCampaignSetting = (search: string): boolean =>
  TOPICS.some(([, settings]) => settings.some((setting) => fits(search, setting)));

/** By topic, those that the member may open. Without a search, it is all of them. */
export function campaignSettings(context: Context, actor: Actor, campaign: Campaign, search: string) {
  const situation = {
    campaign,
    hasTill: showAwardSettings(context, actor, campaign.id).hasTill,
    canEmbed: !featureLock(context, campaign, "embed"),
  };
  const prizes = currentPrizes(context, campaign.id);
  const namesPrizes = prizes.length > 0 && prizes.length <= (search ? MOST_PRIZES : 1);

  function shortcutsTo([name, target]: Setting): Shortcut[] {
    const at = typeof target === "string" ? target : target(situation);
    if (!at) return [];
    if (!at.startsWith("prize#")) return shortcutTo(actor, name, at, campaign.id);
    if (!namesPrizes || !can(actor, "edit")) return shortcutTo(actor, name, "prizes#prizes", campaign.id);
    return prizes.flatMap((prize) =>
      shortcutTo(actor, name, at, campaign.id).map(({ where, href }) => ({
        name,
        where: `${where}, ${prize.name}`,
        href: href.replace(":prize", prize.id),
      })),
    );
  }
  return TOPICS.map(([topic, settings]) => ({
    topic,
    shortcuts: settings.filter((setting) => !search || fits(search, setting)).flatMap(shortcutsTo),
  })).filter(({ shortcuts }) => shortcuts.length > 0);
}

export const accountSettings = (actor: Actor, search: string): Shortcut[] =>
  OF_ACCOUNT.filter((setting) => !search || fits(search, setting)).flatMap(([name, target]) =>
    shortcutTo(actor, name, String(target)),
  );

function shortcutTo(actor: Actor, name: string, target: string, campaignId = ""): Shortcut[] {
  const [page = "", field] = target.split("#");
  const { name: where, path, right = "view" } = found(PAGES[page], "page");
  const href = path.replace(":id", campaignId) + (field ? `#${field}` : "");
  return can(actor, right) ? [{ name, where, href }] : [];
}
