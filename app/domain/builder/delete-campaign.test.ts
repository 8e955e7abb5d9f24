import { expect, test } from "vitest";
import { holderOfLink } from "~/domain/analytics/client-report/report-holder.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { actorOfSession } from "~/domain/companies/accounts/sessions.server";
import { entrantById } from "~/domain/leads/find-leads.server";
import { applyRetention } from "~/domain/leads/retention.server";
import { listActions } from "~/domain/operator/audit-log/list-actions.server";
import { closeAccount } from "~/domain/operator/close-account.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { runJob, takeJob } from "~/domain/worker/run-job.server";
import { DRAW_DUE, newDraw } from "../../../tests/support/draws";
import { addClient, setPassword } from "../../../tests/support/seed";
import { deleteCampaign } from "./delete-campaign.server";
import { publishCampaign } from "./publish-campaign.server";

/** The statement fails once so many leads are left, as if the process had died there. */
async function withCrash(statement, left) {
  const world = await newDraw({ entrants: 60 });
  world.sql(`create trigger crash before ${statement} on leads
    when (select count(*) from leads where erased_at is null) = ${left} begin select raise(abort, 'Crash'); end`);
  const count = (rows) => world.rows(`select count(*) as n from ${rows}`)[0].n;
  return { ...world, count, restart: () => world.sql("drop trigger crash") };
}

test("a campaign whose deletion was cut off is gone for everyone, and a job removes the rest", async () => {
  const { context, owner, campaign, count, restart, sql, setClock } = await withCrash("delete", 30);
  await expect(deleteCampaign(context, owner, campaign.id)).rejects.toThrow("Crash");
  expect(count("leads")).toBe(35);
  expect(() => getCampaign(context, owner, campaign.id, "view")).toThrow(/campaign/);
  expect(() => publishCampaign(context, owner, campaign.id)).toThrow(/campaign/);
  expect([liveStage(context, campaign.slug), entrantById(context, 60)]).toEqual([undefined, undefined]);
  const logged = listActions(context, owner, { page: 1 }).rows;
  expect(logged.map((row) => row.campaign)).toEqual([null]);
  expect(count("audit_log where kind = 'campaign.deleted' and details ->> 'leads' = 60")).toBe(1);

  sql(`insert into jobs (kind, subject, campaign_id, state, run_at, created_at)
    select 'draw', id, campaign_id, 'waiting', 0, 0 from prizes`);
  setClock(DRAW_DUE);
  await runJob(context, takeJob(context, ["draw"]));
  expect(count("awards")).toBe(0);

  restart();
  await runDueJobs(context);
  expect(["campaigns", "leads", "plays", "jobs"].map(count)).toEqual([0, 0, 0, 0]);
});

test("an account whose closing was cut off lets nobody in, and a job removes the rest", async () => {
  const { context, owner, campaign, count, restart, sql } = await withCrash("delete", 30);
  addClient(context, owner);
  sql("update clients set report_token = 'link'");
  expect(holderOfLink(context, "link")).toBeDefined();
  await setPassword(context, owner, "the password");
  await expect(closeAccount(context, owner, "the password")).rejects.toThrow("Crash");
  expect([count("leads"), count("users")]).toEqual([35, 0]);
  expect(actorOfSession(context, owner.cookie.split("=")[1])).toBeUndefined();
  expect([liveStage(context, campaign.slug), holderOfLink(context, "link")]).toEqual([undefined, undefined]);
  restart();
  await runDueJobs(context);
  expect(["companies", "campaigns", "leads", "jobs"].map(count)).toEqual([0, 0, 0, 0]);
});

test("retention that was cut off has logged what it erased, and goes on from there", async () => {
  const { context, campaign, count, restart, rows, sql, runAt, setClock } = await withCrash(
    "update of erased_at",
    5,
  );
  await runAt();
  sql("update campaigns set entry_rules = json_set(entry_rules, '$.retentionDays', 30)");
  setClock("2028-01-01T00:00:00Z");
  const logged = () => rows("select details ->> 'count' as n from audit_log where kind = 'leads.expired'");
  await expect(applyRetention(context, campaign.id)).rejects.toThrow("Crash");
  expect([count("leads where erased_at"), logged()]).toEqual([50, [{ n: 50 }]]);
  restart();
  await applyRetention(context, campaign.id);
  expect([count("leads where erased_at"), logged()]).toEqual([60, [{ n: 50 }, { n: 10 }]]);
});
