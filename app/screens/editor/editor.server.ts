import type { LoaderFunctionArgs } from "@remix-run/node";
import { keepsPending, withPending } from "~/domain/campaigns/pending/pending.server";
import type { Actor, Right } from "~/domain/companies/access/actor";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";
import type { Campaign } from "~db/schema";

/** `requireCampaign` for the editor and the game settings: while saves are kept pending, it gives that side. */
export function requireEdited(args: LoaderFunctionArgs, right: Right = "edit", isAskedTo = false) {
  const { context, actor, campaign } = requireCampaign(args, right);
  const editsPending = keepsPending(context, campaign) || (isAskedTo && campaign.state !== "draft");
  return editsPending
    ? { context, actor: { ...actor, editsPending }, campaign: withPending(context, campaign) }
    : { context, actor, campaign };
}

/** The same with its post. One that was meant to be pending stays so, also if nothing is pending any more. */
export async function readEdit(args: LoaderFunctionArgs, { hasUploads = false } = {}) {
  const access = requireEdited(args);
  const post = await readPost(args.request, hasUploads ? access : undefined);
  const edited = requireEdited(args, "edit", post.fields.get("keep") === "pending");
  const saved = (part: string, message?: string) =>
    backToEditor(edited.campaign, part, savedAs(edited.actor, message));
  return { ...edited, post, saved };
}

export const savedAs = ({ editsPending }: Actor, message = "Campaign successfully updated!"): string =>
  editsPending ? "Saved as a pending change. Visitors do not see it yet." : message;

export const backToEditor = ({ id }: Campaign, part: string, message: string): Promise<Response> =>
  redirectWithToast(`/builder/${id}/${part}`, message);
