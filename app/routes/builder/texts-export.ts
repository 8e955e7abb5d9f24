import type { LoaderFunctionArgs } from "@remix-run/node";
import { exportTexts, furtherLanguage } from "~/domain/builder/editor/text-sheet.server";
import { requireEdited } from "~/screens/editor/editor.server";
import { formatAskedFor, sendSheet } from "~/web/send-sheet.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireEdited(args);
  const language = furtherLanguage(campaign, args.params.language);
  return sendSheet(exportTexts(context, actor, campaign.id, language), formatAskedFor(args.request));
}
