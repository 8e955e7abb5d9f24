import type { LoaderFunctionArgs } from "@remix-run/node";
import { campaignQrCode } from "~/domain/campaigns/qr-code.server";
import { requireCampaign } from "~/web/session.server";

export async function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "view");
  const link = new URL(args.request.url).searchParams.get("link") ?? undefined;
  const { body, type, fileName } = await campaignQrCode(
    context,
    actor,
    campaign.id,
    args.params.format,
    link,
  );
  return new Response(body, {
    headers: { "content-type": type, "content-disposition": `inline; filename="${fileName}"` },
  });
}
