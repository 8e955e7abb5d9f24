import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { counted } from "~/domain/basics/text/counted";
import { codeSchema, loginSchema } from "~/domain/companies/accounts/account-schema";
import { awaitsCode, endSession } from "~/domain/companies/accounts/sessions.server";
import { hasOperator, signUpState } from "~/domain/companies/accounts/sign-up.server";
import { giveCode, TOO_LATE } from "~/domain/companies/accounts/two-factor/give-code.server";
import { LoginCard } from "~/screens/accounts/login-card";
import { LoginPitch } from "~/screens/accounts/login-pitch";
import { CodeCard } from "~/screens/security/code-card";
import { pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { authenticate, goOn, requireVisitor } from "~/web/session.server";
import { loginHeaders, returnPath, sessionToken } from "~/web/session-cookie.server";
import { leaveToast, redirectWithToast, toast } from "~/web/toast.server";

export const meta = pageTitle("Log in");

export function loader(args: LoaderFunctionArgs) {
  requireVisitor(args);
  const { context, request } = args;
  return {
    firstAccount: hasOperator(context) ? null : signUpState(context),
    asksForCode: awaitsCode(context, sessionToken(request)),
  };
}

export async function action(args: ActionFunctionArgs) {
  const { context, request } = args;
  const post = await readPost(request);
  const session = sessionToken(request) ?? "";
  const here = `/login?${new URLSearchParams({ returnTo: returnPath(request) })}`;

  if (post.fields.get("intent") === "cancel") {
    if (awaitsCode(context, session)) endSession(context, session);
    return redirect(here, 303);
  }
  if (post.fields.get("form") === "code") {
    // Another tab may have finished this login.
    requireVisitor(args);
    if (!awaitsCode(context, session)) return redirectWithToast(here, toast("error", TOO_LATE));
    return handleForm(post, codeSchema, async ({ code }) => {
      const { token, recoveryCodesLeft: left } = await giveCode(context, session, code);
      const headers = loginHeaders(context, request, token);
      if (left === undefined) return goOn(request, headers);
      const advice = `You have ${counted(left, "recovery code")} left. Set up a new phone under Account, Security.`;
      return goOn(request, await leaveToast(advice, headers));
    });
  }
  return handleForm(post, loginSchema, async (credentials) => {
    const token = await authenticate(context, request, credentials);
    const headers = loginHeaders(context, request, token);
    return awaitsCode(context, token) ? redirect(here, { status: 303, headers }) : goOn(request, headers);
  });
}

export default function Login() {
  const { firstAccount, asksForCode } = useLoaderData<typeof loader>();
  if (asksForCode) return <CodeCard />;
  return (
    <div className="my-auto grid grid-cols-1 gap-10 lg:grid-cols-[26rem_1fr]">
      <LoginCard firstAccount={firstAccount} />
      <LoginPitch />
    </div>
  );
}
