import { text } from "node:stream/consumers";
import { liveStage } from "~/domain/plays/live-stage.server";
import { playThrough } from "~/domain/plays/play-through";
import { recordText, resultsOf } from "~/domain/prizes/draws/draw-results.server";
import { drawsAtSlug } from "~/domain/prizes/draws/find-draw.server";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { addCampaign, prize } from "./seed";
import { newWorld } from "./world";

/** 12:00 in Zurich. The draw is due when this minute has ended. */
export const DRAW_DATE = { drawTime: "date", drawDate: "2027-02-01T12:00" };
export const DRAW = { drawType: "draw", quantity: 1, ...DRAW_DATE };
export const DRAW_DUE = "2027-02-01T11:01:00Z";

/** A campaign with one prize, by default two in a draw, and entrants g1@example.com and so on. */
export async function newDraw({ entrants = 8, terms = {}, env = {}, ...details } = {}) {
  const world = newWorld({ env });
  const { context, owner, rows } = world;
  const prizes = [prize({ drawType: "draw", quantity: 2, ...DRAW_DATE, ...terms })];
  const campaign = addCampaign(context, owner, { prizes, ...details });
  async function enter(email) {
    const stage = liveStage(context, campaign.slug);
    await stage.enter(await stage.start(), { name: "Ana Roth", email, terms: true });
  }
  for (let i = 1; i <= entrants; i++) await enter(`g${i}@example.com`);
  return {
    ...world,
    campaign,
    enter,
    prizeId: rows("select id from prizes")[0].id,
    sql: (statement) => context.db.$client.exec(statement),
    awards: () => rows("select * from awards order by id"),
    async runAt(time = DRAW_DUE) {
      world.setClock(time);
      await runDueJobs(context);
    },
    async record() {
      const results = resultsOf(drawsAtSlug(context, campaign.slug)[0]);
      return JSON.parse(await text(recordText(context, results)));
    },
  };
}

/** The same without entrants, at its `url`. */
export async function served(options) {
  const world = await newDraw({ entrants: 0, ...options });
  return { ...world, url: `${await world.serve()}/c/${world.campaign.slug}` };
}

export async function finish({ context, campaign, pass }, play, entry = {}) {
  const player = { entry, random: context.random, think: () => pass(1000) };
  await playThrough(liveStage(context, campaign.slug), play.url.split("/").at(-1), player);
}
