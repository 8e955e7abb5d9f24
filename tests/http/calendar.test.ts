import fc from "fast-check";
import { expect, test } from "vitest";
import { gameFigures } from "~/domain/analytics/client-report/game-figures.server";
import { gameStatistics } from "~/domain/analytics/game-statistics.server";
import { ALL_TIME } from "~/domain/analytics/read-totals.server";
import { WORDS } from "~/domain/basics/languages/words";
import { describeDoors } from "~/domain/builder/calendar/describe-doors.server";
import { saveDoors } from "~/domain/builder/calendar/edit-doors.server";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { setFairLink } from "~/domain/campaigns/fair-links.server";
import { contentTexts } from "~/domain/campaigns/own-texts";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { readRecord, verifyDraw } from "~/domain/prizes/draws/verify-draw";
import { exportAccounts } from "~/domain/prizes/handover/prize-accounts.server";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { DAILY_DRAW, follow, newCalendar, player, statesOn } from "../support/calendar";
import { pageAt, post, wordsOf } from "../support/visitor";
import { newWorld } from "../support/world";

test("a whole calendar is played across the change to summer time, up to final draws that verify", async () => {
  const { context, rows, setClock, fill, add, publish, stored, on } = newCalendar();
  fill(1, {
    title: "Welcome",
    text: "Five days of treats.",
    linkUrl: "shop.example",
    linkLabel: "To the shop",
  });
  fill(2, { gameId: "scratch-card" });
  add(
    { name: "Coffee", roundId: "door2" },
    { name: "Cake", roundId: "door3", ...DAILY_DRAW, quantity: 5 },
    { name: "Tea", roundId: "door4", drawType: "moments", quantity: 1 },
    { name: "Trip", drawType: "draw", quantity: 1 },
    { name: "Hamper", drawType: "draw", quantity: 5, leastPlays: 3 },
  );
  const url = await publish();
  const [ana, ben, cem] = ["ana", "ben", "cem"].map((name) => player(url, name));
  const at = async (time) => {
    setClock(time);
    await runDueJobs(context);
    return statesOn(await pageAt(url));
  };

  expect(await at("2027-03-25T22:59:59Z")).toBe("locked locked locked locked locked");
  expect(await at("2027-03-25T23:00:00Z")).toBe("today locked locked locked locked");
  expect(await ana.open(2)).toBeUndefined();
  expect(await ana.open(1)).toMatch(/Welcome Five days of treats\. To the shop.*2 more doors/);
  expect(await ana.open(1)).toBeUndefined();
  await ben.open(1);

  await at("2027-03-27T12:00:00Z");
  expect(await ana.open(2)).toMatch(/You won!.*Coffee/);

  // This day has 23 hours.
  expect(await at("2027-03-27T23:00:00Z")).toBe("closed closed today locked locked");
  await ana.open(3);
  expect(await at("2027-03-28T21:59:59Z")).toBe("closed closed today locked locked");
  await cem.open(3);
  const tooSlow = await follow(url, { round: "door3" });
  expect(await at("2027-03-28T22:00:00Z")).toBe("closed closed closed today locked");
  const refusal = await post(tooSlow, { name: "Dan", email: "dan@example.com", terms: "on" });
  expect([refusal.status, wordsOf(await refusal.text())]).toEqual([
    409,
    expect.stringContaining("This door has closed"),
  ]);
  expect(await ben.open(3)).toBeUndefined();

  const [moment] = rows("select at from moments");
  expect(moment.at).toBeGreaterThanOrEqual(Date.parse("2027-03-28T22:00:00Z"));
  expect(moment.at).toBeLessThan(Date.parse("2027-03-29T22:00:00Z"));
  await at("2027-03-29T21:59:59.999Z");
  expect(await ben.open(4)).toMatch(/You won!.*Tea/);
  await ana.open(4);
  await at("2027-03-30T08:00:00Z");
  for (const each of [ana, ben]) await each.open(5);
  expect(wordsOf(await pageAt(cem.page))).not.toContain("more door");
  expect(() => add({ roundId: "door1" })).toThrow("a door that has closed");
  expect(statesOn(await pageAt(ben.page))).toBe("opened missed missed opened opened");
  expect(await at("2027-03-30T22:00:00Z")).toBe("closed closed closed closed closed");

  const tickets = {};
  for (const { id, name } of rows("select id, name from prizes where draw_type = 'draw'")) {
    const record = readRecord(await pageAt(`${url}/draws/${id}/record.json`));
    expect(verifyDraw(record)).toEqual([]);
    tickets[name] = record.tickets.length;
  }
  expect(tickets).toEqual({ Cake: 2, Trip: 9, Hamper: 2 });
  const winners = (name) =>
    rows(
      "select name from awards join leads on leads.id = lead_id where prize_name = ? order by 1",
      name,
    ).map((row) => row.name);
  expect([winners("Cake"), winners("Hamper"), winners("Trip").length]).toEqual([
    ["ana", "cem"],
    ["ana", "ben"],
    1,
  ]);
  expect(rows("select id from leads")).toHaveLength(3);

  const counts = describeDoors(context, stored()).map(({ opened, cameBack }) => `${opened}/${cameBack}`);
  expect(counts).toEqual(["2/0", "1/1", "2/1", "2/2", "2/2"]);
  const ofGame = gameStatistics(context, stored(), ALL_TIME, false).find(({ title }) =>
    title.startsWith("Door 2:"),
  );
  expect(ofGame.rows.map(({ label, count }) => [label, count])).toEqual([
    ["Coffee", 1],
    ["No win", 0],
  ]);
  const { id: textId } = contentTexts(currentContent(context, stored())).find(
    ({ text }) => text === "Coffee",
  );
  changeCampaign(...on, () => ({
    languages: ["de"],
    translations: { de: { [textId]: { text: "Kaffee", from: "Coffee" } } },
  }));
  const [doors, ...games] = gameFigures(context, stored(), ALL_TIME, "de");
  expect(doors.rows).toHaveLength(5);
  expect(
    games.find(({ title }) => title.endsWith(" 2: Ausgang der Spiele")).rows.map(({ label }) => label),
  ).toEqual(["Kaffee", "Kein Gewinn"]);
});

