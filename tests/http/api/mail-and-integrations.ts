import { expect, onTestFinished, test } from "vitest";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { DAY } from "~/platform/clock";
import { MailError } from "~/platform/mail-error";
import { connectGoogle, keysFor } from "../../support/connect";
import { connectedWorld } from "../../support/integrations";
import { addCampaign, addClient, prize as seededPrize } from "../../support/seed";
import { startSmtp } from "../../support/smtp";
import { apiWorld } from "./api-world";

test("mail, Mailchimp and Google", async () => {
  const { api, context, owner, campaign, services, rows } = await apiWorld(await connectedWorld());
  const sent = [];
  context.sendMail = async (mail) => sent.push(mail);
  const emails = `/dashboard/${campaign.id}/emails`;
  const { apiKey } = keysFor(services, "mailchimp");
  const saved = await api.post(emails, { sender_name: "Bakery", mailchimp_api_key: apiKey });
  expect(saved).toMatchObject({ sender_name: "Bakery", mailchimp_api_key: "" });
  expect(rows("select provider from connections")).toEqual([{ provider: "mailchimp" }]);
  expect(await api.post(`${emails}/test`, { email_subject: "Trial" })).toEqual({ sent_to: owner.email });
  expect(sent).toMatchObject([{ subject: "[Test] Trial" }]);
  expect(await api.get(emails)).toEqual(saved);

  await connectGoogle(context, owner);
  await api.post(`/company/${owner.companyId}/analytics`, { defaultViewId: 7 });
  expect(await api.get(`/company/${owner.companyId}/analytics`)).toMatchObject({
    accountId: "100",
    defaultViewId: "7",
  });
  await api.post(`/campaign/${campaign.id}/analytics`, {});
  await runDueJobs(context);
  const stream = await api.get(`/campaign/${campaign.id}/analytics`);
  expect(stream.viewId).toMatch(/^\d+$/);
  expect(await api.post(`/campaign/${campaign.id}/analytics`, stream)).toEqual(stream);
});

test("a program connects a list once, maps its fields, sends earlier leads, and reuses the connection", async () => {
  const { api, context, owner, campaign, services, enter, runAfter } = await apiWorld(await connectedWorld());
  const all = `/campaign/${campaign.id}/integrations`;
  const faults = async (...request) => (await api.send(...request)).errors.map(({ field }) => field);
  await enter();
  expect(await faults("POST", all, { provider: "brevo", api_key: "wrong" })).toEqual(["api_key"]);
  const { apiKey } = keysFor(services, "brevo");
  const made = await api.post(all, { provider: "brevo", api_key: apiKey });
  expect(made).toMatchObject({
    status: "unfinished",
    connection: { provider: "brevo", for_all_clients: false },
  });
  const one = `${all}/${made.id}`;
  expect((await api.get(`${one}/choices`)).targets).toContainEqual({ id: "3", name: "Customers" });
  expect(await faults("PUT", one, { target_id: 3, fields: [{ tag: "NONE", source: "code" }] })).toEqual([
    "fields[0].tag",
  ]);
  const fields = [{ tag: "COUPON", source: "source" }];
  await api.put(one, { target_id: 3, fields });
  expect(await api.put(one, {})).toMatchObject({ status: "running", target: { id: "3" }, fields });
  expect((await api.post(`${one}/pause`)).status).toBe("paused");
  expect(await api.post(`${one}/send_existing`)).toEqual({ queued: 1 });
  expect((await api.post(`${one}/resume`)).waiting).toBe(1);
  await runAfter();
  expect(services.brevo.contact("ana.roth@example.com").attributes).toEqual({ COUPON: "direct" });
  expect(await api.post(`${one}/test`)).toEqual({ result: "Brevo accepts the key." });

  const other = `/campaign/${addCampaign(context, owner, { clientId: addClient(context, owner) }).id}`;
  const reuse = { provider: "brevo", connection_id: made.connection.id };
  expect(await faults("POST", `${other}/integrations`, reuse)).toEqual(["connection_id"]);
  const { connection } = await api.put(`${one}/connection`, { name: "Ours", for_all_clients: true });
  expect(await api.get(`${other}/connections`)).toEqual([connection]);
  await api.post(`${other}/integrations`, reuse);
  expect(JSON.stringify(await api.get(all))).not.toContain(apiKey);
  await api.delete(one);
  expect(await api.get(all)).toEqual([]);
});

