// What may still belong to a former client, each with the screen on which it is edited.
import type { Context } from "~/domain/basics/context";
import { idsOf } from "~/domain/basics/ids-of";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { type CampaignText, ownTexts } from "~/domain/campaigns/own-texts";
import { currentContent } from "~/domain/campaigns/revisions.server";
import type { Actor } from "~/domain/companies/access/actor";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { kindOf } from "~/sections/kinds";
import type { Campaign } from "~db/schema";
import { stringsIn } from "./blueprint.server";
import { awaitsRebrand, formerClientFinder } from "./former-client.server";

export type Leftover = { label: string; text: string; path: string };

const AROUND = 60;

/** `named` name the former client. Nobody but a person can tell that of the `links` and the `pictures`. */
export function listLeftovers(context: Context, actor: Actor, id: string) {
  const campaign = getCampaign(context, actor, id, "edit");
  const find = formerClientFinder(context, campaign);
  if (!find) return undefined;
  const parts = partsOf(context, campaign);
  const links = parts.filter(({ text }) => /^https?:\/\/\S+$/.test(text));
  const named = [...textsOf(context, campaign), ...links].flatMap((each) => {
    const at = find(each.text);
    return at === undefined ? [] : { ...each, text: excerpt(each.text, at) };
  });
  return {
    named,
    links: links.filter(({ text }) => find(text) === undefined),
    pictures: parts.filter(
      ({ text }) => text.startsWith("image:") && !stringsIn(campaign.takenKit).includes(text),
    ),
    awaitsRebrand: awaitsRebrand(context, campaign),
  };
}

function excerpt(text: string, at: number): string {
  const [from, to] = [Math.max(0, at - AROUND), at + 2 * AROUND];
  const part = text.slice(from, to).replace(/\p{Cs}/gu, "");
  return `${from > 0 ? "…" : ""}${part}${to < text.length ? "…" : ""}`;
}

function textsOf(context: Context, campaign: Campaign): Leftover[] {
  const { id, translations, mail } = campaign;
  const content = currentContent(context, campaign);
  const ours = new Set(stringsIn(content.startingTexts));
  const texts = ownTexts(content, mail);
  const setting = (label: string, value: unknown, tab: string): Leftover => ({
    label,
    text: stringsIn(value).filter(Boolean).join(", "),
    path: `/campaigns/${id}/${tab}`,
  });
  const { instagram, facebook, twitter } = campaign.social;
  return [
    ...texts
      .filter(({ text }) => !ours.has(text))
      .map((text) => ({ label: labelOf(text), text: text.text, path: placeOf(campaign, text) })),
    ...idsOf(LANGUAGES).flatMap((language) =>
      texts.map((text) => ({
        label: `${labelOf(text)}, in ${LANGUAGES[language]}`,
        text: language === campaign.language ? "" : (translations[language]?.[text.id]?.text ?? ""),
        path: `/builder/${id}/languages/${language}`,
      })),
    ),
    ...campaign.leadForm.optIns.map(({ name }) => ({
      label: "Name of an opt-in",
      text: name,
      path: `/builder/${id}/form`,
    })),
    setting("The campaign's link", `/c/${campaign.slug}`, "publishing/links"),
    setting("Imprint", campaign.imprint, "general#imprint"),
    setting("Social media", [instagram, facebook, twitter], "general"),
    setting(
      "Sender and sponsor",
      [mail.senderName, mail.replyTo, mail.sponsorName, mail.sponsorEmail],
      "emails",
    ),
    setting("Allowed sites", campaign.allowedSites, "publishing"),
    setting("Shared entry code", campaign.entryRules.codes?.word, "entries/codes"),
  ];
}

const labelOf = ({ group, label }: CampaignText): string =>
  ["Game", "Winner e-mail"].includes(group) ? `${group}: ${label}` : label;

function placeOf({ id, sections }: Campaign, text: CampaignText): string {
  const [, row = "", part] = text.id.split(".");
  const [tabs, editor] = [`/campaigns/${id}`, `/builder/${id}`];
  return {
    Screens: ["name", "description"].includes(text.id) ? `${tabs}/general` : `${editor}/texts`,
    Game: `${tabs}/game-settings`,
    Doors: `${tabs}/doors/${row}${part === "game" ? "/game" : ""}`,
    Form: `${editor}/form`,
    Prizes: `${tabs}/prizes/${row}`,
    Sections: `${editor}/sections/${sections.find((section) => section.id === row)?.kind}/${row}`,
    "Winner e-mail": `${tabs}/emails`,
    Sharing: `${tabs}/general`,
    Legal: `${tabs}/general#legal`,
  }[text.group];
}

/** Each value of the parts that can hold a link or a picture. */
function partsOf(context: Context, { id, screens, gameSettings, calendar, sections }: Campaign): Leftover[] {
  const part = (label: string, value: unknown, path: string): Leftover[] =>
    [...new Set(stringsIn(value))].map((text) => ({ label, text, path }));
  const tabs = `/campaigns/${id}`;
  return [
    part("Closing button", screens.closingUrl, `/builder/${id}/texts`),
    part("Game", gameSettings, `${tabs}/game-settings`),
    ...(calendar?.rounds ?? []).flatMap(({ gameSettings, ...door }, i) => [
      part(`Door ${i + 1}`, door, `${tabs}/doors/${door.id}`),
      part(`Door ${i + 1}: game`, gameSettings, `${tabs}/doors/${door.id}/game`),
    ]),
    ...currentPrizes(context, id).map(({ id, name, image, url, shopUrl }) =>
      part(name, [image, url, shopUrl], `${tabs}/prizes/${id}`),
    ),
    ...sections.map((section) =>
      part(
        section.title || kindOf(section).name,
        section,
        `/builder/${id}/sections/${section.kind}/${section.id}`,
      ),
    ),
  ].flat();
}
