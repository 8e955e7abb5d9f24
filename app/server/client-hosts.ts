import type { Handler, MiddlewareHandler } from "hono";
import type { Context } from "~/domain/basics/context";
import { NotFound } from "~/domain/basics/problems";
import {
  type DomainHolder,
  hasCampaign,
  hasFile,
  holderOf,
} from "~/domain/companies/clients/client-domains.server";
import { CONSENT_PATH } from "~/play/google/tag";

type HonoContext = Parameters<Handler>[0];

/** A client's own domain serves that client's campaigns, what their pages load, and nothing else. */
export function clientHosts(context: Context) {
  const { host: ownHost, hostname: ownName } = new URL(context.settings.publicUrl);
  const isBehindProxy = context.settings.trustedProxies > 0;

  /** Undefined for the server's own. */
  function otherName(host: string | null): string | undefined {
    if (!host || host === ownHost || host === ownName) return undefined;
    const name = host.toLowerCase().replace(/\.?(:\d*)?$/, "");
    return name === ownName ? undefined : name;
  }

  // Either header counts, so a forged one can only narrow what its sender gets.
  const otherNames = ({ url, headers }: Request): string[] =>
    [
      otherName(url.slice(url.indexOf("//") + 2, url.indexOf("/", "https://".length))),
      isBehindProxy ? otherName(headers.get("x-forwarded-host")) : undefined,
    ].filter((name) => name !== undefined);

  const holderFor = (c: HonoContext): DomainHolder | undefined =>
    otherNames(c.req.raw)
      .map((name) => holderOf(context, name))
      .find(Boolean);

  function serves(holder: DomainHolder, path: string): boolean {
    const [, first, second = ""] = path.split("/");
    if (first === "c") return hasCampaign(context, holder, second.toLowerCase());
    if (first === "files") return hasFile(context, holder, second);
    return first === "art" || first === "fonts" || ["/embed.js", CONSENT_PATH, "/robots.txt"].includes(path);
  }

  /** It needs no query. Any other request must be admitted. */
  const isForServer = (request: Request): boolean => otherNames(request).length === 0;

  function admits(c: HonoContext): boolean {
    const holder = holderFor(c);
    return !holder || serves(holder, c.req.path);
  }

  /** Stands after the visitors' routes, so that a path which none of them took goes no further. */
  const fence: MiddlewareHandler = (c, next) => {
    if (holderFor(c)) throw new NotFound("page");
    return next();
  };

  /** A proxy asks here before it gets a certificate for a name. */
  const check: Handler = (c) => {
    const name = c.req.query("domain")?.toLowerCase() ?? "";
    const isKnown = name === ownName || holderOf(context, name) !== undefined;
    return c.body(null, isKnown ? 200 : 404, { "cache-control": "no-store" });
  };

  return { isForServer, admits, fence, check };
}
