import { describe, expect, test } from "vitest";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { fairPlayTerms } from "~/domain/leads/fair-play-terms";
import { FAIR_PLAY_WORDS } from "~/domain/leads/fair-play-words";
import { DAY } from "~/platform/clock";
import { follow, newCalendar } from "../support/calendar";
import { env, HOME, live, liveWithCodes, SCRIPT } from "../support/fair-play";
import { from, people, spinAll, throwAway } from "../support/scripted-entrant";
import { prize } from "../support/seed";
import { pageAt, post, wordsOf } from "../support/visitor";
import { newWorld } from "../support/world";

const RULE = "more than half of the limited prizes on offer";
const CONSOLATION = { name: "Voucher", drawType: "everyone", unlimited: true };
const withPrizes = (...prizes) => live({ prizes: prizes.map(prize) });
const given = ({ rows }) =>
  Object.fromEntries(
    rows("select prize_name, count(*) from awards where status = 'released' group by 1").map(Object.values),
  );

describe.each([
  [1, 1],
  [2, 1],
  [5, 2],
  [10, 5],
  [19, 9],
  [20, 10],
])("of a stock of %i", (quantity, share) => {
  test(`a script is given ${share}, and others get the rest`, async () => {
    const { url, awards, taken } = await withPrizes({ quantity });
    await spinAll(url, throwAway(quantity + 2), SCRIPT);
    expect([awards(), taken()]).toEqual([{ released: share }, share]);
    for (const [i, email] of people(quantity - share).entries())
      await spinAll(url, [email], from(`198.51.100.${i}`));
    expect(awards()).toEqual({ released: quantity });
  });

  test("visitors from many networks get all, and nobody is checked", async () => {
    const { url, awards, groups } = await withPrizes({ quantity });
    for (const [i, email] of people(quantity).entries()) await spinAll(url, [email], from(`198.51.100.${i}`));
    expect([awards(), groups()]).toEqual([{ released: quantity }, []]);
  });
});

test("a win past the share is told why it waits, and a release gives it", async () => {
  const { url, awards, groups, decide } = await withPrizes({ quantity: 5 });
  const plays = await spinAll(url, people(3), HOME);
  expect(await plays[2].words()).toMatch(/could not be reserved.*its share of a small stock/);
  expect(groups()).toMatchObject([{ signs: ["wins"], unreserved: 1 }]);
  await decide("released");
  await spinAll(url, ["late@example.com"], HOME);
  expect(awards()).toEqual({ released: 4 });
});

test("the share is of all limited prizes together, without those that are drawn or not yet on offer", async () => {
  const world = await withPrizes(
    { name: "Mug", quantity: 3, otherOdds: "2" },
    { name: "Cap", quantity: 4, otherOdds: "2" },
    { name: "Trip", quantity: 50, drawType: "draw" },
    { name: "Pen", quantity: 50, drawType: "moments", availableFrom: "2027-01-25T00:00" },
  );
  await spinAll(world.url, throwAway(30), SCRIPT);
  expect(world.awards().released).toBe(3);
  expect(world.taken()).toBeLessThan(7);
});

test("an unlimited consolation prize neither uses up the share nor waits for it", async () => {
  const world = await withPrizes({ quantity: 4, availableFrom: "2027-01-15T12:00" }, CONSOLATION);
  await spinAll(world.url, throwAway(4), SCRIPT);
  world.setClock("2027-01-15T12:00:00Z");
  await spinAll(world.url, throwAway(3, 4), SCRIPT);
  expect(given(world)).toEqual({ Voucher: 4, "Free coffee": 2 });
  for (const [i, email] of people(2).entries()) await spinAll(world.url, [email], from(`198.51.100.${i}`));
  await spinAll(world.url, throwAway(1, 7), SCRIPT);
  expect(given(world)).toEqual({ Voucher: 5, "Free coffee": 4 });
});

