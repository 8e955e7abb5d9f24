import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { found } from "~/domain/basics/problems";
import { counted } from "~/domain/basics/text/counted";
import { isShop, takesKeys } from "~/domain/integrations/catalog";
import { controlsOf, listRows } from "~/domain/integrations/controls.server";
import { PostButton } from "~/ui/button";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const rows = listRows(context, actor, campaign.id);
  return found(
    rows.find((row) => row.id === args.params.integrationId),
    "integration",
  );
}

export function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  controlsOf(args.params.integrationId ?? "").remove(context, actor, campaign.id);
  return redirectWithToast(`/campaigns/${campaign.id}/integrations`, "Integration removed");
}

export default function RemoveIntegration() {
  const { name, provider, waiting } = useLoaderData<typeof loader>();
  return (
    <Dialog title="Are you sure?" closeTo=".." size="small">
      {isShop(provider) ? (
        <p>
          This campaign will get no more codes or orders from <b>{name}</b>. The codes and orders that it has
          stay. The keys are deleted unless another campaign uses them.
        </p>
      ) : (
        <p>
          This campaign will send nothing more to <b>{name}</b>. What has been sent stays there.{" "}
          {takesKeys(provider) &&
            "The delivery log is deleted, and so are the keys unless another campaign uses them."}{" "}
          {waiting > 0 && `${counted(waiting, "waiting delivery", "waiting deliveries")} will never leave.`}
        </p>
      )}
      <DialogButtons closeTo="..">
        <PostButton intent="remove" look="danger">
          Remove integration
        </PostButton>
      </DialogButtons>
    </Dialog>
  );
}
