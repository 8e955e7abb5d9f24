import { counted } from "~/domain/basics/text/counted";
import { describePrize } from "~/domain/prizes/catalogue/describe-prize";
import { expectedWinners } from "~/domain/prizes/catalogue/odds";
import { type PrizeTerms, termsOf } from "~/domain/prizes/catalogue/prize-schema";
import type { PrizePreview } from "~/domain/prizes/import-export/read-prizes.server";
import type { ImportState } from "../sheets/import.server";

const SHOWN = 10;

export type PrizeImport = ReturnType<typeof describePrizeImport>;

export function describePrizeImport({ state, read }: { state: ImportState; read?: PrizePreview }) {
  const first = read?.prizes.slice(0, SHOWN).map((prize, i) => {
    const terms = termsOf(prize, read.campaign);
    return { ...describePrize({ ...terms, id: String(i) }, read.campaign), outlook: outlookOf(terms) };
  });
  return { state, first: first ?? [], count: read?.prizes.length ?? 0 };
}

function outlookOf(prize: PrizeTerms): string {
  if (prize.drawType !== "odds") return "";
  const entries = Math.round(((prize.quantity ?? 0) * prize.oddsOf) / prize.oddsWins);
  const lasts = prize.quantity ? `, and none left after about ${counted(entries, "entry", "entries")}` : "";
  return `Expect ${expectedWinners(prize)}${lasts}.`;
}
