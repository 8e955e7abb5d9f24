import { hasDrawDate, isByScore, type OfferedPrize } from "~/domain/basics/offered-prize";

const NOUNS = {
  draws: { title: "Draws", one: "draw", many: "draws", winners: "drawn winners", tickets: "tickets" },
  rankings: {
    title: "Rankings",
    one: "ranking",
    many: "rankings",
    winners: "ranked winners",
    tickets: "entries",
  },
  both: {
    title: "Draws and rankings",
    one: "draw or ranking",
    many: "draws and rankings",
    winners: "drawn and ranked winners",
    tickets: "entries",
  },
};

export type DrawNouns = (typeof NOUNS)["draws"];

/** What the Winners tab calls that which is decided on a date. */
export function drawNouns(prizes: Pick<OfferedPrize, "drawType" | "drawsLeftovers">[]): DrawNouns {
  if (!prizes.some(isByScore)) return NOUNS.draws;
  return prizes.filter(hasDrawDate).every(isByScore) ? NOUNS.rankings : NOUNS.both;
}
