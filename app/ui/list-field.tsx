import { useField } from "@conform-to/react";
import { useNavigation } from "@remix-run/react";
import { clsx } from "clsx";
import { ArrowDown, ArrowUp, type LucideIcon, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import type { ListEdit, ListRequest } from "~/web/edit-list.server";
import { Button, EnterButton } from "./button";
import { FieldError } from "./field-label";
import { useFormReply } from "./form";

/** `name` starts the names of the row's fields, as in `${row.name}.text`. `label` is "Answer 2". */
export type Row = { id: string; name: string; index: number; label: string };

type Props = {
  name: string;
  /** What one row is called, in lower case. */
  noun: string;
  min?: number;
  max: number;
  /** The values that a new row starts with. It, and the rows of its own lists, are given ids. */
  newRow?: ListRequest["row"];
  /** The row that holds this list. Its rows then have no heading, so label their first field with `label`. */
  within?: Row;
  /** The titles of rows that are always there, by id. They can be moved, and are neither numbered nor counted. */
  fixed?: Record<string, string>;
  children(row: Row): ReactNode;
};

/** The rows of a list as they stand in the form, saved or not. */
export function useRows(name: string, noun: string, fixed: Props["fixed"] = {}): Row[] {
  const [field] = useField(name);
  const rows: unknown = field.initialValue;
  const titles = new Map(Object.entries(fixed));
  let number = 0;
  return Array.from(Array.isArray(rows) ? rows : [], (row, index) => ({
    id: typeof row?.id === "string" ? row.id : "",
    name: `${name}[${index}]`,
    index,
    label: titles.get(row?.id) ?? `${noun.charAt(0).toUpperCase()}${noun.slice(1)} ${++number}`,
  }));
}

/**
 * Rows that can be added, removed and moved. Each button posts the whole form, and `handleForm`
 * sends it back changed but unsaved. The schema's side is `rowList` and `rowId`.
 */
export function ListField({ name, noun, min = 0, max, newRow, within, fixed = {}, children }: Props) {
  const [field] = useField(name);
  const rows = useRows(name, noun, fixed);
  const own = rows.filter(({ id }) => !Object.hasOwn(fixed, id));
  const lastEdit = useFormReply()?.listEdit;
  const edit = lastEdit?.list === name ? lastEdit : undefined;
  const parent = within?.label.toLowerCase();
  return (
    <div className={clsx("flex flex-col", within ? "gap-2" : "gap-4")}>
      {!within && <EnterButton />}
      {rows.map((row) => (
        <ListRow
          key={row.name}
          list={name}
          row={row}
          title={parent ? `${row.label} of ${parent}` : row.label}
          isNested={within !== undefined}
          isLast={row.index === rows.length - 1}
          canRemove={own.includes(row) ? own.length > min : undefined}
          edit={edit?.index === row.index ? edit : undefined}
        >
          {children(row)}
        </ListRow>
      ))}
      {field.errors && <FieldError>{field.errors[0]}</FieldError>}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Button
          {...asking({ action: "add", list: name, row: newRow })}
          icon={Plus}
          small={within !== undefined}
          disabled={own.length >= max}
          autoFocus={edit !== undefined && rows.length === 0}
        >
          Add {noun}
          {parent && <span className="sr-only"> to {parent}</span>}
        </Button>
        <span className="whitespace-nowrap text-sm text-stone-600">
          {own.length} of at most {max}
        </span>
      </div>
    </div>
  );
}

type RowProps = {
  list: string;
  row: Row;
  title: string;
  isNested: boolean;
  isLast: boolean;
  /** Undefined for a fixed row, which has no such button. */
  canRemove?: boolean;
  /** The last edit, if it ended at this row. */
  edit?: ListEdit;
  children: ReactNode;
};

function ListRow({ list, row, title, isNested, isLast, canRemove, edit, children }: RowProps) {
  const [idField] = useField(`${row.name}.id`);
  const frame = useFocusAfter(edit);
  const called = title.toLowerCase();
  const button = (action: ListEdit["action"], Icon: LucideIcon, label: string, disabled: boolean) => (
    <button
      {...asking({ action, list, index: row.index })}
      data-action={action}
      aria-label={label}
      title={label}
      disabled={disabled}
      className="grid size-8 place-items-center rounded-lg text-stone-600 enabled:hover:bg-stone-200 disabled:opacity-30"
    >
      <Icon aria-hidden size={16} />
    </button>
  );
  return (
    <fieldset
      ref={frame}
      aria-label={title}
      // Without scripts, this is what brings the new page back to the row.
      {...(edit && { tabIndex: -1, autoFocus: true })}
      className={clsx(
        "min-w-0 rounded-xl border",
        isNested ? "relative bg-white p-3" : "bg-stone-50 px-3 pt-2 pb-4 sm:px-4",
        edit && edit.action !== "remove" ? "border-accent-500" : "border-line",
      )}
    >
      <input type="hidden" name={idField.name} value={row.id} />
      <div className={clsx("flex items-center", isNested ? "absolute top-1 right-2 z-1" : "mb-2")}>
        {!isNested && (
          <span aria-hidden className="flex-1 font-bold">
            {row.label}
          </span>
        )}
        {button("up", ArrowUp, `Move ${called} up`, row.index === 0)}
        {button("down", ArrowDown, `Move ${called} down`, isLast)}
        {canRemove !== undefined && button("remove", Trash2, `Remove ${called}`, !canRemove)}
      </div>
      <div className={isNested ? "space-y-3" : "space-y-4"}>{children}</div>
      {idField.errors && <FieldError>{idField.errors[0]}</FieldError>}
    </fieldset>
  );
}

/** A new row is ready for typing, and a moved one for moving on. */
function useFocusAfter(edit: ListEdit | undefined) {
  const frame = useRef<HTMLFieldSetElement>(null);
  // A form that waits for its answer is inert, and nothing in it takes the focus.
  const action = useNavigation().state === "submitting" ? undefined : edit?.action;
  useEffect(() => {
    if (!action || !frame.current) return;
    const selector = action === "add" ? ".control" : `:scope > div > [data-action=${action}]:enabled`;
    const control = action === "remove" ? null : frame.current.querySelector<HTMLElement>(selector);
    const target = control ?? frame.current;
    target.focus({ preventScroll: true });
    (control ?? frame.current.querySelector("button"))?.scrollIntoView({ block: "nearest" });
  }, [action]);
  return frame;
}

const asking = (request: ListRequest) =>
  ({ type: "submit", name: "listEdit", value: JSON.stringify(request), formNoValidate: true }) as const;
