import { isDeepStrictEqual } from "node:util";
import type { Context } from "~/domain/basics/context";
import { isoDay } from "~/domain/basics/places/days";
import { Refused } from "~/domain/basics/problems";
import { newRowId } from "~/domain/basics/rows";
import { startingGame } from "~/domain/builder/starting-game";
import type { DoorDates, DoorForm, DoorsForm } from "~/domain/campaigns/calendar/door-schema";
import { dayNumber, hasGame, isEmptyDoor, periodOfDoors } from "~/domain/campaigns/calendar/doors";
import { DOORS } from "~/domain/campaigns/calendar/limits";
import type { Round } from "~/domain/campaigns/calendar/rounds";
import { emptyDoor } from "~/domain/campaigns/calendar/starting-calendar";
import { refuseUnlessSignable } from "~/domain/campaigns/pending/pending.server";
import type { Actor } from "~/domain/companies/access/actor";
import { checkUploads } from "~/domain/companies/uploads/check-uploads.server";
import { gameProblem, misfitProblem } from "~/domain/prizes/catalogue/prize-fit.server";
import { rulesOf } from "~/games/rules";
import { type CalendarCampaign, changeCalendar, getDoor } from "./change-calendar.server";

/** A door that gets another game starts with that game's usual settings. */
function withChanges(campaign: CalendarCampaign, door: Round, changes: Partial<Round> = {}): Round {
  const { gameId = door.gameId } = changes;
  if (gameId === door.gameId) return { ...door, ...changes };
  const usual = startingGame({ ...campaign, gameId }, campaign.language);
  return { ...door, ...changes, gameSettings: rulesOf(gameId).doorDefaults?.(usual) ?? usual };
}

function withDoor(campaign: CalendarCampaign, doorId: string, changes: Partial<Round>) {
  const door = getDoor(campaign, doorId);
  const rounds = campaign.calendar.rounds.map((each) =>
    each === door ? withChanges(campaign, door, changes) : each,
  );
  return { calendar: { ...campaign.calendar, rounds } };
}

export function saveDoors(context: Context, actor: Actor, id: string, { doors, missed }: DoorsForm): void {
  changeCalendar(context, actor, id, (campaign) => ({
    calendar: {
      keepsMissedOpen: missed === "stay-open",
      rounds: campaign.calendar.rounds.map((door) =>
        withChanges(
          campaign,
          door,
          doors.find((row) => row.id === door.id),
        ),
      ),
    },
  }));
}

export function saveDoor(context: Context, actor: Actor, id: string, doorId: string, form: DoorForm): void {
  changeCalendar(context, actor, id, (campaign) => {
    checkUploads(context, actor, form, campaign);
    return withDoor(campaign, doorId, form);
  });
}

/** Takes settings that have passed the schema of the door's game. */
export function saveDoorGame(
  context: Context,
  actor: Actor,
  id: string,
  doorId: string,
  gameSettings: object,
): void {
  changeCalendar(context, actor, id, (campaign) => {
    const door = getDoor(campaign, doorId);
    if (!hasGame(door) && !isDeepStrictEqual(gameSettings, door.gameSettings))
      throw new Refused("This door has no game.");
    checkUploads(context, actor, gameSettings, campaign);
    const change = withDoor(campaign, doorId, { gameSettings });
    const changed = { ...campaign, ...change };
    const problem = gameProblem(context, changed, doorId) ?? misfitProblem(context, changed, doorId);
    if (problem) throw new Refused(problem);
    refuseUnlessSignable(actor, campaign, change);
    return change;
  });
}

export function removeDoor(context: Context, actor: Actor, id: string, doorId: string): void {
  changeCalendar(context, actor, id, (campaign) => {
    const door = getDoor(campaign, doorId);
    const rounds = campaign.calendar.rounds.filter((each) => each !== door);
    if (rounds.length < DOORS.min) throw new Refused("A calendar needs at least two doors.");
    return { calendar: { ...campaign.calendar, rounds } };
  });
}

/** Dates all doors anew, with what is behind them, and adds or drops empty ones at the end. A draft's period follows. */
export function setDoorDates(
  context: Context,
  actor: Actor,
  id: string,
  { firstDay, count, every }: DoorDates,
): void {
  changeCalendar(context, actor, id, (campaign) => {
    const had = campaign.calendar.rounds;
    const filled = had.findLastIndex((door) => !isEmptyDoor(door, [])) + 1;
    if (filled > count)
      throw new Refused(`Door ${filled} is not empty. To drop it, remove it on its own page.`, "count");
    const rounds = Array.from({ length: count }, (_, i) => {
      const day = isoDay(dayNumber({ day: firstDay }) + i * (every === "week" ? 7 : 1));
      return { ...(had[i] ?? emptyDoor(newRowId(context.random), day, campaign.language)), day };
    });
    const calendar = { ...campaign.calendar, rounds };
    return { calendar, ...(campaign.state === "draft" && periodOfDoors(calendar, campaign.timeZone)) };
  });
}
