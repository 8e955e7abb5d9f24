import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { describeHeldPost } from "~/screens/accounts/held-post.server";
import { HeldPostCard } from "~/screens/accounts/held-post-card";
import { pageTitle } from "~/ui/page-heading";
import { Wordmark } from "~/ui/wordmark";

export const meta = pageTitle("Not sent yet");

export const loader = (args: LoaderFunctionArgs) => describeHeldPost(args);

export default function NotSent() {
  return (
    <main className="m-auto flex w-full flex-col items-center gap-6 p-4">
      <Wordmark to="/dashboard" />
      <HeldPostCard post={useLoaderData<typeof loader>()} />
    </main>
  );
}
