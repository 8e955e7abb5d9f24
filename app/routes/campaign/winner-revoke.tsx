import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData, useLocation } from "@remix-run/react";
import { afterRevoking } from "~/domain/prizes/awards/after-revoking.server";
import { getWinner } from "~/domain/prizes/awards/list-winners.server";
import { revocationSchema, revokeAward } from "~/domain/prizes/awards/manage-awards.server";
import { REVOCATION_REASONS } from "~/domain/prizes/draws/reasons";
import { WinnerFacts } from "~/screens/winners/winner-status";
import { winnersUrl } from "~/screens/winners/winners-url";
import { SubmitButton } from "~/ui/button";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { optionsOf, SelectField } from "~/ui/fields";
import { Form } from "~/ui/form";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const id = Number(args.params.awardId);
  return {
    winner: getWinner(context, actor, campaign.id, id),
    afterwards: afterRevoking(context, actor, campaign.id, id),
  };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return handleForm(await readPost(args.request), revocationSchema, ({ reason }) => {
    revokeAward(context, actor, campaign.id, Number(args.params.awardId), reason);
    return redirectWithToast(winnersUrl(campaign.id, args.request), "Prize revoked");
  });
}

export default function RevokeAward() {
  const { winner, afterwards } = useLoaderData<typeof loader>();
  const closeTo = `..${useLocation().search}`;
  return (
    <Dialog title="Revoke this prize?" closeTo={closeTo} size="small">
      <WinnerFacts winner={winner} />
      <Form id="revocation" keepsScroll>
        <SelectField
          name="reason"
          label="Reason"
          placeholder="Choose a reason"
          options={optionsOf(REVOCATION_REASONS)}
          hint={`The winner's page shows it${winner.drawRank ? ", and so does the public record" : ""}.`}
        />
        <p>{afterwards} Its code is not given out again. This cannot be undone.</p>
        <DialogButtons closeTo={closeTo}>
          <SubmitButton look="danger">Revoke prize</SubmitButton>
        </DialogButtons>
      </Form>
    </Dialog>
  );
}
