import type { Context } from "~/domain/basics/context";
import { showsCode } from "~/domain/basics/handover";
import { hasDrawDate } from "~/domain/basics/offered-prize";
import { counted } from "~/domain/basics/text/counted";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { statusOf } from "~/domain/campaigns/status";
import { countParcels } from "~/domain/prizes/handover/parcels.server";
import type { Campaign } from "~db/schema";
import type { Concern } from "./concern";
import type { Prizes } from "./stock-concerns.server";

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

export function unsentParcels(context: Context, campaign: Campaign): Concern[] {
  const parcels = countParcels(context, campaign.id);
  if (parcels === 0) return [];
  const text = `${counted(parcels, "parcel is", "parcels are")} ready to be sent.`;
  const remedy = { label: "Open the parcels", tab: "winners?show=parcels" };
  return [{ key: "parcels", level: "note", text, remedy }];
}

/** Once the campaign has ended and its draws have run, nobody is promised anything more. */
export function codePromises(context: Context, campaign: Campaign, prizes: Prizes): Concern[] {
  const hasEnded = statusOf(campaign, context.now()) === "ended";
  const codeless = prizes.find(
    (prize) => !showsCode(prize.handover) && (!hasEnded || (hasDrawDate(prize) && !prize.isDrawn)),
  );
  if (!codeless) return [];
  const { startingTexts } = currentContent(context, campaign);
  return PROMISES_OF_A_CODE.filter(({ ids }) => ids.some((id) => id in startingTexts)).map(
    ({ what, label, tab }) => ({
      key: `code-promised:${tab}`,
      level: "note",
      text: `${what} a code, and "${codeless.name}" has none.`,
      remedy: { label, tab },
    }),
  );
}
