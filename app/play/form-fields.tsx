import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import type { LeadField } from "~/domain/campaigns/editor-schema";
import { type FormRow, isOwn } from "~/domain/campaigns/form-rows";
import { ADDRESS_PARTS, inputName, partsOf } from "~/domain/campaigns/lead-fields";
import type { EntryErrors } from "~/domain/leads/entry-form";
import type { PageBasis } from "./page-basis";

const INPUTS: Partial<Record<LeadField["type"], Pick<FieldProps, "type" | "autoComplete">>> = {
  phone: { type: "tel", autoComplete: "tel" },
  birthDate: { type: "date", autoComplete: "bday" },
};

type RowProps = { basis: PageBasis; row: FormRow; typed: Record<string, string>; errors: EntryErrors };

/** The name, the e-mail address, or one of the campaign's own fields. A hidden one never reaches the page. */
export function RowOfForm({ basis: { words, content, isKiosk }, row, typed, errors }: RowProps) {
  const { form } = words;
  const { id, help } = row;
  const input = (name: string) => ({ name, error: errors[name], defaultValue: typed[name], isKiosk });

  if (!isOwn(row)) {
    const { asksName } = content.leadForm;
    if (row.type === "email")
      return (
        <Field
          {...input("email")}
          type="email"
          label={form.email}
          help={help}
          autoComplete="email"
          required
        />
      );
    if (asksName === "none") return null;
    if (asksName === "one")
      return <Field {...input("name")} label={form.name} help={help} autoComplete="name" required />;
    return (
      <Group id={id} help={help}>
        <Field {...input("first_name")} label={form.firstName} autoComplete="given-name" required />
        <Field {...input("last_name")} label={form.lastName} autoComplete="family-name" required />
      </Group>
    );
  }

  const { type, required } = row;
  const label = required ? row.label : `${row.label} (${form.optional})`;
  if (type === "hidden") return null;
  if (type === "address") {
    return (
      <Group id={id} legend={label} help={help}>
        {partsOf(row).map((each) => (
          <Field
            key={each.id}
            {...input(inputName(each))}
            label={form.address[each.part]}
            autoComplete={ADDRESS_PARTS[each.part]}
            required={required}
          />
        ))}
      </Group>
    );
  }
  const { defaultValue, ...own } = { ...input(inputName(row)), label, help, required };
  if (type === "checkbox") return <Field {...own} type="checkbox" defaultChecked={Boolean(defaultValue)} />;
  return (
    <Field
      {...own}
      defaultValue={defaultValue}
      autoComplete={row.autocomplete}
      options={type === "choice" ? [{ id: "", label: form.choose }, ...row.options] : undefined}
      {...INPUTS[type]}
    />
  );
}

type GroupProps = { id: string; legend?: string; help: string; children: ReactNode };

function Group({ id, legend, help, children }: GroupProps) {
  const helpId = help ? `group-${id}-help` : undefined;
  return (
    <fieldset className={legend ? "parts address" : "parts"} aria-describedby={helpId}>
      {legend && <legend>{legend}</legend>}
      {children}
      {help && <small id={helpId}>{help}</small>}
    </fieldset>
  );
}

type FieldProps = Pick<
  ComponentProps<"input">,
  | "type"
  | "autoComplete"
  | "required"
  | "defaultValue"
  | "defaultChecked"
  | "autoCapitalize"
  | "autoCorrect"
  | "spellCheck"
  | "style"
  | "form"
> & {
  name: string;
  label: ReactNode;
  help?: string;
  error?: string;
  options?: LeadField["options"];
  /** The browser and its keyboard must not offer the last person's details to the next. */
  isKiosk?: boolean;
};

export function Field({ label, help, error, options, isKiosk, ...props }: FieldProps) {
  const errorId = `${props.name}-error`;
  const helpId = `${props.name}-help`;
  const control = {
    id: props.name,
    ...props,
    ...(isKiosk && { autoComplete: "off", autoCorrect: "off", spellCheck: false }),
    "aria-invalid": error ? true : undefined,
    "aria-describedby": clsx(help && helpId, error && errorId) || undefined,
  };
  const input = options ? (
    <select {...control}>
      {options.map((option) => (
        <option key={option.id} value={option.id}>
          {option.label}
        </option>
      ))}
    </select>
  ) : (
    <input {...control} />
  );
  return (
    <div className="field">
      {props.type === "checkbox" ? (
        <label className="tick" htmlFor={props.name}>
          {input}
          <span>{label}</span>
        </label>
      ) : (
        <>
          <label htmlFor={props.name}>{label}</label>
          {input}
        </>
      )}
      {help && <small id={helpId}>{help}</small>}
      {error && (
        <p id={errorId} className="error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
