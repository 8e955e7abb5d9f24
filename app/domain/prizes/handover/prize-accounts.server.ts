// What has become of each prize's stock, in figures that add up.
import { and, count, eq, isNotNull, isNull, or, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { HANDOVERS } from "~/domain/basics/handover";
import { idsOf } from "~/domain/basics/ids-of";
import type { Sheet } from "~/domain/basics/sheets/write-sheet.server";
import { doorNumber, nameWithDoor } from "~/domain/campaigns/calendar/doors";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { type AwardState, awardState } from "~/domain/prizes/awards/award-state";
import type { ValueType } from "~/domain/prizes/catalogue/prize-terms";
import { MINUTE } from "~/platform/clock";
import { awards, prizes } from "~db/schema";
import { FATES, type Fate, type Tally } from "./fates";

const FATE_OF: Record<AwardState, Fate> = {
  unconfirmed: "unclaimed",
  unapproved: "unclaimed",
  "to-claim": "unclaimed",
  ready: "claimed",
  redeemed: "delivered",
  expired: "expired",
  lapsed: "expired",
  revoked: "revoked",
};

const COLUMNS = ["won", ...idsOf(FATES)] as const;

const blankTally = (): Tally => Object.fromEntries(COLUMNS.map((column) => [column, 0])) as Tally;

/** Won is the sum of the fates, and left is stock - won + returned. Null is unlimited. */
export type Figures = Tally & {
  stock: number | null;
  returned: number;
  left: number | null;
  /** As at each win, in cents by currency. A discount in percent has none. */
  values: Partial<Record<ValueType, Tally>>;
};

/** A removed prize is listed if it has been won. */
export function prizeAccounts(context: Context, actor: Actor, campaignId: string) {
  const { id, calendar } = getCampaign(context, actor, campaignId, "view");
  const isListed = or(
    isNull(prizes.removedAt),
    sql`exists (select 1 from awards where prize_id = prizes.id)`,
  );
  const all = context.db
    .select()
    .from(prizes)
    .where(and(eq(prizes.campaignId, id), isListed))
    .orderBy(prizes.position)
    .all();
  const groups = awardGroups(context, id);
  return all.map((prize) => {
    const counts = blankTally();
    const values: Figures["values"] = {};
    let returned = 0;
    for (const group of groups.get(prize.id) ?? []) {
      const state = awardState(group, prize, context.now());
      if (state === "expired" || state === "revoked") returned += group.n;
      const value = group.valueType === "percent" ? null : group.amount;
      for (const column of ["won", FATE_OF[state]] as const) {
        counts[column] += group.n;
        if (value === null) continue;
        values[group.valueType] ??= blankTally();
        (values[group.valueType] as Tally)[column] += group.n * Math.round(value * 100);
      }
    }
    const { id, name, uniqueId, handover, quantity: stock } = prize;
    const left = stock === null ? null : stock - counts.won + returned;
    return {
      id,
      name,
      door: doorNumber(calendar, prize.roundId),
      uniqueId,
      handover,
      isRemoved: prize.removedAt !== null,
      stock,
      ...counts,
      returned,
      left,
      values,
    };
  });
}

/** Awards that are alike in all that decides their state and their value. */
function awardGroups({ db, now }: Context, campaignId: string) {
  const { prizeId, status, handover, needsApproval, valueType, amount, claimBy, claimedAt } = awards;
  const alike = { prizeId, status, handover, needsApproval, valueType, amount };
  const rows = db
    .select({
      ...alike,
      claimBy: sql<number | null>`min(${claimBy})`,
      claimedAt: sql<number | null>`min(${claimedAt})`,
      n: count(),
    })
    .from(awards)
    .where(eq(awards.campaignId, campaignId))
    .groupBy(...Object.values(alike), isNotNull(claimedAt), sql`${claimBy} <= ${now() - MINUTE}`)
    .all();
  const byPrize = new Map<string, typeof rows>();
  for (const row of rows) byPrize.set(row.prizeId, (byPrize.get(row.prizeId) ?? []).concat(row));
  return byPrize;
}

export function totalsOf(all: Figures[]): Figures {
  const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
  const tally = (tallies: Tally[]): Tally =>
    Object.fromEntries(COLUMNS.map((column) => [column, sum(tallies.map((each) => each[column]))])) as Tally;
  const limited = (column: "stock" | "left"): number | null =>
    all.some((each) => each[column] === null) ? null : sum(all.map((each) => each[column] ?? 0));
  const currencies = [...new Set(all.flatMap(({ values }) => Object.keys(values) as ValueType[]))].sort();
  return {
    ...tally(all),
    stock: limited("stock"),
    left: limited("left"),
    returned: sum(all.map(({ returned }) => returned)),
    values: Object.fromEntries(
      currencies.map((currency) => [currency, tally(all.flatMap(({ values }) => values[currency] ?? []))]),
    ),
  };
}

/** It names nobody, so it can go to the client. */
export function exportAccounts(context: Context, actor: Actor, campaignId: string): Sheet {
  const { slug } = getCampaign(context, actor, campaignId, "view");
  const accounts = prizeAccounts(context, actor, campaignId);
  const totals = totalsOf(accounts);
  const currencies = Object.keys(totals.values) as ValueType[];
  const names = ["Won", ...Object.values(FATES)];
  const cells = ({ stock, returned, left, values, ...counts }: Figures) => [
    ...[stock ?? "Unlimited", ...COLUMNS.map((column) => counts[column]), returned, left ?? "Unlimited"],
    ...currencies.flatMap((currency) => COLUMNS.map((column) => (values[currency]?.[column] ?? 0) / 100)),
  ];
  const rows = accounts.map((row) => [
    ...[
      `${nameWithDoor(row.name, row.door)}${row.isRemoved ? " (removed)" : ""}`,
      row.uniqueId,
      HANDOVERS[row.handover],
    ],
    ...cells(row),
  ]);
  return {
    name: `${slug}-prize-accounts`,
    header: [
      ...["Prize", "Unique ID", "Way of delivery", "Stock", ...names, "Back in stock", "Left"],
      ...currencies.flatMap((currency) => names.map((name) => `${name} (${currency})`)),
    ],
    batches: [[...rows, ["Total", "", "", ...cells(totals)]]],
  };
}
