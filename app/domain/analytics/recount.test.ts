import fc from "fast-check";
import { DateTime } from "luxon";
import { expect, test } from "vitest";
import { updateSchedule } from "~/domain/builder/update-campaign.server";
import { eraseLead } from "~/domain/leads/erase-lead.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { playThrough } from "~/domain/plays/play-through";
import { revokeAward } from "~/domain/prizes/awards/manage-awards.server";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { MINUTE } from "~/platform/clock";
import { seededRandom } from "~/platform/random";
import { ADDRESSES, AGENTS } from "../../../tests/support/agents";
import { instantsOf, periodsOf, rawRows, recount } from "../../../tests/support/recount";
import { addCampaign, prize } from "../../../tests/support/seed";
import { newWorld } from "../../../tests/support/world";
import { detailReport } from "./detail-report.server";
import { flushActivity } from "./note-activity.server";
import { campaignReport, companyReport } from "./reports.server";

const PERIOD = { type: "fullscreen", startDate: "2027-02-20T00:00", endDate: "2027-12-31T23:59" };

/** The clocks change on these days in St John's, Zurich and Lord Howe. The rest are the ends of months. */
const BUSY_DAYS = [
  "02-28",
  "03-01",
  "03-14",
  "03-28",
  "03-31",
  "04-01",
  "04-04",
  "10-03",
  "10-31",
  "11-01",
  "11-07",
].map((day) => `2027-${day}`);

/** Twenty people who come and go around those days, with pauses on either side of half an hour. */
async function simulate(timeZone, seed) {
  const world = newWorld({ at: "2027-02-21T00:00:00Z", seed });
  const { context, owner, rows } = world;
  const campaign = addCampaign(context, owner, {
    ...PERIOD,
    timeZone,
    prizes: [prize({ quantity: 900, otherOdds: "2" })],
  });
  const random = seededRandom(seed);
  const pick = (list) => list[random(list.length)];
  const done = [];

  for (const day of BUSY_DAYS) {
    const eve = DateTime.fromISO(day, { zone: timeZone }).minus({ minutes: 70 }).toMillis();
    world.pass(Math.max(0, eve - context.now()));
    let person = 0;
    for (let step = 0; step < 24; step++) {
      world.pass(pick([1, MINUTE, 9 * MINUTE, 30 * MINUTE - 1, 30 * MINUTE, 200 * MINUTE]));
      if (random(2)) person = random(20);
      const caller = {
        address: [...Object.values(ADDRESSES), "10.0.0.1"][person % 5],
        userAgent: `${Object.values(AGENTS)[person % 3]} Build/${person}`,
        query: pick(["", "", "src=qr", "utm_source=Mail"]),
        isFramed: random(5) === 0,
      };
      const stage = liveStage(context, campaign.slug);
      const kind = pick(["visit", "visit", "start", "start", "move"]);
      done.push({ person, at: context.now(), kind });
      if (kind !== "start") stage.note(kind, caller);
      const token = kind === "start" && (await stage.start("en", caller));
      const entry = {
        name: "Ana",
        email: `ana${done.length}@example.com`,
        terms: true,
        marketing: random(2) === 0,
      };
      if (token && random(3)) await playThrough(stage, token, { entry, random, think: () => {} });
      if (random(4) === 0) await flushActivity(context);
    }
  }
  await flushActivity(context);

  for (const { id, lead_id } of rows("select * from awards")) {
    if (id % 5 === 0) revokeAward(context, owner, campaign.id, id, "mistake");
    if (id % 5 === 1) rows(`update awards set status = 'redeemed' where id = ${id} returning id`);
    if (id % 5 === 2) eraseLead(context, { id: lead_id, playId: 0 });
  }
  rows("update consents set withdrawn_at = 1 where lead_id % 4 = 0 returning lead_id");
  world.setClock("2027-11-20T12:00:00Z");
  return { ...world, campaign, done };
}

function expectPlainRecount({ context, owner, rows, campaign }, zone, seed) {
  const raw = rawRows(rows, campaign.id);
  const nearBusyDay = fc
    .tuple(fc.constantFrom(...BUSY_DAYS), fc.integer({ min: -2, max: 2 }))
    .map(([day, days]) => DateTime.fromISO(day).plus({ days }).toISODate());

  const check = (one, other) => {
    const [start, end] = [one, other].sort();
    const report = campaignReport(context, owner, campaign.id, { start, end });
    const instants = instantsOf(start, end, zone);
    expect(report.figures).toEqual(recount(raw, instants));

    const [dayBefore, first] = [1, report.days.to - report.days.from + 1].map((days) =>
      DateTime.fromISO(start).minus({ days }).toISODate(),
    );
    const { visitors, sessions, leads, conversion } = recount(raw, instantsOf(first, dayBefore, zone));
    expect(report.before).toMatchObject({ visitors, sessions, leads, conversion });

    const detail = detailReport(context, owner, campaign.id, report, { metric: "countries" });
    const periods = periodsOf(start, end, zone).map((period) => {
      const {
        starts: _,
        consents: _c,
        wins: _w,
        redeemed: _r,
        sources: _s,
        countries,
        ...charted
      } = recount(raw, period);
      return {
        ...charted,
        countries: countries.filter(({ code }) => detail.countries.some((top) => top.code === code)),
      };
    });
    expect(detail.series).toMatchObject(periods);

    const spins = raw.plays.filter(
      (play) => play.finished_at >= instants[0] && play.finished_at < instants[1],
    );
    const won = spins.filter((play) =>
      raw.awards.some((award) => raw.leads.find((lead) => lead.id === award.lead_id).play_id === play.id),
    );
    const slices = spins.length > 0 ? [String(won.length), String(spins.length - won.length)] : [];
    expect(report.game.flatMap((statistic) => statistic.rows.map((row) => row.note))).toEqual(slices);
  };
  const examples = BUSY_DAYS.map((day) => [day, day]);
  fc.assert(fc.property(nearBusyDay, nearBusyDay, check), { seed, numRuns: 36, examples });
  expect(recount(raw, [0, Number.POSITIVE_INFINITY])).toSatisfy(
    (all) => all.redeemed > 0 && all.visitors < all.sessions,
  );
}

test.each([
  ["Europe/Zurich", "Asia/Kolkata", 1],
  ["America/St_Johns", "Australia/Lord_Howe", 2],
])(
  "every figure equals a plain recount in %s, and again after a move to %s",
  async (zone, nextZone, seed) => {
    const world = await simulate(zone, seed);
    const { context, owner, rows, campaign, done } = world;

    const sessions = [];
    for (const { person, at, kind } of done) {
      const open = sessions.findLast((each) => each.person === person);
      if (!open || at - open.last_seen_at >= 30 * MINUTE)
        sessions.push({ person, started_at: at, starts: 0 });
      const session = sessions.findLast((each) => each.person === person);
      Object.assign(session, { last_seen_at: at, starts: session.starts + Number(kind === "start") });
    }
    expect(rawRows(rows, campaign.id).sessions).toMatchObject(
      sessions.map(({ person: _, ...session }) => session),
    );

    expectPlainRecount(world, zone, seed);
    updateSchedule(context, owner, campaign.id, { ...PERIOD, timeZone: nextZone });
    await runDueJobs(context);
    expectPlainRecount(world, nextZone, seed);
    expect(companyReport(context, owner, {}, {}).figures).toEqual(
      recount(rawRows(rows, campaign.id), [0, context.now()]),
    );
  },
  30_000,
);
