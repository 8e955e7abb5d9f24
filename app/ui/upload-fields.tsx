import { FileText } from "lucide-react";
import { type ChangeEvent, type ReactNode, useEffect, useRef, useState } from "react";
import {
  attachmentName,
  attachmentUrl,
  maxBytes,
  tooLarge,
  UPLOAD_LIMITS,
  type UploadKind,
} from "~/domain/basics/files/pictures";
import { FieldError, FieldLabel } from "./field-label";
import { FieldNotes, type FieldProps, type Option, useControl } from "./fields";
import { useFormReply } from "./form";
import { Picture } from "./picture";

/** The stored file that a field refers to. One sent with a refused form is stored all the same. */
export function useStoredFile(props: FieldProps): string {
  const { field } = useControl(props);
  const returned = useFormReply()?.result.initialValue;
  const value = returned
    ? props.name
        .split(/[.[\]]+/)
        .filter(Boolean)
        .reduce(childOf, returned)
    : field.initialValue;
  return typeof value === "string" ? value : "";
}

const childOf = (parent: unknown, key: string): unknown =>
  (parent as Record<string, unknown> | undefined)?.[key];

type PictureProps = FieldProps & {
  /** Ready pictures, so that nobody is stuck without a file. */
  ready?: Option[];
  /** For drawing initials. */
  owner?: { name: string; color?: string };
};

export function PictureField({ ready = [], owner, ...props }: PictureProps) {
  const stored = useStoredFile(props);
  const upload = stored.startsWith("image:") ? [{ value: stored, label: "Your upload" }] : [];
  const none = props.optional && stored ? [{ value: "", label: "None" }] : [];
  const choices = [...upload, ...ready, ...none];
  return (
    <UploadFrame key={stored} kind="image" hint="PNG, JPEG, WebP or SVG, up to 25 MB." {...props}>
      {choices.length > 0 && (
        <div className="mb-3 flex flex-wrap items-center gap-2">
          {choices.map(({ value, label }) => (
            <label
              key={value}
              title={label}
              className="relative flex items-center gap-2 rounded-xl has-checked:ring-2 has-checked:ring-accent-500 has-checked:ring-offset-1 has-focus-visible:outline-2 has-focus-visible:outline-accent-600 has-focus-visible:outline-offset-4"
            >
              <input
                type="radio"
                name={props.name}
                value={value}
                defaultChecked={value === stored}
                aria-label={label}
                className="absolute inset-0 size-full cursor-pointer opacity-0"
              />
              {value && (
                <Picture
                  picture={value}
                  {...owner}
                  className={value.startsWith("image:") ? "size-16" : "size-11"}
                />
              )}
              {value === "initials" && <span className="pr-4 font-semibold text-sm">{label}</span>}
              {!value && (
                <span className="grid size-16 place-items-center rounded-xl border border-line text-sm">
                  {label}
                </span>
              )}
            </label>
          ))}
        </div>
      )}
    </UploadFrame>
  );
}

export function AttachmentField(props: FieldProps) {
  const stored = useStoredFile(props);
  return (
    <UploadFrame key={stored} kind="pdf" hint="A PDF of up to 10 MB." {...props}>
      {stored && (
        <div className="mb-3 flex flex-wrap items-center justify-between gap-3 rounded-lg bg-stone-100 px-3 py-2.5 text-sm">
          <a
            href={attachmentUrl(stored)}
            target="_blank"
            rel="noreferrer"
            className="link flex min-w-0 items-center gap-2"
          >
            <FileText aria-hidden size={18} className="shrink-0" />
            <span className="truncate">{attachmentName(stored)}</span>
          </a>
          <label className="flex items-center gap-2 font-medium">
            <input
              type="checkbox"
              name={props.name}
              value={stored}
              defaultChecked
              className="size-4 accent-accent-600"
            />
            Keep this file
          </label>
        </div>
      )}
    </UploadFrame>
  );
}

type FrameProps = FieldProps & {
  kind: UploadKind;
  /** Is told the address of a newly picked image. */
  onPreview?(url: string | undefined): void;
  children: ReactNode;
};

export function UploadFrame({ kind, onPreview, children, ...props }: FrameProps) {
  const { field, aria } = useControl({ ...props, optional: true });
  const [preview, setPreview] = useState<string>();
  const [error, setError] = useState<string>();
  const show = (url: string | undefined): void => {
    setPreview(url);
    onPreview?.(url);
  };

  // A file that the server refused would be sent, and refused, with every later save.
  const picker = useRef<HTMLInputElement>(null);
  const reply = useFormReply();
  const refusal = reply?.result.error?.[props.name] && reply;
  useEffect(() => {
    if (!refusal || !picker.current?.value) return;
    picker.current.value = "";
    picker.current.dispatchEvent(new Event("change", { bubbles: true }));
  }, [refusal]);

  // The server checks again. Refusing here saves sending megabytes over a slow line first.
  const onChange = ({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void => {
    const file = input.files?.[0];
    const isTooLarge = file !== undefined && file.size > maxBytes(kind);
    if (isTooLarge) input.value = "";
    setError(isTooLarge ? tooLarge(file.name, kind) : undefined);
    if (preview) URL.revokeObjectURL(preview);
    show(file && !isTooLarge && kind === "image" ? URL.createObjectURL(file) : undefined);
  };

  return (
    <fieldset id={field.id} className="min-w-0">
      <legend>
        <FieldLabel {...props} />
      </legend>
      {/* A newly picked file replaces the choice, so the choice steps back. */}
      <div hidden={preview !== undefined}>{children}</div>
      <div className="flex items-center gap-3 rounded-xl border border-stone-400 border-dashed bg-stone-50 p-3 has-aria-invalid:border-red-600">
        {preview && (
          <img
            src={preview}
            alt=""
            onError={() => show(undefined)}
            className="size-16 rounded-xl bg-white object-contain"
          />
        )}
        <input
          ref={picker}
          type="file"
          name={`upload:${kind}:${props.name}`}
          accept={UPLOAD_LIMITS[kind].accept}
          aria-label={`${props.label}: upload a file`}
          onChange={onChange}
          {...aria}
          className="w-full min-w-0 cursor-pointer text-sm text-stone-600 file:mr-3 file:cursor-pointer file:rounded-lg file:border file:border-stone-300 file:bg-white file:px-3 file:py-2 file:font-semibold file:text-stone-800"
        />
      </div>
      <div role="alert">{error && <FieldError>{error}</FieldError>}</div>
      <FieldNotes {...props} />
    </fieldset>
  );
}
