import { type AppLoadContext, type LoaderFunctionArgs, redirect, redirectDocument } from "@remix-run/node";
import { Authenticator } from "remix-auth";
import { FormStrategy } from "remix-auth-form";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { type Actor, authorize, type Right } from "~/domain/companies/access/actor";
import { type Credentials, loginSchema } from "~/domain/companies/accounts/account-schema";
import { logIn } from "~/domain/companies/accounts/log-in.server";
import { actorOfSession, type Login, loginOf } from "~/domain/companies/accounts/sessions.server";
import { isOpenWithoutFactor, loginUrl, returnPath, sessionToken, setUpUrl } from "./session-cookie.server";

/** Every loader and action calls this itself: a parent's loader protects no child. */
export function requireActor({ context, request }: LoaderFunctionArgs): Actor {
  const actor = actorOfSession(context, sessionToken(request));
  if (!actor) throw redirect(wayIn({ context, request }));
  return actor;
}

/** For the pages on which a member sets up a required factor or leaves for another company, and their layouts. */
export function requireLogin({ context, request }: LoaderFunctionArgs): Login {
  const login = loginOf(context, sessionToken(request));
  if (!login || (login.lacksFactor && !isOpenWithoutFactor(request)))
    throw redirect(wayIn({ context, request }));
  return login;
}

function wayIn({ context, request }: Pick<LoaderFunctionArgs, "context" | "request">): string {
  const { pathname, search } = new URL(request.url);
  return loginOf(context, sessionToken(request)) ? setUpUrl(pathname + search) : loginUrl(request);
}

/** For routes that belong to no campaign. It refuses before any upload is stored. */
export function requireRight(args: LoaderFunctionArgs, right: Right) {
  const actor = requireActor(args);
  authorize(actor, right);
  return { context: args.context, actor };
}

/** For routes below /campaigns/:campaignId. It refuses before any upload is stored. */
export function requireCampaign(args: LoaderFunctionArgs, right: Right) {
  const actor = requireActor(args);
  const campaign = getCampaign(args.context, actor, args.params.campaignId ?? "", right);
  return { context: args.context, actor, campaign };
}

export function requireVisitor({ context, request }: LoaderFunctionArgs): void {
  const login = loginOf(context, sessionToken(request));
  if (login) throw redirect(login.lacksFactor ? setUpUrl(returnPath(request)) : returnPath(request));
}

/** Leads to what was asked for before the login. Scripts cannot draw a preview or a proof book, so it loads anew. */
export function goOn(request: Request, headers: Headers): Response {
  const path = returnPath(request);
  return (path === "/dashboard" ? redirect : redirectDocument)(path, { status: 303, headers });
}

/** Returns a session token, or throws `Refused`. */
export function authenticate(
  context: AppLoadContext,
  request: Request,
  credentials: Credentials,
): Promise<string> {
  const byPassword = new FormStrategy(({ form }) =>
    logIn(context, loginSchema.parse(Object.fromEntries(form)), context.address),
  );
  // The strategy reads a body without any limit, so it gets one that has already passed ours.
  const checked = new Request(request.url, { method: "POST", body: new URLSearchParams(credentials) });
  return new Authenticator<string>().use(byPassword).authenticate("form", checked);
}
