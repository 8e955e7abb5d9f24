// The controls of an import's preview. Each says what it was drawn with, so that a change can be told.
import { clsx } from "clsx";
import { CircleHelp } from "lucide-react";
import type { Choice, Question, Remark } from "~/domain/basics/sheets/review";
import { counted } from "~/domain/basics/text/counted";
import { follows } from "~/ui/query";
import { QuietFold } from "./bring-list";
import { wasField } from "./revise-answers";

const ROWS_UNFOLDED = 4;

type SelectProps = { name: string; label: string; value: string; choices: Choice[]; className?: string };

export function AnswerSelect({ name, label, value, choices, className }: SelectProps) {
  return (
    <>
      <input type="hidden" name={wasField(name)} value={value} />
      <select
        ref={follows(value)}
        name={name}
        aria-label={label}
        defaultValue={value}
        className={clsx("control h-9 min-h-9 border-stone-300 py-1 sm:text-sm", className)}
      >
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </>
  );
}

/** No choice is made for the user. */
export function OpenQuestion({ question }: { question: Question }) {
  const { name, text, choices } = question;
  return (
    <fieldset className="min-w-0 rounded-xl border border-amber-200 bg-amber-50 p-4 text-amber-950">
      <legend className="float-left flex w-full gap-2.5 font-bold">
        <CircleHelp aria-hidden size={20} className="mt-0.5 shrink-0 text-amber-700" />
        <span className="wrap-anywhere min-w-0">{text}</span>
      </legend>
      <div className="clear-left space-y-3 pt-1.5 sm:pl-7.5">
        <NamedRows {...question} />
        <input type="hidden" name={wasField(name)} value="" />
        <div className="grid gap-2 pt-1 sm:grid-cols-2">
          {choices.map(({ value, label, hint }) => (
            <label
              key={value}
              className="flex min-w-0 cursor-pointer gap-2.5 rounded-lg border border-stone-300 bg-white px-3 py-2.5 text-sm text-stone-900 hover:border-stone-400 has-checked:border-accent-500 has-checked:ring-1 has-checked:ring-accent-500"
            >
              <input
                type="radio"
                name={name}
                value={value}
                className="mt-0.5 size-4 shrink-0 accent-accent-600"
              />
              <span className="wrap-anywhere min-w-0">
                <span className="block font-semibold">{label}</span>
                {hint && <span className="block text-stone-600">{hint}</span>}
              </span>
            </label>
          ))}
        </div>
      </div>
    </fieldset>
  );
}

/** A note, or a question that has its answer, which can still be changed. */
export function Settled({ remark }: { remark: Remark | Question }) {
  return (
    <li className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2 px-4 py-3 text-sm">
      <div className="wrap-anywhere min-w-0 flex-1 basis-64 space-y-1 text-stone-600">
        <p className="text-stone-800">{remark.text}</p>
        <NamedRows {...remark} />
      </div>
      {"choices" in remark && (
        <AnswerSelect
          name={remark.name}
          label={remark.text}
          value={remark.answer ?? ""}
          choices={remark.choices}
          className="sm:w-64"
        />
      )}
    </li>
  );
}

export function NamedRows({ rows = [], count = 0 }: Omit<Remark, "text">) {
  if (rows.length === 0) return null;
  const list = (some: string[]) => (
    <ul className="wrap-anywhere space-y-0.5 text-sm">
      {[...new Set(some)].map((row) => (
        <li key={row}>{row}</li>
      ))}
      {some.at(-1) === rows.at(-1) && count > rows.length && (
        <li>And {counted(count - rows.length, "more", "more")}.</li>
      )}
    </ul>
  );
  return (
    <div>
      {list(rows.slice(0, ROWS_UNFOLDED))}
      {rows.length > ROWS_UNFOLDED && (
        <QuietFold title={counted(count - ROWS_UNFOLDED, "more", "more")}>
          {list(rows.slice(ROWS_UNFOLDED))}
        </QuietFold>
      )}
    </div>
  );
}
