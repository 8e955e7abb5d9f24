import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { counted } from "~/domain/basics/text/counted";
import { furtherLanguage, importTexts, previewTexts } from "~/domain/builder/editor/text-sheet.server";
import { requireEdited } from "~/screens/editor/editor.server";
import { loadImport, submitImport } from "~/screens/sheets/import.server";
import { ImportDialog } from "~/screens/sheets/import-dialog";
import { Badge } from "~/ui/badge";
import { Notice } from "~/ui/notice";

// No child of the translation's form: that would stay open behind it, with the texts as they were.

function requireImport(args: LoaderFunctionArgs) {
  const edited = requireEdited(args);
  const { id } = edited.campaign;
  const language = furtherLanguage(edited.campaign, args.params.language);
  return { ...edited, id, language, listUrl: `/builder/${id}/languages` };
}

export const handle = { takesFiles: true };

export async function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign, id, language, listUrl } = requireImport(args);
  const { state, read } = await loadImport({ context, actor }, args.request, (file, answers) =>
    previewTexts(context, actor, id, language, file, answers),
  );
  const texts = (read?.translated ?? []).map(({ of, text, isOutdated }) => ({
    ...{ id: of.id, label: of.label, original: of.text, was: of.translation, text, isOutdated },
  }));
  const goes = actor.editsPending ? "pending" : campaign.state === "draft" ? "draft" : "live";
  return { state, texts, language, listUrl, goes };
}

export function action(args: ActionFunctionArgs) {
  const { context, actor, id, language, listUrl } = requireImport(args);
  return submitImport({ context, actor }, args.request, {
    noun: "translation",
    doneUrl: listUrl,
    confirm: (file, answers) => importTexts(context, actor, id, language, file, answers),
  });
}

export default function ImportTexts() {
  const { state, texts, language, listUrl, goes } = useLoaderData<typeof loader>();
  return (
    <ImportDialog
      title={`Import texts in ${LANGUAGES[language]}`}
      help='The spreadsheet from "Export", as xlsx or CSV, with its column "Translation" filled in.'
      state={state}
      adds={counted(texts.length, "translation")}
      closeTo={listUrl}
    >
      <ul className="wrap-anywhere divide-y divide-line text-sm">
        {texts.map(({ id, label, original, was, text, isOutdated }) => (
          <li key={id} className="grid gap-x-6 gap-y-1 py-2.5 sm:grid-cols-2">
            <p className="col-span-full font-semibold text-stone-900">
              {label} {isOutdated && <Badge tone="waiting">Outdated</Badge>}
            </p>
            <p className="line-clamp-4 text-stone-600">{original}</p>
            <div lang={language}>
              <p className="line-clamp-4 text-stone-900">{text}</p>
              {was && was !== text && <del className="line-clamp-2 text-stone-600">{was}</del>}
            </div>
          </li>
        ))}
      </ul>
      {goes === "live" && (
        <Notice tone="warning">The campaign is published, and these go live at once.</Notice>
      )}
      {goes === "pending" && <Notice>These join the pending change. Visitors do not see them yet.</Notice>}
    </ImportDialog>
  );
}
