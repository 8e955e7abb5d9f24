import { counted } from "~/domain/basics/text/counted";
import { ImportDialog } from "../sheets/import-dialog";
import type { PrizeImport } from "./prize-import.server";
import { PrizeSummary } from "./prize-summary";

export function PrizeImportDialog({ state, first, count }: PrizeImport) {
  return (
    <ImportDialog
      title="Import prizes"
      help="CSV, TSV or xlsx, up to 10 MB and 1,000 prizes, each with a name and a quantity, and if you like with odds, a draw date or a calendar’s door."
      state={state}
      adds={counted(count, "prize")}
    >
      {first.map((prize) => (
        <PrizeSummary key={prize.id} prize={prize}>
          {prize.sentence} <span className="block">{prize.outlook}</span>
        </PrizeSummary>
      ))}
      {count > first.length && (
        <p className="text-stone-600">And {counted(count - first.length, "more", "more")}.</p>
      )}
    </ImportDialog>
  );
}
