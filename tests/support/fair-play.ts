import { onTestFinished } from "vitest";
import { concernsOf } from "~/domain/builder/attention/attention.server";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { updateEntryRules } from "~/domain/leads/update-entry-rules.server";
import { decideGroup } from "~/domain/plays/fair-play/decide.server";
import { listSuspectGroups } from "~/domain/plays/fair-play/list-suspects.server";
import { importCodes } from "~/domain/prizes/import-export/import-codes.server";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { MINUTE } from "~/platform/clock";
import { file } from "./lists";
import { rulesForm } from "./mail-world";
import { from } from "./scripted-entrant";
import { addCampaign, prize } from "./seed";
import { startSmtp } from "./smtp";
import { newWorld } from "./world";

export const env = { TRUST_PROXY: "1" };
export const [SCRIPT, HOME] = [from("203.0.113.7"), from("198.51.100.1")];

export function withChecks(world, campaign = world.campaign) {
  const { context, owner, rows } = world;
  const on = [context, owner, campaign.id];
  const groups = () => listSuspectGroups(...on, 1).groups;
  return {
    ...world,
    campaign,
    on,
    groups,
    look() {
      world.pass(MINUTE);
      return runDueJobs(context);
    },
    decide: (verdict, id = groups()[0].id) => decideGroup(...on, id, verdict),
    awards: () =>
      Object.fromEntries(rows("select status, count(*) as n from awards group by 1").map(Object.values)),
    taken: () => rows("select sum(awarded) as n from prizes")[0].n,
    concern: () =>
      concernsOf(context, getCampaign(...on, "view")).find(({ key }) => key.startsWith("suspects")),
  };
}

export async function live({ rules, settings, ...details } = {}) {
  const world = newWorld({ env: { ...env, ...settings } });
  const campaign = addCampaign(world.context, world.owner, { prizes: [prize({ quantity: 40 })], ...details });
  if (rules) updateEntryRules(world.context, world.owner, campaign.id, rulesForm(rules));
  return { ...withChecks(world, campaign), url: `${await world.serve()}/c/${campaign.slug}` };
}

/** Its one prize has the codes C1, C2 and so on from a file. */
export async function liveWithCodes(count, details, rules) {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const settings = { SMTP_URL: smtp.url, MAIL_FROM: "games@example.com" };
  const world = await live({
    publish: false,
    prizes: [prize({ codeSource: "pool", ...details })],
    rules,
    settings,
  });
  const codes = Array.from({ length: count }, (_, i) => `C${i + 1}`);
  await importCodes(...world.on, world.rows("select id from prizes")[0].id, file(codes.join("\n")));
  publishCampaign(...world.on);
  return world;
}
