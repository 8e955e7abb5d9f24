// A prize whose codes come from a shop, an order with a refund, and one from a file.

import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { addIntegration } from "~/domain/integrations/connect.server";
import { newIntegrationSchema } from "~/domain/integrations/integration-schema";
import { chooseShop, leaveShop } from "~/domain/integrations/shops/choose-shop.server";
import { receiveMessage } from "~/domain/integrations/shops/take-orders.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { importOrders } from "~/domain/prizes/orders/import-orders.server";
import { MINUTE } from "~/platform/clock";
import { SHOPIFY } from "../../fakes/shopify";
import { addCampaign, prize } from "../../support/seed";

export async function addShop({ context, owner, services, rows, pass }) {
  const prizes = [prize({ name: "10% off", codeSource: "pool", amount: 10 })];
  const campaign = addCampaign(context, owner, { name: "Shop wheel", publish: false, prizes });
  const on = [context, owner, campaign.id];
  const id = await addIntegration(...on, "shopify", newIntegrationSchema.parse(SHOPIFY));
  const [{ id: prizeId }] = rows("select id from prizes where campaign_id = ?", campaign.id);
  await chooseShop(...on, prizeId, id);
  leaveShop(...on, prizeId);
  await chooseShop(...on, prizeId, id);
  for (let step = 0; step < 3; step++) await pass(MINUTE);
  publishCampaign(...on);

  const stage = liveStage(context, campaign.slug);
  for (const email of ["guest.ida@example.com", "guest.jon@example.com"])
    await stage.enter(await stage.start(), { name: "Guest", email, terms: true });
  const [first, second] = rows("select code from awards where campaign_id = ?", campaign.id);
  const shop = services.shopify.asShop;
  const { order, messages } = shop.buy([first.code], 49.9, context.now());
  const [{ connection_id: connectionId }] = rows("select connection_id from integrations where id = ?", id);
  for (const { body, headers } of [...messages, ...shop.refund(order, 10, context.now())])
    await receiveMessage(context, connectionId, { body: Buffer.from(body), header: (name) => headers[name] });
  await importOrders(...on, { name: "orders.csv", bytes: Buffer.from(`Code,Total\n${second.code},CHF 80`) });
}
