import type { Handler, MiddlewareHandler } from "hono";
import { getPathNoStrict } from "hono/utils/url";
import type { Context } from "~/domain/basics/context";
import { NotFound } from "~/domain/basics/problems";
import {
  type DomainHolder,
  hasCampaign,
  hasFile,
  holderOf,
} from "~/domain/companies/clients/client-domains.server";
import { CONSENT_PATH } from "~/play/google/tag";

/** A client's own domain serves that client's campaigns, what their pages load, and nothing else. */
export function clientHosts(context: Context) {
  const { host: ownHost, hostname: ownName } = new URL(context.settings.publicUrl);
  const isBehindProxy = context.settings.trustedProxies > 0;

  /** On the server's own host this is one comparison, and no query. */
  function holderOfHost(host: string | undefined): DomainHolder | undefined {
    if (!host || host === ownHost || host === ownName) return undefined;
    const name = host.toLowerCase().replace(/\.?(:\d*)?$/, "");
    return name === ownName ? undefined : holderOf(context, name);
  }

  // Either header counts, so a forged one can only narrow what its sender gets.
  const holderFor = ({ url, headers }: Request): DomainHolder | undefined =>
    holderOfHost(url.slice(url.indexOf("//") + 2, url.indexOf("/", "https://".length))) ??
    (isBehindProxy ? holderOfHost(headers.get("x-forwarded-host") ?? undefined) : undefined);

  function serves(holder: DomainHolder, path: string): boolean {
    const [, first, second = ""] = path.split("/");
    if (first === "c") return hasCampaign(context, holder, second.toLowerCase());
    if (first === "files") return hasFile(context, holder, second);
    return first === "art" || first === "fonts" || ["/embed.js", CONSENT_PATH, "/robots.txt"].includes(path);
  }

  /** Is asked before every route. */
  function admits(request: Request): boolean {
    const holder = holderFor(request);
    return !holder || serves(holder, getPathNoStrict(request));
  }

  /** Stands after the visitors' routes, so that a path which none of them took goes no further. */
  const fence: MiddlewareHandler = (c, next) => {
    if (holderFor(c.req.raw)) throw new NotFound("page");
    return next();
  };

  /** A proxy asks here before it gets a certificate for a name. */
  const check: Handler = (c) => {
    const name = c.req.query("domain")?.toLowerCase() ?? "";
    const isKnown = name === ownName || holderOf(context, name) !== undefined;
    return c.body(null, isKnown ? 200 : 404, { "cache-control": "no-store" });
  };

  return { admits, fence, check };
}
