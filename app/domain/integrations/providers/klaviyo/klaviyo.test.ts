import { expect, test } from "vitest";
import { getOptions } from "~/domain/integrations/choose-options.server";
import { sendExistingLeads } from "~/domain/integrations/mailing-lists/send-existing.server";
import { pauseIntegration, resumeIntegration } from "~/domain/integrations/manage-integration.server";
import { confirmEntry } from "~/domain/leads/confirm-entry.server";
import { DAY, SECOND } from "~/platform/clock";
import { ANA, connectedList } from "../../../../../tests/support/list-world";

test("all pages of lists are offered, and any value can become a custom property", async () => {
  const { on, id, service, map, enter, runAfter } = await connectedList("klaviyo");
  for (let i = 0; i < 23; i++) service.lists.push({ id: `More${i}`, name: `List ${i}` });
  expect((await getOptions(...on, id)).targets).toHaveLength(25);
  await map("any:source", "source");
  await map("location.city", "campaign");
  await enter();
  await runAfter();
  expect(service.profile(ANA).attributes).toMatchObject({
    last_name: "von Roth",
    location: { city: "Spring wheel" },
    properties: { "Playfair Source": "direct" },
  });
});

test("a list with double opt-in asks once, and not at all who has confirmed here", async () => {
  const { service, fake, enter, runAfter, log, id } = await connectedList("klaviyo");
  service.lists[0].opt_in_process = "double_opt_in";
  await enter();
  // The draw, which Ana wins.
  await runAfter(40 * DAY);
  expect([log(id).length, fake.contact(ANA).status, service.asked]).toEqual([2, "pending", [ANA]]);

  const second = await connectedList("klaviyo");
  second.service.lists[0].opt_in_process = "double_opt_in";
  second.rules({ hasDoubleOptIn: true });
  await second.enter();
  confirmEntry(second.context, 1, { withConsent: true });
  await second.runAfter();
  expect([second.fake.contact(ANA).status, second.service.asked]).toEqual(["subscribed", []]);
});

test("no consent lifts a spam report, a suppression by hand, a bounce, or an unsubscribe that came after it", async () => {
  const { context, on, id, service, rules, enter, runAfter, pass, latest } = await connectedList("klaviyo");
  await enter();
  await runAfter();
  rules({ hasDoubleOptIn: true });
  for (const [i, reason] of ["SPAM_COMPLAINT", "USER_SUPPRESSED", "HARD_BOUNCE", "UNSUBSCRIBE"].entries()) {
    pauseIntegration(...on, id);
    service.suppress(ANA, reason);
    await enter();
    confirmEntry(context, i + 2, { withConsent: true });
    pass(SECOND);
    if (reason === "UNSUBSCRIBE") service.suppress(ANA, reason);
    resumeIntegration(...on, id);
    await runAfter();
    expect([service.profile(ANA).marketing.suppression[0]?.reason, latest().state]).toEqual([
      reason,
      "skipped",
    ]);
  }
});

test("a withdrawal leaves alone someone who is only on another list", async () => {
  const { service, fake, enter, runAfter, withdraw } = await connectedList("klaviyo");
  await enter();
  await runAfter();
  service.profile(ANA).lists = { Ka2: "subscribed" };
  withdraw(1);
  await runAfter();
  expect(fake.contact(ANA, "Ka2").status).toBe("subscribed");
});

test("a rate limit is waited out, a refusal names nobody, and a missing scope stops it", async () => {
  const { on, id, service, enter, runAfter, latest, row } = await connectedList("klaviyo");
  service.allowance = 3;
  await enter();
  await runAfter();
  service.allowance = Infinity;
  await runAfter(44 * SECOND);
  expect(latest().state).toBe("waiting");
  await runAfter(SECOND);
  expect(latest().state).toBe("done");
  await enter("invalid@example.com");
  await runAfter();
  expect(latest()).toMatchObject({ state: "failed", note: "Klaviyo refused the contact: invalid (400)." });
  service.missingScope = /profile-import/;
  await sendExistingLeads(...on, id);
  await runAfter();
  expect(row(id)).toMatchObject({
    health: "stopped",
    lastError: { text: expect.stringContaining("Profiles") },
  });
});
