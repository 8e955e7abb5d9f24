import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { dialogChoices } from "~/domain/prizes/catalogue/dialog-choices";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { prizeSchema } from "~/domain/prizes/catalogue/prize-schema";
import { addPrizes } from "~/domain/prizes/catalogue/save-prize.server";
import { placeAfterPrize } from "~/screens/prizes/next-place.server";
import { PrizeDialog } from "~/screens/prizes/prize-dialog";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

const doorOf = ({ url }: Request) => new URL(url).searchParams.get("door");

export const handle = { takesFiles: true };

export const loader = (args: LoaderFunctionArgs) =>
  dialogChoices(requireCampaign(args, "edit").campaign, doorOf(args.request));

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return handleForm(await readPost(args.request, { context, actor }), prizeSchema, (form) => {
    addPrizes(context, actor, campaign.id, [form]);
    const added = currentPrizes(context, campaign.id).at(-1);
    const back = doorOf(args.request) ? "doors" : "prizes";
    return redirectWithToast(placeAfterPrize(context, campaign.id, added?.id, back), "Prize added");
  });
}

export default function NewPrize() {
  return <PrizeDialog choices={useLoaderData<typeof loader>()} closeTo=".." />;
}
