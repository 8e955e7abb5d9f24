import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { Problem } from "~/domain/basics/problems";
import { discardPending, dueSchema, putLive, schedulePending } from "~/domain/builder/changes/go-live.server";
import { loadHistory } from "~/screens/changes/changes.server";
import { HistoryCard } from "~/screens/changes/history-card";
import { PendingCard } from "~/screens/changes/pending-card";
import { pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { attemptThenRedirect, redirectWithToast } from "~/web/toast.server";

export const meta = pageTitle("History");

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "view");
  return loadHistory(context, actor, campaign, Number(new URL(args.request.url).searchParams.get("page")));
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const on = [context, actor, campaign.id] as const;
  const here = `/campaigns/${campaign.id}/history`;
  const post = await readPost(args.request);
  const [intent, seen] = (post.fields.get("intent") ?? post.fields.get("form") ?? "").split(":");
  switch (intent) {
    case "live":
      return attemptThenRedirect(here, "The change is live", () => putLive(...on, Number(seen)));
    case "discard":
      return attemptThenRedirect(here, "Nothing is pending any more", () =>
        discardPending(...on, Number(seen)),
      );
    case "unschedule":
      return attemptThenRedirect(here, "It waits until you put it live", () => schedulePending(...on, null));
    case "due":
      return handleForm(post, dueSchema, ({ dueAt, revision }) => {
        schedulePending(...on, dueAt, revision);
        return redirectWithToast(here, "The time is set");
      });
    default:
      throw new Problem("This form is out of date. Reload the page and try again.", 400);
  }
}

export default function History() {
  const { pending, needsSignOff, page, rows } = useLoaderData<typeof loader>();
  return (
    <>
      {pending && <PendingCard pending={pending} needsSignOff={needsSignOff} />}
      <HistoryCard page={page} rows={rows} />
      <Outlet />
    </>
  );
}
