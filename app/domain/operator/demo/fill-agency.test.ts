import { expect, test } from "vitest";
import { agendaOf } from "~/domain/builder/attention/agenda.server";
import { listCampaigns } from "~/domain/campaigns/list-campaigns.server";
import { statusOf } from "~/domain/campaigns/status";
import { loadActor } from "~/domain/companies/access/scope.server";
import { newWorld } from "../../../../tests/support/world";
import { fillDemo } from "./fill-demo.server";

test("the sample agency has forty campaigns for eight clients, and a day's work, however often it is made", async () => {
  const { context } = newWorld();
  await fillDemo(context, 100, true);
  await fillDemo(context, 100, true);
  const sample = "select m.id from memberships m join companies c on c.id = company_id where is_sample";
  const actor = loadActor(context, context.db.$client.prepare(sample).pluck().get());
  const all = listCampaigns(context, actor);
  expect(all).toHaveLength(40);
  expect(new Set(all.map(({ clientId }) => clientId)).size).toBe(8);
  expect(new Set(all.map((campaign) => statusOf(campaign, context.now()))).size).toBe(5);
  const today = agendaOf(context, actor, all).filter(({ urgency }) => urgency !== "later");
  expect(today.map(({ key }) => key.split(":")[0]).sort()).toEqual(
    "answer answer approval low-stock parcels pending sign-off start stock".split(" "),
  );
}, 60_000);
