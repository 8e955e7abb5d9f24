import type { Context } from "~/domain/basics/context";
import { NotFound } from "~/domain/basics/problems";
import type { Actor } from "~/domain/companies/access/actor";
import { campaignUrl, getCampaign } from "./get-campaign.server";
import { getLink } from "./links/manage-links.server";

/** The marker tells a scan from a click. A printed code cannot be given one later. */
export const scannedUrl = (url: string): string => `${url}?src=qr`;

export const qrSvg = async (url: string): Promise<string> =>
  (await import("qrcode")).default.toString(url, { type: "svg" });

export async function campaignQrCode(
  context: Context,
  actor: Actor,
  campaignId: string,
  format: string | undefined,
  furtherLink?: string,
) {
  const campaign = getCampaign(context, actor, campaignId, "view");
  if (format !== "png" && format !== "svg") throw new NotFound("format");
  const link = furtherLink ? getLink(context, campaign, furtherLink) : campaign;
  const url = scannedUrl(campaignUrl(context, link));
  const fileName = `${link.slug}-qr.${format}`;
  if (format === "svg") return { fileName, type: "image/svg+xml", body: await qrSvg(url) };
  const { default: qr } = await import("qrcode");
  return { fileName, type: "image/png", body: Buffer.from(await qr.toBuffer(url, { scale: 24 })) };
}
