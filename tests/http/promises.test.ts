// Pages and mail promise only what a play can still win, and keep showing what it has won.
import { expect, test } from "vitest";
import { updateLeadForm } from "~/domain/builder/editor/edit-page.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { BLANK_FORM } from "~/domain/campaigns/form-rows";
import { awardById } from "~/domain/leads/follow-leads.server";
import { listLeads } from "~/domain/leads/list-leads.server";
import { updateEntryRules } from "~/domain/leads/update-entry-rules.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { playThrough } from "~/domain/plays/play-through";
import { listWinners } from "~/domain/prizes/awards/list-winners.server";
import { revokeAward } from "~/domain/prizes/awards/manage-awards.server";
import { updatePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { HOUR } from "~/platform/clock";
import { DRAW, DRAW_DUE, finish, served } from "../support/draws";
import { campaignWithMail, rulesForm } from "../support/mail-world";
import { prize } from "../support/seed";
import { enterAndSpin, pageAt, post, startPlay, wordsAt } from "../support/visitor";

const JUST_BEFORE = "2027-02-01T11:00:30Z";
const TOO_LATE = /The draw closed on 1 February 2027 at 12:00.*came too late/;
const IN_DRAW = /in the draw|Your ticket|Your entry ID/i;

function edit({ context, owner, campaign, rows }, terms) {
  updatePrize(context, owner, campaign.id, rows("select id from prizes")[0].id, prize(terms));
}

test("a play that starts before the draw's minute and is entered after it is told that it came too late", async () => {
  const { url, setClock, runAt } = await served({ entrants: 1 });
  setClock(JUST_BEFORE);
  const play = await startPlay(url);
  expect(await play.words()).toContain("if you win");
  await runAt();
  expect(await play.words()).toContain("No prize is left to win");
  await play.enter("ana@example.com");
  await play.move();
  expect(await play.words()).toMatch(TOO_LATE);
  expect(await play.words()).not.toMatch(IN_DRAW);
});

test("a draw date that passes with no tickets takes its prize off the cached landing page", async () => {
  const { url, runAt } = await served();
  expect(await wordsAt(url)).toContain("Free coffee");
  await runAt();
  expect(await pageAt(url)).not.toContain("Free coffee");
  expect(await wordsAt(url)).toContain("No prize is left to win");
  expect(await (await enterAndSpin(url, "ana@example.com")).words()).toMatch(TOO_LATE);
});

test("a game that is finished after the best scores were taken is not in their draw", async () => {
  const world = await served({ gameId: "memory", terms: { drawType: "scores" } });
  world.setClock(JUST_BEFORE);
  const play = await startPlay(world.url);
  await play.enter("ana@example.com");
  await world.runAt();
  await finish(world, play);
  expect(await play.words()).toMatch(/Points.*came too late/);
  expect(await play.words()).not.toMatch(IN_DRAW);
});

test("nothing that is said of the best scores speaks of a draw or a ticket", async () => {
  const world = await served({ gameId: "memory", terms: { drawType: "scores", quantity: 1 } });
  const plays = [await startPlay(world.url), await startPlay(world.url)];
  for (const [i, play] of plays.entries()) {
    await play.enter(`p${i}@example.com`);
    await finish(world, play);
  }
  const pages = [world.url, `${world.url}/draws`, `${world.url}/draws/${world.prizeId}?ticket=none`];
  const read = async () =>
    (await Promise.all([...pages, ...plays.map(({ url }) => url)].map(wordsAt)))
      .join(" ")
      .replace(/playfair verify-draw \S+/, "");
  const before = await read();
  await world.runAt();
  const after = await read();
  expect(before).toMatch(/Closing date.*Your entry ID.*Check the results/s);
  expect(after).toMatch(/Decided on.*The ranking closed on 1 February.*Your score has not won/s);
  expect(before + after).not.toMatch(/\b(draw[sn]?|tickets?)\b/i);
  const winners = listWinners(world.context, world.owner, world.campaign.id, { page: 1, search: "" });
  expect(winners.rows).toMatchObject([{ isByScore: true, drawRank: 1 }]);
});

test("a result page follows the draw's date, and then shows the win or that there was none", async () => {
  const world = await served({ terms: DRAW });
  const plays = [
    await enterAndSpin(world.url, "a@example.com"),
    await enterAndSpin(world.url, "b@example.com"),
  ];
  const later = { ...DRAW, drawDate: "2027-02-03T12:00" };
  edit(world, later);
  expect(await plays[0].words()).toMatch(/The draw is on 3 February.*Keep this page’s address/);

  await world.runAt("2027-02-03T11:01:00Z");
  edit(world, { ...later, validUntil: "2027-05-01T12:00" });
  const [{ lead_id, code }] = world.awards();
  const [winner, loser] = lead_id === 1 ? plays : plays.toReversed();
  expect(await winner.words()).toMatch(new RegExp(`You won!.*${code}.*Valid until 1 May 2027`));
  expect(await loser.words()).toMatch(/The draw closed on 3 February.*Your ticket has not won/);
  expect(await loser.words()).not.toContain(code);
});

test("a win on the spot shows today's validity", async () => {
  const world = await served({ terms: { drawType: "odds", validUntil: "2027-04-01T12:00" } });
  const play = await enterAndSpin(world.url, "ana@example.com");
  edit(world, { validUntil: "2027-06-01T12:00" });
  world.setClock("2027-05-01T12:00:00Z");
  expect(await play.words()).toMatch(/You won!.*Valid until 1 June 2027/);
});

test("an address that is confirmed after the draw is not told that its entry counts", async () => {
  const world = await campaignWithMail({ rules: { confirmsAddress: true }, prizes: [prize(DRAW)] });
  world.setClock("2027-02-01T10:00:00Z");
  await enterAndSpin(world.url, "ana@example.com");
  await world.runJobsAfter();
  expect(world.smtp.mails[0].text).toContain("confirm by 1 February 2027 at 12:00");
  const [link] = world.linksIn(world.smtp.mails[0]);
  world.setClock(DRAW_DUE);
  expect(await wordsAt(link)).toContain("this entry is not in it");
  await post(link);
  expect(await wordsAt(link)).toContain("your entry is not in the draw");
  expect(await wordsAt(link)).not.toContain("Your entry counts");
});

test("the form after a game invites to no chance that its player does not have", async () => {
  const terms = { drawType: "odds", quantity: 1, requirement: "finish" };
  const world = await served({ gameId: "memory", terms });
  updateLeadForm(world.context, world.owner, world.campaign.id, {
    ...BLANK_FORM,
    position: "after",
    showsLeaderboard: false,
    fields: [],
  });
  const slow = await startPlay(world.url);
  await slow.words();
  world.pass(HOUR);
  expect(await slow.words()).toContain("This result wins no prize");

  const [first, second] = [await startPlay(world.url), await startPlay(world.url)];
  for (const play of [first, second]) {
    const stage = liveStage(world.context, world.campaign.slug);
    const player = { random: world.context.random, think: () => world.pass(1000) };
    await playThrough(stage, play.url.split("/").at(-1), player, "form");
  }
  expect(await second.words()).toContain("Enter for your chance");
  await first.enter("ana@example.com");
  expect(await second.words()).toContain("No prize is left to win");
  expect(await second.words()).not.toContain("Enter for your chance");
});

test("an award keeps what was won, in its winner's language, when the prize is edited", async () => {
  const world = await campaignWithMail({ prizes: [prize({ uniqueId: "SKU-1" })] });
  const { context, owner, campaign, url, rows, smtp } = world;
  const id = `prize.${rows("select id from prizes")[0].id}.name`;
  const translate = (text, from) =>
    changeCampaign(context, owner, campaign.id, () => ({
      languages: ["de"],
      translations: { de: { [id]: { text, from } } },
    }));
  translate("Gratiskaffee", "Free coffee");
  const play = await enterAndSpin(`${url}?lang=de`, "ana@example.com");
  edit(world, { name: "Free tea", description: "One cup.", uniqueId: "SKU-2" });
  translate("Gratistee", "Free tea");
  await world.runJobsAfter();

  const [{ token }] = rows("select token from awards");
  for (const text of [await play.words(), await wordsAt(`${url}/win/${token}`), smtp.mails[0].text])
    expect(text).toMatch(/Gratiskaffee\s+Any size/);
  expect(await wordsAt(`${url}/redeem/${token}`)).toContain("Free coffee Any size");
  const query = { page: 1, search: "", waitingOnly: false };
  expect(listWinners(context, owner, campaign.id, query).rows[0].prize).toBe("Free coffee");
  expect(awardById(context, owner, campaign.id, 1).award.prizeUniqueId).toBe("SKU-1");
  const found = (search) => listLeads(context, owner, campaign.id, { page: 1, q: search }).rows;
  expect(JSON.stringify(found("coffee"))).toContain("Free coffee");
  expect(found("tea")).toEqual([]);
});

test("a draw's page and its alternates keep the prize that was drawn", async () => {
  const world = await served({ entrants: 2, terms: DRAW });
  await world.runAt();
  edit(world, { ...DRAW, name: "Free tea" });
  revokeAward(world.context, world.owner, world.campaign.id, 1, "declined");
  expect(world.awards().map((award) => award.prize_name)).toEqual(["Free coffee", "Free coffee"]);
  expect(await wordsAt(`${world.url}/draws/${world.prizeId}`)).toContain("Drawn Free coffee");
});

test("the winner's mail says how to claim a prize that needs it", async () => {
  const world = await campaignWithMail({ prizes: [prize({ claimBy: "2027-03-01T12:00" })] });
  await enterAndSpin(world.url, "ana@example.com");
  await world.runJobsAfter();
  const [mail] = world.smtp.mails;
  expect(mail.text).toMatch(/Claim it by 1 March.*\n.*press “Claim your prize” on that page/);
  expect(await wordsAt(world.linksIn(mail).at(-1))).toContain("Claim your prize");
});

test.each([
  ["a prize for best scores", { terms: { drawType: "scores" } }, true],
  ["a draw that asks for a finish", { terms: { requirement: "finish" } }, true],
  ["a leaderboard", { leadForm: { showsLeaderboard: true } }, true],
  ["a draw for all", {}, false],
])("with %s, a game that was too fast is told so if that costs it anything", async (_, details, costs) => {
  const world = await served({ gameId: "trivia", ...details });
  const [fast, fair] = [await startPlay(world.url), await startPlay(world.url)];
  await finish({ ...world, pass() {} }, fast, { name: "Ana", email: "fast@example.com", terms: true });
  await finish(world, fair, { name: "Ben", email: "fair@example.com", terms: true });
  expect((await fast.words()).includes("This game was finished too fast to count.")).toBe(costs);
  expect(await fair.words()).not.toContain("too fast");
});

test("an entry in draws on several dates is told each date with its prize, up to three", async () => {
  const on = (name, day) => prize({ ...DRAW, name, drawDate: `2027-02-0${day}T12:00` });
  const prizes = [on("Tea", 1), on("Jam", 1), on("Hat", 2), on("Bag", 3), on("Pen", 4), on("Car", 5)];
  const world = await served({ prizes });
  const play = await enterAndSpin(world.url, "ana@example.com");
  expect(await play.words()).toContain(
    [
      "The draw for “Tea” and one more prize is on 1 February 2027 at 12:00 CET.",
      "The draw for “Hat” is on 2 February 2027 at 12:00 CET.",
      "The draw for “Bag” is on 3 February 2027 at 12:00 CET.",
      "More follow until 5 February 2027 at 12:00 CET. Keep this page’s address",
    ].join(" "),
  );
  await world.runAt("2027-02-04T12:00:00Z");
  expect(await play.words()).toContain("The draw is on 5 February 2027 at 12:00 CET.");
});

test("a returning player's page does not count a score that was too fast, and leads to the results", async () => {
  const world = await served({ gameId: "trivia", terms: { drawType: "scores" } });
  const rules = rulesForm({ limit: "returning", plays: 3, per: "campaign" });
  updateEntryRules(world.context, world.owner, world.campaign.id, rules);
  const play = await startPlay(world.url);
  await play.enter("ana@example.com");
  await finish({ ...world, pass() {} }, play);
  await world.runAt();
  const own = await wordsAt(new URL(/href="([^"]*\/me\/[^"]*)"/.exec(await play.html())[1], world.url));
  expect(own).toMatch(/Play 1 15 January · Score: \d+ · Too fast to count Check the results/);
});
