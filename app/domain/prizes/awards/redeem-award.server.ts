import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { found, NotFound, Refused } from "~/domain/basics/problems";
import { plainCode } from "~/domain/basics/text/typed-text";
import { createThrottle } from "~/domain/basics/throttle.server";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { emit } from "~/domain/events/emit";
import { branchWithPin } from "~/domain/prizes/handover/branches.server";
import { MINUTE } from "~/platform/clock";
import { sameSecret, sha256 } from "~/platform/secrets";
import { transact } from "~db/connection";
import { type Award, awards, type Prize } from "~db/schema";
import { getAwardSettings } from "./award-settings.server";
import { awardState, isUsable } from "./award-state";
import { awardByToken } from "./find-award.server";

// One winner's guesses stop well short of locking the shops out.
const perAward = createThrottle(5, 15);
const perCampaign = createThrottle(50, 15);

/** How long a till's form is recognised, so that an old tab cannot show green a second time. */
const TIME_TO_REPEAT = 10 * MINUTE;

export const isJustRedeemedAtTill = (
  award: Pick<Award, "redemptionKey" | "redeemedAt">,
  now: number,
): boolean => award.redemptionKey !== null && now < (award.redeemedAt ?? 0) + TIME_TO_REPEAT;

const asDigits = (typed: string): string =>
  plainCode(typed).replace(/[ -]/g, "").replace(/o/gi, "0").replace(/[il]/gi, "1");

/** `repeated`: this very form has just redeemed it, and its answer may have been lost. */
export type Redemption = "redeemed" | "repeated" | "refused" | "wrong-pin" | "throttled";

export async function redeemWithPin(
  context: Context,
  slug: string,
  token: string,
  typed: string,
  formKey?: string,
): Promise<Redemption> {
  const { db, now } = context;
  const find = () => found(awardByToken(context, slug, token), "prize");
  const { award, prize, campaign } = find();
  if (award.handover !== "till") throw new NotFound("prize");
  const redemptionKey = formKey ? sha256(formKey) : null;
  const isOwn = (row: Award): boolean =>
    row.redemptionKey === redemptionKey && isJustRedeemedAtTill(row, now());
  if (!isUsable(awardState(award, prize, now())) && !isOwn(award)) return "refused";

  const { pin } = getAwardSettings(context, campaign);
  // A new PIN starts with no wrong tries against it.
  const campaignKey = sha256(`${campaign.id} ${pin}`);
  try {
    await perAward.count(context, `${campaignKey} ${award.id}`);
    await perCampaign.count(context, campaignKey);
  } catch (error) {
    if (error instanceof Refused) return "throttled";
    throw error;
  }
  const branch = branchWithPin(context, campaign.id, asDigits(typed));
  if (!branch && !sameSecret(asDigits(typed), pin)) return "wrong-pin";
  await perCampaign.refund(context, campaignKey);

  return transact(db, () => {
    const latest = find();
    const till = { redemptionKey, branchId: branch?.id ?? null };
    if (!markRedeemed(context, latest, till)) return isOwn(latest.award) ? "repeated" : "refused";
    recordAction(context, campaign, campaign.id, {
      kind: "award.redeemed-with-pin",
      awardId: award.id,
      prize: award.prizeName,
      branch: branch?.name,
    });
    return "redeemed";
  });
}

/** For rows read under the write lock. Redeeming a prize also claims it. A parcel or a download is delivered by this. */
export function markRedeemed(
  context: Context,
  { award, prize }: { award: Award; prize: Prize },
  till?: Pick<Award, "redemptionKey" | "branchId">,
): boolean {
  const { db, now } = context;
  if (!isUsable(awardState(award, prize, now()))) return false;
  db.update(awards)
    .set({ status: "redeemed", redeemedAt: now(), ...till, claimedAt: award.claimedAt ?? now() })
    .where(eq(awards.id, award.id))
    .run();
  emit(context, { name: "award.redeemed", campaignId: award.campaignId, subject: award.id });
  return true;
}