test("a program sets a sender for the company and for a client, and names who is notified", async () => {
  const { api, context, owner, campaign } = await apiWorld(await connectedWorld());
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const account = { from_address: "win@example.com", host: "127.0.0.1", port: smtp.port, username: "shop" };
  for (const path of ["/sender", `/client/${addClient(context, owner)}/sender`]) {
    expect((await api.send("PUT", path, account)).errors).toMatchObject([{ field: "password" }]);
    await api.put(path, { ...account, password: smtp.password });
    const changed = await api.put(path, { from_address: "news@example.com" });
    expect(changed).toEqual({
      ...account,
      from_address: "news@example.com",
      checked_at: expect.any(String),
      error: null,
    });
    expect(await api.get(path)).toEqual(changed);
    const team = { notify_team: true, notify_members: [owner.membershipId] };
    expect(await api.post(`/dashboard/${campaign.id}/emails`, team)).toMatchObject(team);
    await api.delete(path);
    expect(await api.get(path)).toBeNull();
  }
  expect(smtp.to(owner.email)).toHaveLength(4);
});

test("a program corrects a winner's address, and hurries what an error has put off", async () => {
  const { api, context, campaign, services, connect, enter, runAfter, log } = await apiWorld(
    await connectedWorld(),
  );
  const slack = await connect("slack", { events: ["award.won"] });
  const sent = [];
  context.sendMail = () => Promise.reject(new MailError("The mail server asked to try later.", "later"));
  await enter("ana@exmaple.com");
  for (let attempt = 0; attempt < 6; attempt++) {
    services.answerNext({ status: 503 });
    await runAfter(DAY);
  }
  context.sendMail = async (mail) => sent.push(mail.to);
  for (const which of ["emails", "integrations"])
    expect(await api.post(`/campaign/${campaign.id}/${which}/send_waiting`), which).toEqual({ queued: 1 });
  await runAfter();
  expect([sent, log(slack)[0].state]).toEqual([["ana@exmaple.com"], "done"]);

  const address = `/campaign/${campaign.id}/awards/1/address`;
  expect((await api.send("POST", address, { email: "ana" })).errors).toMatchObject([{ field: "email" }]);
  expect((await api.post(address, { email: "ana@example.com" })).lead.email).toBe("ana@example.com");
  await runAfter();
  expect(sent).toContain("ana@example.com");
});

test("a program takes codes from a shop, reports orders, and reads the revenue", async () => {
  const world = await connectedWorld({
    prizes: [seededPrize({ codeSource: "pool", amount: 10 })],
    publish: false,
  });
  const { api, campaign, rows } = await apiWorld(world);
  const [shopId, [{ id: prizeId }]] = [await world.add("woocommerce"), rows("select id from prizes")];
  expect((await api.send("PUT", `/prize/${prizeId}/shop`, { shop_id: "none" })).errors).toMatchObject([
    { field: "shop_id" },
  ]);
  await api.put(`/prize/${prizeId}/shop`, { shop_id: shopId });
  await world.runAfter();
  expect(await api.get(`/prize/${prizeId}/shop`)).toMatchObject({
    shop_id: shopId,
    free_codes: 5,
    problem: null,
  });
  expect(await api.put(`/prize/${prizeId}/shop`, { shop_id: null })).toMatchObject({
    shop_id: null,
    free_codes: 5,
  });
  publishCampaign(...world.on);
  for (const email of ["ana@example.com", "ben@example.com"]) await world.enter(email);

  const [path, [first, second]] = [`/campaign/${campaign.id}/orders`, rows("select code from awards")];
  const order = { code: first.code, order_id: 1001, amount: "49.90", currency: "eur" };
  await api.post(path, order);
  expect(await api.post(path, { ...order, refunded: 9.9 })).toMatchObject({
    order_id: "1001",
    amount: 49.9,
    refunded: 9.9,
  });
  for (const [field, value] of Object.entries({
    code: "NONE",
    amount: -1,
    currency: "EURO",
    refunded: 50,
    ordered_at: "2020-01-01T00:00:00Z",
  }))
    expect((await api.send("POST", path, { ...order, [field]: value })).errors).toMatchObject([{ field }]);
  const list = new FormData();
  list.set("file", new Blob([`Code,Total\n${second.code},20`]), "orders.csv");
  expect(await api.post(`${path}/import?currency=EUR`, list)).toMatchObject({ imported: 1 });

  const earned = { orders: 2, revenue: 60, per_lead: 30 };
  const revenue = [{ currency: "EUR", ...earned, sources: [{ source: "direct", ...earned }] }];
  expect((await api.get(`/dashboard/${campaign.id}/status`)).revenue).toEqual(revenue);
  expect((await api.get("/dashboard/revenue")).revenue).toEqual(revenue);
});
