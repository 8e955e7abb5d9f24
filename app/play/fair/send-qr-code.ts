import { qrSvg } from "~/domain/campaigns/qr-code.server";

export async function sendQrCode(url: string, cacheControl: string): Promise<Response> {
  return new Response(await qrSvg(url), {
    headers: { "content-type": "image/svg+xml", "cache-control": cacheControl },
  });
}
