import { expect, onTestFinished, test, vi } from "vitest";
import { startJobRunner } from "~/domain/worker/job-runner.server";
import { runJob, takeJob } from "~/domain/worker/run-job.server";
import { MINUTE } from "~/platform/clock";
import { waitForLock } from "~db/group-commit";
import { MAILCHIMP_KEY } from "../../../tests/fakes/mailchimp";
import { keysFor } from "../../../tests/support/connect";
import { connectedWorld } from "../../../tests/support/integrations";
import { addCampaign, addClient, addMember, addOwner, prize } from "../../../tests/support/seed";
import { getOptions, saveOptions } from "./choose-options.server";
import { changeKeys, setKey } from "./connect.server";
import { keysSchema, optionsSchema } from "./integration-schema";
import { sendExistingLeads } from "./mailing-lists/send-existing.server";
import {
  pauseIntegration,
  removeIntegration,
  resumeIntegration,
  retryDeliveries,
} from "./manage-integration.server";

const keys = (form) => keysSchema.parse(form);

test("keys are stored encrypted, open only in their own row, and go with their last use", async () => {
  const { context, on, add, dump, services, rows } = await connectedWorld();
  const providers = ["mailchimp", "onesignal", "slack", "webhook"];
  const ids = [];
  for (const provider of providers) ids.push(await add(provider));
  const known = dump() + JSON.stringify(await Promise.all(ids.map((id) => getOptions(...on, id))));
  for (const { appId: _, ...secrets } of providers.map((provider) => keysFor(services, provider)))
    for (const secret of Object.values(secrets)) expect(known).not.toContain(secret.slice(-10));

  context.db.$client.exec(
    "update connections set secrets = (select secrets from connections where provider = 'slack')",
  );
  expect((await getOptions(...on, ids[0])).problem).toContain("Enter them again");
  await setKey(...on, "mailchimp", MAILCHIMP_KEY);
  expect((await getOptions(...on, ids[0])).targets).toHaveLength(2);
  for (const id of ids) removeIntegration(...on, id);
  expect(rows("select * from connections")).toEqual([]);
});

test("keys of the wrong form are sent nowhere", async () => {
  const { add, services } = await connectedWorld();
  for (const [provider, field, value] of [
    ["mailchimp", "apiKey", `${"k".repeat(32)}-us14.example/`],
    ["mailchimp", "apiKey", ""],
    ["onesignal", "appId", "../players"],
    ["onesignal", "apiKey", "ключ-which-no-header-takes"],
    ["slack", "webhookUrl", `${services.url}/endpoint`],
    ["webhook", "webhookUrl", "ftp://127.0.0.1/"],
    ["webhook", "webhookUrl", services.url.replace("//", "//100%@")],
    ["webhook", "signingSecret", "whsec_c2hvcnQ="],
  ]) {
    await expect(add(provider, { [field]: value }), value).rejects.toMatchObject({ field });
  }
  expect(services.requests).toEqual([]);
});

test("a connection is reused within the member's scope, and changed only by who has all its campaigns", async () => {
  const { context, owner, add, rows } = await connectedWorld();
  const clientId = addClient(context, owner);
  const [first, second] = [1, 2].map(() => addCampaign(context, owner, { clientId }).id);
  const member = addMember(context, owner, { type: "company", clientId });
  const third = addCampaign(context, owner, { clientId }).id;
  const ofSecond = addMember(context, owner, { type: "campaign", campaignId: second });
  await add("webhook", {}, owner, first);
  const [{ id: connectionId }] = rows("select id from connections");
  const stranger = addOwner(context);
  for (const [actor, campaignId] of [
    [ofSecond, second],
    [stranger, addCampaign(context, stranger).id],
  ])
    await expect(add("webhook", { connectionId }, actor, campaignId)).rejects.toMatchObject({
      field: "connectionId",
    });

  const id = await add("webhook", { connectionId }, member, second);
  expect(rows("select id from connections")).toHaveLength(1);
  await expect(changeKeys(context, ofSecond, second, id, keys({ name: "Mine" }))).rejects.toMatchObject({
    status: 403,
  });
  await changeKeys(context, member, second, id, keys({ name: "Ours" }));
  expect(() => removeIntegration(context, member, third, id)).toThrow("does not exist");
});

