import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import type { Context } from "~/domain/basics/context";
import { addressOf } from "~/domain/basics/handover";
import { NotFound } from "~/domain/basics/problems";
import { agreeToListing, mayAgree, withdrawListing } from "~/domain/leads/winner-listing.server";
import { claimAward } from "~/domain/prizes/awards/claim-award.server";
import type { Win } from "~/domain/prizes/awards/find-award.server";
import { giveAddress, takesAddress } from "~/domain/prizes/handover/give-address.server";
import { type Download, openDownload } from "~/domain/prizes/handover/open-download.server";
import { readShipTo } from "~/domain/prizes/handover/ship-to";
import { type Exchange, seeOther } from "../exchange";
import { readFields } from "../read-fields";
import { sendPage } from "../send-page";
import { isWinner, pageOf, shownOf, winOf } from "./asked-win";
import type { Listing } from "./listing";
import { winnerPage } from "./pages";
import { picturesOf } from "./pictures.server";
import type { Shipping } from "./ship-to-form";

/** A form that comes back with its faults. */
type Attempt = { listing?: Listing["attempt"]; address?: ReturnType<typeof readShipTo> };

/** The winner's page. Looking at it changes nothing. */
export function winnerRoutes(context: Context) {
  const routes = new Hono<{ Bindings: HttpBindings }>();
  async function sendToWinner(c: Exchange, attempt: Attempt = {}): Promise<Response> {
    const win = winOf(context, c);
    const { basis, award } = shownOf(context, c, win);
    const own = isWinner(context, c, win) && {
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
    action: `${pageOf(context, c, win)}#listing`,
    listedAs: win.lead.listedAs,
    mayAgree: mayAgree(win, context.now()),
    isJustWithdrawn: c.req.query("withdrawn") !== undefined && win.lead.listedAs === null,
    attempt,
  });

  const shippingOf = (c: Exchange, win: Win, attempt: Attempt["address"]): Shipping => ({
    action: pageOf(context, c, win),
    given: addressOf(win.lead, win.award),
    typed: attempt?.shipTo ?? addressOf(win.lead, win.award) ?? blankAddress(win),
    faults: attempt?.faults ?? {},
  });

  routes.get("/win/:token", (c) => sendToWinner(c));

  routes.post("/win/:token", async (c) => {
    const win = winOf(context, c);
    const page = pageOf(context, c, win);
    const fields = await readFields(c);
    const { name, agrees, withdraw } = fields;
    const hasAddress = "ship_name" in fields;
    if ((withdraw || name !== undefined || hasAddress) && !isWinner(context, c, win))
      throw new NotFound("prize");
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
    const win = winOf(context, c);
    if (!isWinner(context, c, win)) throw new NotFound("prize");
    const download = await openDownload(context, win.campaign.slug, win.award.token, c.req.method === "HEAD");
    return download ? sendDownload(download) : seeOther(pageOf(context, c, win));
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
