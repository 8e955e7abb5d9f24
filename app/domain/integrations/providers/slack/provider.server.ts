import type { Context } from "~/domain/basics/context";
import { JobError } from "~/domain/basics/jobs/job-errors";
import { counted } from "~/domain/basics/text/counted";
import { statusOf } from "~/domain/campaigns/status";
import { asJson, callService, isSuccess, Rejected } from "~/domain/integrations/call-service.server";
import { decisionOf, prizeOf } from "~/domain/integrations/event-data.server";
import {
  type Happening,
  type Keys,
  notSent,
  type Provider,
  requireKey,
  sent,
} from "~/domain/integrations/providers/provider";
import { winById } from "~/domain/prizes/awards/find-award.server";
import { SECOND } from "~/platform/clock";
import { serviceUrl } from "~/platform/outgoing-http";
import type { Campaign } from "~db/schema";
import { slackListing } from "./listing";

type Key = "webhookUrl";

/** Without this, a name could become a link or a mention. */
const asText = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

const linkTo = ({ settings }: Context, { id, name }: Campaign, tab: string): string =>
  `<${settings.publicUrl}/campaigns/${id}/${tab}|${asText(name)}>`;

export const slack: Provider<Key> = {
  keyField: "webhookUrl",
  pause: SECOND,

  describeKeys(_, keys) {
    requireKey(
      keys,
      "webhookUrl",
      /^https:\/\/hooks\.slack\.com\/services(\/\w+){3}$/,
      "A Slack webhook URL starts with https://hooks.slack.com/services/.",
    );
    return "Incoming webhook";
  },

  checksBySending: true,
  async check(context, keys, { campaign }) {
    await post(context, keys, `Playfair will post news of ${linkTo(context, campaign, "status")} here.`);
    return "A test message is in the channel.";
  },

  startingOptions: { events: slackListing.events },

  /** The prize for everyone would bring a message for each entry. */
  wants: (context, { event, subject }) =>
    event !== "award.won" || winById(context, Number(subject))?.prize.drawType !== "everyone",

  async send(context, { keys, campaign, delivery }) {
    const text = messageOf(context, campaign, delivery);
    if (!text) return notSent("It no longer applied.");
    await post(context, keys, text);
    return sent("Posted to the channel.");
  },
};

/** It names no winner: a channel has more readers than the leads have, and cannot be erased from here. */
function messageOf(context: Context, campaign: Campaign, happening: Happening): string | undefined {
  const link = (tab: string): string => linkTo(context, campaign, tab);
  if (happening.event === "campaign.ended")
    return statusOf(campaign, context.now()) === "ended"
      ? `:checkered_flag: ${link("status")} has ended.`
      : undefined;
  if (happening.event === "award.won") {
    const win = winById(context, Number(happening.subject));
    return win && `:tada: New winner in ${link("winners")}: ${asText(win.award.prizeName)}.`;
  }
  if (happening.event === "suspects.decided") {
    const { verdict, entries } = decisionOf(context, happening);
    const done = { none: "Back to be checked", released: "Released", disqualified: "Disqualified" }[verdict];
    return `:shield: ${done} in ${link("entries/suspicious")}: ${counted(entries, "suspicious entry", "suspicious entries")}.`;
  }
  const prize = prizeOf(context, happening);
  if (!prize) return undefined;
  return happening.event === "prize.sold_out"
    ? `:warning: ${asText(prize.name)} is sold out in ${link("prizes")}.`
    : `:warning: Low stock in ${link("prizes")}: ${prize.left} of ${prize.quantity} left of ${asText(prize.name)}.`;
}

async function post(context: Context, { webhookUrl }: Keys<Key>, text: string): Promise<void> {
  const url = serviceUrl(context.settings, webhookUrl);
  const reply = await callService(context, "Slack", { url, ...asJson({ text }) });
  if (isSuccess(reply)) return;
  const cause = `${reply.status}${/^[a-z_]{1,60}$/.test(reply.text) ? ` ${reply.text}` : ""}`;
  if (reply.status === 400)
    throw new JobError(`Slack refused the message (${cause}).`, { isPermanent: true });
  throw new Rejected(`Slack does not accept this webhook URL (${cause}).`);
}
