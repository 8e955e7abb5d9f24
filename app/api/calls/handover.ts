import { z } from "zod";
import { HANDOVERS } from "~/domain/basics/handover";
import { idsOf } from "~/domain/basics/ids-of";
import {
  addBranches,
  branchNames,
  listBranches,
  removeBranch,
  renewBranchPin,
} from "~/domain/prizes/handover/branches.server";
import { FATES, type Tally } from "~/domain/prizes/handover/fates";
import { importParcels, PARCEL_ANSWERS } from "~/domain/prizes/handover/import-parcels.server";
import {
  campaignToShip,
  exportShippingList,
  parcelSchema,
  sendParcel,
} from "~/domain/prizes/handover/parcels.server";
import { exportAccounts, prizeAccounts } from "~/domain/prizes/handover/prize-accounts.server";
import { sendSheet } from "~/web/send-sheet.server";
import { type Caller, call, campaignWith } from "../call";
import { givenAward } from "../shapes/lead";
import { importing, sheetQuery } from "../sheets";
import { awardInPath, idIn } from "./leads";

const toShip = ({ context, actor, params }: Caller) =>
  campaignToShip(context, actor, params.campaignId ?? "");

const COLUMNS = ["won", ...idsOf(FATES)] as const;
const tallyOf = (figure: z.ZodType<number>) =>
  Object.fromEntries(COLUMNS.map((column) => [column, figure])) as Record<keyof Tally, z.ZodType<number>>;

const givenAccount = z
  .object({
    prize_id: z.string(),
    name: z.string(),
    delivery: z.enum(idsOf(HANDOVERS)),
    is_removed: z.boolean(),
    stock: z.int().nullable().describe("Null is unlimited."),
    door: z.int().describe("The number of its door in a calendar, or 0."),
    ...tallyOf(z.int()),
    returned: z.int().describe("Revoked or not claimed in time, and so back in stock."),
    left: z
      .int()
      .nullable()
      .describe("stock - won + returned. A prize with codes from a file may have fewer codes left."),
    values: z.array(z.object({ currency: z.string(), ...tallyOf(z.number()) })),
  })
  .meta({ id: "PrizeAccount" });

const givenBranches = z.array(
  z
    .object({
      id: z.string(),
      name: z.string(),
      pin: z.string().nullable().describe("Null once it is removed, and for a member who may only look."),
      is_removed: z.boolean(),
      redeemed: z.int(),
    })
    .meta({ id: "Branch" }),
);

const writeBranches = ({ context, actor }: Caller, id: string) =>
  listBranches(context, actor, id).map(({ isRemoved, ...branch }) => ({ ...branch, is_removed: isRemoved }));

const inUnits = (cents: Tally): Tally =>
  Object.fromEntries(COLUMNS.map((column) => [column, cents[column] / 100])) as Tally;

export const handoverCalls = [
  call({
    method: "get",
    path: "/campaign/:campaignId/prize_accounts",
    summary: "Say what has become of each prize. Won is the sum of the five figures after it.",
    on: campaignWith("view"),
    reply: z.array(givenAccount),
    answer: ({ context, actor }, campaign) =>
      prizeAccounts(context, actor, campaign.id).map(({ id, handover, isRemoved, uniqueId, ...figures }) => ({
        ...{ prize_id: id, delivery: handover, is_removed: isRemoved },
        ...figures,
        values: Object.entries(figures.values).map(([currency, cents]) => ({ currency, ...inUnits(cents) })),
      })),
  }),
  call({
    method: "get",
    path: "/campaign/:campaignId/prize_accounts/export",
    summary: "Download the prize accounts",
    on: campaignWith("view"),
    query: sheetQuery,
    reply: "sheet",
    answer: ({ context, actor, query }, { id }) =>
      sendSheet(exportAccounts(context, actor, id), query.format),
  }),
  call({
    method: "get",
    path: "/campaign/:campaignId/parcels/export",
    summary: "Download the shipping list: the parcels that have an address and have not left",
    on: campaignWith("see-personal-data"),
    query: sheetQuery,
    reply: "sheet",
    answer: ({ context, actor, query }, { id }) =>
      sendSheet(exportShippingList(context, actor, id), query.format),
  }),
  call({
    method: "post",
    path: "/campaign/:campaignId/parcels/import",
    summary: "Mark the parcels of a CSV or xlsx file as sent",
    on: toShip,
    ...importing(PARCEL_ANSWERS),
    answer: async ({ context, actor, query, file }, { id }) =>
      importParcels(context, actor, id, await file(), query),
  }),
  call({
    method: "post",
    path: "/campaign/:campaignId/awards/:awardId/send",
    summary: "Mark a parcel as sent, and mail its winner. Once more, it only mails a new tracking link.",
    on: toShip,
    body: z.object({ tracking_url: z.string().nullish() }),
    names: { trackingUrl: "tracking_url" },
    reply: givenAward,
    answer(request, { id }) {
      const { trackingUrl } = parcelSchema.parse({ trackingUrl: request.body.tracking_url ?? "" });
      sendParcel(request.context, request.actor, id, idIn(request.params.awardId), trackingUrl);
      return awardInPath(request);
    },
    answerAgain: awardInPath,
  }),
  call({
    method: "get",
    path: "/campaign/:campaignId/branches",
    summary: "List the branches, with how many prizes each has redeemed",
    on: campaignWith("view"),
    reply: givenBranches,
    answer: (request, { id }) => writeBranches(request, id),
  }),
  call({
    method: "post",
    path: "/campaign/:campaignId/branches",
    summary: "Add branches, each with a PIN. Known names are passed over.",
    on: campaignWith("edit"),
    body: z.object({ names: z.array(z.string()) }),
    reply: givenBranches,
    answer(request, { id }) {
      const { names } = z.object({ names: branchNames }).parse(request.body);
      addBranches(request.context, request.actor, id, names);
      return writeBranches(request, id);
    },
  }),
  call({
    method: "post",
    path: "/campaign/:campaignId/branches/:branchId/pin",
    summary: "Give a branch a new PIN",
    on: campaignWith("edit"),
    reply: givenBranches,
    answer(request, { id }) {
      renewBranchPin(request.context, request.actor, id, request.params.branchId ?? "");
      return writeBranches(request, id);
    },
  }),
  call({
    method: "delete",
    path: "/campaign/:campaignId/branches/:branchId",
    summary: "Remove a branch. What it has redeemed stays.",
    on: campaignWith("edit"),
    reply: z.null(),
    answer: ({ context, actor, params }, { id }) => removeBranch(context, actor, id, params.branchId ?? ""),
  }),
];
