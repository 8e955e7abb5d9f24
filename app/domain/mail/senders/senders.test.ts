import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { CAMPAIGN_MAIL } from "~/domain/basics/jobs/mail-kinds";
import { amendCampaign } from "~/domain/builder/amend-campaign.server";
import { concernsOf } from "~/domain/builder/attention/attention.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { removeClient } from "~/domain/campaigns/manage-clients.server";
import { removeMember } from "~/domain/companies/team/members.server";
import { listDeliveryLog } from "~/domain/mail/delivery-log.server";
import { listHeldMail } from "~/domain/operator/admin/held-mail.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { startJobRunner } from "~/domain/worker/job-runner.server";
import { HOUR, MINUTE } from "~/platform/clock";
import { campaignWithMail } from "../../../../tests/support/mail-world";
import { addCampaign, addClient, addMember, addOwner } from "../../../../tests/support/seed";
import { startSmtp } from "../../../../tests/support/smtp";
import { listSenders, removeSender, saveSender } from "./manage-senders.server";
import { senderSchema } from "./sender-schema";

/** The world's campaign is the bakery's, whose mail server is `own`. */
async function bakeryWorld(env) {
  const world = await campaignWithMail({ env: { ALLOW_PRIVATE_ADDRESSES: "127.0.0.1", ...env } });
  const { context, owner, campaign } = world;
  const own = await startSmtp();
  onTestFinished(own.stop);
  const bakery = addClient(context, owner, "Bakery");
  const on = [context, owner, campaign.id];
  amendCampaign(...on, { clientId: bakery });
  const account = { address: "win@bakery.example", host: "127.0.0.1", port: own.port, username: "bakery" };
  return {
    ...world,
    own,
    bakery,
    on,
    save: (clientId, changes, actor = owner) =>
      saveSender(
        context,
        actor,
        clientId,
        senderSchema.parse({ ...account, password: own.password, ...changes }),
      ),
    async win(email, { slug } = campaign) {
      const stage = liveStage(context, slug);
      await stage.enter(await stage.start(), { name: "Ana", email, terms: true });
    },
    concerns: () => concernsOf(context, getCampaign(...on, "view")).map(({ text }) => text),
  };
}

const from = (smtp, to) => smtp.to(to).map((mail) => mail.from.address);

test("mail leaves through the client's sender, else the company's, else the server's", async () => {
  const { context, owner, smtp, own, bakery, save, win, runJobsAfter, dump } = await bakeryWorld();
  const other = addCampaign(context, owner, { clientId: addClient(context, owner, "Florist") });
  await save(bakery);
  await win("a@example.com");
  await win("b@example.com", other);
  await runJobsAfter();
  await save(undefined, { address: "win@agency.example" });
  await win("c@example.com", other);
  await win("d@example.com");
  await win("e@example.com", addCampaign(context, addOwner(context)));
  await runJobsAfter();
  expect([..."acd"].flatMap((name) => from(own, `${name}@example.com`))).toEqual([
    "win@bakery.example",
    "win@agency.example",
    "win@bakery.example",
  ]);
  expect(smtp.mails.map(({ recipients }) => recipients[0]).sort()).toEqual([
    "b@example.com",
    "e@example.com",
  ]);
  expect(own.to("a@example.com")[0].messageId).toMatch(/@bakery\.example>$/);
  expect(own.to(owner.email)).toHaveLength(2);
  expect(dump()).not.toContain(own.password);
});

test("every kind of a campaign's mail gets its sender's lane", async () => {
  const { context, campaign, bakery, save, rows } = await bakeryWorld();
  await save(bakery);
  for (const kind of [...CAMPAIGN_MAIL, "attention-mail"])
    enqueueJob(context, { kind, subject: "1", campaignId: campaign.id });
  const routed = rows("select kind from jobs where destination is not null order by id");
  expect(routed.map(({ kind }) => kind)).toEqual(CAMPAIGN_MAIL);
  const apart = rows(
    "select kind from jobs where destination != (select destination from jobs where kind = 'winner-mail') order by id",
  );
  expect(apart.map(({ kind }) => kind)).toEqual(["parcel-mail", "reminder-mail"]);
});

test("nothing is saved without a test mail, and the saved password goes to no other account", async () => {
  const { context, owner, smtp, own, bakery, save, rows } = await bakeryWorld();
  await expect(save(bakery, { password: "wrong" })).rejects.toThrow("refused the user name or the password");
  Object.assign(own, { refuseWith: 550, refuseAt: "MAIL FROM" });
  await expect(save(bakery)).rejects.toThrow("refused the From address");
  own.refuseWith = undefined;
  for (const group of [
    { type: "deputy", seesPersonalData: false },
    { type: "company", clientId: bakery },
  ])
    await expect(save(bakery, {}, addMember(context, owner, group))).rejects.toMatchObject({ status: 403 });
  await expect(save(bakery, {}, addOwner(context))).rejects.toMatchObject({ status: 404 });
  expect(rows("select * from senders")).toEqual([]);

  await save(bakery);
  await save(bakery, { password: "", address: "news@bakery.example" });
  for (const change of [{ port: smtp.port }, { host: "localhost" }, { username: "other" }])
    await expect(save(bakery, { ...change, password: "" })).rejects.toMatchObject({ field: "password" });
  for (const host of ["smtp://example.com", "example.com:587", "example.com/x", "a b"])
    expect(senderSchema.shape.host.safeParse(host).success, host).toBe(false);
});

