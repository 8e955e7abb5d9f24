// What every mailing list must do, against its fake in tests/fakes, which has the provider's id.

import { describe, expect, test } from "vitest";
import { LEASE } from "~/domain/basics/jobs/enqueue-job.server";
import { PROVIDERS, providersIn } from "~/domain/integrations/catalog";
import { getOptions } from "~/domain/integrations/choose-options.server";
import { deliver } from "~/domain/integrations/deliver.server";
import {
  pauseIntegration,
  removeIntegration,
  resumeIntegration,
  retryDeliveries,
  testIntegration,
} from "~/domain/integrations/manage-integration.server";
import { confirmEntry } from "~/domain/leads/confirm-entry.server";
import { cleanUp } from "~/domain/operator/clean-up/clean-up.server";
import { takeJob } from "~/domain/worker/run-job.server";
import { DAY } from "~/platform/clock";
import { ANA, connectedList } from "../../../../tests/support/list-world";
import { sendExistingLeads } from "./send-existing.server";

describe.each(providersIn("email"))("%s keeps the mailing lists' contract", (provider) => {
  const listWorld = () => connectedList(provider);

  test("a check changes nothing, and a revoked key stops it without losing a lead", async () => {
    const { on, id, fake, services, enter, runAfter, row } = await listWorld();
    expect(await testIntegration(...on, id)).toBe(`${PROVIDERS[provider].name} accepts the key.`);
    expect(services.requests.filter(({ method }) => method !== "GET")).toEqual([]);
    fake.revokeKey();
    await expect(testIntegration(...on, id)).rejects.toMatchObject({ status: 400 });
    await enter();
    await runAfter();
    expect(row(id)).toMatchObject({ health: "stopped", waiting: 1 });
  });

  test("its lists and fields are offered, and the first name is guessed", async () => {
    const { on, id, fake } = await listWorld();
    const { targets, values } = await getOptions(...on, id);
    expect(targets.map(({ id }) => id)).toEqual(fake.lists);
    expect(values.fields).toContainEqual({ tag: fake.fields.firstName, source: "firstName" });
    expect(values.fields).toContainEqual({ tag: fake.fields.text, source: "" });
  });

  test("only who may be mailed is added, to the chosen list alone", async () => {
    const { context, fake, rules, enter, runAfter, latest } = await listWorld();
    rules({ hasDoubleOptIn: true });
    await enter();
    await enter("no@example.com", { marketing: false });
    await runAfter();
    expect(fake.contact(ANA)).toBeUndefined();
    confirmEntry(context, 1, { withConsent: true });
    await runAfter();
    const tags = PROVIDERS[provider].list.hasTags ? ["Spring wheel"] : [];
    expect(fake.contact(ANA)).toMatchObject({
      status: "subscribed",
      fields: { [fake.fields.firstName]: "Ana" },
      tags,
    });
    expect([fake.contact("no@example.com"), fake.contact(ANA, fake.lists[1])]).toEqual([
      undefined,
      undefined,
    ]);
    expect(latest().state).toBe("done");
  });

  test("a prize, its code and the source reach the fields that they are mapped to", async () => {
    const { on, id, fake, map, enter, runAfter, rows } = await listWorld();
    await enter();
    await runAfter(40 * DAY);
    const [{ prize_name, code }] = rows("select * from awards");
    for (const [source, value] of Object.entries({ prize: prize_name, code, source: "direct" })) {
      await map(fake.fields.text, source);
      await sendExistingLeads(...on, id);
      await runAfter();
      expect(fake.contact(ANA).fields[fake.fields.text]).toBe(value);
    }
  });

  test("a list that is gone stops the integration, and its leads wait for another", async () => {
    const { id, fake, choose, enter, runAfter, row } = await listWorld();
    fake.dropList(fake.lists[0]);
    await enter();
    await runAfter();
    expect(row(id)).toMatchObject({ health: "stopped", waiting: 1, failed: 0 });
    await choose(id, { targetId: fake.lists[1] });
    await runAfter();
    expect(fake.contact(ANA, fake.lists[1]).status).toBe("subscribed");
  });

  test("a server that is killed after any call of a delivery ends it on its return, with one contact", async () => {
    const { context, fake, services, enter, runAfter, withdraw, erase, rows, latest } = await listWorld();
    const leadOf = (email) => rows("select id from leads where email = ?", email)[0].id;
    const stateOf = (email) => {
      const { status, fields, tags } = fake.contact(email) ?? {};
      return structuredClone({ status, fields, tags });
    };
    const steps = [];
    for (const begin of [enter, (email) => withdraw(leadOf(email)), (email) => erase(leadOf(email))]) {
      const before = services.requests.length;
      await begin(ANA);
      await runAfter();
      steps.push({ begin, calls: services.requests.length - before, uncut: stateOf(ANA) });
    }
    expect(steps.map(({ uncut }) => uncut.status)).toEqual(["subscribed", "unsubscribed", undefined]);
    for (let call = 0; call <= Math.max(...steps.map(({ calls }) => calls)); call++) {
      const email = `cut${call}@example.com`;
      for (const [step, { begin, calls, uncut }] of steps.entries()) {
        await begin(email);
        const job = takeJob(context, ["delivery"]);
        if (call > 0) {
          const cut = services.cutAfter(Math.min(call, calls));
          // Like a dead process, it writes nothing more and lets its lease run out.
          deliver(context, job).catch(() => {});
          await cut;
        }
        await runAfter(LEASE);
        expect(stateOf(email), `step ${step}, call ${call}`).toEqual(uncut);
        expect([fake.count(), latest().attempts]).toEqual([uncut.status ? 1 : 0, 2]);
        expect(["done", "skipped"]).toContain(latest().state);
      }
    }
  });

  test("a contact is updated, and an empty value wipes nothing", async () => {
    const { on, id, fake, map, enter, runAfter } = await listWorld();
    await enter();
    await runAfter();
    for (const source of ["campaign", "code"]) {
      await map(fake.fields.text, source);
      await sendExistingLeads(...on, id);
      await runAfter();
      expect(fake.contact(ANA).fields[fake.fields.text]).toBe("Spring wheel");
    }
  });

  test("a withdrawal unsubscribes, and adds nobody whom the list never had", async () => {
    const { fake, enter, runAfter, withdraw, latest } = await listWorld();
    await enter();
    await runAfter();
    await enter("brief@example.com");
    for (const leadId of [1, 2]) withdraw(leadId);
    await runAfter();
    expect(fake.contact(ANA).status).toBe("unsubscribed");
    expect([fake.contact("brief@example.com"), latest().state]).toEqual([undefined, "skipped"]);
  });

  test("an old consent signs up nobody again who has left", async () => {
    const { on, id, fake, enter, runAfter, log } = await listWorld();
    await enter();
    await runAfter();
    fake.leave(ANA);
    await sendExistingLeads(...on, id);
    await runAfter();
    // The draw, which Ana wins.
    await runAfter(40 * DAY);
    expect(fake.contact(ANA).status).toBe("unsubscribed");
    expect(log(id).map(({ state }) => state)).toEqual(["skipped", "skipped", "done"]);
  });

  test.each(["here", "there"])(
    "who has left %s is let back in by a new consent that they confirm",
    async (where) => {
      const { context, rules, fake, enter, runAfter, withdraw, latest } = await listWorld();
      await enter();
      await runAfter();
      if (where === "here") withdraw(1);
      else fake.leave(ANA);
      await runAfter();
      await enter();
      await runAfter();
      expect(["unsubscribed", "pending"]).toContain(fake.contact(ANA).status);
      rules({ hasDoubleOptIn: true });
      await enter();
      confirmEntry(context, 3, { withConsent: true });
      await runAfter();
      expect(["subscribed", "pending"]).toContain(fake.contact(ANA).status);
      expect(latest().state).toBe("done");
    },
  );

  test("a field with choices gets one of today's, or nothing", async ({ skip }) => {
    const { fake, map, enter, runAfter } = await listWorld();
    skip(!fake.offerChoices, "The service has no such fields.");
    const tag = fake.offerChoices(["Zürich", "Bern"]);
    await map(tag, "firstName");
    fake.offerChoices(["Zürich", "Basel"]);
    const sent = [];
    for (const [i, name] of ["zürich", "Bern", "Basel"].entries()) {
      await enter(`${i}@example.com`, { name });
      await runAfter();
      sent.push(fake.contact(`${i}@example.com`)?.fields);
    }
    expect(sent.map((fields) => fields && (fields[tag] ?? "nothing"))).toEqual([
      "Zürich",
      "nothing",
      "Basel",
    ]);
  });

  test("another list keeps the mapping, with what was changed in the same save, and withdrawals reach both", async () => {
    const { on, id, fake, choose, enter, runAfter, withdraw } = await listWorld();
    await enter();
    await runAfter();
    const { values } = await getOptions(...on, id);
    const changes = { [fake.fields.firstName]: "", [fake.fields.text]: "code" };
    const fields = values.fields.map(({ tag, source }) => ({ tag, source: changes[tag] ?? source }));
    await choose(id, { ...values, fields, targetId: fake.lists[1] });
    expect((await getOptions(...on, id)).values).toMatchObject({ targetId: fake.lists[1], fields });
    await sendExistingLeads(...on, id);
    await runAfter();
    withdraw(1);
    await runAfter();
    expect(fake.lists.map((list) => fake.contact(ANA, list).status)).toEqual([
      "unsubscribed",
      "unsubscribed",
    ]);
  });

  test("an erasure deletes the contact, and its address is kept only sealed and only until then", async () => {
    const { on, id, fake, services, enter, runAfter, erase, dump, rows, latest } = await listWorld();
    await enter();
    await runAfter();
    erase(1);
    services.answerNext({ status: 400 });
    await runAfter();
    expect([latest().state, rows("select * from sealed_addresses").length]).toEqual(["failed", 1]);
    expect(dump()).not.toMatch(/roth/i);
    retryDeliveries(...on, id);
    await runAfter();
    expect([fake.contact(ANA), latest().state, rows("select * from sealed_addresses")]).toEqual([
      undefined,
      "done",
      [],
    ]);
  });

  test("an erasure spares who was never sent, and who still has an entry with consent", async () => {
    const { on, id, fake, services, enter, runAfter, erase, log } = await listWorld();
    for (const entry of [{}, {}, { marketing: false }]) await enter(ANA, entry);
    await runAfter();
    pauseIntegration(...on, id);
    await enter("never@example.com");
    const asked = services.requests.length;
    for (const leadId of [1, 3, 4]) erase(leadId);
    resumeIntegration(...on, id);
    await runAfter();
    expect(log(id).filter(({ event }) => event.includes("erased"))).toMatchObject([
      { about: "Lead 1", state: "skipped" },
    ]);
    expect(services.requests).toHaveLength(asked);
    erase(2);
    await runAfter();
    expect(fake.contact(ANA)).toBeUndefined();
  });

  test("an entry that the list never got does not keep the contact of an erased one", async () => {
    const { on, fake, connect, enter, runAfter, erase, id } = await listWorld();
    removeIntegration(...on, id);
    await enter();
    await connect(provider, { targetId: fake.lists[0] });
    await enter();
    await runAfter();
    expect(fake.contact(ANA).status).toBe("subscribed");
    erase(2);
    await runAfter();
    expect(fake.contact(ANA)).toBeUndefined();
  });

  test("retention leaves a subscriber, but does not swallow a withdrawal that was waiting", async () => {
    const { fake, enter, runAfter, erase, withdraw, rows } = await listWorld();
    const addresses = [ANA, "withdrawn@example.com"];
    for (const email of addresses) await enter(email);
    await runAfter();
    withdraw(2);
    for (const leadId of [1, 2]) erase(leadId, "lead.expired");
    await runAfter();
    expect(addresses.map((email) => fake.contact(email).status)).toEqual(["subscribed", "unsubscribed"]);
    expect(rows("select * from sealed_addresses")).toEqual([]);
  });

  test("an erasure that cannot leave for 30 days loses its address, and says so", async () => {
    const { context, on, id, enter, runAfter, erase, pass, rows, latest } = await listWorld();
    await enter();
    await runAfter();
    pauseIntegration(...on, id);
    erase(1);
    for (const [days, kept] of [
      [29, 1],
      [2, 0],
    ]) {
      pass(days * DAY);
      await cleanUp(context);
      expect(rows("select * from sealed_addresses")).toHaveLength(kept);
    }
    resumeIntegration(...on, id);
    await runAfter();
    expect(latest()).toMatchObject({
      state: "failed",
      note: expect.stringContaining("Delete the contact there"),
    });
  });
});