test.each([{ quantity: 1000 }, { unlimited: true }])(
  "a script gets half of each day's cap of %j",
  async (stock) => {
    const { url, awards, pass } = await withPrizes({ ...stock, dailyCap: 4 });
    await spinAll(url, throwAway(5), SCRIPT);
    expect(awards()).toEqual({ released: 2 });
    pass(DAY);
    await spinAll(url, throwAway(5, 5), SCRIPT);
    expect(awards()).toEqual({ released: 4 });
  },
);

test("a script that meets every winning moment, day after day, leaves half of them to others", async () => {
  const { url, awards, rows, setClock } = await withPrizes({ drawType: "moments", quantity: 6 });
  for (const [i, { at }] of rows("select at from moments order by at").entries()) {
    setClock(new Date(at).toISOString());
    await spinAll(url, throwAway(1, i), SCRIPT);
  }
  expect([awards(), rows("select id from moments").length]).toEqual([{ released: 3 }, 3]);
});

test.each([{ quantity: 500 }, { unlimited: true }])(
  "a file's six codes are the stock of %j",
  async (stock) => {
    const { url, awards } = await liveWithCodes(6, stock);
    await spinAll(url, throwAway(8), SCRIPT);
    expect(awards()).toEqual({ released: 3 });
    expect(await pageAt(`${url}/terms`)).toContain(RULE);
  },
);

test("in a calendar, the share is of what the door offers, and the first win is exempt only once", async () => {
  const calendar = newCalendar({}, newWorld({ env, at: "2027-03-20T10:00:00Z" }));
  calendar.add(
    ...[4, 1, 6].map((quantity, i) => ({ name: `Door ${i + 1}`, roundId: `door${i + 1}`, quantity })),
  );
  const url = await calendar.publish();
  for (const door of [1, 2, 3]) {
    calendar.setClock(`2027-03-${25 + door}T10:00:00Z`);
    for (const email of throwAway(5, 10 * door)) {
      const play = await follow(url, { round: `door${door}` }, SCRIPT);
      await post(play, { name: "Bot", email, terms: "on" }, SCRIPT);
    }
  }
  expect(given(calendar)).toEqual({ "Door 1": 2, "Door 3": 3 });
  expect(await pageAt(`${url}/terms`)).toContain(RULE);
});

test.each([
  [true, { roundId: "door5" }],
  [false, { drawType: "draw" }],
])("it is %s that a calendar's terms state the share from the start for %j", async (isStated, details) => {
  const calendar = newCalendar();
  calendar.add(details);
  expect((await pageAt(`${await calendar.publish()}/terms`)).includes(RULE)).toBe(isStated);
});

test.each([{}, from("::1")])("the server's own address has no share, only the limit: %j", async (headers) => {
  const { url, awards } = await withPrizes({ quantity: 12 });
  await spinAll(url, throwAway(12), headers);
  expect(awards()).toEqual({ released: 10 });
});

test.each([
  [true, [{ quantity: 2 }]],
  [true, [{ quantity: 100 }]],
  [true, [{ quantity: 100_000, dailyCap: 10 }]],
  [false, [{ quantity: 1 }, CONSOLATION]],
  [false, [{ quantity: 100_000, dailyCap: 1000 }]],
  [false, [{ unlimited: true }]],
  [false, [{ drawType: "draw" }]],
])("it is %s that the terms state the share for %j", async (isStated, prizes) => {
  const { url } = await withPrizes(...prizes);
  expect(wordsOf(await pageAt(`${url}/terms`)).includes(RULE)).toBe(isStated);
});

test("each language has its own words for the share, and a campaign without limits has none", async () => {
  const { context, campaign } = await withPrizes({ quantity: 5 });
  const content = currentContent(context, campaign);
  const stated = Object.keys(LANGUAGES).map((language) =>
    fairPlayTerms({ ...content, language }).find((term) => term === FAIR_PLAY_WORDS[language].terms.share),
  );
  expect(new Set(stated.filter(Boolean)).size).toBe(6);
  const { url, awards } = await live({ prizes: [prize()], rules: { networks: "event" } });
  await spinAll(url, people(5), HOME);
  expect(awards()).toEqual({ released: 5 });
  expect(await pageAt(`${url}/terms`)).not.toContain(RULE);
});
