// A campaign as replies give it.

import { z } from "zod";
import { lifetimeOf } from "~/domain/analytics/read-totals.server";
import { gameThumbnailUrl } from "~/domain/basics/files/pictures";
import { idsOf } from "~/domain/basics/ids-of";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { fieldsOf } from "~/domain/builder/amend-campaign.server";
import { CAMPAIGN_TYPES } from "~/domain/campaigns/choices";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { summarize } from "~/domain/campaigns/list-campaigns.server";
import { campaignQrCode } from "~/domain/campaigns/qr-code.server";
import { closesAt } from "~/domain/campaigns/status";
import { getStream } from "~/domain/integrations/google/streams.server";
import { DAY } from "~/platform/clock";
import type { Campaign } from "~db/schema";
import { IMPRINT } from "./company";
import { endDate, instant, iso, startDate } from "./dates";
import { absolute, givenPicture, optionalPicture, pictureId, writePicture } from "./files";
import { givenGameSettings, writeGameSettings } from "./game-settings";
import { color, digits, oneOf, text } from "./kinds";
import { givenAuthor, writeAuthor } from "./member";
import { givenPolicy, writePolicy } from "./policy";
import { givenBy, type Viewpoint, writeFields } from "./table";

export const STATUSES = ["draft", "scheduled", "active", "paused", "ended"] as const;

const OUTLINE = {
  name: text("name"),
  type: oneOf(idsOf(CAMPAIGN_TYPES))("type"),
  template_id: text("templateId"),
  game_id: text("gameId"),
  client_id: digits("clientId"),
  time_zone: text("timeZone"),
  start_date: startDate("startDate"),
  end_date: endDate("endDate"),
  logo: pictureId("logo"),
};

const DETAILS = {
  description: text("description"),
  language: oneOf(idsOf(LANGUAGES))("language"),
  primary_color: color("primaryColor"),
  secondary_color: color("secondaryColor"),
  seo_title: text("seoTitle"),
  seo_description: text("seoDescription"),
  seo_image: pictureId("seoImage"),
  instagram: text("instagram"),
  facebook: text("facebook"),
  twitter: text("twitter"),
  ...IMPRINT,
};

export const CAMPAIGN = { ...OUTLINE, ...DETAILS };

export const givenChoice = z.object({ id: z.string(), name: z.string(), thumbnail_url: z.url() });

const summary = {
  id: z.string(),
  ...givenBy(OUTLINE),
  status: z.enum(STATUSES),
  active: z.boolean(),
  archived: z.boolean().describe("Out of the dashboard's lists. The API's lists still give it."),
  days_left: z.int().describe("Whole spans of 24 hours until it closes."),
  campaign_url: z.url(),
  logo_object: givenPicture,
  game: givenChoice,
  user: givenAuthor,
  createdAt: instant,
  leads_count: z.int(),
  visitors_count: z.int(),
  game_visitors: z.int().describe("Visitors who pressed Start."),
  analytics: z.object({
    visits: z.int(),
    conversions: z.number().describe("Per cent."),
    viewId: z.string().nullable(),
  }),
};

export const givenSummary = z.object(summary).meta({ id: "CampaignSummary" });

export const campaignFields = {
  ...summary,
  ...givenBy(DETAILS),
  seo_image_object: optionalPicture,
  qr: z.string().describe("An SVG, as a data URL."),
  policy: givenPolicy,
  game_settings: givenGameSettings,
};

export const givenCampaign = z.object(campaignFields).meta({ id: "Campaign" });

type Counts = ReturnType<typeof lifetimeOf>;

export function writeSummary(
  campaign: Campaign,
  { context, actor }: Viewpoint,
  counts: Counts = lifetimeOf(context, campaign.id),
) {
  const { id, gameId, game, status, url } = summarize(context, campaign);
  return {
    id,
    ...writeFields(OUTLINE, fieldsOf(campaign), { context, actor, zone: campaign.timeZone }),
    status,
    active: status === "active",
    archived: campaign.archivedAt !== null,
    days_left: Math.max(Math.floor((closesAt(campaign) - context.now()) / DAY), 0),
    campaign_url: url,
    logo_object: writePicture(context, campaign.brand.logo),
    game: { id: gameId, name: game, thumbnail_url: absolute(context, gameThumbnailUrl(gameId)) },
    user: writeAuthor(context, campaign.createdBy),
    createdAt: iso(campaign.createdAt),
    leads_count: counts.leads,
    visitors_count: counts.visitors,
    game_visitors: counts.players,
    analytics: {
      visits: counts.visits,
      conversions: counts.conversion,
      viewId: getStream(context, actor, id)?.streamId ?? null,
    },
  };
}

/** Its figures are those of all time, unless `counts` has others. */
export async function writeCampaign(id: string, viewpoint: Viewpoint, counts?: Counts) {
  const { context, actor } = viewpoint;
  const campaign = getCampaign(context, actor, id, "view");
  const { type, body } = await campaignQrCode(context, actor, id, "svg");
  return {
    ...writeSummary(campaign, viewpoint, counts),
    ...writeFields(DETAILS, fieldsOf(campaign), viewpoint),
    seo_image_object: writePicture(context, campaign.social.seoImage),
    qr: `data:${type};base64,${Buffer.from(body).toString("base64")}`,
    policy: writePolicy(campaign.policy, viewpoint),
    game_settings: campaign.calendar ? { id } : writeGameSettings(campaign, viewpoint),
  };
}
