// The way back into a game that was left.
import { expect, test } from "vitest";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { HOUR } from "~/platform/clock";
import { DRAW, finish, served } from "../support/draws";
import { campaignWithMail } from "../support/mail-world";
import { prize } from "../support/seed";
import { pageAt, startPlay, wordsAt } from "../support/visitor";

test("an unfinished game's link is mailed once to its own address, and the page tells a stranger nothing", async () => {
  const world = await campaignWithMail({
    gameId: "memory",
    prizes: [prize({ ...DRAW, drawType: "scores" })],
  });
  const [left, done] = [await startPlay(world.url), await startPlay(world.url)];
  await left.enter("ana@example.com");
  await done.enter("ben@example.com");
  await finish(world, done);

  for (const email of ["ana+other@example.com", "ben@example.com", "ana@example.com"]) {
    const reply = await (await startPlay(world.url)).enter(email);
    const html = await reply.text();
    expect([reply.status, reply.headers.get("set-cookie")]).toEqual([409, null]);
    expect(html).toContain("If that game was left unfinished, we e-mail its link");
    expect(html).not.toContain(new URL(left.url).pathname);
    await world.runJobsAfter();
  }
  expect(world.smtp.mails.map((mail) => mail.recipients[0])).toEqual(["ana@example.com"]);
  const [link] = world.linksIn(world.smtp.mails[0]);
  await left.words();
  expect((await fetch(link)).url).toBe(left.url);
  expect((await fetch(`${link}0`)).status).toBe(404);
});

/** A memory game that is left after these moves until its time has run out, and the link that leads back. */
async function leftForAnHour(moves) {
  const world = await campaignWithMail({
    gameId: "memory",
    prizes: [prize({ ...DRAW, drawType: "scores" })],
  });
  const play = await startPlay(world.url);
  await play.enter("ana@example.com");
  await play.words();
  for (const move of moves) await play.move(move);
  async function comeBack() {
    world.pass(HOUR);
    await (await startPlay(world.url)).enter("ana@example.com");
    await world.runJobsAfter();
  }
  await comeBack();
  return { world, play, comeBack, link: world.linksIn(world.smtp.mails[0])[0] };
}

test("a game whose time ran out before its first move is played afresh, and a mail scanner starts no clock", async () => {
  const { world, play, link } = await leftForAnHour([]);
  expect(await wordsAt(link)).toContain("your game starts afresh");
  world.pass(HOUR);
  expect(await pageAt(link)).toContain(`href="${new URL(play.url).pathname}"`);
  await finish(world, play);
  expect(await play.words()).toMatch(/Points.*Your score counts! +The best scores win on 1 February/);
});

test("a game is dealt anew only once, and not after a move", async () => {
  const idle = await leftForAnHour([]);
  await idle.play.words();
  await idle.comeBack();
  const moved = await leftForAnHour([{ turn: "0", card: "0" }]);
  for (const { link, play } of [idle, moved]) {
    expect(await wordsAt(link)).toContain("The clock ran on while the game was closed");
    expect(await play.words()).toContain("Time is up");
  }
});

test("a server without mail promises no link to an unfinished game", async () => {
  const { url, context, rows } = await served();
  await (await startPlay(url)).enter("ana@example.com");
  const reply = await (await startPlay(url)).enter("ana@example.com");
  expect(await reply.text()).toContain("your browser’s history");
  await runDueJobs(context);
  expect(rows("select id from jobs where kind = 'resume-mail'")).toEqual([]);
});
