import { expect, test } from "vitest";
import { getOptions } from "~/domain/integrations/choose-options.server";
import { confirmEntry } from "~/domain/leads/confirm-entry.server";
import { MINUTE } from "~/platform/clock";
import { ANA, connectedList } from "../../../../../tests/support/list-world";

test("of hundreds of properties, those are offered that a lead can fill", async () => {
  const { on, id, service } = await connectedList("hubspot");
  const own = { ...service.properties[0], description: "Set by HubSpot. ".repeat(150) };
  for (let i = 0; i < 600; i++) service.properties.push({ ...own, name: `hs_${i}` });
  const { fields } = await getOptions(...on, id);
  expect(fields.map(({ tag }) => tag).join(" ")).toBe(
    "firstname lastname phone company address zip city country coupon",
  );
});

test("the consent is recorded with its wording, and never against an opt-out from all mail", async () => {
  const { context, service, rules, enter, runAfter, rows, latest } = await connectedList("hubspot");
  await enter();
  await runAfter();
  const [{ wording }] = rows("select wording from consents where kind = 'marketing'");
  expect([...service.statuses.values()]).toMatchObject([
    { legalBasis: "CONSENT_WITH_NOTICE", legalBasisExplanation: expect.stringContaining(wording) },
  ]);
  service.setStatus("gone@example.com", "all", "UNSUBSCRIBED");
  rules({ hasDoubleOptIn: true });
  await enter("gone@example.com");
  confirmEntry(context, 2, { withConsent: true });
  await runAfter();
  expect([service.contacts.size, service.statuses.size, latest().state]).toEqual([1, 2, "skipped"]);
});

test("a validation rule's message is shown without the person, and their erasure blocks no address", async () => {
  const { service, enter, runAfter, erase, latest } = await connectedList("hubspot");
  service.rule = ({ lastname }) => `The last name "${lastname}" of ${ANA} must be one word.`;
  await enter();
  await runAfter();
  expect(latest()).toMatchObject({
    state: "failed",
    note: 'HubSpot refused the contact (207). The last name "… …" of … must be one word.',
  });
  erase(1);
  await runAfter();
  expect([service.blocklist.size, service.statuses.size, latest().state]).toEqual([0, 0, "skipped"]);
});

test("the daily limit rests the connection for an hour, and a missing scope stops it", async () => {
  const { id, service, enter, runAfter, latest, row } = await connectedList("hubspot");
  Object.assign(service, { allowance: 3, policyName: "DAILY" });
  await enter();
  await runAfter();
  service.allowance = Infinity;
  await runAfter(59 * MINUTE);
  expect(latest().state).toBe("waiting");
  await runAfter(MINUTE);
  expect(latest().state).toBe("done");
  service.missingScope = /upsert/;
  await enter();
  await runAfter();
  expect(row(id)).toMatchObject({
    health: "stopped",
    lastError: { text: expect.stringContaining("scopes") },
  });
});
