import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import { codeSchema, factorProofSchema, requirementSchema } from "~/domain/companies/accounts/account-schema";
import { endListedSession } from "~/domain/companies/accounts/session-list.server";
import { endSessionsOf } from "~/domain/companies/accounts/sessions.server";
import { setRequirement } from "~/domain/companies/accounts/two-factor/requirement.server";
import {
  confirmFactor,
  dropOffer,
  offerFactor,
  offerIn,
  renewRecoveryCodes,
  turnFactorOff,
} from "~/domain/companies/accounts/two-factor/set-up.server";
import { FactorSection, NewCodes, RequirementSection } from "~/screens/security/factor-sections";
import { securityPage } from "~/screens/security/security-page.server";
import { SessionsCard } from "~/screens/security/sessions-card";
import { Notice } from "~/ui/notice";
import { pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { goOn, requireLogin } from "~/web/session.server";
import { SECURITY_PATH, sessionToken } from "~/web/session-cookie.server";
import { leaveToast, redirectWithToast, toast } from "~/web/toast.server";

export const meta = pageTitle("Security");

export const loader = (args: LoaderFunctionArgs) =>
  securityPage(args.context, requireLogin(args), sessionToken(args.request) ?? "");

type Renewed = { codes?: string[] };

export async function action(args: ActionFunctionArgs) {
  const { context, request } = args;
  const { actor, lacksFactor } = requireLogin(args);
  const session = sessionToken(request) ?? "";
  const post = await readPost(request);
  const here = SECURITY_PATH + new URL(request.url).search;

  switch (post.fields.get("intent") ?? post.fields.get("form")) {
    case "end-session":
      endListedSession(context, actor, post.fields.get("session") ?? "");
      return redirectWithToast(here, "That session is ended.");
    case "end-sessions":
      endSessionsOf(context, actor.userId, session);
      return redirectWithToast(here, "You are logged out everywhere else.");
    case "cancel":
      dropOffer(context, session);
      return redirect(here, 303);
    case "confirm":
      if (!offerIn(context, session))
        return redirectWithToast(here, toast("error", "That set-up is no longer open."));
      return handleForm(post, codeSchema, async ({ code }) => {
        await confirmFactor(context, actor, session, code);
        const headers = await leaveToast("Two-factor login is on.");
        return lacksFactor ? goOn(request, headers) : redirect(SECURITY_PATH, { status: 303, headers });
      });
    case "renew":
      // Without a redirect, since the codes must not travel in an address or a cookie.
      return handleForm(post, factorProofSchema, async (proof) =>
        Response.json({ codes: await renewRecoveryCodes(context, actor, proof) } satisfies Renewed),
      );
    case "off":
      return handleForm(post, factorProofSchema, async (proof) => {
        await turnFactorOff(context, actor, proof);
        return redirectWithToast(here, "Two-factor login is off.");
      });
    case "require":
      return handleForm(post, requirementSchema, async ({ isOn, currentPassword }) => {
        await setRequirement(context, actor, isOn, currentPassword);
        return redirectWithToast(here, `Two-factor login is now ${isOn ? "required" : "optional"}.`);
      });
    default:
      return handleForm(post, factorProofSchema, async (proof) => {
        await offerFactor(context, actor, session, proof);
        return redirect(here, 303);
      });
  }
}

export default function Security() {
  const page = useLoaderData<typeof loader>();
  const { codes } = (useActionData() as Renewed | undefined) ?? {};
  return (
    <>
      {page.lacksFactor && (
        <Notice tone="warning">{page.company} requires two-factor login. Set it up to go on.</Notice>
      )}
      {codes && <NewCodes codes={codes} />}
      <FactorSection {...page} />
      <RequirementSection {...page} />
      <SessionsCard {...page.sessions} />
    </>
  );
}
