import type { Context } from "~/domain/basics/context";
import { foldedWords } from "~/domain/basics/text/matches.server";
import { cleanLine } from "~/domain/basics/text/typed-text";
import { listCampaigns } from "~/domain/campaigns/list-campaigns.server";
import { isClosedByPlan } from "~/domain/campaigns/plan-locks.server";
import { statusOf } from "~/domain/campaigns/status";
import { type Actor, can } from "~/domain/companies/access/actor";
import { clientOptions } from "~/domain/companies/clients/find-client.server";
import { clientFilter, nameOfClient } from "~/screens/campaigns/campaign-rows.server";
import { inWordOrder } from "~/screens/campaigns/list-query.server";
import type { Campaign } from "~db/schema";
import { accountSettings, campaignSettings, namesCampaignSetting } from "./find-settings.server";

const MAX_SEARCH = 100;
const MOST_FOUND = 8;
const MOST_TO_CHOOSE = 200;

const holdsAll = (text: string, words: string[]): boolean =>
  words.every((word) => foldedWords(text).join(" ").includes(word));

/** Campaigns, clients and settings by name. The settings are one campaign's: the named, the chosen or the newest. */
export function loadSearch(context: Context, actor: Actor, queryString: string) {
  const query = new URLSearchParams(queryString);
  const search = cleanLine(query.get("q")?.slice(0, MAX_SEARCH) ?? "");
  const words = foldedWords(search);
  const client = clientFilter(context, actor, new URLSearchParams());
  const all = listCampaigns(context, actor).sort(
    (a, b) => Number(a.archivedAt !== null) - Number(b.archivedAt !== null),
  );
  const labelOf = (campaign: Campaign): string =>
    [nameOfClient(client, campaign), campaign.name].filter(Boolean).join(": ");
  const named = (some: string[]): Campaign[] => all.filter((campaign) => holdsAll(labelOf(campaign), some));

  const asked = all.find(({ id }) => id === query.get("campaign"));
  const [both] = namesCampaignSetting(search)
    ? []
    : splits(words).flatMap(([setting, name]) => {
        const fitting = namesCampaignSetting(setting.join(" ")) ? named(name) : [];
        const campaign = fitting.find((each) => each === asked) ?? fitting[0];
        return campaign ? { campaign, fitting, search: setting.join(" ") } : [];
      });
  const chosen = both?.campaign ?? asked ?? all[0];
  const campaigns = search ? (both?.fitting ?? named(words)) : [];
  const choices = new Set([
    ...all.filter(({ archivedAt }) => archivedAt === null).slice(0, MOST_TO_CHOOSE),
    chosen,
  ]);

  return {
    search,
    problems: query.get("campaign") && !asked ? ["There is no such campaign."] : [],
    chosen: chosen && { id: chosen.id, name: chosen.name, client: nameOfClient(client, chosen) },
    choices: [...choices]
      .flatMap((campaign) => (campaign ? { value: campaign.id, label: labelOf(campaign) } : []))
      .sort((a, b) => inWordOrder(a.label, b.label)),
    campaigns: campaigns.slice(0, MOST_FOUND).map((campaign) => ({
      id: campaign.id,
      name: campaign.name,
      client: nameOfClient(client, campaign),
      status: statusOf(campaign, context.now()),
      isClosed: isClosedByPlan(context, campaign),
      isArchived: campaign.archivedAt !== null,
    })),
    campaignCount: campaigns.length,
    clients: clientOptions(context, actor)
      .filter(({ value, label }) => search && value && holdsAll(label, words))
      .slice(0, MOST_FOUND)
      .map(({ value, label }) => ({ name: label, links: linksOfClient(actor, value) })),
    topics: chosen ? campaignSettings(context, actor, chosen, both?.search ?? search) : [],
    account: accountSettings(actor, search),
  };
}

/** The ways to read the words as a setting's name and a campaign's, in either order, the longest setting first. */
const splits = (words: string[]): [setting: string[], campaign: string[]][] =>
  words.slice(1).flatMap((_, i): [string[], string[]][] => [
    [words.slice(0, -i - 1), words.slice(-i - 1)],
    [words.slice(i + 1), words.slice(0, i + 1)],
  ]);

function linksOfClient(actor: Actor, id: string): [label: string, href: string][] {
  return Object.entries({
    Campaigns: `/campaigns?client=${id}`,
    Dashboard: `/dashboard?client=${id}`,
    "Details and domain": can(actor, "manage-company") && `/account/companies/${id}`,
    "Brand kit": can(actor, "view-company") && `/account/companies/${id}/brand`,
  }).flatMap(([label, href]) => (href ? [[label, href]] : []));
}
