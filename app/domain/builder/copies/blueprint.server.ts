// What a campaign is apart from its history, its secrets and its place: the part that copies and files carry.
import type { Context } from "~/domain/basics/context";
import type { Translations } from "~/domain/basics/languages/languages";
import { claimSlug } from "~/domain/builder/create-campaign.server";
import { cutRevision } from "~/domain/builder/cut-revision.server";
import type { StartingTexts } from "~/domain/campaigns/content";
import { currentContent } from "~/domain/campaigns/revisions.server";
import type { Actor } from "~/domain/companies/access/actor";
import { prepareStream } from "~/domain/integrations/google/streams.server";
import { scheduleRetention } from "~/domain/leads/retention.server";
import { getAwardSettings } from "~/domain/prizes/awards/award-settings.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import type { PrizeTerms } from "~/domain/prizes/catalogue/prize-schema";
import { termsIn } from "~/domain/prizes/catalogue/save-prize.server";
import { newId, randomHex } from "~/platform/random";
import { awardSettings, type Campaign, campaigns, prizes } from "~db/schema";

/** A column that is added to campaigns stays behind until it is listed here. */
const CARRIED = [
  ...["name", "description", "type", "timeZone", "startsAt", "endsAt", "language", "languages"],
  ...["translations", "templateId", "gameId", "gameSettings", "calendar", "leadForm", "entryRules"],
  ...["prizeRules", "screens", "look", "takenKit", "sections", "allowedSites", "embedTrigger", "brand"],
  ...["social", "imprint", "policy", "mail", "needsSignOff"],
] as const;

export type Blueprint = {
  campaign: Pick<Campaign, (typeof CARRIED)[number]>;
  prizes: (PrizeTerms & { id: string })[];
  holdsWinners: boolean;
  usesBeacon: boolean;
  startingTexts: StartingTexts;
};

export const blueprintOf = (context: Context, campaign: Campaign): Blueprint => ({
  campaign: Object.fromEntries(CARRIED.map((column) => [column, campaign[column]])) as Blueprint["campaign"],
  prizes: currentPrizes(context, campaign.id).map((prize) => ({ ...termsIn(prize), id: prize.id })),
  holdsWinners: getAwardSettings(context, campaign).holdsWinners,
  usesBeacon: getAwardSettings(context, campaign).usesBeacon,
  startingTexts: currentContent(context, campaign).startingTexts,
});

/** For a caller that has checked the actor's rights and holds the lock. The link is made from `linkName`. */
export function insertDraft(
  context: Context,
  actor: Actor,
  blueprint: Blueprint,
  { clientId, linkName = blueprint.campaign.name }: { clientId: string | null; linkName?: string },
): Campaign {
  const { db, now, random } = context;
  const { holdsWinners, usesBeacon } = blueprint;
  const newIds = new Map(blueprint.prizes.map((prize) => [prize.id, newId(random)]));
  const made = { createdBy: actor.membershipId, createdAt: now() };
  const draft = db
    .insert(campaigns)
    .values({
      ...blueprint.campaign,
      ...made,
      id: newId(random),
      companyId: actor.companyId,
      clientId,
      slug: claimSlug(context, linkName),
      state: "draft",
      translations: withPrizeIds(blueprint.campaign.translations, newIds),
      entrySecret: randomHex(random, 32),
    })
    .returning()
    .get();
  const campaignId = draft.id;
  if (holdsWinners || usesBeacon)
    db.insert(awardSettings).values({ campaignId, holdsWinners, usesBeacon }).run();
  for (const [position, prize] of blueprint.prizes.entries()) {
    const id = newIds.get(prize.id) ?? "";
    db.insert(prizes)
      .values({ ...prize, ...made, id, campaignId, position })
      .run();
  }
  prepareStream(context, draft);
  cutRevision(context, { campaignId }, blueprint);
  scheduleRetention(context, campaignId);
  return draft;
}

/** A prize's texts are translated under its id. */
function withPrizeIds(translations: Translations, newIds: Map<string, string>): Translations {
  const renamed = (key: string): string => key.replace(/(?<=^prize\.)[^.]+/, (id) => newIds.get(id) ?? id);
  return Object.fromEntries(
    Object.entries(translations).map(([language, texts]) => [
      language,
      Object.fromEntries(Object.entries(texts).map(([key, text]) => [renamed(key), text])),
    ]),
  );
}

/** The same value with each text in it replaced, however deeply it is nested. */
export function mapStrings<Value>(value: Value, replace: (text: string) => string): Value {
  return JSON.parse(JSON.stringify(value), (_, each) => (typeof each === "string" ? replace(each) : each));
}

export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(stringsIn) : [];
}
