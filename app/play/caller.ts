import type { Context } from "~/domain/basics/context";
import { codeInLink, type TypedCode } from "~/domain/leads/entry-codes/typed-code";
import { linkAnswers } from "~/domain/leads/link-answers";
import { type Caller, readLink } from "~/domain/leads/origin";
import { clientAddress, networkOf } from "~/platform/client-address";
import type { Exchange } from "./exchange";
import { LEGAL_PAGES, type PageBasis } from "./page-basis";

/** The dashboard's pages that link to a campaign. To a client's domain they tell only their origin. */
const FROM_TEAM = /^\/($|(dashboard|campaigns|builder)(\/|$))/;

export function addressOf({ settings }: Context, { env: { incoming } }: Exchange): string {
  const forwardedFor = incoming.headers["x-forwarded-for"]?.toString();
  return clientAddress(incoming.socket.remoteAddress ?? "", forwardedFor, settings.trustedProxies);
}

export const queryOf = ({ env: { incoming } }: Exchange): string =>
  incoming.url?.replace(/^[^?]*\??/, "") ?? "";

/** Undefined in a campaign that asks for no entry code. */
export const typedCodeOf = (
  context: Context,
  c: Exchange,
  { content }: PageBasis,
  text = "",
): TypedCode | undefined => content.entryRules.codes && { text, network: networkOf(addressOf(context, c)) };

/** Undefined if no visitor is looking: a prefetch, a HEAD request, or a member who came from the dashboard. */
export function callerOf(context: Context, c: Exchange): Caller | undefined {
  const { headers, method } = c.env.incoming;
  if (
    method === "HEAD" ||
    headers["sec-purpose"] ||
    headers.purpose ||
    headers["x-purpose"] ||
    headers["x-moz"]
  ) {
    return undefined;
  }
  const from = headers.referer ? URL.parse(headers.referer) : null;
  const isOurs = from && (from.host === headers.host || from.origin === context.settings.publicUrl);
  if (isOurs && FROM_TEAM.test(from.pathname)) return undefined;
  return {
    address: addressOf(context, c),
    userAgent: headers["user-agent"] ?? "",
    query: queryOf(c),
    referrer: isOurs ? undefined : from?.hostname,
    isFramed: headers["sec-fetch-dest"] === "iframe",
  };
}

/**
 * The landing page is the same for everyone, so its links to other languages and to the legal pages have
 * no UTM tags and no hidden fields. For a request from such a link, or back from there, this is its address with the tags.
 */
export function withKeptTags(c: Exchange, { base, content }: PageBasis): string | undefined {
  const { headers, url = "" } = c.env.incoming;
  // Most requests come from elsewhere, and are told apart without parsing anything.
  if (!headers.referer?.includes(base)) return undefined;
  const [from, to] = [URL.parse(headers.referer), URL.parse(url, "http://host")];
  const hasTags = ({ search }: URL): boolean => {
    const { source, utm } = readLink(search);
    return Boolean(
      source || utm || linkAnswers(content.leadForm, search.slice(1)) || codeInLink(content, search),
    );
  };
  if (!from || !to || !hasTags(from) || hasTags(to) || to.searchParams.has("play")) return undefined;
  if (![base, ...LEGAL_PAGES.map((page) => `${base}/${page}`)].includes(from.pathname)) return undefined;
  for (const [name, value] of to.searchParams) from.searchParams.set(name, value);
  return `${to.pathname}?${from.searchParams}`;
}
