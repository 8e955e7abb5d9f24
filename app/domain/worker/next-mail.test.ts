import { expect, test, vi } from "vitest";
import { enqueueJob, runHeldUpNow } from "~/domain/basics/jobs/enqueue-job.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { HOUR, MINUTE, SECOND } from "~/platform/clock";
import { MailError } from "~/platform/mail-error";
import { addCampaign, prize } from "../../../tests/support/seed";
import { newWorld } from "../../../tests/support/world";
import { runDueJobs } from "./job-runner.server";
import { takeJob } from "./run-job.server";

/** Campaigns in which everyone wins a prize that has no QR code, and a mail server that only counts. */
function newPost(env = {}) {
  const world = newWorld({ env: { MAIL_FROM: "games@example.com", ...env } });
  const relay = { tried: [], isDown: false };
  async function sendMail({ to }) {
    relay.tried.push(to.split("@")[0]);
    if (relay.isDown) throw new MailError("The mail server could not be reached.", "held");
  }
  const context = { ...world.context, sendMail };
  const slugs = {};
  async function win(...names) {
    for (const name of names) {
      const prizes = [prize({ drawType: "everyone", quantity: 1000 })];
      slugs[name[0]] ??= addCampaign(context, world.owner, { name: name[0], prizes }).slug;
      const stage = liveStage(context, slugs[name[0]]);
      await stage.enter(await stage.start(), { name, email: `${name}@example.com`, terms: true });
      world.pass(SECOND);
    }
  }
  async function sendAfter(wait) {
    world.pass(wait);
    // The owner would be told of these patterned addresses.
    context.db.$client.exec("delete from jobs where kind = 'find-suspects'");
    await runDueJobs(context);
    return relay.tried.splice(0);
  }
  return { ...world, context, relay, win, sendAfter };
}

const many = (letter, count) => Array.from({ length: count }, (_, i) => `${letter}${i + 1}`);

test("without a backlog mail keeps its order, and behind one a fresh win goes first and campaigns take turns", async () => {
  const { win, sendAfter, pass } = newPost();
  await win("a1", "a2", "a3");
  expect(await sendAfter(15 * SECOND)).toEqual(["a1", "a2", "a3"]);
  await win("a4", "a5", "a6", "a7", "b1", "b2");
  pass(HOUR);
  await win("a8");
  expect(await sendAfter(15 * SECOND)).toEqual(["a8", "b1", "a4", "b2", "a5", "a6", "a7"]);
});

test("a campaign that is busy in one lane keeps its turns in another, and an alarm passes the backlog", () => {
  const { context, owner, pass } = newPost();
  const ids = Object.fromEntries(["a", "b"].map((name) => [name, addCampaign(context, owner, { name }).id]));
  const queue = (kind, ...subjects) => {
    for (const subject of subjects) enqueueJob(context, { kind, subject, campaignId: ids[subject[0]] });
    pass(SECOND);
  };
  queue("new-winner-mail", ...many("a", 3), ...many("b", 3));
  queue("winner-mail", ...many("a", 5));
  queue("attention-mail", "alarm");
  const notices = Array.from({ length: 5 }, () => {
    takeJob(context, ["winner-mail"]);
    return takeJob(context, ["new-winner-mail", "attention-mail"]).subject;
  });
  expect(notices).toEqual(["alarm", "b1", "a1", "b2", "a2"]);
});

test("a backlog leaves a fifth of the hour's mail to new winners", async () => {
  const { win, sendAfter } = newPost({ MAIL_PER_HOUR: "10" });
  await win(...many("a", 20));
  expect(await sendAfter(HOUR)).toEqual(many("a", 8));
  await win("a21", "a22", "a23");
  expect((await sendAfter(15 * SECOND)).length).toBe(2);
  expect((await sendAfter(HOUR)).length).toBe(8);
  expect((await sendAfter(HOUR)).length).toBe(5);
});

test("a mail server that is down is tried with one mail at a time, and then gets them all", async () => {
  const { context, relay, win, sendAfter } = newPost();
  const alarm = vi.spyOn(context.log, "error").mockReturnValue(undefined);
  await win(...many("a", 30));
  relay.isDown = true;
  expect((await sendAfter(HOUR)).length).toBe(5);
  expect(await sendAfter(4 * SECOND)).toEqual([]);
  for (let minute = 0; minute < 10; minute++) expect((await sendAfter(MINUTE)).length).toBe(1);
  expect(alarm).toHaveBeenCalledOnce();
  relay.isDown = false;
  runHeldUpNow(context, undefined);
  expect(new Set([...(await sendAfter(0)), ...(await sendAfter(MINUTE))]).size).toBe(30);
});

test("finding the next mail reads an index, and sorts nothing", async () => {
  const { context, rows, win, sendAfter } = newPost();
  await win("a1");
  const prepare = vi.spyOn(context.db.$client, "prepare");
  await sendAfter(MINUTE);
  const queries = prepare.mock.calls
    .map(([text]) => text)
    .filter((text) => /"destination" is \?.*json_each/.test(text));
  const plans = queries.map((text) =>
    rows(`explain query plan ${text.replaceAll("?", "'1'")}`)
      .map(({ detail }) => detail)
      .join(),
  );
  expect(plans).toHaveLength(3);
  for (const plan of plans) expect(plan).toMatch(/^SEARCH jobs USING INDEX jobs_in_turn(?!.*TEMP B-TREE)/);
});
