import { campaignReport } from "~/domain/analytics/reports.server";
import { concernsOf } from "~/domain/builder/attention/attention.server";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { providersIn } from "~/domain/integrations/catalog";
import { chooseShop } from "~/domain/integrations/shops/choose-shop.server";
import { formOf } from "~/domain/prizes/catalogue/prize-schema";
import { getPrize, updatePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { SECOND } from "~/platform/clock";
import { connectedWorld } from "./integrations";
import { postAll } from "./post-all";
import { prize } from "./seed";

export const SHOPS = providersIn("shop");

export const discount = (details = {}) =>
  prize({ name: "10% off", codeSource: "pool", amount: 10, ...details });

/** A draft with a connected shop. `launch` lets its first prize take codes from there, and publishes it. */
export async function shopWorld(provider, prizes = [discount()], details = {}) {
  const world = await connectedWorld({ publish: false, prizes, ...details });
  const { context, on, rows, services } = world;
  const id = await world.add(provider);
  const [{ id: prizeId }] = rows("select id from prizes order by position");
  const origin = await world.serve();
  const column = (query) => context.db.$client.prepare(query).pluck().all();
  let guests = 0;
  const scene = {
    ...world,
    id,
    prizeId,
    column,
    fake: services[provider],
    shop: services[provider].asShop,
    attach: () => chooseShop(...on, prizeId, id),
    /** Long enough for a shop that makes its codes in the background. */
    async settle(wait = 0) {
      await world.runAfter(wait);
      for (let turn = 0; turn < 8; turn++) await world.runAfter(SECOND);
    },
    async launch() {
      await scene.attach();
      await scene.settle();
      publishCampaign(...on);
      return scene;
    },
    async win() {
      await world.enter(`guest${guests++}@example.com`);
      return column("select code from awards order by id").at(-1);
    },
    edit: (changes) =>
      updatePrize(...on, prizeId, {
        ...formOf(getPrize(...on, prizeId), getCampaign(...on, "view")),
        ...changes,
      }),
    free: () => column("select code from codes where not is_used"),
    post: (messages) => postAll(origin, messages),
    concerns: () => concernsOf(context, getCampaign(...on, "view")).filter(({ key }) => key !== "no-smtp"),
    earned: () => campaignReport(...on, {}).revenue?.currencies,
  };
  return scene;
}
