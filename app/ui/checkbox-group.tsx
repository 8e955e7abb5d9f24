import { useField } from "@conform-to/react";
import { FieldLabel } from "./field-label";
import { FieldNotes, type Option } from "./fields";

type Props = { name: string; label: string; hint?: string; options: Option[] };

/** Boxes under one name, of which any number can be ticked. */
export function CheckboxGroup({ name, label, hint, options }: Props) {
  const [field] = useField<string[]>(name);
  const chosen: unknown[] = [field.initialValue].flat();
  return (
    <fieldset className="min-w-0" aria-describedby={field.errors && field.errorId}>
      <legend>
        <FieldLabel label={label} />
      </legend>
      <div className="grid grid-cols-1 gap-x-6 sm:grid-cols-2">
        {options.map(({ value, label }) => (
          <label key={value} className="flex min-h-9 items-center gap-3 font-medium text-stone-800">
            <input
              type="checkbox"
              name={name}
              value={value}
              defaultChecked={chosen.includes(value)}
              className="size-5 shrink-0 accent-accent-600"
            />
            {label}
          </label>
        ))}
      </div>
      <FieldNotes name={name} hint={hint} />
    </fieldset>
  );
}
