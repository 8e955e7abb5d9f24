import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData, useLocation } from "@remix-run/react";
import { canMail } from "~/domain/basics/sender-of.server";
import { getWinner } from "~/domain/prizes/awards/list-winners.server";
import { getParcel, parcelSchema, sendParcel } from "~/domain/prizes/handover/parcels.server";
import { WinnerFacts } from "~/screens/winners/winner-status";
import { winnersUrl } from "~/screens/winners/winners-url";
import { SubmitButton } from "~/ui/button";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { TextField } from "~/ui/fields";
import { Form } from "~/ui/form";
import { Notice } from "~/ui/notice";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const id = Number(args.params.awardId);
  const winner = getWinner(context, actor, campaign.id, id);
  return { ...getParcel(context, actor, campaign.id, id), winner, canMail: canMail(context, campaign) };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const { winner } = loader(args);
  return handleForm(await readPost(args.request), parcelSchema, ({ trackingUrl }) => {
    const isNews = sendParcel(context, actor, campaign.id, winner.id, trackingUrl);
    const done = winner.state === "redeemed" ? "Tracking link saved" : "Marked as sent";
    return redirectWithToast(
      winnersUrl(campaign.id, args.request),
      isNews ? done : "This parcel was marked as sent before. Nothing has changed.",
    );
  });
}

export default function SendParcel() {
  const { winner, label, trackingUrl, obstacle, ...sending } = useLoaderData<typeof loader>();
  const closeTo = `..${useLocation().search}`;
  const isSent = winner.state === "redeemed";
  const news = !sending.canMail
    ? "No mail can be sent yet, so only the winner's page shows it."
    : isSent
      ? "A new link is mailed to the winner."
      : "The winner gets a mail.";
  return (
    <Dialog title={isSent ? "Sent parcel" : "Send this prize"} closeTo={closeTo} size="small">
      <WinnerFacts winner={winner} />
      {label && (
        <address translate="no" className="whitespace-pre-line rounded-xl border border-line p-4 not-italic">
          {label}
        </address>
      )}
      {obstacle ? (
        <Notice tone="warning">This prize {obstacle}.</Notice>
      ) : (
        <Form id="parcel" defaultValue={{ trackingUrl }} keepsScroll>
          <TextField
            name="trackingUrl"
            label="Tracking link"
            inputMode="url"
            hint={isSent ? news : `${news} This cannot be undone.`}
            optional
          />
          <DialogButtons closeTo={closeTo}>
            <SubmitButton>{isSent ? "Save link" : "Mark as sent"}</SubmitButton>
          </DialogButtons>
        </Form>
      )}
    </Dialog>
  );
}
