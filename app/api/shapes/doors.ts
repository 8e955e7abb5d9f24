import { z } from "zod";
import { type CalendarCampaign, getDoor } from "~/domain/builder/calendar/change-calendar.server";
import { describeDoors } from "~/domain/builder/calendar/describe-doors.server";
import { picture } from "./files";
import { givenGameSettings, sentGameSettings, writeGameSettings } from "./game-settings";
import { number, oneOf, text } from "./kinds";
import { givenBy, takenBy, type Viewpoint, writeFields } from "./table";

export const DOOR = {
  date: text("day"),
  title: text("title"),
  text: text("text"),
  image: picture("picture"),
  link_label: text("linkLabel"),
  link_url: text("linkUrl"),
  game_id: text("gameId"),
};

export const DATES = {
  first_date: text("firstDay"),
  door_count: number("count"),
  every: oneOf(["day", "week"])("every"),
};

export const sentDoor = takenBy(DOOR).extend({
  game_settings: z.union([sentGameSettings, z.null()]).optional(),
});

export const sentCopy = z.object({
  to: z.union(
    [z.enum(["empty", "later"]), z.array(z.string())],
    "Send empty, later, or a list of doors' ids.",
  ),
  message: z.boolean().default(true),
  game: z.boolean().default(true),
  prizes: z.boolean().default(true),
});

const givenDoor = z
  .object({
    id: z.string(),
    number: z.int(),
    ...givenBy(DOOR),
    game_settings: givenGameSettings,
    state: z
      .enum(["locked", "today", "late", "missed"])
      .describe("By its date. A late one can still be opened."),
    is_empty: z.boolean(),
    prize_ids: z.array(z.string()),
    opened: z.int(),
    came_back: z.int().describe("Those who opened it and had opened another before."),
  })
  .meta({ id: "Door" });

export const givenCalendar = z
  .object({ keeps_missed_open: z.boolean(), doors: z.array(givenDoor) })
  .meta({ id: "Calendar" });

export const writeCalendar = (campaign: CalendarCampaign, viewpoint: Viewpoint) => ({
  keeps_missed_open: campaign.calendar.keepsMissedOpen,
  doors: describeDoors(viewpoint.context, campaign).map(({ id, number, state, opened, ...door }) => ({
    ...{ id, number, state, opened },
    ...writeFields(DOOR, getDoor(campaign, id), viewpoint),
    game_settings: writeGameSettings(getDoor(campaign, id), viewpoint),
    is_empty: door.isEmpty,
    prize_ids: door.prizes.map((prize) => prize.id),
    came_back: door.cameBack,
  })),
});
