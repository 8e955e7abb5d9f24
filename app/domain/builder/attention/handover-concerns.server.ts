import type { Context } from "~/domain/basics/context";
import { showsCode } from "~/domain/basics/handover";
import { counted } from "~/domain/basics/text/counted";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { countParcels } from "~/domain/prizes/handover/parcels.server";
import type { Campaign } from "~db/schema";

/** Starting texts that say every winner gets a code, with where each is edited. */
const PROMISES_OF_A_CODE = [
  {
    ids: ["starting.mail.body.v1"],
    what: "The winner e-mail promises",
    label: "Edit the e-mail",
    tab: "emails",
  },
  {
    ids: ["starting.terms.v1", "starting.terms.v2"],
    what: "The terms of use promise",
    label: "Edit the terms",
    tab: "general",
  },
];

export function handoverConcerns(context: Context, campaign: Campaign) {
  const note = (key: string, text: string, remedy: { label: string; tab: string }) =>
    ({ key, level: "note", text, remedy }) as const;
  const { prizes, startingTexts } = currentContent(context, campaign);
  const codeless = prizes.find(({ handover }) => !showsCode(handover));
  const untrue = PROMISES_OF_A_CODE.filter(({ ids }) => codeless && ids.some((id) => id in startingTexts));
  const parcels = countParcels(context, campaign.id);
  const remedy = { label: "Open the parcels", tab: "winners?show=parcels" };
  return [
    ...(parcels > 0
      ? [note("parcels", `${counted(parcels, "parcel is", "parcels are")} ready to be sent.`, remedy)]
      : []),
    ...untrue.map(({ what, label, tab }) =>
      note(`code-promised:${tab}`, `${what} a code, and "${codeless?.name}" has none.`, { label, tab }),
    ),
  ];
}
