import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gameFigures } from "~/domain/analytics/client-report/game-figures.server";
import { gameStatistics } from "~/domain/analytics/game-statistics.server";
import { ALL_TIME } from "~/domain/analytics/read-totals.server";
import { WORDS } from "~/domain/basics/languages/words";
import { getCalendar } from "~/domain/builder/calendar/change-calendar.server";
import { copyDoor } from "~/domain/builder/calendar/copy-door.server";
import { describeDoors, emptyDoorsWarning } from "~/domain/builder/calendar/describe-doors.server";
import { removeDoor, saveDoor, saveDoors, setDoorDates } from "~/domain/builder/calendar/edit-doors.server";
import { copyCampaign } from "~/domain/builder/copy-campaign.server";
import { openClientLink } from "~/domain/builder/editor/edit-page.server";
import { saveSection } from "~/domain/builder/editor/edit-sections.server";
import { forRepeats, withoutRepeats } from "~/domain/builder/editor/repeated-texts";
import {
  offerLanguages,
  saveTranslation,
  textsToTranslate,
} from "~/domain/builder/editor/translations.server";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { saveStep } from "~/domain/builder/wizard/drafts.server";
import { finishDraft } from "~/domain/builder/wizard/finish-draft.server";
import { doorCopySchema, doorSchema } from "~/domain/campaigns/calendar/door-schema";
import { nameDoors } from "~/domain/campaigns/calendar/doors";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { TEMPLATES } from "~/domain/campaigns/choices";
import { setFairLink } from "~/domain/campaigns/fair-links.server";
import { contentTexts } from "~/domain/campaigns/own-texts";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { formOf } from "~/domain/prizes/catalogue/prize-schema";
import { addPrizes } from "~/domain/prizes/catalogue/save-prize.server";
import { readRecord, verifyDraw } from "~/domain/prizes/draws/verify-draw";
import { exportAccounts } from "~/domain/prizes/handover/prize-accounts.server";
import { exportPrizes } from "~/domain/prizes/import-export/export-prizes.server";
import { importPrizes, previewPrizes } from "~/domain/prizes/import-export/import-prizes.server";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { GAMES } from "~/games/rules";
import { inBlocks } from "~/play/calendar/door-layout";
import { loadRehearsal } from "~/screens/prizes/rehearsal.server";
import { file } from "../support/lists";
import { addCampaign, addDraft, prize } from "../support/seed";
import { pageAt, post, wordsOf } from "../support/visitor";
import { newWorld } from "../support/world";

