import { and, eq, gt, lte, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import type { OfferedPrize } from "~/domain/basics/offered-prize";
import { closesAt } from "~/domain/campaigns/status";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { mainPeriodOfPrize } from "~/domain/prizes/catalogue/prize-period";
import { perDatabase } from "~db/connection";
import { fixedLimit } from "~db/fixed-limit";
import { type Campaign, moments, type Prize } from "~db/schema";

const { placeholder } = sql;

const statements = perDatabase((db) => ({
  due: db
    .select()
    .from(moments)
    .where(and(eq(moments.prizeId, placeholder("id")), lte(moments.at, placeholder("now"))))
    .orderBy(moments.at)
    .limit(fixedLimit(1))
    .prepare(),
  add: db
    .insert(moments)
    .values({ prizeId: placeholder("prizeId"), at: placeholder("at"), period: placeholder("period") })
    .prepare(),
  remove: db
    .delete(moments)
    .where(eq(moments.id, placeholder("id")))
    .prepare(),
}));

/** Each prize's oldest moment that has come, oldest first. One that nobody met waits for the next entry. */
export function dueMoments({ db, now }: Context, prizes: OfferedPrize[]) {
  return prizes
    .filter((prize) => prize.drawType === "moments" && prize.isAvailable)
    .flatMap(({ id }) => statements(db).due.get({ id, now: now() }) ?? [])
    .sort((a, b) => a.at - b.at);
}

export function takeMoment({ db }: Context, id: number): void {
  statements(db).remove.run({ id });
}

/** Keeps one moment for each prize that is left. Those still ahead move only if number or period change. */
export function spreadMoments(context: Context, campaign: Campaign): void {
  if (campaign.state === "draft") return;
  for (const prize of currentPrizes(context, campaign.id)) {
    if (prize.drawType === "moments") spread(context, campaign, prize);
    else context.db.delete(moments).where(eq(moments.prizeId, prize.id)).run();
  }
}

function spread({ db, now, random }: Context, campaign: Campaign, prize: Prize): void {
  const { startsAt, endsAt } = mainPeriodOfPrize(prize, campaign);
  const period = `${startsAt}-${endsAt}`;
  const left = (prize.quantity ?? 0) - prize.awarded;
  const waiting = db.select().from(moments).where(eq(moments.prizeId, prize.id)).orderBy(moments.at).all();
  // One that has come waits for the next entry, unless the prize has since moved to later dates.
  const lastDue = startsAt > now() ? 0 : now();
  const ahead = waiting.filter((moment) => moment.at > lastDue);
  if (waiting.length === left && ahead.every((moment) => moment.period === period)) return;

  const due = waiting.length - ahead.length;
  db.delete(moments)
    .where(and(eq(moments.prizeId, prize.id), gt(moments.at, lastDue)))
    .run();
  for (const surplus of waiting.slice(left, due)) statements(db).remove.run(surplus);

  // One at random in each equal part of the time that remains: even, and yet not to be foreseen.
  const from = Math.max(now(), startsAt);
  const part = Math.max(0, closesAt({ endsAt }) - from) / (left - due);
  for (let i = 0; i < left - due; i++) {
    statements(db).add.run({
      prizeId: prize.id,
      period,
      at: Math.floor(from + part * (i + random(2 ** 32) / 2 ** 32)),
    });
  }
}