test("a member barred from personal data can stop leads from leaving, but cannot direct them", async () => {
  const { context, owner, campaign, add, connect } = await connectedWorld();
  const barred = addMember(context, owner, { type: "deputy", seesPersonalData: false });
  for (const provider of ["webhook", "mailchimp"]) {
    const on = [context, barred, campaign.id, await connect(provider)];
    pauseIntegration(...on);
    for (const attempt of [
      () => add(provider, {}, barred),
      () => changeKeys(...on, keys({})),
      () => saveOptions(...on, optionsSchema.parse({})),
      () => sendExistingLeads(...on),
      async () => resumeIntegration(...on),
      async () => retryDeliveries(...on),
    ])
      await expect(attempt()).rejects.toMatchObject({ status: 403 });
  }
  await expect(add("slack", {}, barred)).resolves.toBeTypeOf("string");
});

test("new keys restart what the old ones had stopped", async () => {
  const { on, connect, enter, runAfter, services, row } = await connectedWorld();
  const id = await connect("mailchimp");
  services.mailchimp.key = `${"n".repeat(32)}-us14`;
  await enter();
  await runAfter();
  expect(row(id).health).toBe("stopped");
  await changeKeys(...on, id, keys({ apiKey: services.mailchimp.key }));
  await runAfter();
  expect(row(id)).toMatchObject({ health: "running", waiting: 0, lastError: null });
  expect(services.mailchimp.contacts()).toHaveLength(1);
});

test("without the plan nothing is connected, and deliveries wait for it", async () => {
  const { context, add, connect, enter, runAfter, log } = await connectedWorld();
  const id = await connect("mailchimp");
  await enter();
  // Billing is on where this is set. Nothing here calls Stripe.
  context.settings.stripe = {};
  await expect(add("slack")).rejects.toMatchObject({ status: 402 });
  await runAfter();
  expect(log(id).at(-1)).toMatchObject({
    state: "waiting",
    attempts: 0,
    note: expect.stringContaining("Enterprise"),
  });
  context.db.$client.exec("update companies set granted_plan = 'enterprise'");
  await runAfter(60 * MINUTE);
  expect(log(id).map(({ state }) => state)).toEqual(["done", "done"]);
});

test("a destination that hangs holds up no other, and gets one request at a time", async () => {
  const { context, connect, enter, services } = await connectedWorld();
  await connect("webhook");
  await connect("mailchimp");
  services.answerNext({ at: /endpoint/, hangs: true });
  for (const name of ["a", "b", "c"]) await enter(`${name}@example.com`);
  const stop = startJobRunner(context);
  await expect.poll(() => services.mailchimp.contacts(), { timeout: 10_000 }).toHaveLength(3);
  expect(services.requests.filter(({ host }) => host === "endpoint")).toHaveLength(2);
  const stopped = stop();
  services.stop();
  await stopped;
});

test("a job keeps its lease for as long as it runs, and is taken over if its process dies", async () => {
  const { context, connect, enter, services, pass, runAfter, impatiently } = await connectedWorld({
    prizes: [prize({ drawType: "draw" })],
  });
  await connect("mailchimp");
  await enter();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  services.answerNext({ hangs: true });
  await impatiently(async () => {
    const running = runJob(context, takeJob(context, ["delivery"]));
    for (let minute = 0; minute < 10; minute++) {
      pass(MINUTE);
      await vi.advanceTimersByTimeAsync(5000);
      await waitForLock(context.db);
      // What another process would see.
      const lease = context.db.$client
        .prepare("select run_at from jobs where kind = 'delivery'")
        .pluck()
        .get();
      expect(lease).toBeGreaterThan(context.now());
      expect(takeJob(context, ["delivery"])).toBeUndefined();
    }
    await running;
  });
  pass(MINUTE);
  expect(takeJob(context, ["delivery"])).toMatchObject({
    attempts: 2,
    lastError: expect.stringContaining("did not answer"),
  });
  await runAfter(2 * MINUTE);
  expect(services.mailchimp.contacts()).toHaveLength(1);
});
