import { expect, test } from "vitest";
import { obstacleToResuming, pauseAll } from "~/domain/builder/publish-campaign.server";
import { campaignById } from "~/domain/campaigns/get-campaign.server";
import { runningState, summarize } from "~/domain/campaigns/list-campaigns.server";
import { addUsage } from "~/domain/companies/billing/add-usage.server";
import { pauseIntegration } from "~/domain/integrations/manage-integration.server";
import { afterRevoking } from "~/domain/prizes/awards/after-revoking.server";
import { revokeAward } from "~/domain/prizes/awards/manage-awards.server";
import { runJob, takeJob } from "~/domain/worker/run-job.server";
import { DAY, HOUR, MINUTE } from "~/platform/clock";
import { liveWorld } from "../../../../tests/support/billing-world";
import { newDraw } from "../../../../tests/support/draws";
import { connectedWorld } from "../../../../tests/support/integrations";
import { campaignWithMail } from "../../../../tests/support/mail-world";
import { addCampaign, addClient, addMember, prize } from "../../../../tests/support/seed";
import { startSmtp } from "../../../../tests/support/smtp";
import { enterAndSpin } from "../../../../tests/support/visitor";
import { newWorld } from "../../../../tests/support/world";
import { concernsOf } from "./attention.server";

const concerns = ({ context, campaign }, reader) =>
  concernsOf(context, campaignById(context, campaign.id), reader).map(
    ({ level, text }) => `${level}: ${text}`,
  );

test("a used-up plan closes the campaign, and a client's member is not told why", async () => {
  const world = await liveWorld();
  const { context, owner } = world;
  expect(concerns(world, owner)).toEqual([]);
  addUsage(context, owner.companyId, { clicks: 1000 });
  expect(concerns(world, owner)).toEqual([
    "closed: This campaign takes no new visitors. This month's clicks are used up.",
  ]);
  const client = addMember(context, owner, { type: "company", clientId: addClient(context, owner) });
  expect(concerns(world, client)).toEqual(["closed: This campaign takes no new visitors."]);
});

test("failing winner mail is a concern until its prize has ended, and the owner is mailed once a day at most", async () => {
  const world = await campaignWithMail();
  const { context, owner, campaign, smtp, url, runJobsAfter, pass } = world;
  async function refuse(address, code) {
    await enterAndSpin(url, address);
    smtp.refuseWith = code;
    pass(MINUTE);
    await runJob(context, takeJob(context, ["winner-mail"]));
    smtp.refuseWith = undefined;
  }
  await refuse("ana@example.com", 451);
  expect(concerns(world)).toEqual([expect.stringMatching(/^stopped: 1 winner e-mail is held up.*451/)]);
  await runJobsAfter();
  expect(concerns(world)).toEqual([]);

  for (const address of ["ben@example.com", "eva@example.com"]) {
    await refuse(address, 550);
    await runJobsAfter(HOUR);
  }
  expect(concerns(world)).toEqual([
    expect.stringMatching(/^stopped: 2 winner e-mails could not be sent.*550/),
  ]);
  expect(smtp.to(owner.email).map(({ subject }) => subject)).toEqual(["Spring wheel needs your attention"]);
  pass(DAY);
  await refuse("tim@example.com", 550);
  await runJobsAfter();
  expect(smtp.to(owner.email)).toHaveLength(2);
  for (const id of [2, 3, 4]) revokeAward(context, owner, campaign.id, id, "unreachable");
  expect(concerns(world)).toEqual([]);
});

test("mail that only waits for its turn is not called held up", async () => {
  const world = await campaignWithMail();
  const { context, smtp, url, pass } = world;
  for (const address of ["ana@example.com", "ben@example.com"]) await enterAndSpin(url, address);
  smtp.refuseWith = 451;
  pass(MINUTE);
  await runJob(context, takeJob(context, ["winner-mail"]));
  expect(concerns(world)).toEqual([
    expect.stringContaining("1 winner e-mail is held up, with 1 more in the queue."),
  ]);
});

test("without SMTP, a campaign with a winner is not doing fine", async () => {
  const world = await connectedWorld();
  expect(concerns(world)).toEqual([]);
  await world.enter();
  expect(concerns(world)).toEqual([expect.stringMatching(/^stopped: Winners get no mail/)]);
});

test("a stopped integration is a concern, of which the owner is mailed once, and a paused one is none", async () => {
  const smtp = await startSmtp();
  const world = await connectedWorld({ env: { SMTP_URL: smtp.url } });
  const { services, connect, enter, runAfter, owner, on } = world;
  const id = await connect("webhook");
  services.endpoint.answer = () => ({ status: 410 });
  for (const address of ["ana@example.com", "ben@example.com"]) {
    await enter(address);
    for (const wait of [0, 2 * MINUTE, DAY]) await runAfter(wait);
  }
  await smtp.stop();
  expect(concerns(world)).toEqual([expect.stringMatching(/^stopped: The integration "Webhook" has stopped/)]);
  expect(smtp.to(owner.email).map(({ text }) => text)).toEqual([
    expect.stringContaining('"Webhook" has stopped'),
  ]);
  pauseIntegration(...on, id);
  expect(concerns(world)).toEqual([]);
});

test("one sold-out prize is a note, and the last is a fault that pausing warns of", async () => {
  const prizes = [prize({ quantity: 1 }), prize({ name: "Sticker", drawType: "everyone", quantity: 1 })];
  const world = await campaignWithMail({ prizes });
  const obstacle = () => obstacleToResuming(world.context, campaignById(world.context, world.campaign.id));
  await enterAndSpin(world.url, "ana@example.com");
  expect(concerns(world)).toEqual(["note: Sold out, and no longer in the game: Free coffee."]);
  expect(obstacle()).toBeUndefined();
  await enterAndSpin(world.url, "ben@example.com");
  expect(concerns(world)).toEqual([expect.stringMatching(/^stopped: .* There is nothing left to win.$/)]);
  expect(obstacle()).toContain("Every prize has been won");
});

test("pausing all takes the scheduled ones only if asked to", () => {
  const { context, owner } = newWorld();
  addCampaign(context, owner);
  addCampaign(context, owner, { startDate: "2027-02-01T00:00" });
  expect(pauseAll(context, owner)).toBe(1);
  expect(runningState(context, owner).scheduled).toHaveLength(1);
  expect(pauseAll(context, owner, {}, true)).toBe(1);
  expect(runningState(context, owner).scheduled).toHaveLength(0);
});

test("the last day is the day of the end in the campaign's zone, and not the evening before", () => {
  const { context, owner, setClock } = newWorld();
  const campaign = addCampaign(context, owner, { endDate: "2027-02-01T12:00" });
  setClock("2027-01-31T22:59:00Z");
  expect(summarize(context, campaign).daysLeft).toBe(1);
  setClock("2027-01-31T23:00:00Z");
  expect(summarize(context, campaign).daysLeft).toBe(0);
});

test("revoking promises an alternate only while there is one", async () => {
  const { context, owner, campaign, runAt } = await newDraw({ entrants: 3 });
  await runAt();
  expect(afterRevoking(context, owner, campaign.id, 1)).toContain("passes to the next alternate");
  revokeAward(context, owner, campaign.id, 1, "declined");
  expect(afterRevoking(context, owner, campaign.id, 2)).toContain("no alternate left");
});
