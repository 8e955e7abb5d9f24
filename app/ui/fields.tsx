import { getInputProps, getSelectProps, getTextareaProps, useField } from "@conform-to/react";
import { clsx } from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";
import { FieldError, FieldLabel } from "./field-label";
import { useFormReply } from "./form";
import { TheirValue } from "./their-value";
import { WhichEnd } from "./which-end";

export type FieldProps = {
  name: string;
  label: string;
  hint?: ReactNode;
  optional?: boolean;
  /** Neither required nor labelled optional: another field decides, or its empty choice says what it means. */
  mayBeEmpty?: boolean;
};
export type Option = { value: string; label: string };

/** A field's state, and the attributes that tie its control to its hint and its error. */
export function useControl({ name, hint, optional, mayBeEmpty }: FieldProps) {
  const [field] = useField<string>(name);
  const describedBy = clsx(hint && field.descriptionId, field.errors && field.errorId);
  const aria = {
    "aria-invalid": field.errors ? true : undefined,
    "aria-required": optional || mayBeEmpty ? undefined : true,
    "aria-describedby": describedBy || undefined,
  };
  return { field, aria };
}

/** Conform's key may not be spread into an element, and it updates the control without one. */
export function withoutKey<Props extends { key?: string }>({ key: _, ...props }: Props) {
  return props;
}

type NotesProps = Pick<FieldProps, "name" | "hint"> & { options?: Option[] };

export function FieldNotes({ name, hint, options }: NotesProps) {
  const [field] = useField(name);
  const reply = useFormReply();
  const theirs = reply?.conflicts?.[name];
  const midnight = reply?.midnights?.[name];
  return (
    <>
      {field.errors && <FieldError id={field.errorId}>{field.errors[0]}</FieldError>}
      {midnight && <WhichEnd key={midnight} name={name} day={midnight} />}
      {typeof theirs === "string" && <TheirValue value={theirs} options={options} />}
      {reply?.withheld?.includes(name) && !field.errors && (
        <noscript>
          <FieldError>Type this again. For safety, it is not sent back to you.</FieldError>
        </noscript>
      )}
      {hint && (
        <p id={field.descriptionId} className="mt-1.5 text-sm text-stone-600">
          {hint}
        </p>
      )}
    </>
  );
}

export function Labelled({ children, ...props }: FieldProps & NotesProps & { children: ReactNode }) {
  const [field] = useField(props.name);
  return (
    <div className="min-w-0">
      <label id={`${field.id}-label`} htmlFor={field.id}>
        <FieldLabel {...props} />
      </label>
      {children}
      <FieldNotes {...props} />
    </div>
  );
}

type TextProps = FieldProps &
  Pick<ComponentProps<"input">, "autoComplete" | "inputMode" | "placeholder" | "readOnly"> & {
    type?: "text" | "email" | "password" | "tel" | "date" | "datetime-local";
  };

export function TextField({
  type = "text",
  autoComplete,
  inputMode,
  placeholder,
  readOnly,
  ...props
}: TextProps) {
  const { field, aria } = useControl(props);
  return (
    <Labelled {...props}>
      <input
        {...withoutKey(getInputProps(field, { type }))}
        {...aria}
        {...{ autoComplete, inputMode, placeholder, readOnly }}
        className={clsx("control", readOnly && "bg-stone-100 text-stone-600")}
      />
    </Labelled>
  );
}

export function TextArea({ rows = 3, ...props }: FieldProps & { rows?: number }) {
  const { field, aria } = useControl(props);
  return (
    <Labelled {...props}>
      <textarea {...withoutKey(getTextareaProps(field))} {...aria} rows={rows} className="control" />
    </Labelled>
  );
}

export function SelectField({
  options,
  placeholder,
  ...props
}: FieldProps & { options: Option[]; placeholder?: string }) {
  const { field, aria } = useControl(props);
  return (
    <Labelled {...props} options={options}>
      <select {...withoutKey(getSelectProps(field))} {...aria} className="control h-11">
        {placeholder && <option value="">{placeholder}</option>}
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

export const optionsOf = (labels: Record<string, string>): Option[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

export function CheckboxField(props: FieldProps) {
  const { field, aria } = useControl({ ...props, optional: true });
  return (
    <div className="flex gap-3">
      <input
        {...withoutKey(getInputProps(field, { type: "checkbox" }))}
        {...aria}
        className="mt-0.5 size-5 shrink-0 accent-accent-600"
      />
      <div className="min-w-0">
        <label htmlFor={field.id} className="font-medium text-stone-800">
          {props.label}
        </label>
        <FieldNotes {...props} />
      </div>
    </div>
  );
}

export function FieldRow({ children }: { children: ReactNode }) {
  return <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">{children}</div>;
}

type WhenProps = { name: string | string[]; value: string | string[]; children: ReactNode };

/**
 * Shows its fields only while a control with such a name and such a value is checked, or while one
 * of them has an error. It is done in CSS, so it works without scripts.
 */
export function ShownWhen({ name, value, children }: WhenProps) {
  const id = `when-${useId().replaceAll(":", "")}`;
  // Escaped and not quoted, because React would turn quotes in a style element into entities.
  const anyOf = (attribute: string, values: string | string[]): string =>
    `:is(${[values].flat().map((each) => `[${attribute}=${each.replace(/[.[\]]/g, "\\$&")}]`)})`;
  const rule = `form:not(:has(${anyOf("name", name)}${anyOf("value", value)}:checked)) #${id}:not(:has([aria-invalid=true])){display:none}`;
  return (
    <div id={id} className="space-y-5">
      <style>{rule}</style>
      {children}
    </div>
  );
}
