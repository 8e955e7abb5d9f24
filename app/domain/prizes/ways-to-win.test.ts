import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refused } from "~/domain/basics/problems";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { rehearsalWarnings, slowPrizes } from "~/domain/builder/rehearsal/rehearsal-warnings.server";
import { rehearse } from "~/domain/builder/rehearsal/rehearse.server";
import { updateSchedule } from "~/domain/builder/update-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { formComesFirst } from "~/domain/plays/engine";
import { liveStage } from "~/domain/plays/live-stage.server";
import { playThrough } from "~/domain/plays/play-through";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { DAY, HOUR } from "~/platform/clock";
import { seededRandom } from "~/platform/random";
import { openDatabase, transact } from "~db/connection";
import { auditRows } from "../../../tests/support/audit";
import { addCampaign, prize } from "../../../tests/support/seed";
import { ROOT } from "../../../tests/support/server";
import { newWorld } from "../../../tests/support/world";
import { awardPrize } from "./awards/award-prize.server";
import { endAward } from "./awards/award-status.server";
import { readOdds } from "./catalogue/odds";
import { copyPrize, removePrize, updatePrize, updatePrizeRules } from "./catalogue/save-prize.server";
import { importCodes } from "./import-export/import-codes.server";

function open(details, options) {
  const world = newWorld(options);
  const campaign = addCampaign(world.context, world.owner, details);
  let guests = 0;
  const entry = () => ({ name: "Guest", email: `guest${guests++}@example.com`, terms: true });
  return {
    ...world,
    campaign,
    entry,
    prizeIds: () => world.rows("select id from prizes order by position").map(({ id }) => id),
    edit: (operation, ...values) => operation(world.context, world.owner, campaign.id, ...values),
    /** Plays to the end, and returns the award that the player is shown. */
    async play(moveMs = 1000) {
      const stage = liveStage(world.context, campaign.slug);
      const token = await stage.start();
      await playThrough(stage, token, {
        entry: entry(),
        random: seededRandom(guests),
        think: () => world.pass(moveMs),
      });
      return (await stage.find(token)).award;
    },
  };
}

async function winsOf(world, count) {
  const wins = [];
  for (let i = 0; i < count; i++) wins.push(Boolean(await world.play(0)));
  return wins;
}

const file = (text) => ({ name: "codes.csv", bytes: Buffer.from(text) });

test.each([
  ["1/10", 1, 10],
  ["25", 1, 25],
  ["1 in 1,000", 1, 1000],
  ["3:10", 3, 10],
  ["2,5 %", 1, 40],
  ["100%", 1, 1],
  ["0%"],
  ["101%"],
  ["11/10"],
  ["0.5"],
  ["often"],
])("the chance %s is %s in %s", (typed, oddsWins = undefined, oddsOf = undefined) => {
  expect(readOdds(typed)).toEqual(oddsWins && { oddsWins, oddsOf });
});

describe("winning moments", () => {
  const tenDays = {
    startDate: "2027-01-16T00:00",
    endDate: "2027-01-25T23:59",
    prizes: [prize({ drawType: "moments", quantity: 10 })],
  };
  const momentsOf = ({ rows }) => rows("select at from moments order by at").map(({ at }) => at);

  test("fall one in each equal part of the campaign, and are in no revision", () => {
    const world = open(tenDays);
    expect(momentsOf(world).map((at) => Math.floor((at - world.campaign.startsAt) / DAY))).toEqual([
      0, 1, 2, 3, 4, 5, 6, 7, 8, 9,
    ]);
    expect(JSON.stringify(world.rows("select content from revisions"))).not.toContain(momentsOf(world)[0]);
  });

  test("go to the first entry after them, and missed ones to the entries that follow", async () => {
    const world = open(tenDays);
    const moments = momentsOf(world);
    world.pass(moments[0] - 1 - world.context.now());
    expect(await winsOf(world, 1)).toEqual([false]);
    world.pass(1);
    expect(await winsOf(world, 2)).toEqual([true, false]);
    world.pass(moments[3] - moments[0]);
    expect(await winsOf(world, 4)).toEqual([true, true, true, false]);
    expect(momentsOf(world)).toEqual(moments.slice(4));
  });

  test("stay put through other edits, and follow the number and the dates", () => {
    const world = open(tenDays);
    const before = momentsOf(world);
    world.edit(updatePrize, world.prizeIds()[0], { ...tenDays.prizes[0], name: "Renamed" });
    expect(momentsOf(world)).toEqual(before);
    world.edit(updatePrize, world.prizeIds()[0], { ...tenDays.prizes[0], quantity: 4 });
    world.edit(updateSchedule, { ...tenDays, type: "pop_up", timeZone: "UTC", endDate: "2027-01-16T23:59" });
    expect(momentsOf(world).map((at) => new Date(at).getUTCDate())).toEqual([16, 16, 16, 16]);
  });
});

test("a daily cap holds until midnight in the campaign's zone", async () => {
  const world = open({ prizes: [prize({ dailyCap: 2 })] });
  world.setClock("2027-01-15T22:59:59Z");
  expect(await winsOf(world, 3)).toEqual([true, true, false]);
  world.setClock("2027-01-15T23:00:00Z");
  expect(await winsOf(world, 3)).toEqual([true, true, false]);
});

