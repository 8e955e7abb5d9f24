import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { Problem } from "~/domain/basics/problems";
import {
  approvalSchema,
  beaconSchema,
  changePin,
  getAwardSettings,
  pinSchema,
  setApproval,
  setBeacon,
} from "~/domain/prizes/awards/award-settings.server";
import { approveAward, approveWaiting } from "~/domain/prizes/awards/manage-awards.server";
import { pastedRoundSchema, pasteRound } from "~/domain/prizes/draws/beacon-round.server";
import { addExclusions, exclusionsSchema, removeExclusion } from "~/domain/prizes/draws/exclusions.server";
import {
  addBranches,
  branchesSchema,
  removeBranch,
  renewBranchPin,
} from "~/domain/prizes/handover/branches.server";
import { loadWinners } from "~/screens/winners/winners.server";
import { WinnersTab } from "~/screens/winners/winners-tab";
import { winnersUrl } from "~/screens/winners/winners-url";
import { pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { attemptThenRedirect, redirectWithToast } from "~/web/toast.server";

export const meta = pageTitle("Winners");

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "view");
  return loadWinners(context, actor, campaign.id, new URL(args.request.url).searchParams);
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const post = await readPost(args.request);
  const back = winnersUrl(campaign.id, args.request);
  const [intent, id = ""] = (post.fields.get("intent") ?? post.fields.get("form") ?? "").split(":");
  const { pin, holdsWinners, usesBeacon } = getAwardSettings(context, campaign);
  switch (intent) {
    case "approve":
      return attemptThenRedirect(back, "Winner approved", () =>
        approveAward(context, actor, campaign.id, Number(id)),
      );
    case "approve-waiting":
      return redirectWithToast(back, `Winners approved: ${approveWaiting(context, actor, campaign.id)}`);
    case "approval":
      return handleForm(onlyChanges(post, { holdsWinners }), approvalSchema, (form) => {
        setApproval(context, actor, campaign.id, form.holdsWinners);
        return redirectWithToast(back, "Approval setting saved");
      });
    case "beacon":
      return handleForm(onlyChanges(post, { usesBeacon }), beaconSchema, (form) => {
        setBeacon(context, actor, campaign.id, form.usesBeacon);
        return redirectWithToast(back, "Beacon setting saved");
      });
    case "round":
      return handleForm(post, pastedRoundSchema, async ({ reply }) => {
        await pasteRound(context, actor, campaign.id, id, reply);
        return redirectWithToast(back, "The round is genuine. The result follows in a moment.");
      });
    case "exclude":
      return handleForm(post, exclusionsSchema, ({ addresses }) =>
        redirectWithToast(
          back,
          `Addresses excluded: ${addExclusions(context, actor, campaign.id, addresses)}`,
        ),
      );
    case "include":
      removeExclusion(context, actor, campaign.id, Number(id));
      return redirectWithToast(back, "The address can win again");
    case "redemption":
      return handleForm(onlyChanges(post, { pin }), pinSchema, (form) => {
        changePin(context, actor, campaign.id, form.pin);
        return redirectWithToast(back, "PIN saved");
      });
    case "new-pin":
      changePin(context, actor, campaign.id);
      return redirectWithToast(back, "New PIN generated. Tell your shops.");
    case "add-branches":
      return handleForm(post, branchesSchema, ({ names }) =>
        redirectWithToast(back, `Branches added: ${addBranches(context, actor, campaign.id, names)}`),
      );
    case "renew-branch":
      renewBranchPin(context, actor, campaign.id, id);
      return redirectWithToast(back, "New PIN generated. Tell the branch.");
    case "remove-branch":
      removeBranch(context, actor, campaign.id, id);
      return redirectWithToast(back, "Branch removed. Its PIN no longer works.");
    default:
      throw new Problem("This form is out of date. Reload the page and try again.", 400);
  }
}

export default function Winners() {
  return (
    <>
      <WinnersTab {...useLoaderData<typeof loader>()} />
      <Outlet />
    </>
  );
}
