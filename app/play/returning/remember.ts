// The one cookie that a visitor can ask for. It holds the last part of their personal link.
import { generateCookie, getCookie } from "hono/cookie";
import type { Context } from "~/domain/basics/context";
import { returningOf } from "~/domain/campaigns/returning";
import { closesAt } from "~/domain/campaigns/status";
import { returnerOfLink } from "~/domain/leads/lead-links.server";
import { DAY, SECOND } from "~/platform/clock";
import type { Exchange } from "~/play/exchange";
import type { PageBasis } from "~/play/page-basis";

const NAME = "playfair_player";
const KEPT_AFTER_END = 30 * DAY;
/** Browsers keep no cookie for longer. */
const LONGEST = 400 * DAY;

export const rememberedToken = (c: Exchange): string | undefined => getCookie(c, NAME);

/** Where this device's player goes in place of the landing page, with the link's query. */
export function rememberedPage(context: Context, c: Exchange, basis: PageBasis): string | undefined {
  const token = returningOf(basis.content) && rememberedToken(c);
  if (!token || `/c/${returnerOfLink(context, "me", token)?.slug}` !== basis.base) return undefined;
  return `${basis.base}/me/${token}${new URL(c.req.url).search}`;
}

/** Without a token, the reply makes the device forget. Over https the cookie also works in an embed's frame. */
export function remembering(context: Context, basis: PageBasis, reply: Response, token?: string): Response {
  const keptFor = Math.min(LONGEST, Math.max(0, closesAt(basis.content) - context.now()) + KEPT_AFTER_END);
  const cookie = generateCookie(NAME, token ?? "", {
    path: basis.base,
    httpOnly: true,
    maxAge: token ? Math.floor(keptFor / SECOND) : 0,
    ...(basis.publicUrl.startsWith("https:")
      ? { secure: true, sameSite: "None", partitioned: true }
      : { sameSite: "Lax" }),
  });
  reply.headers.set("set-cookie", cookie);
  return reply;
}
