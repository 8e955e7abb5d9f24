import type { SerializeFrom } from "@remix-run/node";
import { Form } from "@remix-run/react";
import { ButtonAnchor, SubmitButton } from "~/ui/button";
import { PostFields } from "~/ui/post-fields";
import { AuthCard } from "./auth-card";
import type { describeHeldPost } from "./held-post.server";
import { SwitchButton } from "./switch-button";

const KEPT = "Your input is kept for an hour.";

export function HeldPostCard({ post }: { post: SerializeFrom<typeof describeHeldPost> }) {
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
