import { isDeepStrictEqual } from "node:util";
import type { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { toLocalTime } from "~/domain/basics/places/time-zones";
import { Refused } from "~/domain/basics/problems";
import { formatOf } from "~/domain/campaigns/calendar/doors";
import { generalSchema, scheduleSchema, templateSchema } from "~/domain/campaigns/campaign-schema";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { mailSchema } from "~/domain/campaigns/mail-schema";
import { type Status, statusOf } from "~/domain/campaigns/status";
import type { Actor } from "~/domain/companies/access/actor";
import { saveMail } from "~/domain/mail/save-mail.server";
import { transact } from "~db/connection";
import type { Campaign } from "~db/schema";
import { applyCustomTemplate, findCustomTemplate } from "./editor/custom-templates.server";
import { lookOf, updateLook } from "./editor/edit-page.server";
import { pauseCampaign, publishCampaign } from "./publish-campaign.server";
import { updateGeneral, updateSchedule } from "./update-campaign.server";

/** A campaign as the fields of its forms. */
export const fieldsOf = (campaign: Campaign) => ({
  ...campaign,
  ...campaign.brand,
  ...campaign.social,
  ...campaign.imprint,
  ...campaign.policy,
  ...campaign.mail,
  gameId: formatOf(campaign),
  clientId: campaign.clientId ?? undefined,
  startDate: toLocalTime(campaign.startsAt, campaign.timeZone),
  endDate: toLocalTime(campaign.endsAt, campaign.timeZone),
});

/**
 * Changes any fields of a campaign's forms, each through its form's operation, and then its status.
 * It does all or nothing. A field that its form's schema refuses throws a `ZodError`.
 */
export function amendCampaign(
  context: Context,
  actor: Actor,
  id: string,
  changes: Record<string, unknown>,
  status?: Status,
): void {
  const current = (): Campaign => getCampaign(context, actor, id, "edit");

  function amend<Form>(
    schema: z.ZodType<Form>,
    save: (context: Context, actor: Actor, id: string, form: Form) => void,
  ): void {
    const before = fieldsOf(current());
    const [was, form] = [schema.safeParse(before), schema.safeParse({ ...before, ...changes })];
    if (isDeepStrictEqual(was.data ?? was.error?.issues, form.data ?? form.error?.issues)) return;
    if (!form.success) throw form.error;
    save(context, actor, id, form.data);
  }

  transact(context.db, () => {
    const before = current();
    if (changes.gameId && changes.gameId !== formatOf(before))
      throw new Refused(
        "Here a campaign keeps its game. A draft's is changed by the call change_game.",
        "gameId",
      );
    const custom = findCustomTemplate(context, actor, String(changes.templateId));
    if (custom) applyCustomTemplate(context, actor, id, custom.id);
    else
      amend(templateSchema, (...[, , , form]) =>
        updateLook(context, actor, id, { ...lookOf(before), ...form }),
      );
    amend(generalSchema, updateGeneral);
    amend(scheduleSchema, updateSchedule);
    amend(mailSchema, saveMail);

    if (!status || status === statusOf(before, context.now())) return;
    if (status === "paused") pauseCampaign(context, actor, id);
    else if (status === "active" || status === "scheduled") publishCampaign(context, actor, id);
    else throw new Refused("A campaign can be made active or paused. It ends at its end date.", "status");
  });
}
