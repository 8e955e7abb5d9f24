import { getCalendar } from "~/domain/builder/calendar/change-calendar.server";
import { saveDoor } from "~/domain/builder/calendar/edit-doors.server";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { doorSchema } from "~/domain/campaigns/calendar/door-schema";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { formOf } from "~/domain/prizes/catalogue/prize-schema";
import { addPrizes } from "~/domain/prizes/catalogue/save-prize.server";
import { addCampaign, prize } from "./seed";
import { pageAt, post, wordsOf } from "./visitor";
import { newWorld } from "./world";

/** A draft with doors from 26 to 30 March. In Zurich, summer time begins on the 28th, at door 3. */
export function newCalendar(details = {}, world = newWorld({ at: "2027-03-20T10:00:00Z" })) {
  const { context, owner } = world;
  const period = { startDate: "2027-03-26T00:00", endDate: "2027-03-30T23:59" };
  const { id, slug } = addCampaign(context, owner, {
    gameId: "calendar",
    publish: false,
    prizes: [],
    ...period,
    ...details,
  });
  const on = [context, owner, id];
  const stored = () => getCalendar(...on, "view");
  return {
    ...{ ...world, id, slug, on, stored },
    fill(number, changes) {
      const door = stored().calendar.rounds[number - 1];
      saveDoor(...on, door.id, doorSchema.parse({ ...door, ...changes }));
    },
    add: (...all) => addPrizes(...on, all.map(prize)),
    prizes: () => currentPrizes(context, id).map((each) => formOf(each, stored())),
    days: () => stored().calendar.rounds.map(({ day }) => day),
    async publish() {
      publishCampaign(...on);
      return `${await world.serve()}/c/${slug}`;
    },
  };
}

export const DAILY_DRAW = { drawType: "draw", drawTime: "after-door", quantity: 1 };
export const statesOn = (html) =>
  [...html.matchAll(/class="door \w+ (\w+)"/g)].map(([, state]) => state).join(" ");
export const follow = async (url, fields, headers) =>
  new URL((await post(url, fields, headers)).headers.get("location"), url).href;

/** Someone who gives their details at their first door, and comes to the others by their own link. */
export function player(url, name) {
  const self = {
    page: url,
    async open(number) {
      const [, after = ""] = /name="after" value="(\d+)"/.exec(await pageAt(self.page)) ?? [];
      const play = await follow(self.page, { round: `door${number}`, after });
      if (!play.includes("/play/")) return undefined;
      if (self.page === url) await post(play, { name, email: `${name}@example.com`, terms: "on" });
      if ((await pageAt(play)).includes('name="turn"')) await post(`${play}/move`, { turn: "0" });
      const html = await pageAt(play);
      self.page = new URL(/href="([^"]*\/me\/[^"]*)"/.exec(html)[1], url).href;
      return wordsOf(html);
    },
  };
  return self;
}
