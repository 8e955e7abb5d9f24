import { isDeepStrictEqual } from "node:util";
import type { Context } from "~/domain/basics/context";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { Refused } from "~/domain/basics/problems";
import { type General, generalColumns, placePeriod, type Schedule } from "~/domain/campaigns/campaign-schema";
import { changeCampaign, editCampaign } from "~/domain/campaigns/change-campaign.server";
import { missingDocuments } from "~/domain/campaigns/legal-schema";
import { moveCampaign } from "~/domain/campaigns/move-campaign.server";
import { pendingOf } from "~/domain/campaigns/pending/pending.server";
import { publishingLock } from "~/domain/campaigns/plan-locks.server";
import { closesAt } from "~/domain/campaigns/status";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { refuseIf } from "~/domain/companies/billing/plan-guards.server";
import { chosenClient } from "~/domain/companies/clients/find-client.server";
import { checkUploads } from "~/domain/companies/uploads/check-uploads.server";
import { gameProblem, misfitProblem } from "~/domain/prizes/catalogue/prize-fit.server";
import { rulesOf } from "~/games/rules";
import type { Campaign } from "~db/schema";
import { moveDoorDraws } from "./calendar/change-calendar.server";
import { changeMainLanguage } from "./change-language.server";

export function updateGeneral(context: Context, actor: Actor, id: string, form: General): void {
  changeCampaign(context, actor, id, (campaign) => {
    checkUploads(context, actor, form, campaign);
    const [missing] = campaign.state === "published" ? missingDocuments(form) : [];
    if (missing) throw new Refused(`A published campaign needs its ${missing.name}.`, missing.field);
    // A member of one campaign is offered no clients, and leaves it with the one that it has.
    const clientId =
      actor.role === "campaign" ? campaign.clientId : chosenClient(context, actor, form.clientId);
    moveCampaign(context, actor, campaign, clientId);
    const columns = { ...generalColumns(form), clientId };
    if (form.language === campaign.language) return columns;
    if (pendingOf(context, id))
      throw new Refused(
        "The pending change is written in the old language. Put it live or discard it first.",
        "language",
      );
    return {
      ...columns,
      ...changeMainLanguage(context, campaign, columns),
    };
  });
}

type Period = ReturnType<typeof placePeriod>;

export function updateSchedule(context: Context, actor: Actor, id: string, form: Schedule): void {
  changeCampaign(context, actor, id, (campaign) => {
    const period = placePeriod(form);
    const after = { ...campaign, ...period };
    moveDoorDraws(context, campaign, after);
    const problem = campaign.state !== "draft" && misfitProblem(context, after);
    if (problem) throw new Refused(problem);
    if (campaign.state === "published") refuseIf(publishingLock(context, { ...campaign, ...period }));
    if (campaign.state !== "draft") checkAndRecordPeriod(context, actor, campaign, period);
    if (period.timeZone !== campaign.timeZone)
      enqueueJob(context, { kind: "rebuild-totals", subject: id, campaignId: id });
    return { type: form.type, ...period };
  });
}

/** An end in the past would run the draws at once, without the tickets that have come since. */
function checkAndRecordPeriod(context: Context, actor: Actor, campaign: Campaign, period: Period): void {
  if (period.endsAt !== campaign.endsAt && closesAt(period) <= context.now()) {
    throw new Refused(
      "A published campaign cannot end in the past. Choose this minute or a later one.",
      "endDate",
    );
  }
  const before = { startsAt: campaign.startsAt, endsAt: campaign.endsAt, timeZone: campaign.timeZone };
  if (isDeepStrictEqual(before, period)) return;
  recordAction(context, actor, campaign.id, { kind: "period.changed", before, after: period });
}

export const gameSettingsSchema = ({ gameId }: Pick<Campaign, "gameId">) => rulesOf(gameId).settings;

/** Takes settings that have passed `gameSettingsSchema`. */
export function updateGameSettings(context: Context, actor: Actor, id: string, gameSettings: object): void {
  editCampaign(context, actor, id, (campaign) => {
    if (campaign.calendar && !isDeepStrictEqual(gameSettings, campaign.gameSettings))
      throw new Refused("A calendar's games are set door by door.");
    checkUploads(context, actor, gameSettings, campaign);
    const changed = { ...campaign, gameSettings };
    const problem = gameProblem(context, changed) ?? misfitProblem(context, changed);
    if (problem) throw new Refused(problem);
    return { gameSettings };
  });
}
