import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { FAIR_LINKS, fairLinkOf, setFairLink } from "~/domain/campaigns/fair-links.server";
import type { Campaign } from "~db/schema";
import { call, campaignWith } from "../call";

const PATH = "/campaign/:campaignId/trade_fair";

const givenLinks = z.object({ kiosk_url: z.string().nullable(), screen_url: z.string().nullable() });

const writeLinks = (context: Context, campaign: Campaign) => ({
  kiosk_url: fairLinkOf(context, campaign, "kiosk"),
  screen_url: fairLinkOf(context, campaign, "screen"),
});

export const tradeFairCalls = [
  call({
    method: "get",
    path: PATH,
    summary: "Read the links for a kiosk and a big screen",
    on: campaignWith("edit"),
    reply: givenLinks,
    answer: ({ context }, campaign) => writeLinks(context, campaign),
  }),
  call({
    method: "put",
    path: PATH,
    summary: "Create those links with true, or revoke them with false",
    on: campaignWith("edit"),
    body: z.object({ kiosk: z.boolean(), screen: z.boolean() }).partial(),
    reply: givenLinks,
    answer(request, { id }) {
      const { context, actor, body } = request;
      for (const link of FAIR_LINKS)
        if (body[link] !== undefined) setFairLink(context, actor, id, link, body[link]);
      return writeLinks(context, campaignWith("edit")(request));
    },
  }),
];
