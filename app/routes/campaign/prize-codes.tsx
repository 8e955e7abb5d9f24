import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { counted } from "~/domain/basics/text/counted";
import { chooseShop, describePool, leaveShop } from "~/domain/integrations/shops/choose-shop.server";
import { countFreeCodes } from "~/domain/prizes/catalogue/codes.server";
import { formatValue } from "~/domain/prizes/catalogue/prize-terms";
import { getPrize } from "~/domain/prizes/catalogue/save-prize.server";
import { importCodes, previewCodes } from "~/domain/prizes/import-export/import-codes.server";
import { FirstCodes } from "~/screens/sheets/first-codes";
import { loadImport, submitImport } from "~/screens/sheets/import.server";
import { ImportDialog } from "~/screens/sheets/import-dialog";
import { PoolStanding, ShopOffer } from "~/screens/shops/pool-choice";
import { Dialog } from "~/ui/dialog";
import { Notice } from "~/ui/notice";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { reportThenRedirect } from "~/web/toast.server";

export const handle = { takesFiles: true };

export async function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const prize = getPrize(context, actor, campaign.id, args.params.prizeId ?? "");
  const { state, read } = await loadImport({ context, actor }, args.request, (file, answers) =>
    previewCodes(context, actor, campaign.id, prize.id, file, answers),
  );
  const codes = read?.codes ?? [];
  return {
    state,
    name: prize.name,
    value: formatValue(prize),
    shop: describePool(context, actor, campaign.id, prize.id),
    first: codes.slice(0, 12).map((code, i) => ({ code, pin: read?.pins[i] })),
    count: codes.length,
    free: countFreeCodes(context, prize) + codes.length,
    left: prize.quantity === null ? null : prize.quantity - prize.awarded,
  };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const prize = getPrize(context, actor, campaign.id, args.params.prizeId ?? "");
  const [intent, shopId = ""] = (await readPost(args.request)).fields.get("intent")?.split(" ") ?? [];
  if (intent === "shop" || intent === "leave-shop") {
    return reportThenRedirect(`/campaigns/${campaign.id}/prizes/${prize.id}/codes`, async () => {
      if (intent === "leave-shop") leaveShop(context, actor, campaign.id, prize.id);
      else await chooseShop(context, actor, campaign.id, prize.id, shopId);
      return intent === "shop"
        ? "The shop is asked for codes"
        : "The shop makes no more codes for this prize";
    });
  }
  return submitImport({ context, actor }, args.request, {
    noun: "code",
    doneUrl: `/campaigns/${campaign.id}/prizes`,
    confirm: (file, answers) => importCodes(context, actor, campaign.id, prize.id, file, answers),
  });
}

export default function ImportCodes() {
  const { state, name, first, count, free, left, value, shop } = useLoaderData<typeof loader>();
  if (shop.pool)
    return (
      <Dialog title={`Codes for ${name}`} closeTo="..">
        <PoolStanding {...shop} pool={shop.pool} value={value} />
      </Dialog>
    );
  return (
    <ImportDialog
      title={`Codes for ${name}`}
      help="CSV, TSV or xlsx, up to 10 MB and 200,000 codes: a plain list, one with PINs, or a shop's export of discounts."
      instead={<ShopOffer {...shop} />}
      state={state}
      adds={counted(count, "code")}
    >
      <FirstCodes first={first} count={count} />
      {left !== null && left !== free && (
        <Notice tone="warning">
          That makes {counted(free, "code")} for {counted(left, "prize")}. The prize ends with whichever runs
          out first.
        </Notice>
      )}
    </ImportDialog>
  );
}
