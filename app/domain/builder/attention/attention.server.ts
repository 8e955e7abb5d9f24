import type { Context } from "~/domain/basics/context";
import { type JobKind, WINNER_MAIL } from "~/domain/basics/jobs/enqueue-job.server";
import { localDay } from "~/domain/basics/places/time-zones";
import { canMail, senderOf } from "~/domain/basics/sender-of.server";
import { counted } from "~/domain/basics/text/counted";
import { strayDoorProblem } from "~/domain/builder/calendar/change-calendar.server";
import { emptyDoorsWarning } from "~/domain/builder/calendar/describe-doors.server";
import { designLock, isClosedByPlan } from "~/domain/campaigns/plan-locks.server";
import { statusOf } from "~/domain/campaigns/status";
import type { Actor } from "~/domain/companies/access/actor";
import { isCompanyWide } from "~/domain/companies/access/actor";
import { featureLock } from "~/domain/companies/billing/plan-guards.server";
import { standingOf } from "~/domain/companies/billing/standing.server";
import type { ProviderId } from "~/domain/integrations/catalog";
import { googleStateOf } from "~/domain/integrations/google/google-account.server";
import { streamOf } from "~/domain/integrations/google/tag.server";
import { healthOf } from "~/domain/integrations/list-integrations.server";
import { integrationsOf } from "~/domain/integrations/queue-deliveries.server";
import { poolTrouble } from "~/domain/integrations/shops/pool-trouble.server";
import { lacksCodes } from "~/domain/leads/entry-codes/batches.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { DAY } from "~/platform/clock";
import { perDatabase } from "~db/connection";
import type { Campaign } from "~db/schema";
import { changeConcerns } from "./change-concerns.server";
import type { Concern } from "./concern";
import { drawConcerns } from "./draw-concerns.server";
import { codePromises, unsentParcels } from "./handover-concerns.server";
import { startConcerns } from "./start-concerns.server";
import { stockConcerns } from "./stock-concerns.server";
import { suspectConcerns } from "./suspect-concerns.server";

export type { Concern };

/**
 * What needs attention in a campaign, the gravest first. Every screen that says how a campaign is doing
 * asks this. `reader` decides whether the company's plan may be named.
 */
export function concernsOf(context: Context, campaign: Campaign, reader?: Actor): Concern[] {
  const concerns =
    campaign.state !== "draft"
      ? ofPublished(context, campaign, reader)
      : campaign.archivedAt === null && changeConcerns(context, campaign);
  if (!concerns) return [];
  return [...concerns, ...startConcerns(context, campaign, concerns)].sort(
    (a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level),
  );
}

const LEVELS: Concern["level"][] = ["closed", "stopped", "note"];

/** In the archive, only what a winner waits for is still of concern. */
function ofPublished(context: Context, campaign: Campaign, reader?: Actor): Concern[] {
  const inTrouble = jobsInTrouble(context, campaign.id);
  const prizes = currentPrizes(context, campaign.id);
  const owed = [
    ...suspectConcerns(context, campaign),
    ...drawConcerns(context, campaign, prizes),
    ...unsentParcels(context, campaign),
  ];
  if (campaign.archivedAt !== null) return [...failingMail(context, campaign, inTrouble), ...owed];
  return [
    ...closedDoor(context, campaign, reader),
    ...failingMail(context, campaign, inTrouble),
    ...failingIntegrations(context, campaign, inTrouble),
    ...noCodesLeft(context, campaign),
    ...unfilledPools(context, campaign),
    ...stockConcerns(context, campaign, prizes),
    ...changeConcerns(context, campaign),
    ...unreadyDoors(context, campaign),
    ...owed,
    ...codePromises(context, campaign, prizes),
  ];
}

/** Doors outside the period, and empty ones that are open or will be by the day after tomorrow. */
function unreadyDoors(context: Context, campaign: Campaign): Concern[] {
  if (!campaign.calendar || statusOf(campaign, context.now()) === "ended") return [];
  const remedy = { label: "Open the doors", tab: "doors" };
  return Object.entries({
    "stray-door": strayDoorProblem(campaign),
    "empty-doors": emptyDoorsWarning(context, campaign, localDay(context.now() + 2 * DAY, campaign.timeZone)),
  }).flatMap(([key, text]): Concern | [] => (text ? { key, level: "note", text, remedy } : []));
}

