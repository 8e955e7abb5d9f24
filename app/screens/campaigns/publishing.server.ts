import type { Context } from "~/domain/basics/context";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { timeZoneNames } from "~/domain/basics/places/time-zones";
import { concernsOf } from "~/domain/builder/attention/attention.server";
import { emptyDoorsWarning } from "~/domain/builder/calendar/describe-doors.server";
import { signOffObstacle } from "~/domain/builder/changes/sign-off.server";
import { translationGaps } from "~/domain/builder/editor/translations.server";
import { obstacleToResuming } from "~/domain/builder/publish-campaign.server";
import { slowPrizes } from "~/domain/builder/rehearsal/rehearsal-warnings.server";
import { scheduleOf } from "~/domain/builder/save-publishing.server";
import { campaignRemedy, checkSetup } from "~/domain/builder/setup.server";
import { CAMPAIGN_TYPES } from "~/domain/campaigns/choices";
import { triggerFields } from "~/domain/campaigns/embed/triggers";
import { publishingLock } from "~/domain/campaigns/plan-locks.server";
import type { Actor } from "~/domain/companies/access/actor";
import { featureLock } from "~/domain/companies/billing/plan-guards.server";
import { campaignOrigin } from "~/domain/companies/clients/client-domains.server";
import { missingFromImprint } from "~/domain/companies/clients/imprint";
import type { Campaign } from "~db/schema";

export const publishingFields = (campaign: Campaign, query: URLSearchParams) => ({
  ...scheduleOf(campaign),
  ...triggerFields(campaign.embedTrigger, query),
  allowedSites: campaign.allowedSites.join("\n"),
});

export function describePublishing(
  context: Context,
  actor: Actor,
  campaign: Campaign,
  query: URLSearchParams,
) {
  const { name, slug, type, timeZone } = campaign;
  return {
    fields: publishingFields(campaign, query),
    zones: timeZoneNames(timeZone),
    embed: {
      typeName: CAMPAIGN_TYPES[type].name,
      origin: campaignOrigin(context, campaign),
      embedded: { name, slug, type },
      lock: featureLock(context, campaign, "embed"),
    },
    readiness: {
      lock: publishingLock(context, campaign),
      // This tab shows the checks themselves, and needs no link to itself.
      concerns: concernsOf(context, campaign, actor)
        .filter(({ key }) => key !== "start")
        .map((concern) =>
          concern.remedy?.tab === "publishing" ? { ...concern, remedy: undefined } : concern,
        ),
      obstacle: obstacleToResuming(context, campaign),
      isUnsigned: signOffObstacle(context, campaign) !== undefined,
      setup: checkSetup(context, campaign),
      campaignTab: campaignRemedy(context, campaign),
      slowPrizes: slowPrizes(context, campaign),
      emptyDoors: emptyDoorsWarning(context, campaign),
      untranslated: translationGaps(context, campaign)
        .filter(({ gaps }) => gaps > 0)
        .map(({ language }) => LANGUAGES[language]),
      missingFromImprint: missingFromImprint(campaign.imprint),
    },
  };
}
