import { Form, Link, useLocation, useSubmit } from "@remix-run/react";
import { FileSpreadsheet } from "lucide-react";
import type { FormEvent, ReactNode } from "react";
import { counted } from "~/domain/basics/text/counted";
import { ButtonLink, SubmitButton } from "~/ui/button";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { Notice } from "~/ui/notice";
import { PostFields } from "~/ui/post-fields";
import { NamedRows, OpenQuestion, Settled } from "./answer-fields";
import { BringList } from "./bring-list";
import { FirstRows } from "./first-rows";
import type { ImportState, Preview } from "./import.server";

type Result = {
  /** What the import would add, as in "2 prizes". */
  adds: string;
  /** The heading and the button, where "adds" and "Import" would not say what happens. */
  wording?: { heading: string; button: string };
  /** Shows that, once nothing stands in the way. */
  children: ReactNode;
  closeTo?: string;
};

type Props = Result & {
  title: string;
  help: string;
  state: ImportState /** Another way than a list, until one is brought. */;
  instead?: ReactNode;
};

export function ImportDialog({ title, help, instead, state: { preview, problem }, ...result }: Props) {
  return (
    <Dialog
      title={title}
      closeTo={result.closeTo ?? ".."}
      size={preview && preview.layout.columns.length > 3 ? "large" : "medium"}
    >
      {problem && (
        <Notice tone={problem.isImported ? "success" : "error"}>
          <span className="wrap-anywhere">{problem.message}</span>{" "}
          {problem.retry && (
            <Link to={problem.retry} preventScrollReset className="link">
              Undo my changes
            </Link>
          )}
        </Notice>
      )}
      {!preview && instead}
      {preview ? <PreviewForm preview={preview} {...result} /> : <BringList help={help} />}
    </Dialog>
  );
}

function PreviewForm({ preview, adds, wording, children, closeTo = ".." }: Result & { preview: Preview }) {
  const { fileName, layout, questions, notes, errors, errorCount, isClear } = preview;
  const { pathname, search } = useLocation();
  const submit = useSubmit();
  const open = questions.filter(({ answer }) => answer === undefined);
  const settled = [...questions.filter(({ answer }) => answer !== undefined), ...notes];

  /** With scripts, a choice in a list applies at once. */
  function applyChoice({ target, currentTarget }: FormEvent<HTMLFormElement>): void {
    if (!(target instanceof HTMLSelectElement)) return;
    const fields = new FormData(currentTarget);
    fields.set("intent", "update");
    submit(fields, { method: "post", preventScrollReset: true });
  }

  return (
    <Form method="post" preventScrollReset onChange={applyChoice} className="space-y-5">
      <PostFields />
      <div className="flex items-center gap-3">
        <span className="grid size-10 shrink-0 place-items-center rounded-xl bg-accent-50 text-accent-700">
          <FileSpreadsheet aria-hidden size={20} />
        </span>
        <h3 className="wrap-anywhere min-w-0 flex-1 font-bold text-stone-900">
          <span className="sr-only">Preview of </span>
          {fileName}
        </h3>
        <ButtonLink to={pathname} look="quiet" small preventScrollReset>
          Another file
        </ButtonLink>
      </div>
      {open.map((question) => (
        <OpenQuestion key={search + question.name} question={question} />
      ))}
      {errorCount > 0 && (
        <Notice tone="error">
          <p className="mb-1 font-bold">
            Nothing can be imported until{" "}
            {errorCount === 1 ? "this is" : `these ${counted(errorCount, "are", "are")}`} mended.
          </p>
          <NamedRows rows={errors} count={errorCount} />
          <p className="mt-2">
            Change below how the list is read, or bring a corrected one with "Another file".
          </p>
        </Notice>
      )}
      <FirstRows layout={layout} />
      {settled.length > 0 && (
        <ul aria-label="Notes" className="divide-y divide-line rounded-xl bg-stone-50">
          {settled.map((remark) => (
            <Settled key={remark.text} remark={remark} />
          ))}
        </ul>
      )}
      {isClear && (
        <section className="space-y-3 border-line border-t pt-5">
          <h3 className="font-bold text-stone-900">{wording?.heading ?? `This adds ${adds}`}</h3>
          {children}
        </section>
      )}
      <DialogButtons closeTo={closeTo}>
        <SubmitButton name="intent" value={isClear ? "import" : "update"}>
          {isClear ? (wording?.button ?? `Import ${adds}`) : open.length > 0 ? "Continue" : "Check again"}
        </SubmitButton>
      </DialogButtons>
    </Form>
  );
}
