import type { Context } from "~/domain/basics/context";
import { localDay } from "~/domain/basics/places/time-zones";
import { strayDoorProblem } from "~/domain/builder/calendar/change-calendar.server";
import { emptyDoorsWarning } from "~/domain/builder/calendar/describe-doors.server";
import { designLock, isClosedByPlan } from "~/domain/campaigns/plan-locks.server";
import { statusOf } from "~/domain/campaigns/status";
import type { Actor } from "~/domain/companies/access/actor";
import { isCompanyWide } from "~/domain/companies/access/actor";
import { standingOf } from "~/domain/companies/billing/standing.server";
import { lacksCodes } from "~/domain/leads/entry-codes/batches.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { DAY } from "~/platform/clock";
import type { Campaign } from "~db/schema";
import { changeConcerns } from "./change-concerns.server";
import type { Concern } from "./concern";
import { drawConcerns } from "./draw-concerns.server";
import { codePromises, unsentParcels } from "./handover-concerns.server";
import { failingIntegrations, unfilledPools } from "./integration-concerns.server";
import { jobsInTrouble } from "./jobs-in-trouble.server";
import { failingMail } from "./mail-concerns.server";
import { startConcerns } from "./start-concerns.server";
import { stockConcerns } from "./stock-concerns.server";
import { suspectConcerns } from "./suspect-concerns.server";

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

function noCodesLeft(context: Context, campaign: Campaign): Concern[] {
  if (statusOf(campaign, context.now()) === "ended" || !lacksCodes(context, campaign)) return [];
  const text = "The form asks for an entry code, and there is no unused one.";
  return [
    { key: "codes", level: "stopped", text, remedy: { label: "Open the entry codes", tab: "entries/codes" } },
  ];
}
