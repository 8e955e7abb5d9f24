import { MINUTE } from "~/platform/clock";
import type { Prize } from "~db/schema";

// What games, campaigns and prizes all know of a prize.
/** A prize as visitors are promised it. */
export type OfferedPrize = Pick<
  Prize,
  | "id"
  | "name"
  | "description"
  | "image"
  | "url"
  | "valueType"
  | "amount"
  | "quantity"
  | "drawType"
  | "oddsWins"
  | "oddsOf"
  | "drawAt"
  | "drawsLeftovers"
  | "requirement"
  | "minScore"
  | "resultId"
  | "roundId"
  | "availableFrom"
  | "availableUntil"
  | "leastPlays"
  | "dailyCap"
  | "claimBy"
  | "validUntil"
  | "handover"
  | "shopUrl"
> & {
  /** False once it is sold out or drawn. */
  isAvailable: boolean;
  /** Only on one that is not available for now, until its shop has made codes. */
  awaitsCodes?: true;
  /** Only on one that ends when its uploaded codes do, whatever its quantity. */
  hasCodeFile?: true;
};

type Way = Pick<Prize, "drawType">;

/** Won on the spot by luck. The prize for everyone is on the spot too, but takes none. */
export const isInstant = ({ drawType }: Way): boolean => drawType === "odds" || drawType === "moments";

/** Awarded only on its draw date. */
export const isRanked = ({ drawType }: Way): boolean => drawType === "draw" || drawType === "scores";

/** No lot is drawn for it, except in a tie, so nothing that is said of it speaks of a draw or a ticket. */
export const isByScore = ({ drawType }: Way): boolean => drawType === "scores";

/** Something happens on its draw date: all of it is awarded then, or what is left. */
export const hasDrawDate = (prize: Pick<Prize, "drawType" | "drawsLeftovers">): boolean =>
  isRanked(prize) || prize.drawsLeftovers;

/** Whether a play that is entered at this instant falls within the prize's own dates. The last minute counts. */
export const isOnOffer = (prize: Pick<Prize, "availableFrom" | "availableUntil">, instant: number): boolean =>
  instant >= (prize.availableFrom ?? instant) && instant < (prize.availableUntil ?? instant) + MINUTE;
