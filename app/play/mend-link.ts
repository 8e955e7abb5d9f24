// Links pass through chat apps, newsletters and people's fingers before they arrive here.
import { mendQuery } from "~/domain/leads/origin";

const VISITORS_LINK = /^(\/(?:c|shared)\/)([^?]+)(?:\?(.*))?$/i;
const ORDINARY = /^\/c\/[a-zA-Z\d-]*[a-zA-Z\d]$/;

/** The address that was meant, if it differs. `url` is a request's path with its query. */
export function mendLink(url: string): string | undefined {
  if (ORDINARY.test(url)) return undefined;
  const [, kind, path = "", query = ""] = VISITORS_LINK.exec(url) ?? [];
  if (!kind) return undefined;
  // A slug has none of these signs, so whatever follows it belongs to the message. After & it is a query.
  const [, slug, below = "", rest = ""] = /^([a-z\d-]*[a-z\d])((?:\/[\w.-]*[\w-])*)(.*)$/is.exec(path) ?? [];
  if (!slug || /^\/.*\w/.test(rest.replace(/%../g, ""))) return undefined;
  const mendedPath = kind.toLowerCase() + slug + (/[a-z]/.test(below) ? below : below.toLowerCase());
  const mendedQuery = mendQuery([/^&.+=/.test(rest) && rest.slice(1), query].filter(Boolean).join("&"));
  const isSame = mendedPath === kind + path.replace(/\/$/, "") && mendedQuery === query;
  return isSame ? undefined : mendedPath + (mendedQuery && `?${mendedQuery}`);
}