test("no door counts twice or outside its days, however and however often it is opened", async () => {
  const attempt = fc.record({
    person: fc.nat(2),
    door: fc.integer({ min: 1, max: 5 }),
    way: fc.constantFrom("form", "kiosk", "own page"),
    after: fc.nat(3),
  });
  const days = fc.array(fc.array(attempt, { maxLength: 25 }), { minLength: 5, maxLength: 5 });
  const world = newWorld();
  const origin = await world.serve();
  let total = 0;
  await fc.assert(
    fc.asyncProperty(days, fc.boolean(), async (attemptsByDay, staysOpen) => {
      world.setClock("2027-03-20T10:00:00Z");
      const { context, on, id, slug, rows, add, stored } = newCalendar({}, world);
      add({ name: "Trip", drawType: "draw" });
      saveDoors(...on, { doors: [], missed: staysOpen ? "stay-open" : "close" });
      publishCampaign(...on);
      setFairLink(...on, "kiosk", true);
      const url = `${origin}/c/${slug}`;
      const expected = new Set();
      for (const [i, attempts] of attemptsByDay.entries()) {
        world.setClock(`2027-03-${26 + i}T12:00:00Z`);
        async function open({ person, door, way, after }) {
          const [email, roundId] = [`p${person}@example.com`, `door${door}`];
          if (door === i + 1 || (staysOpen && door <= i)) expected.add(`${email} ${roundId}`);
          const [lead] = rows("select id from leads where campaign_id = ? and email = ?", id, email);
          if (way === "own page" && lead)
            return liveStage(context, slug).playAgain({ leadId: lead.id, after, roundId, language: "en" });
          const play = await follow(way === "kiosk" ? `${url}/kiosk/${stored().kioskToken}` : url, {
            round: roundId,
          });
          if (play.includes("/play/"))
            await Promise.all([1, 2].map(() => post(play, { name: "P", email, terms: "on" })));
        }
        await Promise.all(attempts.map(open));
      }
      const opened = rows(
        `select email || ' ' || round_id as door, plays.ticket from plays
          join leads on leads.id = lead_id where leads.campaign_id = ?`,
        id,
      );
      expect(opened.map(({ door }) => door).sort()).toEqual([...expected].sort());

      world.setClock("2027-03-31T00:00:00Z");
      await runDueJobs(context);
      const record = readRecord(await pageAt(`${url}/draws/${currentPrizes(context, id)[0].id}/record.json`));
      const ticketsOf = (list) => list.map(({ ticket }) => ticket).sort();
      expect(ticketsOf(record.tickets)).toEqual(ticketsOf(opened));
      total += opened.length;
    }),
    { seed: 1, numRuns: 8, endOnFailure: true },
  );
  expect(total).toBeGreaterThan(30);
});

test("a missed door that stays open is played late, but not for a draw that has run", async () => {
  const { context, on, setClock, add, publish } = newCalendar();
  add({ roundId: "door1", ...DAILY_DRAW });
  saveDoors(...on, { doors: [], missed: "stay-open" });
  const url = await publish();
  setClock("2027-03-26T10:00:00Z");
  await player(url, "ana").open(1);
  setClock("2027-03-27T10:00:00Z");
  await runDueJobs(context);
  expect(statesOn(await pageAt(url))).toBe("late today locked locked locked");
  const words = await player(url, "ben").open(1);
  expect(words).toContain("Back to the calendar");
  expect(words).not.toContain("You are in the draw");
});

