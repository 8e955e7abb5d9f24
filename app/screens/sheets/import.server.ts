// The steps that every import has: bring a list, correct its preview, confirm. The file waits under
// the id in the query string, and the answers stand beside it, so every step has a URL.
import { redirect } from "@remix-run/node";
import type { Context } from "~/domain/basics/context";
import { maxBytes, tooLarge } from "~/domain/basics/files/pictures";
import { Refused } from "~/domain/basics/problems";
import type { Layout } from "~/domain/basics/sheets/open-list.server";
import { pastedFile, type SheetFile } from "~/domain/basics/sheets/read-sheet.server";
import {
  type Answers,
  type Imported,
  type Question,
  type Remark,
  type Review,
  wordError,
} from "~/domain/basics/sheets/review";
import { counted } from "~/domain/basics/text/counted";
import type { Actor } from "~/domain/companies/access/actor";
import { inUploadTurn } from "~/domain/companies/uploads/upload-turns.server";
import { keepFile, waitingFile, withFile } from "~/domain/companies/uploads/waiting-files.server";
import { type ReceivedFile, sizeOf } from "~/platform/spool";
import { readPost } from "~/web/read-post.server";
import { redirectWithToast, toast } from "~/web/toast.server";
import { revisedAnswers } from "./revise-answers";

type Member = { context: Context; actor: Actor };

const ERRORS_SHOWN = 50;

export type Preview = {
  fileName: string;
  layout: Layout;
  questions: Question[];
  notes: Remark[];
  errors: string[];
  errorCount: number;
  isClear: boolean;
};

/** `problem` is why the file in the query string has no preview. */
export type ImportState = {
  preview?: Preview;
  problem?: { message: string; isImported: boolean; retry?: string };
};

function queryOf(request: Request) {
  const { pathname, search, searchParams } = new URL(request.url);
  const { file: id, ...answers } = Object.fromEntries(searchParams);
  return { pathname, search, id, answers };
}

export async function loadImport<Read extends { review: Review; layout: Layout }>(
  { context, actor }: Member,
  request: Request,
  preview: (file: SheetFile, answers: Answers) => Promise<Read>,
): Promise<{ state: ImportState; read?: Read }> {
  const { id, answers } = queryOf(request);
  if (!id) return { state: {} };
  let fileName: string | undefined;
  try {
    const read = await inUploadTurn(actor.companyId, async () => {
      const file = await waitingFile(context, actor, id);
      fileName = file.name;
      return preview(file, answers);
    });
    const { questions, notes, errors, isClear } = read.review;
    const told = [...new Set(errors.slice(0, ERRORS_SHOWN).map(wordError))];
    const { layout } = read;
    return {
      read,
      state: {
        preview: {
          fileName: fileName ?? "",
          layout,
          questions,
          notes,
          errors: told,
          errorCount: errors.length,
          isClear,
        },
      },
    };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const retry =
      fileName && Object.keys(answers).length > 0 ? `?${new URLSearchParams({ file: id })}` : undefined;
    return { state: { problem: { message: error.message, isImported: error.status === 409, retry } } };
  }
}

type Ending = {
  noun: string;
  doneUrl: string;
  confirm(file: SheetFile, answers: Answers): Promise<Imported>;
};

export async function submitImport(
  { context, actor }: Member,
  request: Request,
  { noun, doneUrl, confirm }: Ending,
) {
  const { pathname, search, id = "", answers } = queryOf(request);
  const { fields, sheet } = await readPost(request);
  const intent = fields.get("intent");
  try {
    if (!intent)
      return redirect(
        `${pathname}?file=${await keepFile(context, actor, broughtList(sheet, fields.get("pasted")))}`,
        303,
      );
    const revised = revisedAnswers(answers, fields);
    const next = `${pathname}?${new URLSearchParams({ file: id, ...(revised ?? answers) })}`;
    if (intent !== "import") return redirect(next, 303);
    // Nothing is imported that has not been seen.
    if (revised)
      return await redirectWithToast(next, "The preview shows your change. Check it, and then import.");
    const { imported } = await withFile(context, actor, id, (file) => confirm(file, answers));
    return await redirectWithToast(doneUrl, `${counted(imported, noun)} imported`);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return redirectWithToast(pathname + search, toast("error", error.message.slice(0, 400)));
  }
}

function broughtList(upload: ReceivedFile | undefined, pasted: string | null): ReceivedFile {
  const file = upload ?? (pasted?.trim() ? pastedFile(pasted) : undefined);
  if (!file) throw new Refused(pasted === null ? "Choose a file first." : "Paste a list first.");
  if (sizeOf(file) > maxBytes("sheet")) throw new Refused(tooLarge(file.name, "sheet"));
  return file;
}
