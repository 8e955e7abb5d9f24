// A PIN for each shop, by which a redemption is known to be that shop's.
import { and, count, eq, isNotNull } from "drizzle-orm";
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import * as field from "~/domain/basics/fields";
import { found, Refused } from "~/domain/basics/problems";
import type { Sheet } from "~/domain/basics/sheets/write-sheet.server";
import { cleanLine } from "~/domain/basics/text/typed-text";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { type Actor, can } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { getAwardSettings } from "~/domain/prizes/awards/award-settings.server";
import { newId } from "~/platform/random";
import { transact } from "~db/connection";
import { awards, type Branch, branches, type Campaign } from "~db/schema";

/** Each PIN is one more that a guess can hit, so they are longer than the campaign's, and limited. */
const MAX_BRANCHES = 500;
const PIN_DIGITS = 8;

export const branchNames = z
  .array(field.requiredLine(80))
  .min(1, field.REQUIRED)
  .max(MAX_BRANCHES, "A campaign can have at most 500 branches.");

export const branchesSchema = z.object({
  names: field.requiredText(50_000).transform((text, { addIssue }) => {
    const names = branchNames.safeParse(text.split("\n").map(cleanLine).filter(Boolean));
    if (!names.success) addIssue({ code: "custom", message: names.error.issues[0]?.message });
    return names.data ?? [];
  }),
});

export const branchesOf = ({ db }: Context, campaignId: string): Branch[] =>
  db.select().from(branches).where(eq(branches.campaignId, campaignId)).all();

export const branchWithPin = ({ db }: Context, campaignId: string, pin: string): Branch | undefined =>
  db
    .select()
    .from(branches)
    .where(and(eq(branches.campaignId, campaignId), eq(branches.pin, pin)))
    .get();

/** By name, with how many prizes each has redeemed. A removed one is listed while it has any. */
function branchTallies(context: Context, campaignId: string) {
  const tallies = context.db
    .select({ id: awards.branchId, n: count() })
    .from(awards)
    .where(and(eq(awards.campaignId, campaignId), isNotNull(awards.branchId)))
    .groupBy(awards.branchId);
  const all = branchesOf(context, campaignId);
  const redeemed = new Map(all.length > 0 ? tallies.all().map(({ id, n }) => [id, n]) : []);
  return all
    .map(({ id, name, pin }) => ({ id, name, pin, isRemoved: !pin, redeemed: redeemed.get(id) ?? 0 }))
    .filter(({ isRemoved, redeemed }) => !isRemoved || redeemed > 0)
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

/** For a report: those that have redeemed anything, the busiest first. */
export const redeemedWhere = (context: Context, campaignId: string) =>
  branchTallies(context, campaignId)
    .flatMap(({ id, name, redeemed }) => (redeemed > 0 ? { id, name, redeemed } : []))
    .sort((a, b) => b.redeemed - a.redeemed);

/** A PIN redeems prizes, so a member who may only look does not get it. */
export function listBranches(context: Context, actor: Actor, campaignId: string) {
  const { id } = getCampaign(context, actor, campaignId, "view");
  return branchTallies(context, id).map((row) => (can(actor, "edit") ? row : { ...row, pin: null }));
}

/** Names that the campaign has already are passed over. Returns how many are new. */
export function addBranches(context: Context, actor: Actor, campaignId: string, names: string[]): number {
  return transact(context.db, () => {
    const campaign = getCampaign(context, actor, campaignId, "edit");
    const added = insertBranches(context, campaign, names);
    if (added > 0) recordAction(context, actor, campaign.id, { kind: "branches.added", count: added });
    return added;
  });
}

/** A removed branch of the same name comes back, with what it has redeemed. Joins the caller's transaction. */
export function insertBranches(context: Context, campaign: Campaign, names: string[]): number {
  const { db, random, now } = context;
  const keyOf = (name: string): string => name.toLowerCase();
  const known = new Map(branchesOf(context, campaign.id).map((branch) => [keyOf(branch.name), branch]));
  const fresh = new Map(
    names.filter((name) => !known.get(keyOf(name))?.pin).map((name) => [keyOf(name), name]),
  );
  if ([...known.values()].filter(({ pin }) => pin).length + fresh.size > MAX_BRANCHES)
    throw new Refused("A campaign can have at most 500 branches.", "names");
  for (const [key, name] of fresh) {
    const pin = unusedPin(context, campaign);
    db.insert(branches)
      .values({
        id: known.get(key)?.id ?? newId(random),
        campaignId: campaign.id,
        name,
        pin,
        createdAt: now(),
      })
      .onConflictDoUpdate({ target: branches.id, set: { name, pin } })
      .run();
  }
  return fresh.size;
}

export function renewBranchPin(context: Context, actor: Actor, campaignId: string, id: string): void {
  setPin(context, actor, campaignId, id, "branch.renewed");
}

export function removeBranch(context: Context, actor: Actor, campaignId: string, id: string): void {
  setPin(context, actor, campaignId, id, "branch.removed");
}

function setPin(
  context: Context,
  actor: Actor,
  campaignId: string,
  id: string,
  kind: "branch.renewed" | "branch.removed",
): void {
  transact(context.db, () => {
    const campaign = getCampaign(context, actor, campaignId, "edit");
    const pin = kind === "branch.renewed" ? unusedPin(context, campaign) : null;
    const which = and(eq(branches.id, id), eq(branches.campaignId, campaign.id), isNotNull(branches.pin));
    const { name } = found(context.db.update(branches).set({ pin }).where(which).returning().get(), "branch");
    recordAction(context, actor, campaign.id, { kind, name });
  });
}

function unusedPin(context: Context, campaign: Campaign): string {
  // No zero in front, which a spreadsheet would drop.
  const least = 10 ** (PIN_DIGITS - 1);
  const pin = String(least + context.random(9 * least));
  const isTaken = pin === getAwardSettings(context, campaign).pin || branchWithPin(context, campaign.id, pin);
  return isTaken ? unusedPin(context, campaign) : pin;
}

export function exportBranches(context: Context, actor: Actor, campaignId: string): Sheet {
  const { id, slug } = getCampaign(context, actor, campaignId, "edit");
  return {
    name: `${slug}-branches`,
    header: ["Branch", "PIN", "Redeemed"],
    batches: [
      branchTallies(context, id).map(({ name, pin, redeemed }) => [name, pin ?? "Removed", redeemed]),
    ],
  };
}
