import { z } from "zod";
import { allOrNothing } from "~/domain/basics/all-or-nothing.server";
import { getCalendar, getDoor } from "~/domain/builder/calendar/change-calendar.server";
import { copyDoor } from "~/domain/builder/calendar/copy-door.server";
import {
  removeDoor,
  saveDoor,
  saveDoorGame,
  saveDoors,
  setDoorDates,
} from "~/domain/builder/calendar/edit-doors.server";
import { doorCopySchema, doorDatesSchema, doorSchema } from "~/domain/campaigns/calendar/door-schema";
import { datesOf } from "~/domain/campaigns/calendar/doors";
import type { Right } from "~/domain/companies/access/actor";
import { type Caller, call } from "../call";
import { DATES, DOOR, givenCalendar, sentCopy, sentDoor, writeCalendar } from "../shapes/doors";
import { changedGameSettings, readGameSettings } from "../shapes/game-settings";
import { filled, namesOf, readFields, takenBy } from "../shapes/table";

const calendarWith =
  (right: Right) =>
  ({ context, actor, params }: Caller) =>
    getCalendar(context, actor, params.campaignId ?? "", right);

function namedDoor(caller: Caller) {
  const campaign = calendarWith("edit")(caller);
  return { campaignId: campaign.id, door: getDoor(campaign, caller.params.doorId) };
}

const wholeCalendar = (caller: Caller) => writeCalendar(calendarWith("view")(caller), caller);

export const doorCalls = [
  call({
    method: "get",
    path: "/campaign/:campaignId/calendar",
    summary: "Read a calendar with all its doors",
    on: calendarWith("view"),
    reply: givenCalendar,
    answer: wholeCalendar,
  }),
  call({
    method: "put",
    path: "/campaign/:campaignId/calendar",
    summary: "Date all doors anew, or choose whether missed ones stay open",
    on: calendarWith("edit"),
    body: takenBy(DATES).extend({ keeps_missed_open: z.boolean().nullish() }),
    names: namesOf(DATES),
    reply: givenCalendar,
    async answer(request) {
      const { context, actor, body } = request;
      const changes = filled(await readFields(DATES, body, request));
      allOrNothing(context, () => {
        const { id, calendar } = calendarWith("edit")(request);
        const dates = doorDatesSchema.parse({ ...datesOf(calendar), ...changes });
        if (Object.keys(changes).length > 0) setDoorDates(context, actor, id, dates);
        const staysOpen = body.keeps_missed_open ?? calendar.keepsMissedOpen;
        saveDoors(context, actor, id, { doors: [], missed: staysOpen ? "stay-open" : "close" });
      });
      return wholeCalendar(request);
    },
  }),
  call({
    method: "put",
    path: "/campaign/:campaignId/doors/:doorId",
    summary: "Change a door's date, message, game or game settings",
    on: namedDoor,
    body: sentDoor,
    carries: "files",
    names: namesOf(DOOR),
    reply: givenCalendar,
    async answer(request, { campaignId, door }) {
      const { context, actor, body } = request;
      const changes = await readFields(DOOR, body, request);
      const gameId = String(changes.gameId ?? door.gameId);
      const game = await readGameSettings(gameId, body.game_settings ?? {}, request, "game_settings.");
      allOrNothing(context, () => {
        saveDoor(
          context,
          actor,
          campaignId,
          door.id,
          doorSchema.parse({ ...namedDoor(request).door, ...changes }),
        );
        if (Object.keys(game).length === 0) return;
        const settings = changedGameSettings(namedDoor(request).door, game, "game_settings.");
        saveDoorGame(context, actor, campaignId, door.id, settings);
      });
      return wholeCalendar(request);
    },
  }),
  call({
    method: "post",
    path: "/campaign/:campaignId/doors/:doorId/copy",
    summary: "Copy a door's message, game or prizes to other doors",
    on: namedDoor,
    body: sentCopy,
    reply: givenCalendar,
    answer(request, { campaignId, door }) {
      const { to, ...parts } = request.body;
      const what = doorCopySchema.parse({
        ...parts,
        ...(Array.isArray(to) ? { to: "chosen", doors: to } : { to }),
      });
      copyDoor(request.context, request.actor, campaignId, door.id, what);
      return wholeCalendar(request);
    },
  }),
  call({
    method: "delete",
    path: "/campaign/:campaignId/doors/:doorId",
    summary: "Remove a door that has no prizes and that nobody has opened",
    on: namedDoor,
    reply: givenCalendar,
    answer(request, { campaignId, door }) {
      removeDoor(request.context, request.actor, campaignId, door.id);
      return wholeCalendar(request);
    },
  }),
];