test("a door says that its prize was not won, and holds out none that is gone", async () => {
  const { context, owner, id, setClock, fill, add, publish } = newCalendar();
  fill(1, { text: "Good morning." });
  add(
    { name: "Mug", roundId: "door1", quantity: 1, odds: "other", otherOdds: "1" },
    { name: "Mug", roundId: "door2", odds: "other", otherOdds: "1 in 1000000" },
    { name: "Trip", drawType: "draw" },
  );
  const url = await publish();
  setClock("2027-03-26T10:00:00Z");
  expect(await player(url, "ana").open(1)).toMatch(/You won! +Mug/);
  const ben = player(url, "ben");
  expect(await ben.open(1)).not.toContain("Mug");
  setClock("2027-03-27T10:00:00Z");
  expect(await ben.open(2)).toContain("You have not won “Mug” this time, but you can still win “Trip”.");
  const [rows] = exportAccounts(context, owner, id).batches;
  expect(rows.map(([name]) => name)).toEqual(["Mug, door 1", "Mug, door 2", "Trip", "Total"]);
});

test("an unfinished game is offered on its day, and today's door on the next", async () => {
  const { setClock, fill, add, publish } = newCalendar();
  fill(2, { gameId: "memory" });
  add({ name: "Trip", drawType: "draw" });
  const ana = player(await publish(), "ana");
  setClock("2027-03-26T10:00:00Z");
  await ana.open(1);
  setClock("2027-03-27T10:00:00Z");
  await follow(ana.page, { round: "door2", after: "1" });
  expect(await pageAt(ana.page)).toContain("Go on with your game");
  setClock("2027-03-28T10:00:00Z");
  expect(await pageAt(ana.page)).toContain("Open door 3");
});

test.each(["prize-draw", "scratch-card"])(
  "beside a final draw, a door with %s says what became of its own",
  async (gameId) => {
    const { context, on, rows, setClock, fill, add, publish } = newCalendar();
    fill(1, { gameId, text: "Good morning." });
    add({ name: "Cake", roundId: "door1", ...DAILY_DRAW }, { name: "Trip", drawType: "draw" });
    saveDoors(...on, { doors: [], missed: "stay-open" });
    const url = await publish();
    setClock("2027-03-26T10:00:00Z");
    for (const name of ["ana", "ben"]) expect(await player(url, name).open(1)).not.toContain("closed on");
    setClock("2027-03-27T10:00:00Z");
    await runDueJobs(context);
    const closed = "The draw for “Cake” closed on 26 March 2027 at 23:59 CET";
    expect(await player(url, "cem").open(1)).toContain(`${closed}, before you opened this door.`);
    const [lost, won] = rows(`select plays.token from plays left join awards on play_id = plays.id
      order by plays.id > 2, awards.id`);
    expect(await pageAt(`${url}/play/${lost.token}`)).toContain(`${closed}. Your ticket has not won it.`);
    expect(await pageAt(`${url}/play/${won.token}`)).not.toContain(closed);
  },
);

test("a door that held no chance of its own does not tell a final draw's winner of a loss", async () => {
  const { context, rows, setClock, add, publish } = newCalendar();
  add({ name: "Hamper", drawType: "draw", leastPlays: 2 });
  const url = await publish();
  const ana = player(url, "ana");
  for (const door of [1, 2]) {
    setClock(`2027-03-${25 + door}T10:00:00Z`);
    await ana.open(door);
  }
  setClock("2027-03-31T10:00:00Z");
  await runDueJobs(context);
  const [first, second] = await Promise.all(
    rows("select token from plays order by id").map(({ token }) => pageAt(`${url}/play/${token}`)),
  );
  expect(first).toContain(WORDS.en.result.thanks);
  expect(first).not.toContain(WORDS.en.result.noWin);
  expect(second).toContain("You won!");
});

test("a door's result names its own draw and the final one, and the own page leads to both", async () => {
  const { context, setClock, add, publish } = newCalendar();
  add({ name: "Cake", roundId: "door1", ...DAILY_DRAW }, { name: "Trip", drawType: "draw" });
  const url = await publish();
  const ana = player(url, "ana");
  setClock("2027-03-26T10:00:00Z");
  expect(await ana.open(1)).toContain(
    "The draw for “Cake” is on 26 March 2027 at 23:59 CET. The draw for “Trip” is on 30 March 2027 at 23:59 CEST.",
  );
  setClock("2027-03-31T10:00:00Z");
  await runDueJobs(context);
  const [, path] = /href="([^"]*)">Check the draw</.exec(await pageAt(ana.page));
  expect(new URL(path, url).href).toBe(`${url}/draws`);
});
