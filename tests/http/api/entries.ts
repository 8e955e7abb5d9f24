import { expect, test } from "vitest";
import { createApiKey } from "~/domain/companies/accounts/api-keys.server";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { apiAt } from "../../support/api";
import { addCampaign } from "../../support/seed";
import { enterAndSpin } from "../../support/visitor";
import { newWorld } from "../../support/world";
import { apiWorld } from "./api-world";

test("a program lets players return, and reads a lead's plays", async () => {
  const { context, owner, serve } = newWorld();
  const origin = await serve();
  const api = await apiAt(origin, createApiKey(context, owner, "Key"));
  const { id, slug } = addCampaign(context, owner);
  const path = `/campaign/${id}/entry_rules`;
  const rules = await api.put(path, { limit: "returning", plays: 2, per: "week" });
  expect(rules).toMatchObject({ limit: "returning", plays: 2, per: "week", reminder_hour: null });
  expect(await api.put(path, await api.get(path))).toEqual(rules);
  expect(await api.send("PUT", path, { reminder_hour: 8 })).toMatchObject({
    status: 400,
    body: expect.stringMatching(/^reminder_hour: This needs mail/),
  });

  for (let i = 0; i < 2; i++) await enterAndSpin(`${origin}/c/${slug}`, "ana@example.com");
  const leads = await api.get(`/campaign/${id}/leads`);
  expect(leads).toMatchObject([{ plays: 2 }]);
  const plays = await api.get(`/campaign/${id}/leads/${leads[0].id}/plays`);
  expect(plays).toMatchObject([1, 2].map((number) => ({ number, door: null })));
  const other = addCampaign(context, owner);
  expect((await api.send("GET", `/campaign/${other.id}/leads/${leads[0].id}/plays`)).status).toBe(404);
});

test("a program limits networks, and decides about suspicious entries", async () => {
  const { context, owner, origin, api } = await apiWorld();
  const { id, slug } = addCampaign(context, owner);
  const rules = await api.put(`/campaign/${id}/entry_rules`, { network_wins: 1 });
  expect(rules).toMatchObject({ networks: "limited", network_wins: 1, ranked_tries: 5 });
  for (const name of ["ana", "ben", "cem"]) await enterAndSpin(`${origin}/c/${slug}`, `${name}@example.com`);

  const [group] = await api.get(`/campaign/${id}/suspicious_groups`);
  expect(group).toMatchObject({ verdict: "none", reasons: ["wins"], unreserved_wins: 1 });
  const path = `/campaign/${id}/suspicious_groups/${group.id}`;
  const [entry] = await api.get(`${path}/entries`);
  expect(entry).toMatchObject({ lead: { email: "ben@example.com" }, prize: "Free coffee" });
  await api.post(`${path}/entries/${entry.id}/release`);
  expect(await api.put(path, { verdict: "disqualified" })).toMatchObject({
    entries: 2,
    awards: { revoked: 1 },
  });
  expect((await api.send("PUT", path, { verdict: "released" })).status).toBe(409);
});

test("a program sets up the form, and withdraws an opt-in", async () => {
  const { context, owner, serve } = newWorld();
  const origin = await serve();
  const api = await apiAt(origin, createApiKey(context, owner, "Key"));
  const { id, slug } = addCampaign(context, owner);
  const path = `/campaign/${id}/form`;
  const form = await api.put(path, {
    fields: [{ type: "email" }, { type: "name" }, { type: "hidden", label: "Store", parameter: "store" }],
    opt_ins: [{ name: "Dairy", wording: "The dairy may write to me." }],
  });
  expect(form.fields.map(({ type }) => type)).toEqual(["email", "name", "hidden"]);
  expect(await api.put(path, await api.get(path))).toEqual(form);
  expect(await api.send("PUT", path, { opt_ins: [{ name: "", wording: "Yes" }] })).toMatchObject({
    status: 400,
    body: "opt_ins[0].name: This field is required.",
  });

  const optIn = form.opt_ins[0].id;
  await enterAndSpin(`${origin}/c/${slug}?store=12`, "ana@example.com", { [`opt-in-${optIn}`]: "on" });
  const [lead] = await api.get(`/campaign/${id}/leads`);
  expect(lead).toMatchObject({ fields: [{ value: "12" }], opt_ins: [{ state: "standing" }] });
  await api.post(`/campaign/${id}/leads/${lead.id}/withdraw`, { opt_in: optIn });
  expect(await api.get(`/campaign/${id}/leads`)).toMatchObject([{ opt_ins: [{ state: "withdrawn" }] }]);
});

test("a program sets up entry codes, finds them on its leads, and opens a kiosk", async () => {
  const { api, context, owner, origin, here } = await apiWorld();
  const { id, slug } = addCampaign(context, owner);
  const path = `/campaign/${id}/entry_codes`;
  await api.put(path, { asks: "list", plays: 3 });
  const rules = await api.put(path, { has_free_entry: true });
  expect(rules).toMatchObject({ asks: "list", plays: 3, per: "campaign", has_free_entry: true, batches: [] });
  expect((await api.send("POST", `${path}/batches`, { size: 1_000_001 })).errors).toMatchObject([
    { field: "size" },
  ]);
  const batch = await api.post(`${path}/batches`, { size: 2 });
  const list = new FormData();
  list.set("file", new Blob(["Code\nLid-77\nLid-78"]), "lids.csv");
  expect(await api.post(`${path}/import`, list)).toEqual({ imported: 2, notes: [] });
  await runDueJobs(context);
  expect((await api.get(`${path}/batches/${batch.id}/export`)).trim().split("\n")).toHaveLength(3);
  await api.put(`${path}/batches/${batch.id}`, { state: "withdrawn" });

  await enterAndSpin(`${origin}/c/${slug}`, "ana@example.com", { code: "lid77" });
  expect(await api.get(`/campaign/${id}/leads`)).toMatchObject([{ entry_codes: ["Lid-77"] }]);
  expect(await api.get(`${path}/look_up?code=LID77`)).toMatchObject({
    state: "used",
    lead: { email: "ana@example.com" },
  });
  expect((await api.get(path)).batches).toMatchObject([
    { name: "lids.csv", used: 1 },
    { state: "withdrawn" },
  ]);

  const links = await api.put(`/campaign/${id}/trade_fair`, { kiosk: true });
  expect(await api.get(`/campaign/${id}/trade_fair`)).toEqual({ ...links, screen_url: null });
  expect((await fetch(here(links.kiosk_url))).status).toBe(200);
});
