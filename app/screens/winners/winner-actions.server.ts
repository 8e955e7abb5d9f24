// What each form and button of the Winners tab does, by its intent.
import type { Context } from "~/domain/basics/context";
import type { Actor } from "~/domain/companies/access/actor";
import {
  approvalSchema,
  beaconSchema,
  changePin,
  type getAwardSettings,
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
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";
import type { Post } from "~/web/read-post.server";
import { attemptThenRedirect, redirectWithToast } from "~/web/toast.server";

/** `id` is what follows the intent, as in "approve:12". `back` is the tab with its filters. */
type Asked = {
  on: [Context, Actor, campaignId: string];
  post: Post;
  id: string;
  back: string;
  settings: ReturnType<typeof getAwardSettings>;
};

type Actions = Record<string, (asked: Asked) => Response | ReturnType<typeof handleForm>>;

const APPROVAL: Actions = {
  approve: ({ on, id, back }) =>
    attemptThenRedirect(back, "Winner approved", () => approveAward(...on, Number(id))),
  "approve-waiting": ({ on, back }) => redirectWithToast(back, `Winners approved: ${approveWaiting(...on)}`),
  approval: ({ on, post, back, settings: { holdsWinners } }) =>
    handleForm(onlyChanges(post, { holdsWinners }), approvalSchema, (form) => {
      setApproval(...on, form.holdsWinners);
      return redirectWithToast(back, "Approval setting saved");
    }),
};

const DRAWS: Actions = {
  beacon: ({ on, post, back, settings: { usesBeacon } }) =>
    handleForm(onlyChanges(post, { usesBeacon }), beaconSchema, (form) => {
      setBeacon(...on, form.usesBeacon);
      return redirectWithToast(back, "Beacon setting saved");
    }),
  round: ({ on, post, id, back }) =>
    handleForm(post, pastedRoundSchema, async ({ reply }) => {
      await pasteRound(...on, id, reply);
      return redirectWithToast(back, "The round is genuine. The result follows in a moment.");
    }),
  exclude: ({ on, post, back }) =>
    handleForm(post, exclusionsSchema, ({ addresses }) =>
      redirectWithToast(back, `Addresses excluded: ${addExclusions(...on, addresses)}`),
    ),
  include({ on, id, back }) {
    removeExclusion(...on, Number(id));
    return redirectWithToast(back, "The address can win again");
  },
};

const TILLS: Actions = {
  redemption: ({ on, post, back, settings: { pin } }) =>
    handleForm(onlyChanges(post, { pin }), pinSchema, (form) => {
      changePin(...on, form.pin);
      return redirectWithToast(back, "PIN saved");
    }),
  "new-pin"({ on, back }) {
    changePin(...on);
    return redirectWithToast(back, "New PIN generated. Tell your shops.");
  },
  "add-branches": ({ on, post, back }) =>
    handleForm(post, branchesSchema, ({ names }) =>
      redirectWithToast(back, `Branches added: ${addBranches(...on, names)}`),
    ),
  "renew-branch"({ on, id, back }) {
    renewBranchPin(...on, id);
    return redirectWithToast(back, "New PIN generated. Tell the branch.");
  },
  "remove-branch"({ on, id, back }) {
    removeBranch(...on, id);
    return redirectWithToast(back, "Branch removed. Its PIN no longer works.");
  },
};

export const WINNER_ACTIONS = new Map(Object.entries({ ...APPROVAL, ...DRAWS, ...TILLS }));
