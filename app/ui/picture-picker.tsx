import { useField } from "@conform-to/react";
import { clsx } from "clsx";
import { ImagePlus, Pencil } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { READY_ART } from "~/domain/basics/files/art";
import { pictureUrl } from "~/domain/basics/files/pictures";
import { FieldError } from "./field-label";
import type { FieldProps, Option } from "./fields";
import { UploadFrame, useStoredFile } from "./upload-fields";
import { useIsFromServer } from "./use-is-from-server";

type Props = Omit<FieldProps, "hint"> & {
  small?: boolean;
  ready?: Option[];
  /** The fields that stand beside the picture. */
  children?: ReactNode;
};

/** For rows: the chosen picture, which opens to the ready art and an upload. It needs no script. */
export function PicturePicker({ children, ...props }: Props) {
  const stored = useStoredFile(props);
  const [field] = useField(props.name);
  return (
    <div>
      <div className="relative flex items-start gap-3">
        <Picker key={stored} stored={stored} isWrong={field.errors !== undefined} {...props} />
        <div className="min-w-0 flex-1 space-y-4">{children}</div>
      </div>
      {field.errors && <FieldError>{field.errors[0]}</FieldError>}
    </div>
  );
}

function Picker({
  stored,
  isWrong,
  small,
  ready = READY_ART,
  ...props
}: Props & { stored: string; isWrong: boolean }) {
  const [chosen, setChosen] = useState(stored);
  const [preview, setPreview] = useState<string>();
  const details = useClosing();
  // A form may hold dozens of pickers. One that a script draws gets its art when it is first opened.
  const [hasArt, setHasArt] = useState(useIsFromServer());
  const choices = [
    ...(props.optional ? [{ value: "", label: "None" }] : []),
    ...(stored.startsWith("image:") ? [{ value: stored, label: "Your upload" }] : []),
    ...ready,
  ].filter(({ value }) => hasArt || value === stored);
  const url = preview ?? pictureUrl(chosen, "small.webp");
  const current = preview ? "Your upload" : choices.find(({ value }) => value === chosen)?.label;
  return (
    <details ref={details} name="picture-picker" className="shrink-0" onToggle={() => setHasArt(true)}>
      <summary
        aria-label={`${props.label}: ${current ?? "None"}. Change`}
        className={clsx(
          "relative grid place-items-center rounded-xl border bg-white text-stone-500 hover:border-accent-500",
          small ? "mt-6.5 size-11" : "size-18",
          isWrong ? "border-red-600" : "border-stone-400",
          !url && "border-dashed",
        )}
      >
        {url ? (
          <>
            <img src={url} alt="" className="absolute inset-0 size-full rounded-xl object-contain p-1.5" />
            <Pencil
              aria-hidden
              size={20}
              className="absolute -right-1.5 -bottom-1.5 rounded-full bg-stone-800 p-1 text-white"
            />
          </>
        ) : (
          <ImagePlus aria-hidden size={20} />
        )}
      </summary>
      <div className="absolute left-0 z-20 mt-2 w-full max-w-xl rounded-xl border border-line bg-white p-3 shadow-float">
        <UploadFrame
          kind="image"
          hint="PNG, JPEG, WebP or SVG, up to 25 MB."
          onPreview={setPreview}
          {...props}
        >
          <div className="mb-3 flex max-h-52 flex-wrap gap-1 overflow-y-auto p-1 text-xs *:relative *:grid *:size-11 *:place-items-center *:rounded-lg *:has-checked:bg-accent-50 *:has-checked:ring-2 *:has-checked:ring-accent-500 *:has-focus-visible:outline-2 *:hover:bg-stone-100 [&_img]:size-8 [&_img]:object-contain [&_input]:absolute [&_input]:size-full [&_input]:cursor-pointer [&_input]:opacity-0">
            {choices.map(({ value, label }) => (
              <label key={value} title={label}>
                <input
                  type="radio"
                  name={props.name}
                  value={value}
                  defaultChecked={value === stored}
                  aria-label={label}
                  onChange={() => setChosen(value)}
                />
                {value ? <img src={pictureUrl(value, "small.webp")} alt="" loading="lazy" /> : label}
              </label>
            ))}
          </div>
        </UploadFrame>
      </div>
    </details>
  );
}

/** With scripts, it closes at Escape, and when a click or the focus lands outside it. */
function useClosing() {
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const close = (event: Event): void => {
      const picker = details.current;
      if (!picker?.open) return;
      const isEscape = event instanceof KeyboardEvent && event.key === "Escape";
      if (!isEscape && (event.type === "keydown" || picker.contains(event.target as Node))) return;
      picker.open = false;
      if (isEscape) picker.querySelector("summary")?.focus();
    };
    const listening = new AbortController();
    for (const type of ["keydown", "pointerdown", "focusin"]) {
      document.addEventListener(type, close, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return details;
}
