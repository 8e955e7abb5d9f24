import { expect, test } from "vitest";
import { openReportLink, sharedReport } from "~/domain/analytics/report-link.server";
import { openClientLink } from "~/domain/builder/editor/edit-page.server";
import { updateGeneral } from "~/domain/builder/update-campaign.server";
import { listActions } from "~/domain/operator/audit-log/list-actions.server";
import { addCampaign, addClient, addMember, general } from "../../../tests/support/seed";
import { newWorld } from "../../../tests/support/world";
import { getCampaign } from "./get-campaign.server";
import { removeClient } from "./manage-clients.server";

function sharedWithBakery() {
  const { context, owner } = newWorld();
  const [bakery, florist] = ["Bakery", "Florist"].map((name) => addClient(context, owner, name));
  const { id } = addCampaign(context, owner, { clientId: bakery });
  for (const open of [openReportLink, openClientLink]) open(context, owner, id);
  const campaign = () => getCampaign(context, owner, id, "view");
  const { reportToken } = campaign();
  return {
    ...{ context, owner, bakery, florist, campaign },
    save: (details) => updateGeneral(context, owner, id, general(details)),
    report: () => sharedReport(context, reportToken, {}),
    latest: (reader = owner) => listActions(context, reader, { page: 1, campaignId: id }).rows[0].text,
  };
}

test("a move to another client ends the links that the first one holds, and is logged", () => {
  const { context, owner, bakery, florist, campaign, save, report, latest } = sharedWithBakery();
  save({ clientId: bakery, name: "Summer wheel" });
  expect(report).not.toThrow();
  save({ clientId: florist });
  expect(report).toThrow("does not exist");
  expect(campaign()).toMatchObject({ clientId: florist, clientToken: null });
  expect(latest()).toBe(
    'Moved the campaign from the client "Bakery" to the client "Florist". Its report, preview and trade-fair links ended.',
  );
  expect(latest(addMember(context, owner, { type: "company", clientId: florist }))).toBe(
    "Changed whose campaign this is.",
  );
});

test("removing the client ends them too", () => {
  const { context, owner, bakery, report, latest } = sharedWithBakery();
  removeClient(context, owner, bakery);
  expect(report).toThrow("does not exist");
  expect(latest()).toContain('from the client "Bakery" to the company itself.');
});
