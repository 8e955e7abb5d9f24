// How much each network has won and tried. It is counted in memory, so an entry within the limits costs no query.
import { hash, randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Context } from "~/domain/basics/context";
import { inRound } from "~/domain/campaigns/calendar/rounds";
import type { Content } from "~/domain/campaigns/content";
import { LIMIT_HOURS, rankedTriesOf } from "~/domain/campaigns/network-limits";
import { isLoopback, networkOf } from "~/platform/client-address";
import { createRateLimit, perWindow } from "~/platform/rate-limit";
import { perDatabase } from "~db/connection";
import { isCleared, latestGroup } from "./suspect-groups.server";

const memory = perDatabase(() => ({
  /** There are few enough addresses to try them all, so a key that was stored would give them away. */
  key: randomBytes(32).toString("hex"),
  counts: createRateLimit(20_000),
  wereOver: new LRUCache<number, true>({ max: 1000 }),
}));

type Start = { campaignId: string; content: Content; roundId: string | null; address?: string };

/** What a new play keeps of its network. Each start is a try, so giving up and starting again uses one too. */
export function countStart(context: Context, { campaignId, content, roundId, address }: Start) {
  if (address === undefined) return { networkMark: null, isExtraTry: 0 };
  const digest = hash("sha256", `${memory(context.db).key} ${campaignId} ${networkOf(address)}`);
  const networkMark = Number.parseInt(digest.slice(0, 13), 16) * (isLoopback(address) ? -1 : 1);
  const tries = rankedTriesOf(inRound(content, roundId));
  const isExtraTry =
    tries !== undefined &&
    isOver(context, `tries ${networkMark}`, tries) &&
    !isReleased(context, campaignId, networkMark);
  return { networkMark, isExtraTry: Number(isExtraTry) };
}

/** Counts a win, and says whether it waits for the check. A network that was over stays so until it is released. */
export function countWin(context: Context, campaignId: string, mark: number, limit: number): boolean {
  const { wereOver } = memory(context.db);
  const isOverNow = isOver(context, `wins ${mark}`, limit);
  if (!isOverNow && !wereOver.get(mark)) return false;
  wereOver.set(mark, true);
  const group = groupOf(context, campaignId, mark);
  return group?.verdict === "released" ? isOverNow && !isCleared(context, group) : true;
}

/** The marks of the server's own address are the negative ones. */
export const isOwnAddress = (mark: number): boolean => mark < 0;

/** Its limits are lifted for now. */
export const isReleased = (context: Context, campaignId: string, mark: number): boolean =>
  isCleared(context, groupOf(context, campaignId, mark));

const isOver = ({ db, now }: Context, key: string, limit: number): boolean =>
  memory(db).counts.take(key, perWindow(limit, LIMIT_HOURS * 60), now()) > 0;

const groupOf = (context: Context, campaignId: string, mark: number) =>
  latestGroup(context, { campaignId, kind: "network", mark: String(mark) });
