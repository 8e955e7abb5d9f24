import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { CODE_CARRIERS } from "~/domain/campaigns/code-rules";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import {
  batchesOf,
  batchSchema,
  generateCodes,
  getBatch,
  setWithdrawn,
} from "~/domain/leads/entry-codes/batches.server";
import {
  codeRulesSchema,
  formOfCodeRules,
  updateCodeRules,
} from "~/domain/leads/entry-codes/code-rules.server";
import { exportEntryCodes } from "~/domain/leads/entry-codes/export-entry-codes.server";
import { importEntryCodes } from "~/domain/leads/entry-codes/import-entry-codes.server";
import { CODE_STATES, lookUpCode } from "~/domain/leads/entry-codes/look-up-code.server";
import { ENTRY_CODE_ANSWERS } from "~/domain/leads/entry-codes/read-entry-codes.server";
import { sendSheet } from "~/web/send-sheet.server";
import type { Campaign, EntryCodeBatch } from "~db/schema";
import { type Caller, call, campaignWith } from "../call";
import { instant, iso } from "../shapes/dates";
import { importing, sheetQuery } from "../sheets";

const PATH = "/campaign/:campaignId/entry_codes";

const rules = z.object({
  asks: z.enum(["nothing", "list", "word"]).describe("What a play needs."),
  word: z.string().describe("Beside a list, it is good for one play for each person."),
  found_on: z.enum(CODE_CARRIERS),
  has_free_entry: z.boolean(),
  plays: z.int().describe("With a list, the most plays for one person in each period."),
  per: z.enum(["day", "week", "campaign"]),
});

const givenBatch = z
  .object({
    id: z.int(),
    name: z.string(),
    origin: z.enum(["generated", "imported"]),
    state: z.enum(["filling", "ready", "withdrawn"]),
    size: z.int(),
    filled: z.int(),
    used: z.int(),
    created_at: instant,
  })
  .meta({ id: "EntryCodeBatch" });

const givenCodes = rules.extend({ batches: z.array(givenBatch) });

const writeBatch = ({ id, name, origin, state, size, filled, spent, createdAt }: EntryCodeBatch) => ({
  ...{ id, name, origin, state, size, filled },
  used: spent,
  created_at: iso(createdAt),
});

function writeCodes(context: Context, { id, entryRules }: Campaign) {
  const { foundOn, hasFreeEntry, ...rest } = formOfCodeRules(entryRules);
  return {
    ...rest,
    found_on: foundOn,
    has_free_entry: hasFreeEntry,
    batches: batchesOf(context, id).map(writeBatch),
  };
}

const onBatch = ({ context, actor, params }: Caller) =>
  getBatch(context, actor, params.campaignId ?? "", Number(params.batchId), "edit").batch;

export const entryCodeCalls = [
  call({
    method: "get",
    path: PATH,
    summary: "Read a campaign's rules for entry codes, and its batches",
    on: campaignWith("view"),
    reply: givenCodes,
    answer: ({ context }, campaign) => writeCodes(context, campaign),
  }),
  call({
    method: "put",
    path: PATH,
    summary: "Change the rules for entry codes",
    on: campaignWith("edit"),
    body: rules.partial(),
    names: { foundOn: "found_on", hasFreeEntry: "has_free_entry" },
    reply: givenCodes,
    answer({ context, actor, body }, { id }) {
      const stored = () => writeCodes(context, getCampaign(context, actor, id, "edit"));
      const { found_on: foundOn, has_free_entry: hasFreeEntry, ...rest } = { ...stored(), ...body };
      updateCodeRules(context, actor, id, codeRulesSchema.parse({ ...rest, foundOn, hasFreeEntry }));
      return stored();
    },
  }),
  call({
    method: "post",
    path: `${PATH}/batches`,
    summary: "Generate up to a million entry codes. They can be downloaded once the batch is ready.",
    on: campaignWith("edit"),
    body: z.object({ size: z.int(), name: z.string().optional() }),
    reply: givenBatch,
    answer: ({ context, actor, body }, { id }) =>
      writeBatch(generateCodes(context, actor, id, batchSchema.parse(body))),
  }),
  call({
    method: "post",
    path: `${PATH}/import`,
    summary: "Add all the entry codes of a CSV or xlsx file as a batch, or none",
    on: campaignWith("edit"),
    ...importing(ENTRY_CODE_ANSWERS),
    answer: async ({ context, actor, query, file }, { id }) =>
      importEntryCodes(context, actor, id, await file(), query),
  }),
  call({
    method: "get",
    path: `${PATH}/batches/:batchId/export`,
    summary: "Download a batch's codes, with the link for each one's QR code",
    on: onBatch,
    query: sheetQuery,
    reply: "sheet",
    answer: ({ context, actor, query }, { campaignId, id }) =>
      sendSheet(exportEntryCodes(context, actor, campaignId, id), query.format),
  }),
  call({
    method: "put",
    path: `${PATH}/batches/:batchId`,
    summary: "Withdraw a batch, or restore it",
    on: onBatch,
    body: z.object({ state: z.enum(["ready", "withdrawn"]) }),
    reply: givenBatch,
    answer(request, { campaignId, id }) {
      setWithdrawn(request.context, request.actor, campaignId, id, request.body.state === "withdrawn");
      return writeBatch(onBatch(request));
    },
  }),
  call({
    method: "get",
    path: `${PATH}/look_up`,
    summary: "Find out what has become of an entry code",
    on: campaignWith("view"),
    query: z.object({ code: z.string().max(254).default("") }),
    reply: z.object({
      state: z.enum(CODE_STATES),
      code: z.string(),
      batch_id: z.int().nullable(),
      used_at: instant.nullable(),
      lead: z
        .object({ id: z.int(), name: z.string(), email: z.string() })
        .nullable()
        .describe("Null without the right to see personal data, and once it is erased."),
      prizes: z.array(z.string()),
    }),
    answer({ context, actor, query }, { id }) {
      const {
        state,
        code,
        batch,
        usedAt = null,
        lead = null,
        prizes = [],
      } = lookUpCode(context, actor, id, query.code);
      return { state, code, batch_id: batch?.id ?? null, used_at: iso(usedAt), lead, prizes };
    },
  }),
];
