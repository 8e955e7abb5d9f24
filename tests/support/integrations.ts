import { onTestFinished } from "vitest";
import { saveOptions } from "~/domain/integrations/choose-options.server";
import { addIntegration } from "~/domain/integrations/connect.server";
import { newIntegrationSchema, optionsSchema } from "~/domain/integrations/integration-schema";
import { listDeliveries } from "~/domain/integrations/list-deliveries.server";
import { listIntegrations } from "~/domain/integrations/list-integrations.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { startServices } from "../fakes/services";
import { keysFor } from "./connect";
import { addCampaign } from "./seed";
import { newWorld } from "./world";

const TARGETS = {
  mailchimp: { targetId: "a1", tagsCampaign: true, tagsResult: true },
  klaviyo: { targetId: "Ka1" },
  brevo: { targetId: "2" },
  hubspot: { targetId: "101" },
  onesignal: { targetId: "s1", events: ["campaign.started", "draw.done"] },
};

/** A world whose every provider is the fake, with a campaign. It starts at the real time, for the signatures' sake. */
export async function connectedWorld({ env, ...details } = {}) {
  const services = await startServices();
  onTestFinished(services.stop);
  const world = newWorld({ at: new Date().toISOString(), env: { ...services.env, ...env } });
  const { context, owner } = world;
  for (const fake of [services.klaviyo, services.brevo, services.hubspot]) fake.now = context.now;
  const campaign = addCampaign(context, owner, details);
  const on = [context, owner, campaign.id];
  const choose = (id, options) => saveOptions(...on, id, optionsSchema.parse(options));
  const add = (provider, keys, actor = owner, campaignId = campaign.id) =>
    addIntegration(
      context,
      actor,
      campaignId,
      provider,
      newIntegrationSchema.parse({ ...keysFor(services, provider), ...keys }),
    );
  return {
    ...world,
    services,
    campaign,
    on,
    add,
    choose,
    async connect(provider, options = TARGETS[provider]) {
      const id = await add(provider);
      if (options) await choose(id, options);
      return id;
    },
    async enter(email = "Ana.Roth@example.com", entry = {}) {
      const stage = liveStage(context, campaign.slug);
      const token = await stage.start();
      await stage.enter(token, { name: "Ana von Roth", email, terms: true, marketing: true, ...entry });
      return { stage, token };
    },
    runAfter(wait = 0) {
      world.pass(wait);
      return runDueJobs(context);
    },
    /** Runs `work` with so little patience that a hang is soon over. */
    async impatiently(work) {
      const { outgoing } = context.settings;
      context.settings.outgoing = { ...outgoing, timeout: 150 };
      await work().finally(() => Object.assign(context.settings, { outgoing }));
    },
    row: (id) => listIntegrations(...on).find((row) => row.id === id),
    log: (id) => listDeliveries(...on, id, 1).rows,
    dump: (
      tables = world.rows("select name from sqlite_master where type = 'table'").map(({ name }) => name),
    ) => JSON.stringify(tables.map((name) => world.rows(`select * from ${name}`))),
  };
}
