import { Form, useLocation } from "@remix-run/react";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { UPLOAD_LIMITS } from "~/domain/basics/files/pictures";
import { SubmitButton } from "~/ui/button";
import { FieldLabel } from "~/ui/field-label";
import { PostFields } from "~/ui/post-fields";

export function QuietFold({ title, children }: { title: ReactNode; children: ReactNode }) {
  return (
    <details className="group/fold">
      <summary className="flex min-h-9 w-fit items-center gap-1.5 rounded-lg font-semibold text-sm text-stone-700 hover:text-stone-900">
        <ChevronRight
          aria-hidden
          size={16}
          className="shrink-0 transition-transform group-open/fold:rotate-90"
        />
        {title}
      </summary>
      <div className="pt-2">{children}</div>
    </details>
  );
}

/** The first step of an import: a file, or a pasted list. */
export function BringList({ help }: { help: string }) {
  const { key } = useLocation();
  return (
    <div key={key} className="space-y-3">
      <Form method="post" encType="multipart/form-data" preventScrollReset>
        <PostFields />
        <label htmlFor="sheet">
          <FieldLabel label="File" />
        </label>
        <div className="flex flex-wrap items-center gap-3 rounded-xl border border-stone-400 border-dashed bg-stone-50 p-3">
          <input
            id="sheet"
            type="file"
            name="upload:sheet:file"
            accept={UPLOAD_LIMITS.sheet.accept}
            className="min-w-0 flex-1 basis-52 text-sm text-stone-600 file:mr-3 file:rounded-lg file:border file:border-stone-300 file:bg-white file:px-3 file:py-2 file:font-semibold file:text-stone-800"
          />
          <SubmitButton small>Show preview</SubmitButton>
        </div>
        <p className="mt-1.5 text-sm text-stone-600">{help} It waits a day for you to confirm it.</p>
      </Form>
      <QuietFold title="Paste a list instead">
        <Form method="post" encType="multipart/form-data" preventScrollReset className="space-y-2">
          <PostFields />
          <textarea
            name="pasted"
            aria-label="Pasted list"
            rows={6}
            spellCheck={false}
            className="control font-mono sm:text-sm"
          />
          <div className="flex flex-wrap items-center justify-between gap-2">
            <p className="text-sm text-stone-600">From a spreadsheet or an e-mail, up to 1 MB.</p>
            <SubmitButton small>Read the list</SubmitButton>
          </div>
        </Form>
      </QuietFold>
    </div>
  );
}
