import { randomBytes } from "node:crypto";
import type { Context } from "~/domain/basics/context";
import { CANNOT_SAVE, isOutage, RETRY_AFTER } from "~/domain/basics/outage.server";
import { found, Problem } from "~/domain/basics/problems";
import { stripeOrigins } from "~/domain/companies/billing/stripe.server";
import { signInOrigins } from "~/domain/integrations/google/sign-in.server";
import { clientAddress } from "~/platform/client-address";
import type { Video } from "~/platform/video";
import type { Exchange } from "~/play/exchange";
import type { Handle } from "~/remix/page-handlers.server";
import { type RemixSource, requestHandler } from "~/remix/request-handler.server";

declare module "@remix-run/node" {
  interface AppLoadContext extends Context {
    /** The client's network address, for throttles. It is never stored. */
    address: string;
    nonce: string;
  }
}

export function dashboardHandler(context: Context, source: RemixSource) {
  const { publicUrl, trustedProxies } = context.settings;
  const formTargets = [...signInOrigins(context), ...stripeOrigins(context)];
  const handle = requestHandler(source, publicUrl, async () => {
    const { admitPost } = await import("~/web/admit-post.server");
    const { inDrawnCompany } = await import("~/web/drawn-for.server");
    return {
      loader: (loader) => answeringProblems(inDrawnCompany(loader)),
      action: (action, traits) => answeringProblems(admitPost(action, traits)),
    };
  });

  return async (c: Exchange): Promise<Response> => {
    const nonce = randomBytes(16).toString("base64");
    const socket = c.env.incoming.socket.remoteAddress ?? "";
    const address = clientAddress(socket, c.req.header("x-forwarded-for"), trustedProxies);
    const response = found(await handle(c.req.raw, { ...context, address, nonce }), "page");

    const { headers } = response;
    if (!source.isDevelopment)
      headers.set("content-security-policy", policy(nonce, formTargets, context.settings.heroVideo));
    headers.set("cache-control", "no-store");
    if (response.status === 503) headers.set("retry-after", RETRY_AFTER["retry-after"]);
    // Under no-referrer, browsers would send plain form posts with `Origin: null`.
    headers.set("referrer-policy", "same-origin");
    headers.set("x-content-type-options", "nosniff");
    headers.set("x-frame-options", "DENY");
    headers.set("cross-origin-opener-policy", "same-origin");
    if (publicUrl.startsWith("https:")) headers.set("strict-transport-security", "max-age=15552000");
    return response;
  };
}

function policy(nonce: string, formTargets: string[], video?: Video): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'`,
    // Brand colours and the preview of a mail are inline styles.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    ...(video
      ? [`${video.kind === "file" ? "media" : "frame"}-src 'self' ${new URL(video.url).origin}`]
      : []),
    "object-src 'none'",
    "base-uri 'none'",
    ["form-action 'self'", ...formTargets].join(" "),
    "frame-ancestors 'none'",
  ].join("; ");
}

/** Lets any loader or action throw a domain `Problem`, and answers with its status and message. */
function answeringProblems(handle: Handle): Handle {
  return async (args) => {
    try {
      return await handle(args);
    } catch (error) {
      if (isOutage(args.context, error)) throw new Response(CANNOT_SAVE, { status: 503 });
      throw error instanceof Problem ? new Response(error.message, { status: error.status }) : error;
    }
  };
}
