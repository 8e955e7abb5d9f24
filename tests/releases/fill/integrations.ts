// Every provider on the wheel, and a paused webhook at which events of every kind wait.

import { PROVIDERS } from "~/domain/integrations/catalog";
import { getOptions, saveOptions } from "~/domain/integrations/choose-options.server";
import { addIntegration, changeKeys } from "~/domain/integrations/connect.server";
import { getGoogleAccount, setGoogleAccount } from "~/domain/integrations/google/google-account.server";
import { disconnectGoogle } from "~/domain/integrations/google/sign-in.server";
import { removeStream, saveStream, stopTag } from "~/domain/integrations/google/streams.server";
import { keysSchema, newIntegrationSchema, optionsSchema } from "~/domain/integrations/integration-schema";
import { sendExistingLeads } from "~/domain/integrations/mailing-lists/send-existing.server";
import {
  pauseIntegration,
  removeIntegration,
  resumeIntegration,
} from "~/domain/integrations/manage-integration.server";
import { connectGoogle, keysFor } from "../../support/connect";

export async function connectServices(scene) {
  const { context, owner, services, rows } = scene;
  const { wheel, drawn, scratch, memory, picture } = scene.campaigns;
  scene.integrations = [];
  scene.webhooks = [];

  async function connect(campaign, provider, keys, options) {
    const on = [context, owner, campaign.id];
    const form = newIntegrationSchema.parse({ ...keysFor(services, provider), ...keys });
    const id = await addIntegration(...on, provider, form);
    if (options) await saveOptions(...on, id, optionsSchema.parse(options));
    const { connection_id: connectionId } = rows("select * from integrations where id = ?", id)[0];
    scene.integrations.push(`/campaigns/${campaign.id}/integrations/${id}`);
    if (provider === "webhook") scene.webhooks.push({ campaign: campaign.id, id });
    return { on: [...on, id], connectionId };
  }

  scene.mailchimp = await connect(wheel, "mailchimp", {}, { targetId: "a1" });
  const { values } = await getOptions(...scene.mailchimp.on);
  const fields = values.fields.with(-1, { tag: "CODE", source: "code" });
  await saveOptions(...scene.mailchimp.on, { ...values, fields, tagsCampaign: true, tagsResult: true });

  await connect(scratch, "klaviyo", {}, { targetId: "Ka1" });
  await connect(scratch, "brevo", {}, { targetId: "2" });
  await connect(scratch, "hubspot", {}, { targetId: "101" });

  scene.slack = await connect(wheel, "slack", { name: "Team chat" });
  scene.webhook = await connect(wheel, "webhook", { name: "Shop" });
  const push = { targetId: "s1", events: ["campaign.started", "draw.done"] };
  const { connectionId } = await connect(drawn, "onesignal", { offeredTo: "all" }, push);
  scene.push = await connect(picture, "onesignal", { connectionId }, push);

  let archive = { name: "Archive", offeredTo: "all" };
  for (const campaign of [wheel, drawn, scratch, memory, scene.campaigns.erased]) {
    const { on, connectionId } = await connect(campaign, "webhook", archive, {
      events: PROVIDERS.webhook.events,
    });
    pauseIntegration(...on);
    archive = { connectionId };
  }

  await connectGoogle(context, owner);
  await disconnectGoogle(context, owner);
  await connectGoogle(context, owner);
  await setGoogleAccount(context, owner, { accountId: getGoogleAccount(context, owner).accountId });
  for (const { id } of [scratch, memory, picture]) await saveStream(context, owner, id, { hasTag: true });
}

export async function manageServices(scene) {
  const { context, owner, services } = scene;
  const { memory, picture } = scene.campaigns;
  await sendExistingLeads(...scene.mailchimp.on);
  pauseIntegration(...scene.slack.on);
  resumeIntegration(...scene.slack.on);
  await changeKeys(...scene.webhook.on, keysSchema.parse({ webhookUrl: `${services.url}/endpoint/shop` }));
  await changeKeys(...scene.push.on, keysSchema.parse({ offeredTo: "one" }));
  const on = [context, owner, memory.id];
  removeIntegration(
    ...on,
    await addIntegration(...on, "slack", newIntegrationSchema.parse(keysFor(services, "slack"))),
  );
  stopTag(...on);
  removeStream(context, owner, picture.id);
}
