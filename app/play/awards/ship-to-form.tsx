import { clsx } from "clsx";
import type { ParcelAddress } from "~/domain/basics/handover";
import { idsOf } from "~/domain/basics/ids-of";
import { countriesIn } from "~/domain/basics/places/countries";
import { HANDOVER_WORDS } from "~/domain/prizes/handover/handover-words";
import { labelLines, SHIP_TO_PARTS, type ShipToFaults } from "~/domain/prizes/handover/ship-to";
import { Field } from "../form-fields";
import type { PageBasis } from "../page-basis";

export type Shipping = {
  action: string;
  /** What the winner has given for this parcel. */
  given?: ParcelAddress;
  /** What the form starts with, or comes back with. */
  typed: Partial<ParcelAddress>;
  faults: ShipToFaults;
};

const HALF_WIDTH = ["postcode", "city"];

export function ShipToForm({ basis, shipping }: { basis: PageBasis; shipping: Shipping }) {
  const { action, given, typed, faults } = shipping;
  const { language, sponsor } = basis.content;
  const { form: usual, errors } = basis.words;
  const words = HANDOVER_WORDS[language].form;
  const optional = (label: string): string => `${label} (${usual.optional})`;
  const labels: ParcelAddress = {
    ...usual.address,
    name: usual.name,
    city: usual.address.town,
    extra: optional(words.extra),
    region: optional(words.region),
    phone: optional(words.phone),
  };
  const messages = { missing: errors.required, tooLong: errors.addressPart, phone: errors.phone };
  const countries = countriesIn(language).map(({ value, label }) => ({ id: value, label }));
  const form = (
    <form method="post" action={action} className="ship-to" noValidate>
      {idsOf(SHIP_TO_PARTS).map((part) => (
        <div key={part} className={clsx(HALF_WIDTH.includes(part) || "wide")}>
          <Field
            name={`ship_${part}`}
            label={labels[part]}
            type={part === "phone" ? "tel" : undefined}
            defaultValue={typed[part]}
            autoComplete={`shipping ${SHIP_TO_PARTS[part].autoComplete}`}
            required={SHIP_TO_PARTS[part].isRequired}
            options={part === "country" ? [{ id: "", label: usual.choose }, ...countries] : undefined}
            error={faults[part] && messages[faults[part]]}
          />
        </div>
      ))}
      <p className="quiet wide">{words.purpose({ sponsor })}</p>
      <button type="submit" className="button wide">
        {words.save}
      </button>
    </form>
  );
  if (!given) return form;
  return (
    <>
      <address>{labelLines(given, language).join("\n")}</address>
      <details open={Object.keys(faults).length > 0}>
        <summary>{words.change}</summary>
        <p className="quiet">{words.changeText}</p>
        {form}
      </details>
    </>
  );
}
