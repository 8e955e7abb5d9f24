import { useField } from "@conform-to/react";
import { PROVIDERS, type ProviderId } from "~/domain/integrations/catalog";
import type { KeyField } from "~/domain/integrations/providers/listing";
import { CopyField } from "~/ui/copy-field";
import { SelectField, TextField } from "~/ui/fields";

/** `holder` is the client or company whose connection it is, if it could be for all clients instead. */
type Props = { provider: ProviderId; holder?: string; isNew: boolean };

/** Stored secrets never reach the browser, so for an existing connection their fields start empty. */
export function KeyFields({ provider, holder, isNew }: Props) {
  return (
    <>
      {PROVIDERS[provider].keys.map((field) => (
        <Key key={field.name} {...field} isNew={isNew} />
      ))}
      <TextField
        name="name"
        label="Name"
        autoComplete="off"
        optional
        hint="To know it by in your other campaigns."
      />
      {holder && (
        <SelectField
          name="offeredTo"
          label="Can be reused by"
          options={[
            { value: "one", label: `Campaigns of ${holder}` },
            { value: "all", label: "Campaigns of all clients" },
          ]}
          hint="Choose all clients only for an account of your own company."
        />
      )}
    </>
  );
}

const INPUTS = {
  plain: { autoComplete: "off" },
  address: { autoComplete: "off", inputMode: "url" },
  // Otherwise a browser would fill in the member's own password.
  password: { autoComplete: "new-password", type: "password" },
} as const;

function Key({ name, label, hint, type, labelBesideOffer, isNew }: KeyField & { isNew: boolean }) {
  const isKept = !isNew && type !== "plain";
  const isOffered = isNew && labelBesideOffer !== undefined;
  return (
    <>
      {isOffered && <OfferedSecret label={label} />}
      <TextField
        name={name}
        label={isOffered ? labelBesideOffer : label}
        hint={hint}
        optional={isKept || isOffered}
        placeholder={isKept ? "Saved. Leave empty to keep it." : undefined}
        {...INPUTS[type]}
      />
    </>
  );
}

function OfferedSecret({ label }: { label: string }) {
  const [{ name, initialValue = "" }] = useField<string>("offeredSecret");
  return (
    <div>
      <input type="hidden" name={name} value={initialValue} />
      <CopyField label={label} value={initialValue} />
      <p className="mt-1.5 text-sm text-stone-600">
        Copy it now if your endpoint checks signatures. After Finish it is never shown again.
      </p>
    </div>
  );
}
