import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { counted } from "~/domain/basics/text/counted";
import {
  importQuestions,
  importsQuestions,
  previewQuestions,
} from "~/domain/builder/import-questions.server";
import { requireEdited } from "~/screens/editor/editor.server";
import { loadImport, submitImport } from "~/screens/sheets/import.server";
import { ImportDialog } from "~/screens/sheets/import-dialog";
import { pageTitle } from "~/ui/page-heading";

// No child of Game settings: that form would stay open behind it, with the questions as they were.

export const handle = { takesFiles: true };
export const meta = pageTitle("Import questions");

const settingsUrl = (id: string): string => `/campaigns/${id}/game-settings`;

export async function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireEdited(args);
  if (!importsQuestions(campaign)) throw redirect(settingsUrl(campaign.id));
  const { state, read } = await loadImport({ context, actor }, args.request, (file, answers) =>
    previewQuestions(context, actor, campaign.id, file, answers),
  );
  return { state, questions: read?.questions ?? [], closeTo: settingsUrl(campaign.id) };
}

export function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireEdited(args);
  return submitImport({ context, actor }, args.request, {
    noun: "question",
    doneUrl: settingsUrl(campaign.id),
    confirm: (file, answers) => importQuestions(context, actor, campaign.id, file, answers),
  });
}

export default function ImportQuestions() {
  const { state, questions, closeTo } = useLoaderData<typeof loader>();
  return (
    <ImportDialog
      title="Import questions"
      help='CSV, TSV or xlsx with up to 50 questions, one in each row. Use the columns "Question", "Right answer", "Wrong answer 1" and so on, and "Explanation". Or list "Answer A" to "Answer F", and put the letters of the right ones under "Right answer".'
      state={state}
      adds={counted(questions.length, "question")}
      closeTo={closeTo}
    >
      <ol className="wrap-anywhere list-decimal space-y-3 pl-6">
        {questions.map(({ id, text, answers, explanation }) => (
          <li key={id}>
            <p className="font-semibold text-stone-900">{text}</p>
            <ul className="mt-1 flex flex-wrap gap-1.5 text-sm *:rounded-md *:px-2 *:py-1">
              {answers.map(({ text, isRight }) => (
                <li
                  key={text}
                  className={isRight ? "bg-green-100 font-semibold text-green-900" : "bg-stone-100"}
                >
                  {isRight ? `${text} (right)` : text}
                </li>
              ))}
            </ul>
            {explanation && <p className="mt-1 text-sm text-stone-600">{explanation}</p>}
          </li>
        ))}
      </ol>
    </ImportDialog>
  );
}
