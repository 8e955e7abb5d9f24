import { z } from "zod";
import { idsOf } from "~/domain/basics/ids-of";
import { Refused } from "~/domain/basics/problems";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { DEVICES } from "~/domain/campaigns/embed/reach";
import { iframeSnippet, scriptSnippet } from "~/domain/campaigns/embed/snippets";
import { readTrigger, TRIGGERS, type Trigger, triggerFields } from "~/domain/campaigns/embed/triggers";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { requireFeature } from "~/domain/companies/billing/plan-guards.server";
import { campaignOrigin } from "~/domain/companies/clients/client-domains.server";
import type { Campaign } from "~db/schema";
import { type Caller, call, campaignWith } from "../call";

const settings = z.object({
  trigger: z.enum(idsOf(TRIGGERS)),
  delay: z.int().describe("Seconds, for the trigger delay."),
  depth: z.int().describe("Percent, for the trigger scroll."),
  selector: z.string().describe("For the trigger click."),
  paths: z.array(z.string()).describe("Where it opens by itself, such as /products/* or !/checkout*."),
  devices: z.enum(idsOf(DEVICES)),
  tab: z.boolean().describe("A closed window leaves a tab."),
});

const givenEmbed = settings.extend({ script_tag: z.string(), iframe: z.string() }).meta({ id: "Embed" });

function triggerOf({ embedTrigger }: Campaign, sent: Partial<z.infer<typeof settings>> = {}): Trigger {
  const changes = {
    ...sent,
    paths: sent.paths?.join(" "),
    tab: sent.tab === undefined ? undefined : sent.tab && "on",
  };
  const query = Object.entries(changes).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  const reading = readTrigger(new URLSearchParams(triggerFields(embedTrigger, new URLSearchParams(query))));
  if (!reading.trigger) throw new Refused(reading.problem, reading.field);
  return reading.trigger;
}

function writeEmbed({ context, actor }: Caller, id: string) {
  const campaign = getCampaign(context, actor, id, "view");
  requireFeature(context, actor, "embed");
  const { trigger, delay, depth, selector, paths, devices, tab } = triggerFields(
    campaign.embedTrigger,
    new URLSearchParams(),
  );
  const origin = campaignOrigin(context, campaign);
  return {
    ...{ trigger, delay: Number(delay), depth: Number(depth), selector },
    ...{ paths: paths?.match(/\S+/g) ?? [], devices, tab: tab === "on" },
    script_tag: scriptSnippet(origin, campaign, triggerOf(campaign)),
    iframe: iframeSnippet(origin, campaign),
  };
}

export const embedCalls = [
  call({
    method: "get",
    path: "/campaign/:campaignId/embed",
    summary: "Get the embed's settings and its tags",
    on: campaignWith("view"),
    reply: givenEmbed,
    answer: (request, { id }) => writeEmbed(request, id),
  }),
  call({
    method: "put",
    path: "/campaign/:campaignId/embed",
    summary: "Change the embed's settings. A site follows once it has the new tag.",
    on: campaignWith("edit"),
    body: settings.partial(),
    reply: givenEmbed,
    answer(request, { id }) {
      const { context, actor, body } = request;
      requireFeature(context, actor, "embed");
      changeCampaign(context, actor, id, (campaign) => ({ embedTrigger: triggerOf(campaign, body) }));
      return writeEmbed(request, id);
    },
  }),
];
