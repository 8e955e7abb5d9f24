import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import type { Context } from "~/domain/basics/context";
import { addressOf } from "~/domain/basics/handover";
import { preferredLanguage } from "~/domain/basics/languages/choose-language.server";
import { found, NotFound } from "~/domain/basics/problems";
import { canMail } from "~/domain/basics/sender-of.server";
import { clientOfCampaign } from "~/domain/campaigns/sponsor.server";
import { agreeToListing, mayAgree, withdrawListing } from "~/domain/leads/winner-listing.server";
import { isWinnersKey, winnerPagePath } from "~/domain/prizes/awards/award-links";
import { claimAward } from "~/domain/prizes/awards/claim-award.server";
import { awardByToken, inWinnersLanguage, type Win } from "~/domain/prizes/awards/find-award.server";
import { type Redemption, redeemWithPin } from "~/domain/prizes/awards/redeem-award.server";
import { giveAddress, takesAddress } from "~/domain/prizes/handover/give-address.server";
import { type Download, openDownload } from "~/domain/prizes/handover/open-download.server";
import { readShipTo } from "~/domain/prizes/handover/ship-to";
import { newToken } from "~/platform/random";
import { type Exchange, seeOther } from "../exchange";
import { basisOf } from "../page-basis";
import { readFields } from "../read-fields";
import { sendPage } from "../send-page";
import type { Listing } from "./listing";
import { redemptionPage, winnerPage } from "./pages";
import { picturesOf } from "./pictures.server";
import type { Shipping } from "./ship-to-form";

const STATUS: Record<Redemption, number> = {
  redeemed: 200,
  repeated: 200,
  refused: 409,
  "wrong-pin": 403,
  throttled: 429,
};

/** A form that comes back with its faults. */
type Attempt = { listing?: Listing["attempt"]; address?: ReturnType<typeof readShipTo> };