function closedDoor(context: Context, campaign: Campaign, reader?: Actor): Concern[] {
  if (!isClosedByPlan(context, campaign)) return [];
  const { hold } = standingOf(context, campaign.companyId);
  const ofHold = {
    suspended: "The account is suspended.",
    "demo-over": "The account has no plan in force.",
    clicks: "This month's clicks are used up.",
    leads: "This month's leads are used up.",
  };
  const cause = hold && (!reader || isCompanyWide(reader)) ? ofHold[hold] : designLock(context, campaign);
  const text = `This campaign takes no new visitors. ${cause ?? ""}`.trim();
  return [{ key: "closed", level: "closed", text, isShared: true }];
}

const TIME_IN_THE_POST = 14 * DAY;

type Trouble = ReturnType<typeof jobsInTrouble>;

/** The dashboard asks for every campaign, so these are prepared once. */
const statements = perDatabase(({ $client }) => ({
  inTrouble: $client.prepare<
    [string, number],
    { kind: JobKind; state: "waiting" | "failed"; count: number; day: number | null; error: string }
  >(
    `select kind, state, count(*) as count, max(finished_at) / 86400000 as day, last_error as error
    from jobs indexed by jobs_in_trouble
    where campaign_id = ? and last_error is not null and state in ('waiting', 'failed')
      and (kind != 'winner-mail' or exists (select 1 from awards where id = cast(subject as integer) and status = 'released'))
      and (kind != 'address-reminder-mail' or exists (
        select 1 from awards where id = cast(subject as integer) and status = 'released' and claimed_at is null))
      and (kind != 'parcel-mail' or state = 'waiting' or finished_at > ?)
    group by kind, state`,
  ),
  dueMail: $client.prepare<[string, string, number], { count: number }>(
    "select count(*) as count from jobs where state = 'waiting' and kind = ? and destination is null and campaign_id = ? and run_at <= ?",
  ),
  // The sample data's mail would not be sent in any case.
  waitingMail: $client.prepare<string[]>(
    `select 1 from companies where id = ? and not is_sample
      and exists (select 1 from jobs where campaign_id = ? and +kind in (${WINNER_MAIL.map(() => "?")}) and +state = 'waiting')`,
  ),
}));

/**
 * By kind and state, with the day of the latest failure. A failed mail is of no more concern once its prize
 * has been redeemed or has ended, a reminder once the address has come, and a parcel's once that will have arrived.
 */
const jobsInTrouble = ({ db, now }: Context, campaignId: string) =>
  statements(db).inTrouble.all(campaignId, now() - TIME_IN_THE_POST);

const MAIL_NAMES: Partial<Record<JobKind, string>> = {
  "winner-mail": "winner e-mail",
  "address-reminder-mail": "address reminder",
  "parcel-mail": "parcel e-mail",
  "confirm-mail": "confirmation e-mail",
};

const dueMail = ({ db, now }: Context, campaignId: string, kind: JobKind): number =>
  statements(db).dueMail.get(kind, campaignId, now())?.count ?? 0;

function failingMail(context: Context, campaign: Campaign, inTrouble: Trouble): Concern[] {
  const remedy = (state: string) => ({ label: "Open the delivery log", tab: `emails?state=${state}#log` });
  if (!canMail(context, campaign)) {
    if (!statements(context.db).waitingMail.get(campaign.companyId, campaign.id, ...WINNER_MAIL)) return [];
    const text =
      "Winners get no mail, because there is no sender and this server has no SMTP_URL. Their mail waits.";
    return [{ key: "no-smtp", level: "stopped", text, remedy: remedy("waiting"), isShared: true }];
  }
  const ofSender = failingSender(context, campaign, inTrouble, remedy("waiting"));
  const ofMail = inTrouble.flatMap(({ kind, state, count, day, error }): Concern | [] => {
    if (ofSender && state === "waiting") return [];
    // A confirmation that fails for good is a visitor's typing error, and has cost nobody a prize.
    const name = MAIL_NAMES[kind];
    if (!name || (kind === "confirm-mail" && state === "failed")) return [];
    // Behind a mail server that takes nothing, most have not been tried.
    const held = state === "waiting" ? Math.max(count, dueMail(context, campaign.id, kind)) : count;
    const mails = counted(held, name);
    const text = `${mails} ${state === "failed" ? "could not be sent" : held === 1 ? "is held up" : "are held up"}. ${error}`;
    return {
      key: `${kind}:${state}:${day}`,
      level: "stopped",
      text,
      remedy: remedy(state),
      isMailed: state === "failed",
    };
  });
  return ofSender ? [ofSender, ...ofMail] : ofMail;
}

