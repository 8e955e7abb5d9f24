// What happens to connections when their campaign, client or company changes.
import { expect, test } from "vitest";
import { flushActivity, noteActivity } from "~/domain/analytics/note-activity.server";
import { copyCampaign } from "~/domain/builder/copy-campaign.server";
import { deleteCampaign, whatGoesWith } from "~/domain/builder/delete-campaign.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { listCampaigns } from "~/domain/campaigns/list-campaigns.server";
import { removeClient } from "~/domain/campaigns/manage-clients.server";
import { loadActor } from "~/domain/companies/access/scope.server";
import { closeAccount } from "~/domain/operator/close-account.server";
import { setApproval, showAwardSettings } from "~/domain/prizes/awards/award-settings.server";
import { DAY, HOUR } from "~/platform/clock";
import { AGENTS } from "../../../tests/support/agents";
import { connectGoogle } from "../../../tests/support/connect";
import { connectedWorld } from "../../../tests/support/integrations";
import { addCampaign, addClient, addMember, setPassword } from "../../../tests/support/seed";
import { getStream, saveStream } from "./google/streams.server";
import { listDeliveries } from "./list-deliveries.server";
import { listIntegrations } from "./list-integrations.server";

test("a barred member reuses no connection for leads, and learns no name from a log, Slack or a copy", async () => {
  const { context, owner, campaign, add, connect, enter, runAfter, services, rows } = await connectedWorld();
  const barred = addMember(context, owner, { type: "deputy", seesPersonalData: false });
  const ids = [await connect("webhook"), await connect("mailchimp"), await connect("slack")];
  await enter();
  const detail = "Ana.Roth@example.com looks fake";
  for (const at of [/endpoint/, /members/])
    services.answerNext({ at, status: 400, body: JSON.stringify({ title: "Invalid Resource", detail }) });
  await runAfter();
  const on = [context, barred, campaign.id];
  const seen = JSON.stringify([
    listIntegrations(...on),
    ids.map((id) => listDeliveries(...on, id, 1)),
    services.slack.messages,
  ]);
  expect(seen).toMatch(/answered 400.*Invalid Resource.*New winner in/);
  expect(seen).not.toMatch(/roth/i);

  const copy = copyCampaign(...on);
  expect(listIntegrations(context, barred, copy)).toEqual([]);
  for (const { id, provider } of rows("select id, provider from connections where provider != 'slack'"))
    await expect(add(provider, { connectionId: id }, barred, copy)).rejects.toMatchObject({ status: 403 });
});

test("a copy keeps the approval of winners, and gets its own PIN and its own stream with the tag off", async () => {
  const { context, owner, on, runAfter } = await connectedWorld();
  await connectGoogle(context, owner);
  await saveStream(...on, { hasTag: true });
  setApproval(...on, true);
  const onCopy = [context, owner, copyCampaign(...on)];
  await runAfter();
  expect(showAwardSettings(...onCopy).holdsWinners).toBe(true);
  expect(showAwardSettings(...onCopy).pin).not.toBe(showAwardSettings(...on).pin);
  expect(getStream(...onCopy)).toMatchObject({ hasTag: false, propertyId: expect.any(String) });
  expect(getStream(...onCopy).propertyId).not.toBe(getStream(...on).propertyId);
});

test("the groups of a deleted campaign or a removed client reach nothing, and a shared connection stays", async () => {
  const { context, owner, campaign, on, add, enter, runAfter, rows } = await connectedWorld();
  const clientId = addClient(context, owner);
  const kept = addCampaign(context, owner, { clientId });
  const members = [
    addMember(context, owner, { type: "campaign", campaignId: campaign.id }),
    addMember(context, owner, { type: "company", clientId }),
  ];
  await add("webhook", { offeredTo: "all" }, owner, kept.id);
  await add("webhook", { connectionId: rows("select id from connections")[0].id });
  await add("slack");
  await enter();
  expect(whatGoesWith(...on)).toMatchObject({ leads: 1, members: 1 });
  await deleteCampaign(...on);
  removeClient(context, owner, clientId);
  await runAfter();

  for (const { membershipId } of members)
    expect(listCampaigns(context, loadActor(context, membershipId))).toEqual([]);
  expect(rows("select provider from connections")).toEqual([{ provider: "webhook" }]);
  expect(rows("select id from jobs where kind = 'delivery'")).toEqual([]);
  expect(listIntegrations(context, owner, kept.id)).toMatchObject([{ health: "running" }]);
});

test("no push invites anyone to a campaign that is closed to new visitors", async () => {
  const { context, on, connect, runAfter, log } = await connectedWorld();
  const id = await connect("onesignal");
  changeCampaign(...on, () => ({ startsAt: context.now() + DAY }));
  context.db.$client.exec("update companies set suspended_at = 1");
  await runAfter(DAY);
  expect(log(id)).toMatchObject([{ state: "waiting", note: expect.stringContaining("closed") }]);
  context.db.$client.exec("update companies set suspended_at = null");
  await runAfter(HOUR);
  expect(log(id)).toMatchObject([{ state: "done" }]);
});

test("closing an account revokes Google's token, and drops the visits and deliveries that were waiting", async () => {
  const { context, owner, campaign, connect, enter, runAfter, services, rows } = await connectedWorld();
  await connectGoogle(context, owner);
  await connect("mailchimp");
  await setPassword(context, owner, "the password");
  await enter();
  await closeAccount(context, owner, "the password");
  noteActivity(context, campaign, "visit", {
    address: "127.0.0.1",
    userAgent: AGENTS.mobile,
    query: "",
  });
  await flushActivity(context);
  await runAfter(DAY);
  expect(services.google.isRevoked).toBe(true);
  expect(services.mailchimp.contacts()).toEqual([]);
  expect(rows("select id from jobs where state != 'skipped' union select id from visits")).toEqual([]);
});
