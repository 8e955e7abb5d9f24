import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { type Content, SHOWN_MAIL, type ShownMail } from "~/domain/campaigns/content";
import { campaignById } from "~/domain/campaigns/get-campaign.server";
import { readRevision } from "~/domain/campaigns/revisions.server";
import { clientOfCampaign, sponsorOf } from "~/domain/campaigns/sponsor.server";
import { startingTextsInUse } from "~/domain/campaigns/starting-texts-in-use";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { googleTagOf } from "~/domain/integrations/google/tag.server";
import { offeredPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import type { Campaign } from "~db/schema";
import { campaigns, revisions } from "~db/schema";

/**
 * Freezes what visitors are now shown and promised, unless the latest revision says the same. A copy
 * has none yet, and takes over the starting texts of its `original`.
 */
export function cutRevision(
  context: Context,
  { campaignId }: { campaignId: string },
  original?: Content,
): void {
  const { db, now } = context;
  const campaign = campaignById(context, campaignId);
  const latest = campaign.revisionId ? readRevision(context, campaign.revisionId) : undefined;
  const inheriting = {
    ...contentOf(context, campaign),
    startingTexts: (latest ?? original)?.startingTexts ?? {},
  };
  const startingTexts = startingTextsInUse(inheriting, campaign.mail);
  const content: Content = JSON.parse(JSON.stringify({ ...inheriting, startingTexts }));
  if (isDeepStrictEqual(content, latest)) return;
  const { id } = db
    .insert(revisions)
    .values({ campaignId, content, createdAt: now() })
    .returning({ id: revisions.id })
    .get();
  db.update(campaigns).set({ revisionId: id }).where(eq(campaigns.id, campaignId)).run();
}

function contentOf(context: Context, campaign: Campaign): Omit<Content, "startingTexts"> {
  return {
    name: campaign.name,
    description: campaign.description,
    language: campaign.language,
    languages: campaign.languages,
    entryRules: campaign.entryRules,
    prizeRules: campaign.prizeRules,
    screens: campaign.screens,
    translations: campaign.translations,
    timeZone: campaign.timeZone,
    startsAt: campaign.startsAt,
    endsAt: campaign.endsAt,
    templateId: campaign.templateId,
    gameId: campaign.gameId,
    gameSettings: campaign.gameSettings,
    calendar: campaign.calendar,
    leadForm: campaign.leadForm,
    look: campaign.look,
    sections: campaign.sections,
    allowedSites: campaign.allowedSites,
    brand: campaign.brand,
    social: campaign.social,
    imprint: campaign.imprint,
    policy: campaign.policy,
    mail: Object.fromEntries(SHOWN_MAIL.map((part) => [part, campaign.mail[part]])) as ShownMail,
    sponsor: sponsorOf(context, campaign),
    domain: clientOfCampaign(context, campaign)?.domain ?? undefined,
    prizes: offeredPrizes(context, campaign.id),
    isSample: getCompany(context, campaign).isSample,
    googleTag: googleTagOf(context, campaign.id),
  };
}
