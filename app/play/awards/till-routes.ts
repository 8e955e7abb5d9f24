import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import type { Context } from "~/domain/basics/context";
import { preferredLanguage } from "~/domain/basics/languages/choose-language.server";
import { NotFound } from "~/domain/basics/problems";
import { clientOfCampaign } from "~/domain/campaigns/sponsor.server";
import { type Redemption, redeemWithPin } from "~/domain/prizes/awards/redeem-award.server";
import { newToken } from "~/platform/random";
import type { Exchange } from "../exchange";
import { readFields } from "../read-fields";
import { sendPage } from "../send-page";
import { shownOf, winOf } from "./asked-win";
import { redemptionPage } from "./pages";

const STATUS: Record<Redemption, number> = {
  redeemed: 200,
  repeated: 200,
  refused: 409,
  "wrong-pin": 403,
  throttled: 429,
};

/** The page on which a shop's staff redeem a prize. Looking at it changes nothing. */
export function tillRoutes(context: Context) {
  return new Hono<{ Bindings: HttpBindings }>()
    .get("/redeem/:token", (c) => sendToStaff(context, c))
    .post("/redeem/:token", async (c) => {
      const { campaign, award } = winOf(context, c);
      const { pin = "", key } = await readFields(c);
      return sendToStaff(context, c, await redeemWithPin(context, campaign.slug, award.token, pin, key));
    });
}

/** Staff read it in the language that is set for the client, or else in their own. */
function sendToStaff(context: Context, c: Exchange, redemption?: Redemption): Response {
  const win = winOf(context, c);
  if (win.award.handover !== "till") throw new NotFound("prize");
  const language =
    clientOfCampaign(context, win.campaign)?.language ??
    preferredLanguage(c.req.header("accept-language")) ??
    win.campaign.language;
  const { basis, award } = shownOf(context, c, win, language);
  const page = redemptionPage(basis, award, context.now(), newToken(context.random), redemption);
  return sendPage(c, page, redemption && STATUS[redemption]);
}
