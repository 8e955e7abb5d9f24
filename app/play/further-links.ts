import { HTTPException } from "hono/http-exception";
import type { Context } from "~/domain/basics/context";
import { followLink } from "~/domain/campaigns/links/follow-link.server";
import { withLinkName } from "~/domain/leads/origin";
import { queryOf } from "./caller";
import type { Exchange } from "./exchange";

/**
 * For a slug that no campaign has. If it is a further link, this throws the redirect to the main one,
 * so that each page has one address and one place in the cache.
 */
export function leaveIfFurtherLink(context: Context, c: Exchange, slug: string): undefined {
  const link = followLink(context, slug);
  if (!link) return;
  const query = withLinkName(queryOf(c), link.name);
  const below = /^\/c\/[^/]+(\/[\w/-]+)$/.exec(c.req.path)?.[1] ?? "";
  const headers = { location: `/c/${link.slug}${below}${query && `?${query}`}`, "cache-control": "no-store" };
  throw new HTTPException(307, { res: new Response(null, { status: 307, headers }) });
}
