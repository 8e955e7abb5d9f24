import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { companiesOf } from "~/domain/companies/accounts/memberships.server";
import { loginOf } from "~/domain/companies/accounts/sessions.server";
import { findHeldPost } from "~/web/held-posts.server";
import { loginUrl, sessionToken, setUpUrl } from "~/web/session-cookie.server";

/** What stands between a form that was held back and its sending. */
export function describeHeldPost(args: LoaderFunctionArgs) {
  const { context, request } = args;
  const { pathname, search, searchParams } = new URL(request.url);
  const id = searchParams.get("post") ?? "";
  const post = findHeldPost(args, id);
  if (!post) return { state: "gone" } as const;
  const { actor, lacksFactor } = loginOf(context, sessionToken(request)) ?? {};
  if (!actor) return { state: "logged-out", login: loginUrl(request) } as const;
  const { action, drawnFor } = post;
  const company = companiesOf(context, actor.userId).find(({ membershipId }) => membershipId === drawnFor);
  if (!company) return { state: "other-login" } as const;
  if (lacksFactor && drawnFor === actor.membershipId) throw redirect(setUpUrl(pathname + search));
  return drawnFor === actor.membershipId
    ? ({ state: "ready", company, id, action } as const)
    : ({ state: "switched", company, returnTo: pathname + search } as const);
}
