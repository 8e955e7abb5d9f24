import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import { openingsByDoor } from "~/domain/analytics/door-statistics.server";
import type { Context } from "~/domain/basics/context";
import { localDay } from "~/domain/basics/places/time-zones";
import { found, Refused } from "~/domain/basics/problems";
import { dayOfDoor, doorNumber, periodOfDoors } from "~/domain/campaigns/calendar/doors";
import { type Calendar, type Round, roundOf } from "~/domain/campaigns/calendar/rounds";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { publishingLock } from "~/domain/campaigns/plan-locks.server";
import type { Actor, Right } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { refuseIf } from "~/domain/companies/billing/plan-guards.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { gameProblem, misfitProblem } from "~/domain/prizes/catalogue/prize-fit.server";
import { endOfDoor } from "~/domain/prizes/catalogue/prize-period";
import { type Campaign, prizes } from "~db/schema";

export type CalendarCampaign = Campaign & { calendar: Calendar };

const asCalendar = (campaign: Campaign): CalendarCampaign => ({
  ...campaign,
  calendar: found(campaign.calendar, "calendar"),
});

export const getCalendar = (context: Context, actor: Actor, id: string, right: Right): CalendarCampaign =>
  asCalendar(getCampaign(context, actor, id, right));

export const getDoor = (campaign: Campaign, id = ""): Round => found(roundOf(campaign, id), "door");

type Change = Pick<CalendarCampaign, "calendar"> &
  Partial<Pick<Campaign, "translations" | "startsAt" | "endsAt">>;

/**
 * Every change to the doors. They are put in order, the period grows to hold a door that has moved, and a
 * draw at the end of a door's day follows it. A draft may be left with prizes that do not fit.
 */
export function changeCalendar(
  context: Context,
  actor: Actor,
  id: string,
  change: (campaign: CalendarCampaign) => Change,
): void {
  changeCampaign(context, actor, id, (campaign) => {
    const before = asCalendar(campaign);
    const changed = change(before);
    const rounds = changed.calendar.rounds.toSorted((a, b) => a.day.localeCompare(b.day));
    const calendar = { ...changed.calendar, rounds };
    const columns = { ...changed, calendar, ...periodFor(before, { ...before, ...changed }) };
    const after = { ...before, ...columns };
    checkDoors(context, before, after);
    moveDoorDraws(context, before, after);
    if (campaign.state === "draft") return columns;
    refuseIf(gameProblem(context, after) ?? misfitProblem(context, after));
    if (!actor.editsPending) recordChange(context, actor, before, after);
    return columns;
  });
}

function periodFor(before: CalendarCampaign, { calendar, timeZone, startsAt, endsAt }: CalendarCampaign) {
  const moved = calendar.rounds.filter((round) => round.day !== roundOf(before, round.id)?.day);
  const needed = periodOfDoors({ ...calendar, rounds: moved }, timeZone);
  return { startsAt: Math.min(startsAt, needed.startsAt), endsAt: Math.max(endsAt, needed.endsAt) };
}

function checkDoors(context: Context, before: CalendarCampaign, after: CalendarCampaign): void {
  const name = ({ id }: Round): string =>
    `Door ${doorNumber(before.calendar, id) || doorNumber(after.calendar, id)}`;
  const openings = openingsByDoor(context, before.id);
  const withPrizes = new Set(currentPrizes(context, before.id).map(({ roundId }) => roundId));
  for (const was of before.calendar.rounds) {
    const is = roundOf(after, was.id);
    if (openings.has(was.id) && (is?.day !== was.day || is.gameId !== was.gameId))
      throw new Refused(`${name(was)} has been opened, so it keeps its date and its game.`);
    if (!is && withPrizes.has(was.id))
      throw new Refused(`${name(was)} has prizes. Remove them, or give them to another door.`);
  }
  const today = localDay(context.now(), after.timeZone);
  for (const [i, door] of after.calendar.rounds.entries()) {
    const earlier = after.calendar.rounds[i - 1];
    if (earlier?.day === door.day)
      throw new Refused(`${name(earlier)} and ${name(door).toLowerCase()} would be on the same day.`);
    if (before.state !== "draft" && door.day < today && door.day !== roundOf(before, door.id)?.day)
      throw new Refused(`${name(door)} would be on a day that has passed.`);
  }
}

/** After a door has moved, or the campaign to another zone. */
export function moveDoorDraws(context: Context, before: Campaign, after: Campaign): void {
  for (const { id, roundId, drawAt, isDrawn } of currentPrizes(context, before.id)) {
    const [was, is] = [endOfDoor(before, roundId), endOfDoor(after, roundId)];
    if (!isDrawn && drawAt === was && is !== was)
      context.db.update(prizes).set({ drawAt: is }).where(eq(prizes.id, id)).run();
  }
}

/** A door on whose day the campaign does not run. */
export function strayDoorProblem(campaign: Campaign): string | undefined {
  const stray = campaign.calendar?.rounds.findIndex((round) => {
    const { startsAt, endsAt } = dayOfDoor(round, campaign.timeZone);
    return endsAt < campaign.startsAt || startsAt > campaign.endsAt;
  });
  if (stray === undefined || stray < 0) return undefined;
  return `The campaign does not run on the day of door ${stray + 1}. Change the doors' dates or the campaign's.`;
}

function recordChange(
  context: Context,
  actor: Actor,
  before: CalendarCampaign,
  after: CalendarCampaign,
): void {
  const periodOf = ({ startsAt, endsAt, timeZone }: Campaign) => ({ startsAt, endsAt, timeZone });
  if (!isDeepStrictEqual(periodOf(before), periodOf(after))) {
    if (after.state === "published") refuseIf(publishingLock(context, after));
    recordAction(context, actor, after.id, {
      kind: "period.changed",
      before: periodOf(before),
      after: periodOf(after),
    });
  }
  const { rounds, keepsMissedOpen } = after.calendar;
  if (isDeepStrictEqual(before.calendar, after.calendar)) return;
  recordAction(context, actor, after.id, {
    kind: "doors.changed",
    changed: rounds.flatMap((round, i) => (isDeepStrictEqual(round, roundOf(before, round.id)) ? [] : i + 1)),
    removed: before.calendar.rounds.flatMap(({ id }, i) => (roundOf(after, id) ? [] : i + 1)),
    keepsMissedOpen: keepsMissedOpen === before.calendar.keepsMissedOpen ? undefined : keepsMissedOpen,
  });
}
