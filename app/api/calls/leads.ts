import { z } from "zod";
import { authorize } from "~/domain/companies/access/actor";
import { describePlay } from "~/domain/integrations/describe-lead.server";
import { exportLeads } from "~/domain/leads/export-leads.server";
import {
  awardById,
  awardsAfter,
  type Cursor,
  leadsAfter,
  playsOfLead,
} from "~/domain/leads/follow-leads.server";
import { eraseEntry, erasePerson } from "~/domain/leads/person.server";
import { personSchema } from "~/domain/leads/person-schema";
import { withdrawOptIn } from "~/domain/leads/withdraw-consent.server";
import { correctAddress } from "~/domain/mail/correct-address.server";
import { redeemAward } from "~/domain/prizes/awards/manage-awards.server";
import { sendSheet } from "~/web/send-sheet.server";
import { type Caller, call, campaignWith, Listing } from "../call";
import { givenAward, givenLead, givenPlay, writeAward, writeLead } from "../shapes/lead";
import { sheetQuery } from "../sheets";

const LIMIT = "Send a whole number from 1 to 500.";
const AFTER = "Send the next_cursor of an earlier reply.";

const cursor = z.object({
  after: z.coerce
    .number(AFTER)
    .int(AFTER)
    .min(0, AFTER)
    .default(0)
    .describe("The next_cursor of an earlier reply."),
  limit: z.coerce.number(LIMIT).int(LIMIT).min(1, LIMIT).max(500, LIMIT).default(100),
});

const beside = {
  next_cursor: z.int().describe("Keep it, to ask later for what is new."),
  has_more: z.boolean(),
};

function listAwards(
  { context, actor }: Caller,
  campaignId: string,
  asked: Cursor & { code?: string },
): Listing {
  const { rows, next, hasMore } = awardsAfter(context, actor, campaignId, asked, asked.code);
  return new Listing(rows.map(writeAward), { next_cursor: next, has_more: hasMore });
}

/** What is not a number is the id of nothing. */
export const idIn = (param = ""): number => (/^\d{1,15}$/.test(param) ? Number(param) : 0);

/** For a change to a person's data. */
function campaignWithPeople(caller: Caller) {
  const campaign = campaignWith("edit")(caller);
  authorize(caller.actor, "see-personal-data");
  return campaign;
}

export const awardInPath = ({ context, actor, params }: Caller) =>
  writeAward(awardById(context, actor, params.campaignId ?? "", idIn(params.awardId)));

export const leadCalls = [
  call({
    method: "get",
    path: "/campaign/:campaignId/leads",
    summary: "List leads, oldest first, without those that were erased",
    on: campaignWith("see-personal-data"),
    query: cursor,
    reply: z.array(givenLead),
    beside,
    answer({ context, actor, query }, { id }) {
      const { rows, next, hasMore } = leadsAfter(context, actor, id, query);
      return new Listing(
        rows.map((lead) => writeLead(context, lead)),
        { next_cursor: next, has_more: hasMore },
      );
    },
  }),
  call({
    method: "get",
    path: "/campaign/:campaignId/leads/:leadId/plays",
    summary: "List a lead's plays, oldest first",
    on: campaignWith("see-personal-data"),
    reply: z.array(givenPlay),
    answer: ({ context, actor, params }, { id }) =>
      playsOfLead(context, actor, id, idIn(params.leadId)).map((play) => describePlay(context, play)),
  }),
  call({
    method: "get",
    path: "/dashboard/:campaignId/status/export_leads",
    summary: "Download the leads",
    on: campaignWith("see-personal-data"),
    query: sheetQuery.extend({
      consented: z.enum(["true", "false"]).optional().describe("Only those with marketing consent."),
      opt_in: z
        .string()
        .optional()
        .describe(
          "Only those for whom the opt-in with this id stands. The file then has no prize codes or PINs.",
        ),
    }),
    reply: "sheet",
    answer: ({ context, actor, query }, { id }) =>
      sendSheet(exportLeads(context, actor, id, query.consented === "true", {}, query.opt_in), query.format),
  }),
  call({
    method: "get",
    path: "/campaign/:campaignId/awards",
    summary: "List awards, oldest first, or find one by its code",
    on: campaignWith("see-personal-data"),
    query: cursor.extend({ code: z.string().max(200).optional() }),
    reply: z.array(givenAward),
    beside,
    answer: (request, { id }) => listAwards(request, id, request.query),
  }),
  call({
    method: "post",
    path: "/dashboard/:campaignId/leads_prizes",
    summary: "List which lead has won which prize",
    on: campaignWith("see-personal-data"),
    body: cursor,
    reply: z.array(givenAward),
    beside,
    answer: (request, { id }) => listAwards(request, id, request.body),
  }),
  call({
    method: "post",
    path: "/campaign/:campaignId/awards/:awardId/redeem",
    summary: "Redeem an award. A second time is a 409.",
    on: campaignWith("edit"),
    reply: givenAward,
    answer(request, { id }) {
      redeemAward(request.context, request.actor, id, idIn(request.params.awardId));
      return awardInPath(request);
    },
    answerAgain: awardInPath,
  }),
  call({
    method: "post",
    path: "/campaign/:campaignId/awards/:awardId/address",
    summary: "Correct a winner's address, and send their mail there",
    on: campaignWithPeople,
    body: z.object({ email: z.string() }),
    reply: givenAward,
    async answer(request, { id }) {
      const { context, actor, params, body } = request;
      await correctAddress(context, actor, id, idIn(params.awardId), personSchema.parse(body).email);
      return awardInPath(request);
    },
    answerAgain: awardInPath,
  }),
  call({
    method: "post",
    path: "/campaign/:campaignId/leads/:leadId/withdraw",
    summary: "Withdraw one of a lead's opt-ins",
    on: campaignWithPeople,
    body: z.object({ opt_in: z.string().describe("Its id.") }),
    reply: z.null(),
    answer: ({ context, actor, params, body }, { id }) =>
      withdrawOptIn(context, actor, id, idIn(params.leadId), body.opt_in),
  }),
  call({
    method: "delete",
    path: "/campaign/:campaignId/leads/:leadId",
    summary: "Erase one lead's personal data",
    on: campaignWith("edit"),
    reply: z.null(),
    answer: ({ context, actor, params }, { id }) => eraseEntry(context, actor, id, idIn(params.leadId)),
  }),
  call({
    method: "post",
    path: "/leads/erase",
    summary: "Erase a person from every campaign in your scope",
    on({ actor }) {
      authorize(actor, "edit");
      authorize(actor, "see-personal-data");
    },
    body: z.object({ email: z.string() }),
    reply: z.object({
      erased: z.int().describe("Their entries. 0 for someone who was only excluded staff."),
    }),
    answer: ({ context, actor, body }) => ({
      erased: erasePerson(context, actor, personSchema.parse(body).email),
    }),
  }),
];
