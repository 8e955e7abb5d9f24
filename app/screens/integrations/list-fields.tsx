import { useField } from "@conform-to/react";
import type { ReactNode } from "react";
import { counted } from "~/domain/basics/text/counted";
import { PROVIDERS, type ProviderId } from "~/domain/integrations/catalog";
import { ANY_FIELD, type ListField } from "~/domain/integrations/mailing-lists/mailing-list";
import { optionsOf, SelectField } from "~/ui/fields";

/** With more fields than this, those that are not filled are folded away. */
const SHOWN = 8;

type Props = {
  provider: ProviderId;
  fields: ListField[];
  saved: { source: string }[];
  sources: Record<string, string>;
  hasTarget: boolean;
};

/** What goes into each of a mailing list's fields. */
export function ListFields({ provider, fields, saved, sources, hasTarget }: Props) {
  const { name, target, list } = PROVIDERS[provider];
  if (!hasTarget)
    return (
      <p className="text-sm text-stone-600">
        Once the {target?.label.toLowerCase()} is saved, you can say what goes into the contacts' fields.
      </p>
    );
  if (fields.length === 0) return null;
  const rows = fields.map((field, i) => ({
    ...field,
    row: `fields[${i}]`,
    isFilled: Boolean(saved[i]?.source),
  }));
  const own = rows.filter(({ tag }) => !tag.startsWith(ANY_FIELD));
  const further = rows.filter((field) => !own.includes(field));
  const folded = own.length > SHOWN ? own.filter(({ isFilled }) => !isFilled) : [];
  const selects = (some: typeof rows) => (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
      {some.map(({ tag, name, type, row }) => (
        <SelectField
          key={tag}
          name={`${row}.source`}
          label={name === tag || list?.takesAnyField ? name : `${name} (${tag})`}
          placeholder="Leave as it is"
          mayBeEmpty
          options={optionsOf(sources)}
          hint={type === "choice" ? "Filled only with a value that is one of its choices." : undefined}
        />
      ))}
    </div>
  );
  return (
    <>
      <Group title={`Fields in ${name}`}>
        {rows.map(({ tag, row }) => (
          <input key={tag} type="hidden" name={`${row}.tag`} value={tag} />
        ))}
        {selects(own.filter((field) => !folded.includes(field)))}
        {folded.length > 0 && (
          <details className="mt-4">
            <summary className="link mb-3 w-fit text-sm">{counted(folded.length, "more field")}</summary>
            {selects(folded)}
          </details>
        )}
        {further.length === 0 && (
          <p className="mt-3 text-sm text-stone-600">
            For a prize, a code or an answer, make a field in {name}, then reload this page.
          </p>
        )}
      </Group>
      {further.length > 0 && (
        <Group title="Also send">
          <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-2">
            {further.map((field) => (
              <AlsoSend key={field.tag} {...field} />
            ))}
          </div>
          <p className="mt-3 text-sm text-stone-600">
            Each becomes a custom property, such as “Playfair {sources.code}”.
          </p>
        </Group>
      )}
    </>
  );
}

function Group({ title, children }: { title: string; children: ReactNode }) {
  return (
    <fieldset className="min-w-0 rounded-xl border border-line bg-stone-50 p-4 pt-2">
      <legend className="px-1.5 font-semibold text-sm text-stone-800">{title}</legend>
      {children}
    </fieldset>
  );
}

function AlsoSend({ tag, name, row }: ListField & { row: string }) {
  const [field] = useField<string>(`${row}.source`);
  return (
    <label className="flex min-h-9 items-center gap-3 font-medium text-stone-800">
      <input
        type="checkbox"
        name={field.name}
        value={tag.slice(ANY_FIELD.length)}
        defaultChecked={Boolean(field.initialValue)}
        className="size-5 shrink-0 accent-accent-600"
      />
      <span className="min-w-0">{name}</span>
    </label>
  );
}
