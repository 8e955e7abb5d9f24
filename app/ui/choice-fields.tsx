import { clsx } from "clsx";
import { Check, Lock } from "lucide-react";
import { type MouseEvent, type ReactNode, useRef } from "react";
import { FieldLabel } from "./field-label";
import { FieldNotes, type FieldProps, type Option, useControl } from "./fields";

export type Choice = Option & {
  summary?: string;
  picture?: ReactNode;
  footer?: ReactNode /** Why it cannot be chosen. */;
  lock?: string;
};

type CardsProps = FieldProps & {
  choices: Choice[];
  /** The page's heading already asks the question. */
  hideLabel?: boolean;
  /** Choosing the chosen card again clears the choice. */
  canClear?: boolean;
  columns?: string;
};

/** The `columns` of many cards with pictures. */
export const GALLERY = "max-sm:grid-cols-2 max-sm:text-sm sm:grid-cols-3 max-sm:[&_label]:px-2.5";

/** Radio buttons as cards. The whole card is the target, but for its footer. */
export function ChoiceCards({
  choices,
  hideLabel,
  canClear,
  columns = "sm:grid-cols-3",
  ...props
}: CardsProps) {
  const { field, aria } = useControl({ ...props, optional: true });
  const chosen = useRef(field.initialValue);
  const toggle = ({ currentTarget: radio }: MouseEvent<HTMLInputElement>): void => {
    if (canClear && chosen.current === radio.value) radio.checked = false;
    chosen.current = radio.checked ? radio.value : undefined;
  };
  return (
    <fieldset id={field.id} className="min-w-0">
      <legend className={clsx(hideLabel && "sr-only")}>
        <FieldLabel {...props} />
      </legend>
      <div className={clsx("grid grid-cols-1 gap-3", hideLabel && "sm:gap-4", columns)}>
        {choices.map((choice) => (
          <div
            key={choice.value}
            className="group/choice relative flex flex-col overflow-hidden rounded-xl border border-stone-300 bg-white transition hover:border-stone-400 has-checked:border-accent-500 has-checked:bg-accent-50 has-checked:ring-1 has-checked:ring-accent-500 has-[input:focus-visible]:outline-2 has-[input:focus-visible]:outline-accent-600 has-[input:focus-visible]:outline-offset-3"
          >
            {choice.picture}
            <label className="flex flex-1 items-start justify-between gap-2 p-3.5">
              <input
                type="radio"
                name={field.name}
                value={choice.value}
                defaultChecked={field.initialValue === choice.value}
                disabled={Boolean(choice.lock)}
                onClick={toggle}
                aria-describedby={aria["aria-describedby"]}
                className="absolute inset-0 z-1 size-full cursor-pointer opacity-0 disabled:cursor-not-allowed"
              />
              <span className="min-w-0">
                <span className="block font-bold text-stone-900">{choice.label}</span>
                {choice.summary && (
                  <span className="mt-0.5 block text-sm text-stone-600">{choice.summary}</span>
                )}
                {choice.lock && (
                  <span className="mt-1.5 block font-semibold text-accent-700 text-sm">{choice.lock}</span>
                )}
              </span>
              {choice.lock ? (
                <Lock aria-hidden size={18} className="mt-0.5 shrink-0 text-accent-600" />
              ) : (
                <span className="mt-0.5 grid size-5 shrink-0 place-items-center rounded-full border border-stone-400 text-transparent group-has-checked/choice:border-accent-600 group-has-checked/choice:bg-accent-600 group-has-checked/choice:text-white">
                  <Check aria-hidden size={13} strokeWidth={3.5} />
                </span>
              )}
            </label>
            {choice.footer && <div className="z-2 self-start px-2.5 pb-3.5 sm:px-3.5">{choice.footer}</div>}
          </div>
        ))}
      </div>
      <FieldNotes {...props} options={choices} />
    </fieldset>
  );
}

/** A few short radio buttons in a row. */
export function ChoiceChips({ options, ...props }: FieldProps & { options: Option[] }) {
  const { field, aria } = useControl({ ...props, optional: true });
  return (
    <fieldset id={field.id} className="min-w-0">
      <legend>
        <FieldLabel {...props} />
      </legend>
      <div className="flex flex-wrap gap-2">
        {options.map(({ value, label }) => (
          <label
            key={value}
            className="flex min-h-10 cursor-pointer items-center gap-2 rounded-lg border border-stone-300 bg-white px-3 font-semibold text-sm text-stone-800 has-checked:border-accent-500 has-checked:bg-accent-50"
          >
            <input
              type="radio"
              name={field.name}
              value={value}
              defaultChecked={(field.initialValue ?? "") === value}
              aria-describedby={aria["aria-describedby"]}
              className="size-4 accent-accent-600"
            />
            {label}
          </label>
        ))}
      </div>
      <FieldNotes {...props} options={options} />
    </fieldset>
  );
}
