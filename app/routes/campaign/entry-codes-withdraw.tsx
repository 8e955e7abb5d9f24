import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { counted } from "~/domain/basics/text/counted";
import { getBatch, setWithdrawn } from "~/domain/leads/entry-codes/batches.server";
import { PostButton } from "~/ui/button";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { requireCampaign } from "~/web/session.server";
import { attemptThenRedirect } from "~/web/toast.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const { batch } = getBatch(context, actor, campaign.id, Number(args.params.batchId), "edit");
  return { name: batch.name, unused: batch.size - batch.spent };
}

export function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return attemptThenRedirect(`/campaigns/${campaign.id}/entries/codes#codes`, "Batch withdrawn.", () =>
    setWithdrawn(context, actor, campaign.id, Number(args.params.batchId), true),
  );
}

export default function WithdrawBatch() {
  const { name, unused } = useLoaderData<typeof loader>();
  return (
    <Dialog title="Withdraw this batch?" closeTo=".." size="small">
      <p className="wrap-anywhere">
        The {counted(unused, "unused code")} of <b>{name}</b> will be refused at once. Plays and prizes stay,
        and you can restore the batch.
      </p>
      <DialogButtons closeTo="..">
        <PostButton intent="withdraw" look="danger">
          Withdraw batch
        </PostButton>
      </DialogButtons>
    </Dialog>
  );
}
