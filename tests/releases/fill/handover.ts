// A prize redeemed at a branch, a parcel that has left, and one that waits.

import { liveStage } from "~/domain/plays/live-stage.server";
import { playThrough } from "~/domain/plays/play-through";
import { redeemWithPin } from "~/domain/prizes/awards/redeem-award.server";
import { updatePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { addBranches, listBranches } from "~/domain/prizes/handover/branches.server";
import { giveAddress } from "~/domain/prizes/handover/give-address.server";
import { sendParcel } from "~/domain/prizes/handover/parcels.server";
import { readShipTo } from "~/domain/prizes/handover/ship-to";
import { addCampaign, prize } from "../../support/seed";

export async function addHandovers({ context, owner, rows, pass }) {
  const { id, slug } = addCampaign(context, owner, { name: "Mugs", prizes: [prize({ barcode: "code128" })] });
  const on = [context, owner, id];
  async function win(handle) {
    const stage = liveStage(context, slug);
    const entry = { name: "Zeno Roth", email: `${handle}@example.com`, terms: true, marketing: false };
    await playThrough(stage, await stage.start(), { entry, random: context.random, think() {} });
    return rows("select * from awards where campaign_id = ? order by id desc", id)[0];
  }
  addBranches(...on, ["Bern"]);
  const atTill = await win("till");
  await redeemWithPin(context, slug, atTill.token, listBranches(...on)[0].pin);

  updatePrize(...on, atTill.prize_id, prize({ handover: "post" }));
  const { shipTo } = readShipTo({
    ship_name: "Zeno Roth",
    ship_street: "Weg 1",
    ship_city: "Cork",
    ship_country: "IE",
  });
  const parcels = [await win("sent"), await win("unsent")];
  for (const { token } of parcels) giveAddress(context, slug, token, shipTo);
  sendParcel(...on, parcels[0].id, "https://post.example/1");
  await pass(0);
}
