import { expect, test } from "vitest";
import { openReportLink, sharedReport } from "~/domain/analytics/report-link.server";
import { openClientLink } from "~/domain/builder/editor/edit-page.server";
import { pauseCampaign } from "~/domain/builder/publish-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { can } from "~/domain/companies/access/actor";
import { loadActor } from "~/domain/companies/access/scope.server";
import { clientPreview } from "~/domain/plays/preview-stage.server";
import { HOUR } from "~/platform/clock";
import { CLOSED, liveWorld } from "../../../../tests/support/billing-world";
import { addCampaign, addOwner } from "../../../../tests/support/seed";
import { pageAt, startPlay } from "../../../../tests/support/visitor";
import { newWorld } from "../../../../tests/support/world";
import { listCompanies, setCompanyTerms } from "./companies.server";

test("the operator suspends a company, billing or not: no new visitors, no changes, no mail, and nothing lost", async () => {
  const { context, owner, operator, campaign, url, smtp, runJobsAfter, setTerms } = await liveWorld({});
  const play = await startPlay(url);
  for (const open of [openClientLink, openReportLink]) open(context, owner, campaign.id);
  const { clientToken, reportToken } = getCampaign(context, owner, campaign.id, "view");
  setTerms({ isSuspended: true });
  expect(clientPreview(context, clientToken)).toBeUndefined();
  expect(() => sharedReport(context, reportToken, {})).toThrow("does not exist");
  await play.enter("ana@example.com");
  await runJobsAfter();
  expect([smtp.mails.length, (await pageAt(url)).includes(CLOSED)]).toEqual([0, true]);
  const suspended = loadActor(context, owner.membershipId);
  expect(() => pauseCampaign(context, suspended, campaign.id)).toThrow("suspended");
  expect(
    ["see-personal-data", "manage-billing", "close-account"].every((right) => can(suspended, right)),
  ).toBe(true);
  setTerms({});
  await runJobsAfter(0);
  expect([smtp.mails.length, (await pageAt(url)).includes(CLOSED)]).toEqual([1, false]);
  expect(clientPreview(context, clientToken)).toBeDefined();
  expect(sharedReport(context, reportToken, {}).report.figures.leads).toBe(1);
  expect(() => setCompanyTerms(context, operator, operator.companyId, { isSuspended: true })).toThrow(
    "your own",
  );
  expect(() => setCompanyTerms(context, owner, owner.companyId, { grantedPlan: "enterprise" })).toThrow(
    "does not exist",
  );
});

test("the hourly cap delays one company's mail, spends no attempts, and drops none", async () => {
  const { context, operator, origin, url, smtp, rows, runJobsAfter, setTerms } = await liveWorld({
    MAIL_PER_HOUR: "2",
  });
  const enter = async (at, email) => (await startPlay(at)).enter(email);
  for (let i = 0; i < 4; i++) await enter(url, `guest${i}@example.com`);
  await enter(`${origin}/c/${addCampaign(context, operator).slug}`, "other@example.com");
  await runJobsAfter();
  expect(smtp.mails.map(({ to }) => to[0].address.split("@")[0])).toEqual(["guest0", "other", "guest1"]);
  const waiting = rows(
    "select attempts, last_error as why from jobs where kind = 'winner-mail' and state = 'waiting'",
  );
  expect(waiting).toEqual(Array(2).fill({ attempts: 0, why: expect.stringContaining("Delayed") }));
  await runJobsAfter(HOUR - 1);
  expect(smtp.mails).toHaveLength(3);
  await runJobsAfter(1);
  expect(smtp.mails).toHaveLength(5);

  await enter(url, "fifth@example.com");
  await runJobsAfter();
  expect(smtp.mails).toHaveLength(5);
  setTerms({ mailPerHour: 3 });
  await runJobsAfter(0);
  expect(smtp.mails).toHaveLength(6);
});

test.each(["ärzte", "ÄRZTE", "arzte nord"])("a search for %s finds Ärzte Nord alone", (search) => {
  const { context } = newWorld();
  const operator = addOwner(context, { isOperator: true });
  addOwner(context, { company: "Ärzte Nord" });
  expect(listCompanies(context, operator, search, 1).rows).toMatchObject([{ name: "Ärzte Nord" }]);
});
