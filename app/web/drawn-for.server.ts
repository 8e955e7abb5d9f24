// A session is in one company at a time, and its tabs share it. So a page names the membership that
// it was drawn for in all that it sends, and here that is compared with the session's.
import { type LoaderFunctionArgs, redirect, redirectDocument } from "@remix-run/node";
import { NotFound, Problem } from "~/domain/basics/problems";
import { companiesOf } from "~/domain/companies/accounts/memberships.server";
import { loginOf } from "~/domain/companies/accounts/sessions.server";
import type { Handle } from "~/remix/page-handlers.server";
import { DRAWN_FOR_HEADER } from "~/ui/drawn-for";
import { holdPost } from "./held-posts.server";
import { offerOtherCompany, switchUrl } from "./other-company.server";
import { fieldOf, type Parts } from "./read-parts.server";
import { isOpenWithoutFactor, sessionToken } from "./session-cookie.server";

function actorOf({ context, request }: LoaderFunctionArgs) {
  const login = loginOf(context, sessionToken(request));
  return login?.lacksFactor && !isOpenWithoutFactor(request) ? undefined : login?.actor;
}

export function requireDrawnCompany(args: LoaderFunctionArgs, parts: Parts): void {
  const actor = actorOf(args);
  const drawnFor = fieldOf(parts, "drawnFor");
  if (drawnFor && drawnFor !== actor?.membershipId) throw holdPost(args, drawnFor, parts);

  // A post may also name the company itself, as some did in 0.1.0. The switch names where it leads.
  const companyId = new URL(args.request.url).pathname !== "/account/switch" && fieldOf(parts, "companyId");
  if (actor && companyId && companyId !== actor.companyId)
    throw new Problem("You have switched company since you opened this page, so nothing was changed.", 409);
}

/** Stands before every loader, so that no page mixes two companies and no link into the other one is a dead end. */
export const inDrawnCompany =
  (loader: Handle): Handle =>
  async (args) => {
    const { context, request, params } = args;
    const { pathname, search, searchParams } = new URL(request.url);
    const [ofPage, ofLink] = [request.headers.get(DRAWN_FOR_HEADER), searchParams.get("drawnFor")];
    const actor = ofPage || ofLink ? actorOf(args) : undefined;
    // Scripts would fetch only the part that changes, and leave the other company's page around it.
    if (actor && ofPage && ofPage !== actor.membershipId) throw redirectDocument(pathname + search);
    if (actor && ofLink && ofLink !== actor.membershipId) {
      const meant = companiesOf(context, actor.userId).find(({ membershipId }) => membershipId === ofLink);
      if (!meant) throw new Problem("This link was made for another login. Reload its page.", 409);
      throw redirect(switchUrl(meant.companyId, request));
    }
    try {
      return await loader(args);
    } catch (error) {
      const offer = error instanceof NotFound && offerOtherCompany(context, request, params);
      throw offer ? redirect(offer) : error;
    }
  };
