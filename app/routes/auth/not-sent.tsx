import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { Form, useLoaderData } from "@remix-run/react";
import { companiesOf } from "~/domain/companies/accounts/memberships.server";
import { loginOf } from "~/domain/companies/accounts/sessions.server";
import { AuthCard } from "~/screens/accounts/auth-card";
import { SwitchButton } from "~/screens/accounts/switch-button";
import { ButtonAnchor, SubmitButton } from "~/ui/button";
import { pageTitle } from "~/ui/page-heading";
import { PostFields } from "~/ui/post-fields";
import { Wordmark } from "~/ui/wordmark";
import { findHeldPost } from "~/web/held-posts.server";
import { loginUrl, sessionToken, setUpUrl } from "~/web/session-cookie.server";

export const meta = pageTitle("Not sent yet");

export function loader(args: LoaderFunctionArgs) {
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

const KEPT = "Your input is kept for an hour.";

export default function NotSent() {
  return (
    <main className="m-auto flex w-full flex-col items-center gap-6 p-4">
      <Wordmark to="/dashboard" />
      <NextStep />
    </main>
  );
}

function NextStep() {
  const post = useLoaderData<typeof loader>();
  const leave = (
    <ButtonAnchor href="/dashboard" look="quiet" className="w-full">
      Go to the dashboard
    </ButtonAnchor>
  );
  switch (post.state) {
    case "logged-out":
      return (
        <AuthCard
          title="Log in to finish"
          description={`You have been logged out, so nothing was changed. ${KEPT}`}
        >
          <ButtonAnchor href={post.login} look="primary" className="w-full">
            Log in and continue
          </ButtonAnchor>
        </AuthCard>
      );
    case "switched":
      return (
        <AuthCard
          title={`This was meant for ${post.company.name}`}
          description={`You have switched company since you opened that page, so nothing was changed. ${KEPT}`}
        >
          <SwitchButton company={post.company} returnTo={post.returnTo} />
          {leave}
        </AuthCard>
      );
    case "ready":
      return (
        <AuthCard
          title="Ready to send"
          description={`You are back in ${post.company.name}. Your form can now go through as you left it.`}
        >
          <Form method="post" action={post.action} reloadDocument>
            <PostFields />
            <input type="hidden" name="drawnFor" value={post.company.membershipId} />
            <input type="hidden" name="held" value={post.id} />
            <SubmitButton className="w-full">Send it now</SubmitButton>
          </Form>
          {leave}
        </AuthCard>
      );
    case "other-login":
      return (
        <AuthCard
          title="Nothing was changed"
          description="That page was opened with another login, or in a company that you have left."
        >
          {leave}
        </AuthCard>
      );
    case "gone":
      return (
        <AuthCard
          title="No form is waiting"
          description="It has been sent, or could not be kept. A form waits for an hour, with up to 32 MB of files."
        >
          {leave}
        </AuthCard>
      );
  }
}