/** The winner's page and the shop's. The token opens both, and looking at them changes nothing. */
export function awardRoutes(context: Context) {
  const routes = new Hono<{ Bindings: HttpBindings }>();
  const find = (c: Exchange): Win =>
    found(awardByToken(context, c.req.param("slug") ?? "", c.req.param("token") ?? ""), "prize");

  const isWinner = (c: Exchange, { award }: Win): boolean => isWinnersKey(context, award, c.req.query("key"));

  /** A page that was opened with the token alone must not give the key away. */
  const pageOf = (c: Exchange, win: Win): string =>
    `/c/${win.campaign.slug}${winnerPagePath(context, win.award, isWinner(c, win))}`;

  function show(c: Exchange, win: Win, language = win.language) {
    const { content, prize } = inWinnersLanguage(context, { ...win, language });
    const basis = basisOf(
      context,
      { content, isPreview: false, canMail: canMail(context, win.campaign) },
      `/c/${win.campaign.slug}`,
    );
    return {
      basis: { ...basis, winnerPageOf: () => pageOf(c, win) },
      award: { prize, code: win.award.code, row: win.award },
    };
  }

  /** Staff read it in the language that is set for the client, or else in their own. */
  function sendToStaff(c: Exchange, redemption?: Redemption): Response {
    const win = find(c);
    if (win.award.handover !== "till") throw new NotFound("prize");
    const { basis, award } = show(
      c,
      win,
      clientOfCampaign(context, win.campaign)?.language ??
        preferredLanguage(c.req.header("accept-language")) ??
        win.campaign.language,
    );
    return sendPage(
      c,
      redemptionPage(basis, award, context.now(), newToken(context.random), redemption),
      redemption && STATUS[redemption],
    );
  }

  async function sendToWinner(c: Exchange, attempt: Attempt = {}): Promise<Response> {
    const win = find(c);
    const { basis, award } = show(c, win);
    const own = isWinner(c, win) && {
      listing: listingOf(c, win, attempt.listing),
      shipping: takesAddress(win, context.now()) ? shippingOf(c, win, attempt.address) : undefined,
    };
    const isTooLate = Boolean(own && attempt.address && !own.shipping);
    // Where a parcel goes is for its winner alone.
    const row = own ? win.award : { ...win.award, trackingUrl: null };
    const extras = { ...(await picturesOf(context, win)), ...own, isTooLate };
    const status = isTooLate ? 409 : attempt.listing || attempt.address ? 400 : 200;
    return sendPage(c, winnerPage(basis, { ...award, row }, context.now(), extras), status);
  }

  const listingOf = (c: Exchange, win: Win, attempt: Listing["attempt"]): Listing => ({
    action: `${pageOf(c, win)}#listing`,
    listedAs: win.lead.listedAs,
    mayAgree: mayAgree(win, context.now()),
    isJustWithdrawn: c.req.query("withdrawn") !== undefined && win.lead.listedAs === null,
    attempt,
  });

  const shippingOf = (c: Exchange, win: Win, attempt: Attempt["address"]): Shipping => ({
    action: pageOf(c, win),
    given: addressOf(win.lead, win.award),
    typed: attempt?.shipTo ?? addressOf(win.lead, win.award) ?? blankAddress(win),
    faults: attempt?.faults ?? {},
  });

  routes.get("/win/:token", (c) => sendToWinner(c));

  routes.post("/win/:token", async (c) => {
    const win = find(c);
    const page = pageOf(c, win);
    const fields = await readFields(c);
    const { name, agrees, withdraw } = fields;
    const hasAddress = "ship_name" in fields;
    if ((withdraw || name !== undefined || hasAddress) && !isWinner(c, win)) throw new NotFound("prize");
    if (hasAddress) {
      const address = readShipTo(fields);
      const isClear = Object.keys(address.faults).length === 0;
      const isGiven = isClear && giveAddress(context, win.campaign.slug, win.award.token, address.shipTo);
      return isGiven ? seeOther(page) : sendToWinner(c, { address });
    }
    if (withdraw) {
      withdrawListing(context, win);
      return seeOther(`${page}&withdrawn`);
    }
    if (name !== undefined) {
      const typed = { name, agrees: agrees === "on" };
      const fault = agreeToListing(context, win, typed);
      return fault ? sendToWinner(c, { listing: { ...typed, fault } }) : seeOther(page);
    }
    claimAward(context, win.campaign.slug, win.award.token);
    return seeOther(page);
  });

  // A form's post could not lead on to another site. No mail links here, so no mail scanner comes.
  routes.get("/win/:token/download", async (c) => {
    const win = find(c);
    if (!isWinner(c, win)) throw new NotFound("prize");
    const download = await openDownload(context, win.campaign.slug, win.award.token, c.req.method === "HEAD");
    return download ? sendDownload(download) : seeOther(pageOf(c, win));
  });

  routes.get("/redeem/:token", (c) => sendToStaff(c));

  routes.post("/redeem/:token", async (c) => {
    const { campaign, award } = find(c);
    const { pin = "", key } = await readFields(c);
    return sendToStaff(c, await redeemWithPin(context, campaign.slug, award.token, pin, key));
  });

  return routes;
}

/** A later play may be that of someone who only typed this person's e-mail address. */
const blankAddress = ({ award, lead, campaign }: Win): Shipping["typed"] => ({
  name: award.playId === lead.playId ? lead.name : "",
  country: campaign.imprint.legalCountry,
});

function sendDownload(download: Download): Response {
  const headers = { "cache-control": "no-store", "referrer-policy": "no-referrer" };
  if ("url" in download)
    return new Response(null, { status: 303, headers: { ...headers, location: new URL(download.url).href } });
  return new Response(download.bytes, {
    headers: {
      ...headers,
      "content-type": "application/pdf",
      "content-disposition": `attachment; filename="${download.name}"`,
      "x-content-type-options": "nosniff",
    },
  });
}
