import { expect, test } from "vitest";
import { amendCampaign } from "~/domain/builder/amend-campaign.server";
import { copyCampaign } from "~/domain/builder/copy-campaign.server";
import { removeClient } from "~/domain/campaigns/manage-clients.server";
import { entrantById } from "~/domain/leads/find-leads.server";
import { withdrawConsent } from "~/domain/leads/withdraw-consent.server";
import { connectedWorld } from "../../../tests/support/integrations";
import { addCampaign, addClient, addMember } from "../../../tests/support/seed";
import { getOptions, saveOptions } from "./choose-options.server";
import { changeKeys } from "./connect.server";
import { keysSchema, optionsSchema } from "./integration-schema";
import { listIntegrations } from "./list-integrations.server";
import { offerProvider } from "./offer-provider.server";

/** The world's own campaign is the bakery's. */
async function agency() {
  const world = await connectedWorld();
  const { context, owner, on, rows } = world;
  const [bakery, florist] = ["Bakery", "Florist"].map((name) => addClient(context, owner, name));
  amendCampaign(...on, { clientId: bakery });
  return {
    ...world,
    bakery,
    florist,
    campaignOf: (clientId) => addCampaign(context, owner, { clientId }).id,
    offered: (campaignId, actor = owner) =>
      offerProvider(context, actor, campaignId, "mailchimp").reusable.map(({ name }) => name),
    connectionId: (name) => rows("select id from connections where name = ?", name)[0]?.id,
  };
}

test("a client's connection is offered to its campaigns and their copies, and to nobody else", async () => {
  const { context, owner, on, add, bakery, florist, campaignOf, offered, connectionId } = await agency();
  const id = await add("mailchimp", { name: "Bakery's" });
  await add("mailchimp", { name: "Agency's" }, owner, campaignOf(undefined));
  const copy = copyCampaign(...on);
  expect(listIntegrations(context, owner, copy)).toEqual([]);
  expect([copy, ...[bakery, florist, undefined].map(campaignOf)].map((each) => offered(each))).toEqual([
    ["Bakery's"],
    ["Bakery's"],
    [],
    ["Agency's"],
  ]);
  await expect(
    add("mailchimp", { connectionId: connectionId("Bakery's") }, owner, campaignOf(florist)),
  ).rejects.toMatchObject({ field: "connectionId" });
  await expect(changeKeys(...on, id, keysSchema.parse({ offeredTo: "all" }))).rejects.toMatchObject({
    field: "offeredTo",
  });
});

test("a client's members cannot make, reuse, redirect or look into a connection for all clients", async () => {
  const { context, owner, campaign, add, choose, bakery, florist, campaignOf, offered } = await agency();
  const member = addMember(context, owner, { type: "company", clientId: bakery });
  await expect(add("mailchimp", { offeredTo: "all" }, member)).rejects.toMatchObject({ status: 403 });
  const id = await add("mailchimp", { name: "Shared", offeredTo: "all" });
  await choose(id, { targetId: "a2" });
  expect([offered(campaignOf(florist)), offered(campaignOf(bakery), member)]).toEqual([["Shared"], []]);

  const on = [context, member, campaign.id, id];
  expect(await getOptions(...on)).toMatchObject({ targets: [{ id: "a2" }], mayChangeKeys: false });
  await expect(saveOptions(...on, optionsSchema.parse({ targetId: "a1" }))).rejects.toMatchObject({
    field: "targetId",
  });
  await expect(changeKeys(...on, keysSchema.parse({}))).rejects.toMatchObject({ status: 403 });
  await changeKeys(context, owner, campaign.id, id, keysSchema.parse({ offeredTo: "one" }));
  expect(offered(campaignOf(florist))).toEqual([]);
});

test.each(["moves", "loses its client"])(
  "a campaign that %s sends the former client nothing",
  async (how) => {
    const { context, owner, on, add, connect, enter, runAfter, services, rows, bakery, florist } =
      await agency();
    await connect("mailchimp");
    await add("slack", { name: "Agency chat", offeredTo: "all" });
    if (how === "moves") amendCampaign(...on, { clientId: florist });
    else removeClient(context, owner, bakery);
    await enter();
    await runAfter();
    expect(services.mailchimp.contacts()).toEqual([]);
    expect(rows("select name from connections")).toEqual([{ name: "Agency chat" }]);
    expect(rows("select * from audit_log where kind = 'integration.removed'")).toHaveLength(1);
  },
);

test("a campaign does not move while a withdrawal waits for its client's list", async () => {
  const { context, on, connect, enter, runAfter, services, florist } = await agency();
  await connect("mailchimp");
  await enter();
  await runAfter();
  withdrawConsent(context, entrantById(context, 1));
  expect(() => amendCampaign(...on, { clientId: florist })).toThrow("yet to reach");
  await runAfter();
  amendCampaign(...on, { clientId: florist });
  expect(services.mailchimp.contacts()).toMatchObject([{ status: "unsubscribed" }]);
});

test("a connection that 0.1.0 took to another client goes on working there, and spreads no further", async () => {
  const { context, owner, on, connect, enter, runAfter, services, bakery, florist, campaignOf, offered } =
    await agency();
  await connect("mailchimp");
  context.db.$client.prepare("update connections set client_id = ?").run(florist);
  amendCampaign(...on, { name: "Renamed" });
  expect([offered(campaignOf(bakery)), offered(campaignOf(florist))]).toEqual([[], []]);
  removeClient(context, owner, florist);
  expect(offered(campaignOf(undefined))).toEqual([]);
  await enter();
  await runAfter();
  expect(services.mailchimp.contacts()).toHaveLength(1);
});
