// Sample data. The business and its messages are made up.
import { flushActivity } from "~/domain/analytics/note-activity.server";
import type { Context } from "~/domain/basics/context";
import { dayOf, isoDay } from "~/domain/basics/places/days";
import { found } from "~/domain/basics/problems";
import { getCalendar } from "~/domain/builder/calendar/change-calendar.server";
import { saveDoor, setDoorDates } from "~/domain/builder/calendar/edit-doors.server";
import { doorSchema } from "~/domain/campaigns/calendar/door-schema";
import { dayOfDoor, NO_GAME } from "~/domain/campaigns/calendar/doors";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { liveStage } from "~/domain/plays/live-stage.server";
import { playThrough } from "~/domain/plays/play-through";
import { prizeSchema } from "~/domain/prizes/catalogue/prize-schema";
import { addPrizes } from "~/domain/prizes/catalogue/save-prize.server";
import { MINUTE } from "~/platform/clock";
import { seededRandom } from "~/platform/random";
import { sampleCaller, sampleEntry } from "./sample-visitors";

type Door = {
  title: string;
  text: string;
  art: string;
  gameId?: string;
  prize?: [name: string, oneIn?: number];
};

/** The calendar has them three times over. A prize without a chance is drawn when its day ends. */
const DOORS: Door[] = [
  {
    title: "Warm hands",
    text: "Two squares of dark chocolate, hot milk and a pinch of salt. Stir slowly.",
    art: "hot-beverage",
  },
  { title: "A question for you", text: "", art: "owl", gameId: "trivia" },
  {
    title: "Breakfast is on us",
    text: "Three of today’s visitors get a basket from our oven.",
    art: "croissant",
    prize: ["Breakfast basket"],
  },
  { title: "Find the pairs", text: "A small break for a cold day.", art: "penguin", gameId: "memory" },
  {
    title: "Spin for cake",
    text: "One spin, and the next slice may be yours.",
    art: "shortcake",
    gameId: "wheel-of-fortune",
    prize: ["Slice of cake", 4],
  },
  {
    title: "Snow day",
    text: "We open an hour later tomorrow, after we have built a snowman.",
    art: "snowman",
  },
  {
    title: "A toast",
    text: "Three of today’s visitors come to our evening tasting.",
    art: "clinking-glasses",
    prize: ["Tasting for two"],
  },
  {
    title: "Scratch the frost",
    text: "Three of a kind win a box of pralines.",
    art: "wrapped-gift",
    gameId: "scratch-card",
    prize: ["Box of pralines", 3],
  },
];

const COUNT = 3 * DOORS.length;
const PASSED = 7;

/** Dates a new calendar so that `today` is the eighth door's day, and fills its doors. */
export function fillSampleDoors(context: Context, actor: Actor, id: string, today: number): void {
  const calendar = () => getCalendar(context, actor, id, "edit");
  const firstDay = isoDay(dayOf(today, calendar().timeZone) - PASSED);
  setDoorDates(context, actor, id, { firstDay, count: COUNT, every: "day" });
  changeCampaign(context, actor, id, ({ entryRules }) => ({
    entryRules: { ...entryRules, returning: { plays: 1, per: "day", reminderHour: 8 } },
  }));
  const prizes = calendar().calendar.rounds.flatMap((round, i) => {
    const { art, prize, gameId = NO_GAME, ...message } = found(DOORS[i % DOORS.length], "door");
    const image = `art:${art}`;
    saveDoor(
      context,
      actor,
      id,
      round.id,
      doorSchema.parse({ ...message, day: round.day, picture: image, gameId }),
    );
    if (!prize) return [];
    const [name, oneIn] = prize;
    const way = oneIn
      ? { drawType: "odds", odds: "other", otherOdds: String(oneIn), quantity: 20 }
      : { drawType: "draw", drawTime: "after-door", quantity: 3 };
    return prizeSchema.parse({
      name,
      description: "To be collected in our shop.",
      image,
      roundId: round.id,
      ...way,
    });
  });
  addPrizes(context, actor, id, prizes);
}

/** Spreads made-up visits over the doors so far. About half are by players who come back. */
export async function simulateDoorVisits(context: Context, slug: string, visits: number): Promise<void> {
  const random = seededRandom(slug);
  const { calendar, timeZone } = found(liveStage(context, slug), "campaign").content;
  const players: { leadId: number; number: number; after: number }[] = [];
  let visited = 0;
  for (const [i, round] of (calendar?.rounds ?? []).slice(0, PASSED + 1).entries()) {
    const { startsAt, endsAt } = dayOfDoor(round, timeZone);
    const span = Math.max(0, Math.min(endsAt, context.now()) - 10 * MINUTE - startsAt);
    const count = Math.ceil((visits - i) / (PASSED + 1));
    const returning = players.filter(() => random(100) < 70).slice(0, Math.floor(count * 0.6));

    async function visit(place: number): Promise<void> {
      let now = startsAt + Math.floor((span * place) / count);
      const player = returning[place];
      const number = player?.number ?? visited++;
      const caller = sampleCaller(number, random);
      const stage = found(liveStage({ ...context, now: () => now }, slug), "campaign");
      stage.note?.("visit", caller);
      if (!player && random(100) >= 75) return;
      now += 2000 + random(20_000);
      const played = player
        ? await stage.playAgain({
            ...player,
            after: player.after++,
            roundId: round.id,
            language: "en",
            caller,
          })
        : { token: await stage.start(undefined, caller, round.id) };
      if (!("token" in played) || (!player && random(100) >= 60)) return;
      now += 10_000 + random(30_000);
      const think = (): void => {
        now += 900 + random(2000);
      };
      await playThrough(stage, played.token, { entry: sampleEntry(number, random), random, think });
      stage.note?.("move", caller);
      const leadId = (await stage.find(played.token))?.lead?.id;
      if (leadId && !player) players.push({ leadId, number, after: 1 });
    }

    await Promise.all(Array.from({ length: count }, (_, place) => visit(place)));
    await flushActivity(context);
  }
}
