import type { LoaderFunctionArgs } from "@remix-run/node";
import { exportEntryCodes } from "~/domain/leads/entry-codes/export-entry-codes.server";
import { formatAskedFor, sendSheet } from "~/web/send-sheet.server";
import { requireCampaign } from "~/web/session.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const format = formatAskedFor(args.request);
  return sendSheet(exportEntryCodes(context, actor, campaign.id, Number(args.params.batchId)), format);
}
