// A campaign as requests send it: the wizard's draft, or changes to one that exists.

import { z } from "zod";
import { timeZone } from "~/domain/basics/fields";
import { defaultPeriod, toInstant } from "~/domain/basics/places/time-zones";
import { Refused } from "~/domain/basics/problems";
import type { NewCampaign } from "~/domain/builder/create-campaign.server";
import { blankDraft } from "~/domain/builder/wizard/drafts.server";
import { lookOfDraft, STEP_SCHEMAS, stepDefaults } from "~/domain/builder/wizard/steps.server";
import { BLANK_LOOK, only } from "~/domain/campaigns/brand/look";
import { CALENDAR } from "~/domain/campaigns/calendar/doors";
import { adventPeriod } from "~/domain/campaigns/calendar/starting-calendar";
import { generalSchema, placePeriod, scheduleSchema } from "~/domain/campaigns/campaign-schema";
import { mailSchema } from "~/domain/campaigns/mail-schema";
import { closesAt } from "~/domain/campaigns/status";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { MAX_PRIZES } from "~/domain/prizes/catalogue/prize-schema";
import type { Campaign } from "~db/schema";
import { within } from "../faults";
import { CAMPAIGN, STATUSES } from "./campaign";
import { isUntouched } from "./dates";
import { readGameSettings, sentGameSettings } from "./game-settings";
import { DRAFT_MAIL } from "./mail";
import { POLICY_NAMES, readPolicy, sentPolicy } from "./policy";
import { newPrizeForm, PRIZE, PRIZE_NAMES, sentPrize } from "./prize";
import { filled, namesOf, readFields, takenBy, type Values, type Viewpoint } from "./table";

const FIELDS = { ...CAMPAIGN, ...DRAFT_MAIL };

export const CAMPAIGN_NAMES = { ...namesOf(FIELDS), ...POLICY_NAMES };

const parts = {
  policy: sentPolicy,
  legal_data_source: z.string().nullish().describe("The policy's source, where the policy names none."),
  game_settings: z.union([sentGameSettings, z.null()]).optional(),
};

export const sentDraft = takenBy(FIELDS, ["name", "type", "template_id", "game_id"]).extend({
  ...parts,
  prizes: z.array(sentPrize).max(MAX_PRIZES).nullish(),
});

export const sentChanges = takenBy(FIELDS).extend({
  ...parts,
  id: z.string().nullish(),
  status: z.enum(STATUSES).nullish().describe("active publishes or resumes, and paused pauses."),
});

type Sent = Values & z.infer<z.ZodObject<typeof parts>>;

const zoneSchema = z.object({ timeZone });

/** The fields that the request names, with its files stored. */
export async function readChanges(sent: Sent, { context, actor }: Viewpoint, before?: Campaign) {
  const usualZone = before?.timeZone ?? getCompany(context, actor).timeZone;
  const viewpoint = {
    context,
    actor,
    zone: zoneSchema.parse({ timeZone: sent.time_zone || usualZone }).timeZone,
  };
  const source = z.enum(["text", "attachments"]).safeParse(sent.legal_data_source).data;
  const values: Values = {
    ...(await readFields(FIELDS, sent, viewpoint)),
    ...(await readPolicy(sent.policy, source ?? before?.policy.policySource ?? "text", viewpoint)),
    timeZone: viewpoint.zone,
  };
  // The wizard's list of companies starts with one's own.
  if (values.clientId === actor.companyId) values.clientId = "";
  const gameId = before?.gameId ?? String(values.gameId);
  const game = await readGameSettings(gameId, sent.game_settings ?? {}, viewpoint, "game_settings.");
  return { values, game, viewpoint };
}

/** What is left out or empty starts as it does in the wizard. */
export async function readDraft(sent: z.infer<typeof sentDraft>, caller: Viewpoint) {
  const { values, game, viewpoint } = await readChanges(sent, caller);
  const { context, actor, zone } = viewpoint;
  const chosen = filled(values);
  if (isUntouched(chosen.endDate, viewpoint)) delete chosen.endDate;
  if (!chosen.privacyAttachment && !chosen.termsAttachment) delete chosen.policySource;

  const typed = (name: string): string => String(chosen[name] ?? "");
  const start = { clientId: typed("clientId"), language: typed("language") };
  const draft = {
    ...blankDraft(context, actor),
    steps: { start, template: { templateId: typed("templateId") } },
  };
  const look = lookOfDraft(context, actor, draft);
  if (!look) throw new Refused("You must select at least one template!", "templateId");
  const steps = ["start", "brand", "prize", "social", "legal"] as const;
  const { startDate } = scheduleSchema.pick({ startDate: true }).partial().parse(chosen);
  const all = {
    ...Object.assign({}, ...steps.map((step) => stepDefaults(context, actor, draft, step))),
    ...defaultPeriod(context.now(), zone),
    endDate: defaultPeriod(
      Math.max(context.now(), startDate ? toInstant(startDate, zone, "startDate") : 0),
      zone,
    ).endDate,
    ...(chosen.gameId === CALENDAR.id &&
      !chosen.startDate &&
      !chosen.endDate &&
      adventPeriod(context.now(), zone)),
    ...chosen,
  };
  const { gameId } = STEP_SCHEMAS.game.parse(all);
  const campaign: NewCampaign = {
    ...generalSchema.parse(all),
    ...scheduleSchema.parse(all),
    ...mailSchema.parse(all),
    gameId,
    templateId: look.templateId,
    look: only(BLANK_LOOK, look),
    prizes: [],
  };
  if (closesAt(placePeriod(campaign)) <= context.now())
    throw new Refused("The end must be in the future.", "endDate");

  const prizes: Values[] = [];
  for (const [i, prize] of (sent.prizes ?? []).entries())
    prizes.push(await within(`prizes[${i}].`, {}, () => readFields(PRIZE, prize, viewpoint)));
  /** A prize's defaults depend on the game, so they are read once the campaign has its settings. */
  const prizesFor = (made: Campaign) =>
    prizes.map((prize, i) =>
      within(`prizes[${i}].`, PRIZE_NAMES, () => newPrizeForm(prize, made, viewpoint)),
    );
  return { campaign, game, prizesFor };
}
