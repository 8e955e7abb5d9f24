import { parse, serialize } from "hono/utils/cookie";
import type { Context } from "~/domain/basics/context";
import { browserOf, nameSession } from "~/domain/companies/accounts/session-list.server";
import { SESSION_LIFETIME } from "~/domain/companies/accounts/sessions.server";

const NAME = "playfair_session";

export function sessionToken(request: Request): string | undefined {
  return parse(request.headers.get("cookie") ?? "", NAME)[NAME];
}

/** An empty token removes the cookie. */
export function sessionCookie({ settings }: Context, token: string): string {
  return serialize(NAME, token, {
    path: "/",
    httpOnly: true,
    sameSite: "Lax",
    secure: settings.publicUrl.startsWith("https:"),
    maxAge: token ? SESSION_LIFETIME / 1000 : 0,
  });
}

/** Hands a new session to the browser that asked for it, and names it after that browser. */
export function loginHeaders(context: Context, request: Request, token: string): Headers {
  nameSession(context, token, browserOf(request.headers.get("user-agent")));
  return new Headers({ "set-cookie": sessionCookie(context, token) });
}

export const SECURITY_PATH = "/account/security";

/** All that is open to a member who lacks the factor that their company requires. */
export const isOpenWithoutFactor = (request: Request): boolean =>
  [SECURITY_PATH, "/account/switch"].includes(new URL(request.url).pathname);

export const setUpUrl = (returnTo: string): string => `${SECURITY_PATH}?${new URLSearchParams({ returnTo })}`;

/** The login page, which will lead back to the page that was asked for. */
export function loginUrl(request: Request): string {
  const { pathname, search } = new URL(request.url);
  return `/login?${new URLSearchParams({ returnTo: pathname + search })}`;
}

/** Where to go after logging in. Only a path on this server passes. */
export function returnPath(request: Request): string {
  const asked = new URL(request.url).searchParams.get("returnTo") ?? "";
  return /^\/(?!\/)[!-[\]-~]*$/.test(asked) && !/\/\.+\//.test(asked) ? asked : "/dashboard";
}
