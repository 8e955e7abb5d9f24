import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { JobError } from "~/domain/basics/jobs/job-errors";
import { reviseCampaign } from "~/domain/campaigns/change-campaign.server";
import { campaignUrl } from "~/domain/campaigns/get-campaign.server";
import { Rejected } from "~/domain/integrations/call-service.server";
import { HOUR, MINUTE } from "~/platform/clock";
import { transact } from "~db/connection";
import { type Campaign, campaigns, googleStreams } from "~db/schema";
import { ADMIN_API, callGoogle, googleAccountOf } from "./google-api.server";
import { streamOf } from "./tag.server";

/** Few, because Google's own errors use up a quota, and a create that timed out may have worked. */
const BACK_OFF = [MINUTE, 10 * MINUTE, HOUR, 6 * HOUR];

const idIn = z
  .string()
  .regex(/\/\d+$/)
  .transform((name) => name.replace(/^.*\//, ""));
const property = z.object({ name: idIn });
const stream = z.object({
  name: idIn,
  webStreamData: z.object({ measurementId: z.string().regex(/^G-[A-Z\d]+$/) }).optional(),
});

export async function readStream(context: Context, companyId: string, propertyId: string, streamId: string) {
  const url = `${ADMIN_API}/properties/${propertyId}/dataStreams/${streamId}`;
  return webStream(await callGoogle(context, companyId, url, stream));
}

function webStream({ name, webStreamData }: z.output<typeof stream>) {
  if (!webStreamData) throw new Rejected("This data stream is an app's, and not a web stream.");
  return { streamId: name, measurementId: webStreamData.measurementId };
}

/** Makes what the campaign still lacks. Google cannot drop a repeated create, so each result is saved at once. */
export async function makeStream(context: Context, campaignId: string): Promise<boolean> {
  const { db } = context;
  const campaign = db.select().from(campaigns).where(eq(campaigns.id, campaignId)).get();
  for (let row = streamOf(context, campaignId); campaign && row; row = streamOf(context, campaignId)) {
    if (row.measurementId) return true;
    // A member may have named another property while Google was at work.
    const unchanged = and(
      eq(googleStreams.campaignId, campaignId),
      sql`${googleStreams.propertyId} is ${row.propertyId}`,
    );
    const made = await makeNext(context, campaign, row.propertyId).catch((error) => {
      throw error instanceof JobError
        ? new JobError(error.message, { ...error.advice, backOff: BACK_OFF })
        : error;
    });
    transact(db, () => {
      if (db.update(googleStreams).set(made).where(unchanged).run().changes > 0)
        reviseCampaign(context, campaignId);
    });
  }
  return false;
}

/** If Google's reply is lost, the retry makes a second one, so an empty property can be left behind. */
async function makeNext(context: Context, campaign: Campaign, propertyId: string | null) {
  const { companyId, timeZone } = campaign;
  const displayName = [...campaign.name].slice(0, 100).join("");
  if (propertyId) {
    const body = {
      type: "WEB_DATA_STREAM",
      displayName,
      webStreamData: { defaultUri: campaignUrl(context, campaign) },
    };
    return webStream(
      await callGoogle(context, companyId, `${ADMIN_API}/properties/${propertyId}/dataStreams`, stream, body),
    );
  }
  const accountId = googleAccountOf(context, companyId)?.accountId;
  if (!accountId) throw new Rejected("No Google Analytics account is connected.");
  const body = { parent: `accounts/${accountId}`, displayName, timeZone };
  return {
    propertyId: (await callGoogle(context, companyId, `${ADMIN_API}/properties`, property, body)).name,
  };
}
