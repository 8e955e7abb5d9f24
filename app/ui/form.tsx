import { FormProvider, getFormProps, useForm } from "@conform-to/react";
import { Form as RemixForm, useActionData, useNavigation } from "@remix-run/react";
import { clsx } from "clsx";
import { createContext, type ReactNode, useContext, useEffect, useRef, useState } from "react";
import type { FormReply } from "~/web/form.server";
import { SubmitButton } from "./button";
import { useDrawnFor } from "./drawn-for";
import { fingerprintsOf } from "./fingerprints";
import { useGuardedEdits } from "./guard-edits";
import { Notice } from "./notice";
import { PostFields, SaveMode } from "./post-fields";
import { useStall } from "./stall";
import { Toast } from "./toast";

type Props = {
  /** Unique on the page. The action reads it from the field `form`. */
  id: string;
  /** Only to add a fragment, so that a form far down its page is in view when it comes back. */
  action?: string;
  defaultValue?: object;
  hasUploads?: boolean;
  /** With scripts, a save leaves the page where it is. */
  keepsScroll?: boolean;
  /** It asks or chooses, and holds no work: leaving it never warns. */
  savesNothing?: boolean;
  /** The action stores the input even when it sends the form back. */
  keepsRefused?: boolean;
  className?: string;
  children: ReactNode;
};

const ReplyContext = createContext<FormReply | undefined>(undefined);

/** What the server answered when it last sent this form back. */
export const useFormReply = (): FormReply | undefined => useContext(ReplyContext);

/** A plain form post that only the server checks. Fields find their state in it by name. */
export function Form(props: Props) {
  const actionData = useActionData<FormReply>() as FormReply | undefined;
  const reply = actionData?.form === props.id ? actionData : undefined;
  const saves = useSaveCount(props.id, reply !== undefined);
  const [startsUnsaved] = useState(reply !== undefined);
  const isOn = useDrawnFor() !== undefined && !props.savesNothing;
  useGuardedEdits(props.id, {
    isOn,
    saves,
    startsUnsaved,
    kept: props.keepsRefused && !reply?.conflicts ? reply : undefined,
  });
  const redraw = reply?.listEdit?.id ?? (reply?.conflicts && reply.toast?.id);
  const [lastRedraw, setLastRedraw] = useState(redraw);
  if (redraw && redraw !== lastRedraw) setLastRedraw(redraw);
  return (
    <ReplyContext.Provider value={reply}>
      {reply?.toast && <Toast key={reply.toast.id} toast={reply.toast} />}
      {/* After a save, a change to a list or someone else's save, the fields start again from what the server sent. */}
      <Fields key={`${saves} ${lastRedraw}`} {...props} />
    </ReplyContext.Provider>
  );
}

function Fields({
  id,
  action,
  defaultValue,
  hasUploads,
  keepsScroll,
  className = "space-y-5",
  children,
}: Props) {
  const reply = useFormReply();
  const [form] = useForm({
    id,
    defaultValue: defaultValue as Record<string, string>,
    lastResult: reply?.result,
  });
  // The controls keep what they were drawn with when the page's data is reloaded, so this does too.
  const [drawn] = useState(
    () => reply?.drawn ?? (defaultValue && JSON.stringify(fingerprintsOf(defaultValue))),
  );
  // Conform does this for a refusal, but not for fields that were drawn anew.
  const conflicts = reply?.conflicts;
  useEffect(() => {
    if (conflicts)
      document.forms.namedItem(id)?.querySelector<HTMLElement>("[aria-invalid]:not([hidden])")?.focus();
  }, [id, conflicts]);
  const [formError] = reply?.result.error?.[""] ?? [];
  const { state, formData: posted } = useNavigation();
  // Whatever was typed while a list is being changed would be gone when the answer arrives.
  const isStalled = useStall() !== undefined;
  const isWaiting =
    !isStalled && state === "submitting" && posted?.get("form") === id && posted.has("listEdit");
  return (
    <FormProvider context={form.context}>
      <RemixForm
        method="post"
        action={action}
        preventScrollReset={keepsScroll}
        encType={hasUploads ? "multipart/form-data" : undefined}
        className={className}
        {...(isWaiting && { inert: "" })}
        {...getFormProps(form, { ariaAttributes: false })}
      >
        <input type="hidden" name="form" value={id} />
        <PostFields />
        {drawn && <input type="hidden" name="drawn" value={drawn} />}
        {reply?.withheld?.map((name) => (
          <input key={name} type="hidden" name="withheld" value={name} />
        ))}
        {formError && <Notice tone="error">{formError}</Notice>}
        {children}
      </RemixForm>
    </FormProvider>
  );
}

function useSaveCount(id: string, wasRefused: boolean): number {
  const isPosting = useNavigation().formData?.get("form") === id;
  const wasPosting = useRef(false);
  const [count, setCount] = useState(0);
  useEffect(() => {
    if (wasPosting.current && !isPosting && !wasRefused) setCount((before) => before + 1);
    wasPosting.current = isPosting;
  }, [isPosting, wasRefused]);
  return count;
}

/** The row of buttons that ends a long form, and stays in view. */
export function FormBar({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <div className={clsx("sticky bottom-0 z-10 -mx-4 flex flex-wrap gap-3 bg-paper px-4 py-3", className)}>
      <span className="pointer-events-none absolute inset-x-0 bottom-full h-4 bg-linear-to-t from-paper" />
      {children}
    </div>
  );
}

export function SaveBar() {
  return (
    <FormBar className="justify-end">
      <SaveButtons label="Save changes" />
    </FormBar>
  );
}

export function SaveButtons({ label }: { label: string }) {
  const mode = useContext(SaveMode);
  return (
    <>
      <SubmitButton>{mode === "pending" ? "Save as pending" : label}</SubmitButton>
      {mode === "live" && (
        <SubmitButton name="keep" value="pending" look="secondary" className="order-first">
          Keep pending
        </SubmitButton>
      )}
    </>
  );
}
