import type { LoaderFunctionArgs } from "@remix-run/node";
import { Refused } from "~/domain/basics/problems";
import { exportCampaign } from "~/domain/builder/campaign-file/export-campaign.server";
import { sendZip } from "~/web/send-zip.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast, toast } from "~/web/toast.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "create-campaign");
  try {
    return sendZip(exportCampaign(context, actor, campaign.id));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return redirectWithToast(`/campaigns/${campaign.id}/status`, toast("error", error.message));
  }
}