/** Shown in each campaign that may still send through it. The owner is mailed only about one whose mail waits. */
function failingSender(
  context: Context,
  campaign: Campaign,
  inTrouble: Trouble,
  remedy: Concern["remedy"],
): Concern | undefined {
  const sender = senderOf(context, campaign);
  const isWaiting = inTrouble.some(({ kind, state }) => kind.endsWith("-mail") && state === "waiting");
  if (!sender?.lastError || (!isWaiting && statusOf(campaign, context.now()) === "ended")) return undefined;
  const text = `The sender ${sender.address} is failing, and mail waits until it is mended under Account, Senders. ${sender.lastError}`;
  return {
    key: `sender:${sender.id}:${sender.lastErrorAt}`,
    level: "stopped",
    text,
    remedy,
    isMailed: isWaiting,
    isShared: true,
  };
}

function failingIntegrations(context: Context, campaign: Campaign, inTrouble: Trouble): Concern[] {
  const stopped = (key: string, text: string, isMailed = false): Concern => ({
    ...{ key, level: "stopped", text, isMailed },
    remedy: { label: "Open the integrations", tab: "integrations" },
  });
  const concerns = integrationsOf(context, campaign.id).flatMap(({ integration, provider, name }) => {
    const { id, lastDeliveryAt, lastError } = integration;
    const key = `integration:${id}:${lastDeliveryAt}`;
    const lock = integration.state === "running" && featureLock(context, campaign, "integrations");
    if (lock) return stopped(key, `The integration "${name}" has stopped, because it is not in the plan.`);
    const health = healthOf(integration, provider as ProviderId);
    if (health === "stopped")
      return stopped(key, `The integration "${name}" has stopped. ${lastError ?? ""}`, true);
    if (health === "failing") return stopped(key, `The integration "${name}" is failing. ${lastError}`);
    return health === "unfinished"
      ? stopped(key, `The integration "${name}" sends nothing until you choose where to.`)
      : [];
  });
  for (const { kind, state, count, day, error } of inTrouble) {
    if (kind === "delivery" && state === "failed")
      concerns.push(
        stopped(
          `delivery:${day}`,
          `${counted(count, "delivery", "deliveries")} to an integration could not be made.`,
          true,
        ),
      );
    if (kind === "google-stream")
      concerns.push(stopped("google-stream", `Google Analytics is not set up. ${error}`));
  }
  if (streamOf(context, campaign.id) && googleStateOf(context, campaign.companyId) === "expired")
    concerns.push({ ...stopped("google", "The sign-in at Google Analytics has expired."), isShared: true });
  return concerns;
}

function noCodesLeft(context: Context, campaign: Campaign): Concern[] {
  if (statusOf(campaign, context.now()) === "ended" || !lacksCodes(context, campaign)) return [];
  const text = "The form asks for an entry code, and there is no unused one.";
  return [
    { key: "codes", level: "stopped", text, remedy: { label: "Open the entry codes", tab: "entries/codes" } },
  ];
}

function unfilledPools(context: Context, campaign: Campaign): Concern[] {
  return poolTrouble(context, campaign.id).map(({ prizeId, text, isEmpty, isStuck, since, isLasting }) => ({
    key: `pool:${prizeId}:${since}:${isEmpty}`,
    level: isStuck ? "stopped" : "note",
    text,
    remedy: { label: "Open its codes", tab: `prizes/${prizeId}/codes` },
    isMailed: isLasting,
  }));
}
