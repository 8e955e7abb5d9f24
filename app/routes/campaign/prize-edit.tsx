import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { hasDrawDate } from "~/domain/basics/offered-prize";
import { poolTrouble } from "~/domain/integrations/shops/pool-trouble.server";
import { dialogChoices } from "~/domain/prizes/catalogue/dialog-choices";
import { formOf, prizeSchema } from "~/domain/prizes/catalogue/prize-schema";
import { getPrize, updatePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { placeAfterPrize } from "~/screens/prizes/next-place.server";
import { PrizeDialog } from "~/screens/prizes/prize-dialog";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export const handle = { takesFiles: true };

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const stored = getPrize(context, actor, campaign.id, args.params.prizeId ?? "");
  const prize = formOf(stored, campaign);
  // A door's prize that becomes a draw starts from the same date as a new one would.
  if (stored.roundId && !hasDrawDate(stored)) prize.drawTime = "after-door";
  return { prize, hasWinners: stored.awarded > 0, choices: dialogChoices(campaign, prize.roundId) };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const prize = getPrize(context, actor, campaign.id, args.params.prizeId ?? "");
  const post = await readPost(args.request, { context, actor });
  return handleForm(onlyChanges(post, loader(args).prize), prizeSchema, (form) => {
    updatePrize(context, actor, campaign.id, prize.id, form);
    const waiting = poolTrouble(context, campaign.id).find(
      ({ prizeId, isEmpty }) => prizeId === prize.id && isEmpty,
    );
    return redirectWithToast(
      placeAfterPrize(context, campaign.id, prize.id),
      waiting ? `Prize updated. ${waiting.text}` : "Prize updated",
    );
  });
}

export default function EditPrize() {
  return <PrizeDialog {...useLoaderData<typeof loader>()} closeTo=".." />;
}
