import { z } from "zod";
import { allOrNothing } from "~/domain/basics/all-or-nothing.server";
import { found, Refused } from "~/domain/basics/problems";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { findPrize } from "~/domain/prizes/catalogue/find-prize.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { formOf } from "~/domain/prizes/catalogue/prize-schema";
import { addPrizes, copyPrize, removePrize, updatePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { exportPrizes } from "~/domain/prizes/import-export/export-prizes.server";
import { importCodes } from "~/domain/prizes/import-export/import-codes.server";
import { importPrizes } from "~/domain/prizes/import-export/import-prizes.server";
import { CODE_ANSWERS } from "~/domain/prizes/import-export/read-codes.server";
import { PRIZE_ANSWERS } from "~/domain/prizes/import-export/read-prizes.server";
import { sendSheet } from "~/web/send-sheet.server";
import type { Campaign } from "~db/schema";
import { type Caller, call, campaignWith, withRight } from "../call";
import {
  changedPrizeForm,
  givenPrize,
  newPrizeForm,
  PRIZE,
  PRIZE_NAMES,
  sentPrize,
  writePrize,
} from "../shapes/prize";
import { readFields, takenBy } from "../shapes/table";
import { importing, sheetQuery } from "../sheets";

const onPrize = ({ context, actor, params }: Caller) => findPrize(context, actor, params.prizeId ?? "");

/** Answers with the prize that `add` has put at the end of the list. */
const withNewPrize = (caller: Caller, campaign: Campaign, add: () => void) =>
  allOrNothing(caller.context, () => {
    add();
    return writePrize(found(currentPrizes(caller.context, campaign.id).at(-1), "prize"), campaign, caller);
  });

export const prizeCalls = [
  call({
    method: "get",
    path: "/dashboard/:campaignId/prizes",
    summary: "List a campaign's prizes",
    on: campaignWith("view"),
    reply: z.array(givenPrize),
    answer: (request, campaign) =>
      currentPrizes(request.context, campaign.id).map((prize) => writePrize(prize, campaign, request)),
  }),
  call({
    method: "post",
    path: "/prize",
    summary: "Add a prize",
    on: withRight("edit"),
    body: sentPrize.extend({ campaign_id: z.string() }),
    carries: "files",
    names: PRIZE_NAMES,
    reply: givenPrize,
    async answer(request) {
      const { context, actor, body } = request;
      const campaign = getCampaign(context, actor, body.campaign_id, "edit");
      const viewpoint = { context, actor, zone: campaign.timeZone };
      const form = newPrizeForm(await readFields(PRIZE, body, viewpoint), campaign, viewpoint);
      return withNewPrize(request, campaign, () => addPrizes(context, actor, campaign.id, [form]));
    },
  }),
  call({
    method: "put",
    path: "/prize/:prizeId",
    summary: "Change a prize",
    on: onPrize,
    body: takenBy(PRIZE).extend({ campaign_id: z.string().nullish() }),
    carries: "files",
    names: PRIZE_NAMES,
    reply: givenPrize,
    async answer(request, { campaign, prize }) {
      const { context, actor, body } = request;
      if (body.campaign_id && body.campaign_id !== campaign.id)
        throw new Refused("A prize stays with its campaign.", "campaign_id");
      const viewpoint = { context, actor, zone: campaign.timeZone };
      const changes = await readFields(PRIZE, body, viewpoint);
      const form = changedPrizeForm(formOf(onPrize(request).prize, campaign), changes, viewpoint);
      updatePrize(context, actor, campaign.id, prize.id, form);
      return writePrize(onPrize(request).prize, campaign, request);
    },
  }),
  call({
    method: "post",
    path: "/prize/:prizeId/copy",
    summary: "Copy a prize, without its winners and codes",
    on: onPrize,
    names: PRIZE_NAMES,
    reply: givenPrize,
    answer: (request, { campaign, prize }) =>
      withNewPrize(request, campaign, () => copyPrize(request.context, request.actor, campaign.id, prize.id)),
  }),
  call({
    method: "delete",
    path: "/prize/:prizeId",
    summary: "Remove a prize. Its winners keep it.",
    on: onPrize,
    reply: z.null(),
    answer: ({ context, actor }, { campaign, prize }) => removePrize(context, actor, campaign.id, prize.id),
  }),
  call({
    method: "get",
    path: "/dashboard/:campaignId/prizes/export",
    summary: "Download the prizes",
    on: campaignWith("view"),
    query: sheetQuery,
    reply: "sheet",
    answer: ({ context, actor, query }, { id }) => sendSheet(exportPrizes(context, actor, id), query.format),
  }),
  call({
    method: "post",
    path: "/dashboard/:campaignId/prizes/import",
    summary: "Add all the prizes of a CSV or xlsx file, or none",
    on: campaignWith("edit"),
    ...importing(PRIZE_ANSWERS),
    answer: async ({ context, actor, query, file }, { id }) =>
      importPrizes(context, actor, id, await file(), query),
  }),
  call({
    method: "post",
    path: "/prize/:prizeId/codes/import",
    summary: "Add all the codes of a CSV or xlsx file to a prize, or none",
    on: onPrize,
    ...importing(CODE_ANSWERS),
    answer: async ({ context, actor, query, file }, { campaign, prize }) =>
      importCodes(context, actor, campaign.id, prize.id, await file(), query),
  }),
];
