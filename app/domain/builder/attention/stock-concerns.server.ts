import { and, count, eq, gte } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { counted } from "~/domain/basics/text/counted";
import { statusOf } from "~/domain/campaigns/status";
import { takesStock } from "~/domain/prizes/awards/award-prize.server";
import { countFreeCodes, getsMoreCodes, hasStock } from "~/domain/prizes/catalogue/codes.server";
import { type currentPrizes, isSoldOut } from "~/domain/prizes/catalogue/list-prizes.server";
import { DAY } from "~/platform/clock";
import { awards, type Campaign, type Prize } from "~db/schema";
import type { Concern } from "./concern";

export type Prizes = ReturnType<typeof currentPrizes>;

const TO_PRIZES = { label: "Open the prizes", tab: "prizes" };
const LOW_SHARE = 0.2;
const PACE_OVER = 7 * DAY;
const SOON = 7 * DAY;

export function stockConcerns(context: Context, campaign: Campaign, prizes: Prizes): Concern[] {
  const status = statusOf(campaign, context.now());
  if (status === "ended") return [];
  return [
    ...emptyStock(context, prizes, status === "active"),
    ...(status === "active"
      ? prizes.flatMap((prize) => (prize.isDrawn ? [] : lowStock(context, campaign, prize)))
      : []),
  ];
}

function emptyStock(context: Context, prizes: Prizes, isOpen: boolean): Concern[] {
  const soldOut = prizes.filter((prize) => isSoldOut(context, prize)).map(({ name }) => name);
  const hasNothing =
    isOpen &&
    prizes.length > 0 &&
    prizes.every((prize) => prize.isDrawn || !(hasStock(context, prize) || getsMoreCodes(context, prize)));
  const text = [
    soldOut.length > 0 && `Sold out, and no longer in the game: ${soldOut.join(", ")}.`,
    hasNothing && "There is nothing left to win.",
  ]
    .filter(Boolean)
    .join(" ");
  if (!text) return [];
  return [
    { key: "stock", level: hasNothing ? "stopped" : "note", text, remedy: TO_PRIZES, canWait: !hasNothing },
  ];
}

/** Down to its last fifth, and gone before its end at the last week's pace. Moments and draws keep their own pace. */
function lowStock(context: Context, campaign: Campaign, prize: Prize): Concern[] {
  if (prize.awarded === 0 || !["odds", "everyone"].includes(prize.drawType)) return [];
  const isFromFile = prize.codeSource === "pool" && !getsMoreCodes(context, prize);
  const left = Math.min(
    (prize.quantity ?? Infinity) - prize.awarded,
    isFromFile ? countFreeCodes(context, prize) : Infinity,
  );
  if (left === 0 || left === Infinity || left > LOW_SHARE * (left + prize.awarded)) return [];

  const now = context.now();
  const opened = Math.max(campaign.startsAt, prize.createdAt, prize.availableFrom ?? 0);
  const span = Math.min(PACE_OVER, Math.max(DAY, now - opened));
  const isRecent = and(eq(awards.prizeId, prize.id), takesStock, gte(awards.createdAt, now - span));
  const wins = context.db.select({ n: count() }).from(awards).where(isRecent).get()?.n ?? 0;
  const lasts = (left * span) / wins;
  if (now + lasts >= Math.min(campaign.endsAt, prize.availableUntil ?? Infinity)) return [];
  const time = lasts < DAY ? "less than a day" : `about ${counted(Math.round(lasts / DAY), "day")}`;
  return [
    {
      key: `low-stock:${prize.id}`,
      level: "note",
      text: `"${prize.name}" is running out: ${left.toLocaleString("en")} left, enough for ${time}.`,
      remedy: TO_PRIZES,
      dueAt: now + lasts,
      canWait: lasts > SOON,
    },
  ];
}
