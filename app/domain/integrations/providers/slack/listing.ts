import type { Listing } from "~/domain/integrations/providers/listing";

export const slackListing: Listing = {
  name: "Slack",
  category: "notifications",
  summary: "Tells a channel of new winners, low stock and the campaign's end.",
  mark: { icon: "hash", color: "violet" },
  isPersonal: false,
  events: ["award.won", "prize.low_stock", "prize.sold_out", "suspects.decided", "campaign.ended"],
  keys: [
    {
      name: "webhookUrl",
      label: "Webhook URL",
      hint: "From your Slack app's Incoming Webhooks page. We post a test message to its channel.",
      maxLength: 1000,
      type: "address",
    },
  ],
};
