import { ChevronDown, Download } from "lucide-react";
import type { ReactNode } from "react";
import { counted } from "~/domain/basics/text/counted";
import { MENU_ITEM, Menu } from "~/ui/menu";

const FORMATS = { xlsx: "Excel (xlsx)", csv: "CSV with commas", "csv-semicolon": "CSV with semicolons" };

type Props = {
  campaignId: string;
  what: "leads" | "winners" | "prizes" | "parcels" | "accounts" | "branches";
  label?: string;
  /** The table's search and filter, where one is set, and how many rows they leave. */
  narrowed?: { query: Record<string, string>; total: number };
  optIns?: { id: string; name: string }[];
};

export function ExportMenu({ campaignId, what, label = "Export", narrowed, optIns = [] }: Props) {
  return (
    <Menu
      className="max-sm:[&>div]:right-auto [&>div]:w-72 max-sm:[&>div]:w-64"
      summaryClass="flex min-h-9 items-center gap-2 rounded-lg border border-stone-300 bg-white px-3 font-semibold text-sm text-stone-800 hover:bg-stone-50"
      summary={
        <>
          <Download aria-hidden size={16} />
          {label}
          <ChevronDown aria-hidden size={14} />
        </>
      }
    >
      <form data-stays action={`/campaigns/${campaignId}/export/${what}`}>
        {what === "leads" && (
          <div className="mb-1 space-y-2.5 border-line border-b px-3 pt-2 pb-3">
            {narrowed && (
              <Choice name="filtered" defaultChecked>
                Only the {counted(narrowed.total, "lead")} that the search and filter show
                {Object.entries(narrowed.query).map(([name, value]) => (
                  <input key={name} type="hidden" name={name} value={value} />
                ))}
              </Choice>
            )}
            <Choice name="consented">Only those with marketing consent</Choice>
            {optIns.length > 0 && (
              <select name="opt_in" aria-label="Opt-in" className="control h-10 text-sm">
                <option value="">With or without opt-ins</option>
                {optIns.map(({ id, name }) => (
                  <option key={id} value={id}>
                    Only with: {name}
                  </option>
                ))}
              </select>
            )}
          </div>
        )}
        {Object.entries(FORMATS).map(([format, name]) => (
          <button key={format} type="submit" name="format" value={format} className={MENU_ITEM}>
            {name}
          </button>
        ))}
        {what === "leads" && (
          <button type="submit" name="format" value="csv-import" className={MENU_ITEM}>
            CSV for other programs
          </button>
        )}
        <p className="mt-1 border-line border-t px-3 pt-2.5 pb-2 text-stone-600 text-xs">
          {optIns.length > 0 && "The file of an opt-in has no prize codes. "}
          {what === "winners" && "The file holds all winners, whatever the search and filter show. "}
          {what === "parcels" && "Fill in its last column, and bring it back to mark the parcels as sent. "}
          In a CSV, text that starts with =, +, - or @ gets a ' in front, so that no spreadsheet runs it as a
          formula.
          {what === "leads" &&
            " The CSV for other programs, such as a CRM, leaves phone fields as they were typed."}
        </p>
      </form>
    </Menu>
  );
}

function Choice({ children, ...input }: { name: string; defaultChecked?: boolean; children: ReactNode }) {
  return (
    <label className="flex gap-2.5 text-sm">
      <input type="checkbox" {...input} className="mt-0.5 size-4 shrink-0 accent-accent-600" />
      {children}
    </label>
  );
}
