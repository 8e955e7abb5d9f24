import { isDeepStrictEqual } from "node:util";
import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import * as field from "~/domain/basics/fields";
import { Refused } from "~/domain/basics/problems";
import { plainCode } from "~/domain/basics/text/typed-text";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { type Actor, can } from "~/domain/companies/access/actor";
import type { Action } from "~/domain/companies/audit/actions";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { keyedHash } from "~/platform/secrets";
import { transact } from "~db/connection";
import { awardSettings, awards, branches, type Campaign, prizes } from "~db/schema";

const PINS = 1_000_000;

export const pinSchema = z.object({
  pin: z
    .string(field.REQUIRED)
    .overwrite(plainCode)
    .regex(/^\d{6,12}$/, "Enter 6 to 12 digits."),
});

export const approvalSchema = z.object({ holdsWinners: field.checkbox });

export const beaconSchema = z.object({ usesBeacon: field.checkbox });

const asPin = (number: number): string => String(number % PINS).padStart(6, "0");

/** A campaign's first PIN follows from its secret, so it has one from the start. */
export function getAwardSettings({ db }: Context, { id, entrySecret }: Campaign) {
  const row = db.select().from(awardSettings).where(eq(awardSettings.campaignId, id)).get();
  return {
    pin: row?.pin ?? asPin(Number.parseInt(keyedHash(entrySecret, "redemption PIN").slice(0, 12), 16)),
    holdsWinners: row?.holdsWinners ?? false,
    usesBeacon: row?.usesBeacon ?? false,
  };
}

/** The PIN redeems prizes, so a member who may only look does not get it. */
export function showAwardSettings(context: Context, actor: Actor, campaignId: string) {
  const { pin, ...forDraws } = getAwardSettings(context, getCampaign(context, actor, campaignId, "view"));
  return { ...forDraws, pin: can(actor, "edit") ? pin : undefined, hasTill: hasTill(context, campaignId) };
}

/** False once all prizes go other ways, and nobody holds one for a till. */
function hasTill({ db }: Context, campaignId: string): boolean {
  const ways = db
    .selectDistinct({ handover: prizes.handover })
    .from(prizes)
    .where(and(eq(prizes.campaignId, campaignId), isNull(prizes.removedAt)))
    .all();
  if (ways.length === 0 || ways.some(({ handover }) => handover === "till")) return true;
  const isForTill = and(eq(awards.campaignId, campaignId), eq(awards.handover, "till"));
  return db.select({ id: awards.id }).from(awards).where(isForTill).get() !== undefined;
}

export function changePin(
  context: Context,
  actor: Actor,
  campaignId: string,
  pin = asPin(context.random(PINS)),
): void {
  save(context, actor, campaignId, { pin }, { kind: "pin.changed" });
}

export function setApproval(context: Context, actor: Actor, campaignId: string, holdsWinners: boolean): void {
  save(context, actor, campaignId, { holdsWinners }, { kind: "approval.changed", isOn: holdsWinners });
}

export function setBeacon(context: Context, actor: Actor, campaignId: string, usesBeacon: boolean): void {
  save(context, actor, campaignId, { usesBeacon }, { kind: "beacon.changed", isOn: usesBeacon });
}

type Change = Partial<ReturnType<typeof getAwardSettings>>;

function save(context: Context, actor: Actor, campaignId: string, change: Change, action: Action): void {
  transact(context.db, () => {
    const before = getAwardSettings(context, getCampaign(context, actor, campaignId, "edit"));
    if (isDeepStrictEqual({ ...before, ...change }, before)) return;
    const isOfBranch = and(eq(branches.campaignId, campaignId), eq(branches.pin, change.pin ?? ""));
    if (context.db.select().from(branches).where(isOfBranch).get())
      throw new Refused("A branch has this PIN. Choose another.", "pin");
    context.db
      .insert(awardSettings)
      .values({ campaignId, ...change })
      .onConflictDoUpdate({ target: awardSettings.campaignId, set: change })
      .run();
    recordAction(context, actor, campaignId, action);
  });
}