/** A draft with doors from 26 to 30 March. In Zurich, summer time begins on the 28th, at door 3. */
function newCalendar(details = {}, world = newWorld({ at: "2027-03-20T10:00:00Z" })) {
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

const DAILY_DRAW = { drawType: "draw", drawTime: "after-door", quantity: 1 };
const statesOn = (html) => [...html.matchAll(/class="door \w+ (\w+)"/g)].map(([, state]) => state).join(" ");
const follow = async (url, fields) => new URL((await post(url, fields)).headers.get("location"), url).href;

/** Someone who gives their details at their first door, and comes to the others by their own link. */
function player(url, name) {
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

test("a prize that stands behind several doors is translated once", () => {
  const { context, on, stored, add } = newCalendar();
  add(...[1, 2, 3].map((door) => ({ name: "Mug", description: "Green.", roundId: `door${door}` })));
  offerLanguages(...on, { de: true });
  const texts = () => textsToTranslate(context, stored(), "de").filter(({ group }) => group === "Prizes");
  const asked = withoutRepeats(texts());
  expect(asked.map(({ text }) => text)).toEqual(["Mug", "Green."]);
  saveTranslation(...on, "de", forRepeats(texts(), { [asked[0].input]: "Becher" }));
  expect(texts().map(({ translation }) => translation)).toEqual(["Becher", "", "Becher", "", "Becher", ""]);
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

test("nothing of a later door reaches a browser, and a preview shows any day", async () => {
  const { context, on, rows, setClock, fill, add, publish, stored } = newCalendar();
  const message = {
    title: "Secret title",
    text: "Secret text",
    picture: "art:octopus",
    linkUrl: "secret.example",
  };
  fill(2, { ...message, gameId: "personality-quiz" });
  add(
    { name: "Secret prize", image: "art:gem-stone", roundId: "door2", ...DAILY_DRAW },
    { name: "Trip", drawType: "draw" },
  );
  saveSection(...on, { id: "all", kind: "prizes", place: "under", title: "", showsLeft: true });
  openClientLink(...on);
  const url = await publish();
  const [{ id: prizeId }] = rows("select id from prizes where round_id = 'door2'");
  const result = GAMES["personality-quiz"].results(stored().calendar.rounds[1].gameSettings)[0].id;
  const hidden = [`draws/${prizeId}`, `result/door2-${result}`];
  const SECRET = new RegExp(`secret|octopus|gem-stone|${prizeId}|"door2"`, "i");

  expect(await pageAt(url)).not.toMatch(SECRET);
  setClock("2027-03-26T22:59:00Z");
  const ana = player(url, "ana");
  await ana.open(1);
  const [{ token }] = rows("select token from plays");
  const paths = [
    "",
    "/terms",
    "/draws",
    "/days.ics",
    "/embed.json",
    `/play/${token}`,
    `/terms?play=${token}`,
    "?date=2027-03-27",
  ];
  for (const address of [...paths.map((path) => url + path), ana.page]) {
    const reply = await fetch(address);
    expect(reply.status, address).toBe(200);
    expect(await reply.text(), address).not.toMatch(SECRET);
  }
  for (const path of hidden) expect((await fetch(`${url}/${path}`)).status).toBe(404);

  const preview = new URL(`/shared/${stored().clientToken}?date=2027-03-27`, url).href;
  expect(statesOn(await pageAt(preview))).toBe("closed today locked locked locked");
  expect(await pageAt(await follow(preview, { round: "door2" }))).toContain("Secret title");

  setClock("2027-03-26T23:00:00Z");
  await runDueJobs(context);
  expect(wordsOf(await pageAt(`${url}/terms`))).toMatch(
    /5 doors, from 26 March to 30 March.*Secret prize.*Drawn on 27 March 2027 at 23:59 CET · Only behind door 2.*One ticket for each door opened/,
  );
  for (const path of hidden) expect((await fetch(`${url}/${path}`)).status).toBe(200);
});

describe("setting up the doors", () => {
  test("the wizard's calendar runs from 1 to 24 December unless dates were chosen", () => {
    const { context, owner } = newWorld();
    const daysOf = (dates) => {
      const draft = addDraft(context, owner);
      saveStep(context, owner, draft.id, "start", { ...draft.steps.start, ...dates });
      saveStep(context, owner, draft.id, "game", { gameId: "calendar" });
      const { rounds } = getCalendar(context, owner, finishDraft(context, owner, draft.id), "view").calendar;
      return [rounds.length, rounds[0].day];
    };
    expect(daysOf({ startDate: "2027-01-15T00:00", endDate: "2027-02-14T23:59" })).toEqual([
      24,
      "2027-12-01",
    ]);
    expect(daysOf({ startDate: "2027-11-20T00:00", endDate: "2027-12-31T23:59" })).toEqual([
      24,
      "2027-12-01",
    ]);
    expect(daysOf({ startDate: "2027-04-01T09:00", endDate: "2027-04-07T18:00" })).toEqual([7, "2027-04-01"]);
    expect(() => daysOf({ startDate: "2027-04-01T09:00", endDate: "2027-04-01T18:00" })).toThrow("two days");
  });

  test("a door is copied with its prizes and translations, once, and the empty ones are named", async () => {
    const { context, on, fill, add, prizes, stored, publish, setClock } = newCalendar();
    fill(1, { title: "Good morning", gameId: "memory" });
    add({ roundId: "door1", ...DAILY_DRAW, claimBy: "2027-04-05T12:00" });
    offerLanguages(...on, { en: true, de: true });
    const texts = textsToTranslate(context, stored(), "de");
    const typed = texts.map(({ id, input, translation }) => [
      input,
      id === "door.door1.title" ? "Guten Morgen" : translation,
    ]);
    saveTranslation(...on, "de", Object.fromEntries(typed));
    expect(emptyDoorsWarning(context, stored())).toMatch(/^Doors 2 to 5 are empty/);

    const what = doorCopySchema.parse({
      message: true,
      game: true,
      prizes: true,
      to: "chosen",
      doors: ["door4"],
    });
    for (const _ of [1, 2]) copyDoor(...on, "door1", what);
    expect(emptyDoorsWarning(context, stored())).toMatch(/^Doors 2, 3 and 5 are empty/);
    expect(prizes().map(({ roundId, drawDate, claimBy }) => [roundId, drawDate, claimBy])).toEqual([
      ["door1", "2027-03-26T23:59", "2027-04-05T12:00"],
      ["door4", "2027-03-29T23:59", "2027-04-08T12:00"],
    ]);
    const url = await publish();
    setClock("2027-03-29T10:00:00Z");
    expect(await pageAt(await follow(`${url}?lang=de`, { round: "door4" }))).toContain("Guten Morgen");
    expect(nameDoors([1, 2, 3, 5, 7, 8, 10, 11, 12, 13])).toBe("Doors 1 to 3, 5, 7, 8 and 10 to 13");
  });

  test("doors move with their draws and the period, until they have been opened", async () => {
    const { context, owner, on, fill, add, prizes, days, stored, publish, setClock } = newCalendar();
    add({ roundId: "door2", ...DAILY_DRAW });
    fill(3, { title: "Kept" });
    expect(() => setDoorDates(...on, { firstDay: "2027-11-28", count: 2, every: "week" })).toThrow(
      "Door 3 is not empty",
    );
    setDoorDates(...on, { firstDay: "2027-11-28", count: 4, every: "week" });
    expect(days()).toEqual(["2027-11-28", "2027-12-05", "2027-12-12", "2027-12-19"]);
    expect(prizes()[0].drawDate).toBe("2027-12-05T23:59");
    expect(stored().startsAt).toBe(Date.parse("2027-11-27T23:00:00Z"));

    const url = await publish();
    setClock("2027-11-28T10:00:00Z");
    await player(url, "ana").open(1);
    expect(() => fill(1, { gameId: "memory" })).toThrow("Door 1 has been opened");
    expect(() => fill(3, { day: "2027-12-05" })).toThrow("Door 2 and door 3 would be on the same day");
    expect(() => fill(3, { day: "2027-11-27" })).toThrow("a day that has passed");
    expect(() => removeDoor(...on, "door2")).toThrow("Door 2 has prizes");
    fill(2, { day: "2027-12-24" });
    expect(prizes()[0].drawDate).toBe("2027-12-24T23:59");
    expect(stored().endsAt).toBe(Date.parse("2027-12-24T22:59:00Z"));

    setClock("2028-01-10T10:00:00Z");
    const copy = getCalendar(context, owner, copyCampaign(...on), "view");
    expect(copy.calendar.rounds.map(({ day }) => day)).toEqual([
      "2028-11-28",
      "2028-12-12",
      "2028-12-19",
      "2028-12-24",
    ]);
    expect(formOf(currentPrizes(context, copy.id)[0], copy).drawDate).toBe("2028-12-24T23:59");
  });

  test.each([
    [{ roundId: "door9" }, "a door that this campaign does not have"],
    [{ roundId: "door2", availableFrom: "2027-03-28T00:00" }, "could never be won"],
    [
      { roundId: "door3", drawType: "draw", drawTime: "date", drawDate: "2027-03-27T12:00" },
      "before anyone can enter",
    ],
    [{ drawType: "draw", leastPlays: 6 }, "more doors than one person can have"],
    [{ drawType: "scores" }, "needs the door of that game"],
    [{ otherOdds: "1%" }, "101%"],
  ])("a prize with %o is refused", (terms, message) => {
    const { add } = newCalendar();
    add({ roundId: "door1" }, { roundId: "door2", otherOdds: "100%", availableUntil: "2027-03-27T12:00" });
    expect(() => add(terms)).toThrow(message);
  });

  test.each([
    ["Door", "3"],
    ["Türchen", "3."],
    ["Day", "Day 3"],
    ["Date", "2027-03-28"],
    ["Datum", "28.03.2027"],
    ["Datum", "So, 28.3."],
    ["Date", "3/28/2027"],
    ["Jour", "28 mars"],
  ])("a list of prizes names a door under %s as %s", async (header, cell) => {
    const { on, prizes } = newCalendar();
    await importPrizes(...on, file(`${header};Prize;Quantity\n${cell};Cake;2\n;Trip;1`));
    expect(prizes()).toMatchObject([
      { name: "Cake", roundId: "door3", drawType: "draw", drawDate: "2027-03-28T23:59" },
      { name: "Trip", roundId: "", drawTime: "after-end" },
    ]);
  });

  test("a list names its wrong doors, and an export comes back with doors and dates", async () => {
    const { on, prizes } = newCalendar();
    const { review } = await previewPrizes(
      ...on,
      file("Name,Quantity,Door\nA,1,6\nB,1,2027-04-01\nC,1,soon"),
    );
    expect(review.errors.map(({ message }) => message)).toEqual([
      expect.stringContaining("not one of the doors 1 to 5"),
      expect.stringContaining("not the day of a door"),
      expect.stringContaining("neither a door's number nor a date"),
    ]);
    await importPrizes(
      ...on,
      file("Name,Quantity,Door,From,Until,Least doors\nA,1,2,,,\nB,1,,27.3.2027,29.3.2027,2"),
    );
    expect(prizes()[1]).toMatchObject({
      availableFrom: "2027-03-27T00:00",
      availableUntil: "2027-03-29T23:59",
      leastPlays: 2,
    });
    const { header, batches } = exportPrizes(...on);
    const other = newCalendar();
    await importPrizes(...other.on, file([header, ...batches[0]].map((row) => row.join("\t")).join("\n")));
    expect(other.prizes()).toEqual(prizes());
  });

  test("outside a calendar, a date is a draw's, and a prize's own dates need clear headers", async () => {
    const { context, owner } = newWorld();
    const campaign = addCampaign(context, owner, { prizes: [], publish: false });
    const list = "Name,Quantity,Date,End date,Available from\nA,1,2027-02-01,2027-01-25,2027-01-20";
    const { prizes } = await previewPrizes(context, owner, campaign.id, file(list));
    expect(prizes).toMatchObject([{ drawDate: "2027-02-01T23:59", availableFrom: "2027-01-20T00:00" }]);
    expect(prizes[0].availableUntil).toBeUndefined();
  });

  test("a rehearsal goes door by door, with those who come back", async () => {
    const { context, owner, add, stored } = newCalendar();
    add(
      { roundId: "door2", quantity: 30 },
      { name: "Hamper", drawType: "draw", quantity: 20, leastPlays: 5 },
    );
    const { result } = await loadRehearsal(context, owner, stored(), "100", 25);
    expect(result.doors.slice(0, 2)).toMatchObject([
      { opened: 20, cameBack: 0, onTheSpot: 0 },
      { opened: 20, cameBack: 5, onTheSpot: 20, left: 10 },
    ]);
    expect(result.rows[1]).toMatchObject({ inDraw: 5, left: 15 });
  });
});

describe("the page", () => {
  test("any number of doors fills its blocks, and ends with a large one", () => {
    const CELLS = { small: 1, wide: 2, tall: 2, big: 4, whole: 8 };
    for (let count = 2; count <= 31; count++) {
      const numbers = Array.from({ length: count }, (_, number) => number);
      const blocks = inBlocks(numbers.map((number) => ({ number })));
      expect(blocks.flat().map(({ number }) => number)).toEqual(numbers);
      expect(blocks.length % 2).toBe(0);
      for (const block of blocks) expect(block.reduce((sum, { size }) => sum + CELLS[size], 0)).toBe(8);
      expect(CELLS[blocks.flat().at(-1).size]).toBeGreaterThanOrEqual(4);
    }
  });

  test("31 doors, and each game behind a door, weigh at most 14,000 bytes in every template", async () => {
    const { on, fill, add, publish, setClock } = newCalendar({ endDate: "2027-04-25T23:59" });
    const games = Object.keys(GAMES);
    for (const [i, gameId] of games.entries())
      fill(i + 1, { gameId, title: "A treat", text: "Have a go.", picture: "art:fox" });
    add({ name: "Trip", drawType: "draw" }, { odds: "10" });
    saveDoors(...on, { doors: [], missed: "stay-open" });
    const url = await publish();
    setClock("2027-04-25T10:00:00Z");
    const ana = player(url, "ana");
    await ana.open(31);
    for (let door = 1; door < 31; door++) await post(ana.page, { round: `door${door}`, after: String(door) });
    expect(statesOn(await pageAt(ana.page))).toBe(Array(31).fill("opened").join(" "));
    for (const [i, templateId] of Object.keys(TEMPLATES).entries()) {
      changeCampaign(...on, () => ({ templateId }));
      const pages = { calendar: url, own: ana.page };
      for (const [door, gameId] of games.entries()) {
        pages[gameId] = await follow(url, { round: `door${door + 1}` });
        await post(pages[gameId], { name: "Ben", email: `ben${i}.${door}@example.com`, terms: "on" });
      }
      for (const [name, address] of Object.entries(pages))
        expect
          .soft(gzipSync(await pageAt(address)).length, `${name} in ${templateId}`)
          .toBeLessThanOrEqual(14_000);
    }
  }, 60_000);
});
