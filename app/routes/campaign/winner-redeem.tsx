import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData, useLocation } from "@remix-run/react";
import { getWinner } from "~/domain/prizes/awards/list-winners.server";
import { redeemAward } from "~/domain/prizes/awards/manage-awards.server";
import { WinnerFacts } from "~/screens/winners/winner-status";
import { winnersUrl } from "~/screens/winners/winners-url";
import { PostButton } from "~/ui/button";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { requireCampaign } from "~/web/session.server";
import { attemptThenRedirect } from "~/web/toast.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return getWinner(context, actor, campaign.id, Number(args.params.awardId));
}

export function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return attemptThenRedirect(winnersUrl(campaign.id, args.request), "Prize redeemed", () =>
    redeemAward(context, actor, campaign.id, Number(args.params.awardId)),
  );
}

export default function RedeemAward() {
  const winner = useLoaderData<typeof loader>();
  const closeTo = `..${useLocation().search}`;
  return (
    <Dialog title="Redeem this prize?" closeTo={closeTo} size="small">
      <WinnerFacts winner={winner} />
      <p>
        {winner.handover === "till"
          ? "Its QR code will be refused from now on."
          : "The winner's page stops showing the code. The shop is not told."}{" "}
        This cannot be undone.
      </p>
      <DialogButtons closeTo={closeTo}>
        <PostButton intent="redeem">Redeem prize</PostButton>
      </DialogButtons>
    </Dialog>
  );
}
