import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { storeReported } from "~/domain/prizes/orders/report-order.server";
import { HOUR } from "~/platform/clock";
import { seededRandom } from "~/platform/random";
import { transact } from "~db/connection";
import { awards, campaigns } from "~db/schema";

const MOST_WINNERS = 1000;

/** Most winners buy something with their code within three days, and a few get some money back. */
export function addSampleOrders(context: Context, slug: string): void {
  const { db, now } = context;
  const random = seededRandom(`${slug} orders`);
  const campaign = found(db.select().from(campaigns).where(eq(campaigns.slug, slug)).get(), "campaign");
  const won = db
    .select({ awardId: awards.id, isShared: awards.isSharedCode, wonAt: awards.createdAt })
    .from(awards)
    .where(eq(awards.campaignId, campaign.id))
    .limit(MOST_WINNERS)
    .all();
  transact(db, () => {
    for (const [i, code] of won.entries()) {
      const orderedAt = code.wonAt + random(72 * HOUR);
      if (random(100) >= 70 || orderedAt > now()) continue;
      const amount = 2490 + 50 * random(240);
      const order = { reference: String(1001 + i), currency: "CHF", amount, refunded: random(10) ? 0 : 1500 };
      storeReported(context, campaign, { ...order, codes: [code], orderedAt });
    }
  });
}
