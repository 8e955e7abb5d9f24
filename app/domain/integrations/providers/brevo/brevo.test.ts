import { expect, test } from "vitest";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { getOptions } from "~/domain/integrations/choose-options.server";
import { confirmEntry } from "~/domain/leads/confirm-entry.server";
import { MINUTE, SECOND } from "~/platform/clock";
import { ANA, connectedList } from "../../../../../tests/support/list-world";

test("all pages of lists are offered, and only attributes that a lead can fill", async () => {
  const { on, id, service } = await connectedList("brevo");
  for (let i = 0; i < 108; i++) service.lists.push({ id: 10 + i, name: `List ${i}` });
  const { targets, fields } = await getOptions(...on, id);
  expect(targets).toHaveLength(110);
  expect(fields.map(({ tag }) => tag)).toEqual(["VORNAME", "NACHNAME", "SMS", "COUPON", "SCORE"]);
});

test("a number without its country, or that another contact has, is left out and costs no contact", async () => {
  const { on, fake, map, enter, runAfter } = await connectedList("brevo");
  await map("SMS", "campaign");
  const sent = [];
  for (const [i, name] of ["+41 (0)79 123 45 67", "+41791234567", "079 765 43 21"].entries()) {
    changeCampaign(...on, () => ({ name }));
    await enter(`${i}@example.com`);
    await runAfter();
    sent.push(fake.contact(`${i}@example.com`).fields.SMS);
  }
  expect(sent).toEqual(["+41791234567", undefined, undefined]);
});

test("who left one list is not put back, and a withdrawal spares their other lists", async () => {
  const { service, enter, runAfter, withdraw, latest } = await connectedList("brevo");
  await enter();
  await runAfter();
  service.contact(ANA).listIds.push(3);
  withdraw(1);
  await runAfter();
  service.contact(ANA).listUnsubscribed = [2];
  await enter();
  await runAfter();
  expect(service.contact(ANA)).toMatchObject({ emailBlacklisted: false, listIds: [3] });
  expect(latest().state).toBe("skipped");
});

test.each([
  ["is on another list too", { listIds: [2, 3] }],
  ["has reported spam", { statistics: { complaints: [{ campaignId: 1 }] } }],
  ["has bounced", { statistics: { hardBounces: [{ campaignId: 1 }] } }],
])("a confirmed new consent leaves on the blocklist who %s", async (_, facts) => {
  const { context, service, fake, rules, enter, runAfter, latest } = await connectedList("brevo");
  await enter();
  await runAfter();
  fake.leave(ANA);
  Object.assign(service.contact(ANA), facts);
  rules({ hasDoubleOptIn: true });
  await enter();
  confirmEntry(context, 2, { withConsent: true });
  await runAfter();
  expect([service.contact(ANA).emailBlacklisted, latest().state]).toEqual([true, "skipped"]);
});

test("a rate limit and a 425 are waited out, and a refusal names nobody", async () => {
  const { service, services, enter, runAfter, latest } = await connectedList("brevo");
  service.allowance = 2;
  await enter();
  await runAfter();
  service.allowance = Infinity;
  services.answerNext({ at: /contacts$/, status: 425 });
  await runAfter(44 * SECOND);
  expect(latest()).toMatchObject({ state: "waiting", attempts: 1 });
  await runAfter(SECOND);
  await runAfter(MINUTE);
  expect(latest()).toMatchObject({ state: "done", attempts: 3 });
  await enter("invalid@example.com");
  await runAfter();
  expect(latest()).toMatchObject({
    state: "failed",
    note: "Brevo refused the contact: invalid_parameter (400).",
  });
});

test("an erasure spares a contact whom another list of the account has with consent", async () => {
  const { fake, connect, enter, runAfter, erase, context } = await connectedList("brevo");
  await enter();
  await runAfter();
  context.db.$client
    .prepare("update integrations set options = json_set(options, '$.events', json('[]'))")
    .run();
  await connect("brevo", { targetId: "3" });
  await enter();
  await runAfter();
  erase(1);
  await runAfter();
  expect(fake.contact(ANA, "3").status).toBe("subscribed");
});
