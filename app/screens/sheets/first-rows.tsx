import { clsx } from "clsx";
import type { Layout } from "~/domain/basics/sheets/open-list.server";
import { SubmitButton } from "~/ui/button";
import { AnswerSelect } from "./answer-fields";
import { QuietFold } from "./bring-list";
import { meaningField } from "./revise-answers";

/** The list as it was read, with all that can be corrected about that. */
export function FirstRows({ layout: { columns, rows, meanings, assumptions } }: { layout: Layout }) {
  const choices = [{ value: "", label: "Leave out" }, ...meanings];
  const named = assumptions.map(({ label }, i) => (i === 0 ? label : label.toLowerCase()));
  return (
    <div className="space-y-2">
      <div className="relative overflow-x-auto rounded-xl border border-line">
        <table aria-label="The first rows" className="w-full text-left text-sm">
          <thead className="bg-stone-50">
            <tr>
              <th scope="col" className="w-10 py-2.5 pl-3 align-bottom font-normal text-stone-600 text-xs">
                <span className="sr-only">Row</span>
              </th>
              {columns.map(({ letter, header, meaning }) => (
                <th key={letter} scope="col" className="px-1.5 py-2.5 align-bottom last:pr-3">
                  <span className="mb-1.5 block max-w-52 truncate px-1.5 font-semibold text-stone-800">
                    <span className="mr-1.5 font-normal text-stone-600 text-xs">{letter}</span> {header}
                  </span>
                  <AnswerSelect
                    name={meaningField(letter)}
                    label={`Meaning of column ${letter}`}
                    value={meaning}
                    choices={choices}
                    className={clsx(
                      "min-w-32 max-w-52",
                      meaning ? "font-semibold" : "border-dashed bg-transparent font-normal text-stone-600",
                    )}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ number, cells }) => (
              <tr key={number} className="border-line border-t">
                <th scope="row" className="py-2 pl-3 font-normal text-stone-600 text-xs tabular-nums">
                  {number}
                </th>
                {columns.map(({ letter, meaning }, i) => (
                  <td
                    key={letter}
                    className={clsx("px-3 py-2", meaning ? "text-stone-900" : "text-stone-500")}
                  >
                    <span className="block max-w-52 truncate">{cells[i]}</span>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {columns.length > 2 && (
        <p className="text-right text-stone-600 text-xs sm:hidden">
          Swipe the table to see all {columns.length} columns.
        </p>
      )}
      <QuietFold title={new Intl.ListFormat("en-GB").format(named)}>
        <div className="flex flex-wrap items-end gap-3 rounded-xl bg-stone-50 p-3">
          {assumptions.map((assumption) => (
            <div key={assumption.name} className="min-w-0 flex-1 basis-44">
              <p aria-hidden className="mb-1 font-semibold text-stone-600 text-xs">
                {assumption.label}
              </p>
              <AnswerSelect {...assumption} />
            </div>
          ))}
          <SubmitButton name="intent" value="update" look="secondary" small>
            Update preview
          </SubmitButton>
        </div>
      </QuietFold>
    </div>
  );
}