test("a person at the cap on wins gets no further prize", async () => {
  const world = open({ prizes: [prize(), prize({ drawType: "draw" })] });
  await world.play();
  const give = () =>
    transact(world.context.db, () =>
      awardPrize(world.context, { prizeId: world.prizeIds()[1], leadId: 1, isInstant: false }),
    );
  world.edit(updatePrizeRules, { hasNoPrize: false, maxWinsPerPerson: 1 });
  expect(give()).toBeUndefined();
  world.edit(updatePrizeRules, { hasNoPrize: false, maxWinsPerPerson: 2 });
  expect(give()).toBeDefined();
});

describe("a prize that asks for something", () => {
  test("for a score puts the form first, and is decided at the finish by the server's score", async () => {
    const world = open({
      gameId: "memory",
      prizes: [prize({ quantity: 100, requirement: "score", minScore: 285 })],
    });
    const stage = liveStage(world.context, world.campaign.slug);
    expect(formComesFirst(stage.content)).toBe(true);
    await stage.enter(await stage.start(), world.entry());
    expect(world.rows("select * from awards")).toEqual([]);

    for (let i = 0; i < 60; i++) await world.play();
    const plays = world.rows(
      "select score >= 285 as enough, awards.id is not null as won from plays join leads on leads.play_id = plays.id left join awards on awards.lead_id = leads.id where score is not null",
    );
    expect(new Set(plays.map(({ enough, won }) => `${enough} ${won}`))).toEqual(new Set(["1 1", "0 0"]));
  });

  test("for a finish goes neither to a game that ran out of time nor to an impossible one", async () => {
    const world = open({ gameId: "memory", prizes: [prize({ requirement: "finish" })] });
    expect([await world.play(HOUR), await world.play(1)]).toEqual([undefined, undefined]);
    expect(await world.play()).toBeDefined();
  });

  test("for a result goes to that result alone", async () => {
    const world = open({ gameId: "personality-quiz" });
    const [{ id }] = world.campaign.gameSettings.results;
    world.edit(
      updatePrize,
      world.prizeIds()[0],
      prize({ quantity: 100, requirement: "result", resultId: id }),
    );
    for (let i = 0; i < 20; i++) await world.play();
    expect(
      world.rows(
        "select distinct result from plays join leads on leads.play_id = plays.id join awards on awards.lead_id = leads.id",
      ),
    ).toEqual([{ result: id }]);
  });

  test.each([
    [{ requirement: "score", minScore: 1 }, "this game has none"],
    [{ drawType: "scores" }, "this game has none"],
    [{ requirement: "result", resultId: "x" }, "does not have"],
    [{ claimBy: "2027-01-20T00:00" }, "could be won after its claim-by date"],
    [{ validUntil: "2027-01-20T00:00" }, "no longer valid"],
  ])("%o is refused on a wheel", (terms, reason) => {
    const world = open();
    expect(() => world.edit(updatePrize, world.prizeIds()[0], prize(terms))).toThrow(reason);
  });
});

test("a game of skill can be published without a prize once that is said", () => {
  const world = open({ gameId: "memory", publish: false });
  world.edit(removePrize, world.prizeIds()[0]);
  expect(() => world.edit(publishCampaign)).toThrow("Add at least one prize");
  world.edit(updatePrizeRules, { hasNoPrize: true });
  world.edit(publishCampaign);
  expect(world.edit(getCampaign, "view").state).toBe("published");
});

test("a pool's codes go out once each, also after a revocation, and the prize ends with them", async () => {
  const world = open({ publish: false, prizes: [prize({ codeSource: "pool" })] });
  expect(() => world.edit(publishCampaign)).toThrow("Upload the codes");
  await world.edit(importCodes, world.prizeIds()[0], file("007123\nB-2"));
  world.edit(publishCampaign);
  expect((await world.play()).code).toBe("007123");
  endAward(world.context, 1, "revoked", "Test");
  expect([(await world.play()).code, await world.play()]).toEqual(["B-2", undefined]);
  await expect(world.edit(importCodes, world.prizeIds()[0], file("C-3\n007123"))).rejects.toThrow(
    'Row 2: "007123" is already in this campaign',
  );
});

test("a shared code goes to every winner, and is in no revision", async () => {
  const world = open({ prizes: [prize({ codeSource: "shared", sharedCode: "SPRING10" })] });
  expect([(await world.play()).code, (await world.play()).code]).toEqual(["SPRING10", "SPRING10"]);
  expect(JSON.stringify(world.rows("select content from revisions"))).not.toContain("SPRING10");
});

test("a copy has the terms and no winners, and changes of odds are in the audit log", async () => {
  const world = open({ prizes: [prize({ otherOdds: "1/2" })] });
  await winsOf(world, 6);
  world.edit(copyPrize, world.prizeIds()[0]);
  expect(world.rows("select name, awarded, odds_of from prizes order by position")[1]).toEqual({
    name: "Free coffee (copy)",
    awarded: 0,
    odds_of: 2,
  });
  world.edit(updatePrize, world.prizeIds()[0], prize({ otherOdds: "0.1%" }));
  expect(auditRows(world.context).at(-1).text).toBe(
    'Changed the prize "Free coffee": chance from 1 in 2 (50%) to 1 in 1,000 (0.1%).',
  );
});

