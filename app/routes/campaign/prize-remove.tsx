import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { doorNumber, nameWithDoor } from "~/domain/campaigns/calendar/doors";
import { getPrize, removePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { PostButton } from "~/ui/button";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { requireCampaign } from "~/web/session.server";
import { attemptThenRedirect } from "~/web/toast.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const { name, roundId, awarded } = getPrize(context, actor, campaign.id, args.params.prizeId ?? "");
  return { name: nameWithDoor(name, doorNumber(campaign.calendar, roundId)), awarded };
}

export function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return attemptThenRedirect(`/campaigns/${campaign.id}/prizes`, "Prize removed", () =>
    removePrize(context, actor, campaign.id, args.params.prizeId ?? ""),
  );
}

export default function RemovePrize() {
  const { name, awarded } = useLoaderData<typeof loader>();
  return (
    <Dialog title="Are you sure?" closeTo=".." size="small">
      <p>
        Nobody will be able to win <b>{name}</b> any more.{" "}
        {awarded > 0 && "Those who have won it keep their prize and their code."}
      </p>
      <DialogButtons closeTo="..">
        <PostButton intent="remove" look="danger">
          Remove prize
        </PostButton>
      </DialogButtons>
    </Dialog>
  );
}