test("a private address is refused by number and by name, also for a sender that was saved before", async () => {
  const { context, own, bakery, save, win, runJobsAfter, concerns } = await bakeryWorld();
  await save(bakery);
  context.settings.outgoing = { ...context.settings.outgoing, allowedAddresses: [] };
  for (const host of ["127.0.0.1", "localhost"])
    await expect(save(bakery, { host })).rejects.toThrow("has a private address");
  await win("a@example.com");
  await runJobsAfter();
  expect(own.mails).toHaveLength(1);
  expect(concerns()).toEqual([expect.stringContaining("has a private address")]);
});

test("a failing sender keeps its mail, needs attention, is reported once, and sends when it is mended", async () => {
  const { context, owner, smtp, own, bakery, save, win, runJobsAfter, concerns } = await bakeryWorld();
  await save(bakery);
  own.password = "changed";
  await win("a@example.com");
  for (let round = 0; round < 7; round++) await runJobsAfter(HOUR);
  expect(concerns()).toEqual([
    expect.stringMatching(/^The sender win@bakery.example is failing.*the password/),
  ]);
  expect(listSenders(context, owner).map(({ error }) => error !== null)).toEqual([false, true]);
  expect(smtp.mails.map(({ subject }) => subject)).toEqual(["Spring wheel needs your attention"]);
  expect(listHeldMail(context, { ...owner, isOperator: true })).toEqual([]);
  await save(bakery);
  await runJobsAfter(0);
  expect([own.to("a@example.com").length, concerns()]).toEqual([1, []]);
});

test("a sender that hangs holds up no other", async () => {
  const { context, owner, smtp, own, bakery, save, win, pass } = await bakeryWorld();
  const florist = addClient(context, owner, "Florist");
  for (const clientId of [bakery, florist]) await save(clientId);
  const sockets = [];
  const silent = createServer((socket) => sockets.push(socket));
  await once(silent.listen(0, "127.0.0.1"), "listening");
  context.db.$client
    .prepare("update senders set port = ? where client_id = ?")
    .run(silent.address().port, bakery);
  for (const name of "abc") await win(`${name}@example.com`);
  await win("florist@example.com", addCampaign(context, owner, { clientId: florist }));
  await win("agency@example.com", addCampaign(context, owner));
  pass(MINUTE);
  const stop = startJobRunner(context);
  await Promise.all([own.waitFor("florist@example.com"), smtp.waitFor("agency@example.com")]);
  await expect.poll(() => sockets).toHaveLength(1);
  const stopped = stop();
  sockets[0].destroy();
  silent.close();
  await stopped;
});

test.each(["sender is removed", "campaign moves", "client is removed"])(
  "mail that waits when the %s leaves through the next sender",
  async (what) => {
    const { context, owner, on, smtp, own, bakery, save, win, runJobsAfter } = await bakeryWorld();
    await save(bakery);
    own.password = "changed";
    await win("a@example.com");
    for (let round = 0; round < 3; round++) await runJobsAfter();
    if (what === "sender is removed") removeSender(context, owner, bakery);
    else if (what === "campaign moves") amendCampaign(...on, { clientId: "" });
    else removeClient(context, owner, bakery);
    await runJobsAfter(0);
    expect(from(smtp, "a@example.com")).toEqual(["games@example.com"]);
  },
);

test("on a server without SMTP_URL, a sender brings all that needs mail, beyond the hourly cap", async () => {
  const { context, owner, on, url, own, bakery, save, win, runJobsAfter, concerns } = await bakeryWorld({
    SMTP_URL: "",
    MAIL_PER_HOUR: "1",
  });
  const promisesMail = async () => (await (await fetch(url)).text()).includes("<body data-mails");
  const notify = (id) => amendCampaign(context, owner, id, { notifyTeam: true });
  await win("a@example.com");
  await runJobsAfter();
  expect([await promisesMail(), concerns()]).toEqual([false, [expect.stringContaining("no SMTP_URL")]]);
  await save(bakery);
  notify(on[2]);
  expect(() => notify(addCampaign(context, owner).id)).toThrow("needs mail");
  await win("b@example.com");
  await runJobsAfter();
  expect([await promisesMail(), concerns()]).toEqual([true, []]);
  expect(listDeliveryLog(...on, 1).rows.map(({ state }) => state)).toEqual(["done", "done", "done"]);

  context.db.$client.exec("update companies set suspended_at = 1");
  context.db.$client.exec("update jobs set state = 'waiting' where kind = 'winner-mail'");
  await runJobsAfter();
  expect(own.mails).toHaveLength(4);
});

test("the named members hear of a winner while they can open the campaign, and else the owner", async () => {
  const { context, owner, on, smtp, bakery, win, runJobsAfter } = await bakeryWorld();
  const florist = addMember(context, owner, {
    type: "company",
    clientId: addClient(context, owner, "Florist"),
  });
  const baker = addMember(context, owner, { type: "company", clientId: bakery });
  const barred = addMember(context, owner, { type: "deputy", seesPersonalData: false });
  const name = (...members) =>
    amendCampaign(...on, {
      notifyTeam: true,
      notifyMembers: members.map(({ membershipId }) => membershipId),
    });
  for (const outsider of [florist, addOwner(context)])
    expect(() => name(baker, outsider)).toThrow("can open");
  name(baker, barred);
  const heard = async () => {
    await runJobsAfter();
    return [owner, baker, barred].map(({ email }) => smtp.to(email).length);
  };
  await win("a@example.com");
  expect(await heard()).toEqual([0, 1, 1]);
  expect(smtp.to(barred.email)[0].html).not.toMatch(/\bAna\b|a@example/);

  await win("b@example.com");
  amendCampaign(...on, { clientId: "" });
  expect(await heard()).toEqual([0, 1, 2]);
  removeMember(context, owner, barred.membershipId);
  await win("c@example.com");
  expect(await heard()).toEqual([1, 1, 2]);
});
