import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { saveDoors } from "~/domain/builder/calendar/edit-doors.server";
import { openClientLink } from "~/domain/builder/editor/edit-page.server";
import { saveSection } from "~/domain/builder/editor/edit-sections.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { TEMPLATES } from "~/domain/campaigns/choices";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { GAMES } from "~/games/rules";
import { inBlocks } from "~/play/calendar/door-layout";
import { DAILY_DRAW, follow, newCalendar, player, statesOn } from "../support/calendar";
import { pageAt, post, wordsOf } from "../support/visitor";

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
