import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { toLocalTime } from "~/domain/basics/places/time-zones";
import { type Schedule, scheduleSchema } from "~/domain/campaigns/campaign-schema";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { allowedSitesSchema } from "~/domain/campaigns/embed/allowed-sites";
import { readTrigger } from "~/domain/campaigns/embed/triggers";
import { updateAllowedSites } from "~/domain/campaigns/embed/update-allowed-sites.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { transact } from "~db/connection";
import type { Campaign } from "~db/schema";
import { updateSchedule } from "./update-campaign.server";

const typed = z.string().default("");

/** A plan without the embed shows none of its fields, and so posts no trigger. */
export const publishingSchema = z
  .object({
    ...scheduleSchema.shape,
    ...allowedSitesSchema.shape,
    ...{
      trigger: typed,
      delay: typed,
      depth: typed,
      selector: typed,
      paths: typed,
      devices: typed,
      tab: typed,
    },
  })
  .transform(({ trigger, delay, depth, selector, paths, devices, tab, ...rest }, check) => {
    const fields = new URLSearchParams({ trigger, delay, depth, selector, paths, devices, tab });
    const reading = trigger ? readTrigger(fields) : undefined;
    if (reading?.problem)
      check.addIssue({ code: "custom", path: [reading.field ?? ""], message: reading.problem });
    return { ...rest, embedTrigger: reading?.trigger };
  });

export type PublishingPart = "schedule" | "trigger" | "sites";

export const scheduleOf = ({ type, timeZone, startsAt, endsAt }: Campaign): Schedule => ({
  type,
  timeZone,
  startDate: toLocalTime(startsAt, timeZone),
  endDate: toLocalTime(endsAt, timeZone),
});

/** Saves the parts of the Publishing tab that differ from what is stored, all or none, and names them. */
export function savePublishing(
  context: Context,
  actor: Actor,
  id: string,
  { allowedSites, embedTrigger, ...schedule }: z.infer<typeof publishingSchema>,
): PublishingPart[] {
  return transact(context.db, () => {
    const campaign = getCampaign(context, actor, id, "edit");
    const saved: PublishingPart[] = [];
    if (!isDeepStrictEqual(schedule, scheduleOf(campaign))) {
      updateSchedule(context, actor, id, schedule);
      saved.push("schedule");
    }
    if (!embedTrigger) return saved;
    if (
      !isDeepStrictEqual(embedTrigger, campaign.embedTrigger ?? readTrigger(new URLSearchParams()).trigger)
    ) {
      changeCampaign(context, actor, id, () => ({ embedTrigger }));
      saved.push("trigger");
    }
    if (!isDeepStrictEqual(allowedSites, campaign.allowedSites)) {
      updateAllowedSites(context, actor, id, { allowedSites });
      saved.push("sites");
    }
    return saved;
  });
}