test("no sequence of entries, edits, revocations and restarts over-awards or repeats a code", async () => {
  const FORMS = [
    prize({ name: "Odds", quantity: 2, otherOdds: "1/3", drawsLeftovers: true }),
    prize({ name: "Pool", quantity: 3, otherOdds: "1/3", codeSource: "pool" }),
    prize({ name: "Moments", quantity: 2, drawType: "moments" }),
    prize({ name: "Draw", quantity: 2, drawType: "draw" }),
  ];
  const step = fc.record({
    kind: fc.constantFrom("enter", "enter", "enter", "edit", "revoke", "codes", "wait", "restart"),
    a: fc.nat(),
    b: fc.nat(3),
  });
  let awarded = 0;
  const property = fc.asyncProperty(
    fc.nat(),
    fc.array(step, { minLength: 25, maxLength: 40 }),
    async (seed, steps) => {
      const world = open({ publish: false, prizes: FORMS }, { seed });
      const { context, rows } = world;
      const [first, ids] = [context.db, world.prizeIds()];
      const addCodes = (from) => world.edit(importCodes, ids[1], file(`C${from}\nC${from + 1}`));
      await addCodes(0);
      world.edit(publishCampaign);
      const actions = {
        async enter() {
          const stage = liveStage(context, world.campaign.slug);
          await Promise.all([1, 2, 3].map(async () => stage.enter(await stage.start(), world.entry())));
        },
        edit: ({ a, b }) => world.edit(updatePrize, ids[b], { ...FORMS[b], quantity: 1 + (a % 4) }),
        revoke: ({ a }) => transact(context.db, () => endAward(context, 1 + (a % 8), "revoked", "Test")),
        codes: ({ a }) => addCodes(a % 6),
        wait({ a }) {
          world.pass((a % 20) * DAY);
          return runDueJobs(context);
        },
        restart() {
          if (context.db !== first) context.db.$client.close();
          context.db = openDatabase(first.$client.name, `${ROOT}db/migrations`);
        },
      };
      for (const each of steps) {
        try {
          await actions[each.kind](each);
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
        }
        const standing =
          "(select count(*) from awards where prize_id = prizes.id and status not in ('revoked', 'expired'))";
        expect(rows(`select name from prizes where awarded != ${standing} or awarded > quantity`)).toEqual(
          [],
        );
        expect(rows("select code from awards group by code having count(*) > 1")).toEqual([]);
      }
      awarded += rows("select * from awards").length;
      if (context.db !== first) context.db.$client.close();
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 15 });
  expect(awarded).toBeGreaterThan(60);
});

describe("a rehearsal", () => {
  async function rehearsed(prizes, entries, details = {}) {
    const world = open({ publish: false, prizes, ...details });
    const result = await world.edit(rehearse, entries);
    return { ...world, result, warnings: rehearsalWarnings(result, world.campaign) };
  }

  test("of 250 prizes at 1 in 100 with 100 entries warns before the launch, and stores nothing", async () => {
    const { result, warnings, context, campaign, rows } = await rehearsed(
      [prize({ quantity: 250, odds: "100" })],
      100,
    );
    expect(result[0].left).toBeGreaterThanOrEqual(245);
    expect(warnings).toEqual([
      expect.stringMatching(/of 250 "Free coffee" would not be given away.*drawn among the entrants/),
    ]);
    expect(slowPrizes(context, campaign)).toEqual([
      'Giving away every "Free coffee" takes about 25,000 entries.',
    ]);
    for (const table of ["leads", "awards", "jobs where kind != 'destroy-salt'"])
      expect(rows(`select * from ${table}`)).toEqual([]);
  });

  test("agrees with the real campaign when what is left is drawn among the entrants", async () => {
    const world = await rehearsed([prize({ quantity: 250, odds: "100", drawsLeftovers: true })], 100);
    expect(world.result[0].left).toBe(150);
    world.edit(publishCampaign);
    const stage = liveStage(world.context, world.campaign.slug);
    await Promise.all(
      Array.from({ length: 100 }, async () => stage.enter(await stage.start(), world.entry())),
    );
    world.pass(40 * DAY);
    await runDueJobs(world.context);
    expect(world.rows("select count(distinct lead_id) as winners, count(*) as awards from awards")).toEqual([
      { winners: 100, awards: 100 },
    ]);
  });

  test("gives the day on which a prize sells out, which a daily cap puts off", async () => {
    const { warnings } = await rehearsed([prize({ quantity: 30 })], 3100);
    expect(warnings).toEqual([expect.stringContaining("is gone by 15/01/2027")]);
    const capped = await rehearsed([prize({ quantity: 30, dailyCap: 1 })], 3100);
    expect(capped.warnings).toEqual([]);
    expect(new Date(capped.result[0].soldOutAt).toISOString()).toMatch(/^2027-02-12T23/);
  });
});
