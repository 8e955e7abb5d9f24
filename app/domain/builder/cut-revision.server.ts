import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { type Content, SHOWN_MAIL, type ShownMail } from "~/domain/campaigns/content";
import { campaignById } from "~/domain/campaigns/get-campaign.server";
import { editsOf, mergeEdits } from "~/domain/campaigns/pending/edits";
import { pendingOf } from "~/domain/campaigns/pending/pending.server";
import { lastShown } from "~/domain/campaigns/revisions.server";
import { clientOfCampaign, sponsorOf } from "~/domain/campaigns/sponsor.server";
import { startingTextsInUse } from "~/domain/campaigns/starting-texts-in-use";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { googleTagOf } from "~/domain/integrations/google/tag.server";
import { offeredPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import type { Campaign } from "~db/schema";
import { campaigns, pendingChanges, revisions } from "~db/schema";

/**
 * Freezes what visitors are now shown and promised, unless the latest revision says the same. A copy
 * has none yet, and takes over the starting texts of its `original`.
 */
export function cutRevision(
  context: Context,
  { campaignId, by }: { campaignId: string; by?: string },
  original?: Pick<Content, "startingTexts">,
): void {
  const campaign = campaignById(context, campaignId);
  const changedBy = by ?? (campaign.revisionId ? null : campaign.createdBy);
  const revisionId = freeze(
    context,
    campaign,
    { origin: changedBy ? "member" : "server", changedBy },
    original,
  );
  if (revisionId === campaign.revisionId) return;
  context.db.update(campaigns).set({ revisionId }).where(eq(campaigns.id, campaignId)).run();
}

/** Lays a pending change over the live campaign as that is now, and freezes what it would show. */
export function cutPending(context: Context, { campaignId }: { campaignId: string }): void {
  const pending = pendingOf(context, campaignId);
  if (!pending) return;
  const live = campaignById(context, campaignId);
  const base = editsOf(live);
  const edited = mergeEdits(pending.base, pending.edited, base);
  const campaign = { ...live, ...edited, revisionId: pending.revisionId ?? live.revisionId };
  const revisionId = freeze(context, campaign, { origin: "pending", changedBy: pending.changedBy });
  context.db
    .update(pendingChanges)
    .set({ base, edited, revisionId })
    .where(eq(pendingChanges.campaignId, campaignId))
    .run();
}

type Authorship = Pick<typeof revisions.$inferInsert, "origin" | "changedBy">;

/** Returns the campaign's own revision, if that has this content already. */
function freeze(
  context: Context,
  campaign: Campaign,
  authorship: Authorship,
  original?: Pick<Content, "startingTexts">,
): number {
  const latest = campaign.revisionId ? lastShown(context, campaign.revisionId) : undefined;
  const inheriting = {
    ...contentOf(context, campaign),
    startingTexts: (latest ?? original)?.startingTexts ?? {},
  };
  const startingTexts = startingTextsInUse(inheriting, campaign.mail);
  const content: Content = JSON.parse(JSON.stringify({ ...inheriting, startingTexts }));
  if (campaign.revisionId && isDeepStrictEqual(content, latest)) return campaign.revisionId;
  return context.db
    .insert(revisions)
    .values({ campaignId: campaign.id, content, ...authorship, createdAt: context.now() })
    .returning({ id: revisions.id })
    .get().id;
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
