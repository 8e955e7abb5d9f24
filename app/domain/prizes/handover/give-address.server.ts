import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import type { ParcelAddress } from "~/domain/basics/handover";
import { found } from "~/domain/basics/problems";
import { awardState, isUsable } from "~/domain/prizes/awards/award-state";
import { awardByToken, type Win } from "~/domain/prizes/awards/find-award.server";
import { transact } from "~db/connection";
import { awards, leads } from "~db/schema";

/** From the release of a parcel until it is sent. */
export const takesAddress = ({ award, prize, lead }: Win, now: number): boolean =>
  award.handover === "post" && lead.erasedAt === null && isUsable(awardState(award, prize, now));

/** Giving the address claims the prize. It holds for this parcel alone. */
export function giveAddress(context: Context, slug: string, token: string, shipTo: ParcelAddress): boolean {
  const { db, now } = context;
  return transact(db, () => {
    const win = found(awardByToken(context, slug, token), "prize");
    const { award, lead } = win;
    if (!takesAddress(win, now())) return false;
    db.update(leads)
      .set({ shipTo: { ...lead.shipTo, [award.id]: shipTo } })
      .where(eq(leads.id, lead.id))
      .run();
    db.update(awards)
      .set({ claimedAt: award.claimedAt ?? now() })
      .where(eq(awards.id, award.id))
      .run();
    return true;
  });
}
