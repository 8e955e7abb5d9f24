import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { HANDOVERS } from "~/domain/basics/handover";
import { idsOf } from "~/domain/basics/ids-of";
import { describeLead } from "~/domain/integrations/describe-lead.server";
import type { Entrant } from "~/domain/leads/find-leads.server";
import type { FollowedAward } from "~/domain/leads/follow-leads.server";
import { STATE_NAMES } from "~/domain/prizes/awards/award-state";
import { SHIP_TO_PARTS } from "~/domain/prizes/handover/ship-to";
import { SECOND } from "~/platform/clock";
import { instant, iso } from "./dates";

const consentState = z.enum(["none", "pending", "standing", "withdrawn"]);

/** A webhook's lead, and a little more. */
export const givenLead = z
  .object({
    id: z.int(),
    campaign_id: z.string(),
    name: z.string().describe("Empty if the form asks for none."),
    first_name: z.string().nullable().describe("Null unless the form asks for first and last name."),
    last_name: z.string().nullable(),
    email: z.string(),
    language: z.string(),
    confirmation: z.enum(["not-needed", "pending", "confirmed", "expired"]),
    marketing_consent: consentState,
    consent_wording: z.string().nullable(),
    opt_ins: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        state: consentState,
        wording: z.string().nullable().describe("As it was agreed to."),
        given_at: instant.nullable(),
        withdrawn_at: instant.nullable(),
      }),
    ),
    fields: z.array(
      z.object({
        id: z.string(),
        label: z.string(),
        value: z.string(),
        parts: z
          .record(z.string(), z.string())
          .optional()
          .describe("Of a postal address: street, postcode, town and country."),
      }),
    ),
    questions: z
      .array(z.object({ question: z.string(), answer: z.string() }))
      .describe("The same as fields."),
    score: z.int().nullable(),
    time: z.number().nullable().describe("How long the game took, in seconds."),
    result: z.string().nullable(),
    source: z.string(),
    utm: z.record(z.string(), z.string()).nullable(),
    plays: z.int().describe("More than 1 only where players return. Score, time and result are the first's."),
    entry_codes: z.array(z.string()).describe("As printed, in the order in which they were entered."),
    created_at: instant,
    updatedAt: instant.describe("The same as created_at."),
  })
  .meta({ id: "Lead" });

export const givenPlay = z
  .object({
    number: z.int().describe("Among its lead's plays, from 1."),
    door: z.string().nullable().describe("In a calendar, the door's date as yyyy-MM-dd."),
    ticket: z.string().describe("Stands for the play in each draw that it takes part in."),
    entry_code: z.string().nullable().describe("As printed. Null for a play without a code of its own."),
    score: z.int().nullable(),
    result: z.string().nullable(),
    entered_at: instant,
    finished_at: instant.nullable(),
    is_disqualified: z.boolean(),
  })
  .meta({ id: "Play" });

export function writeLead(context: Context, entrant: Entrant) {
  const lead = describeLead(context, entrant);
  const { durationMs } = entrant.play;
  return {
    ...lead,
    campaign_id: entrant.campaign.id,
    questions: lead.fields.map(({ label, value }) => ({ question: label, answer: value })),
    time: durationMs === null ? null : durationMs / SECOND,
    updatedAt: lead.created_at,
  };
}

export const givenAward = z
  .object({
    id: z.int(),
    campaign_id: z.string(),
    status: z.enum(["held", "released", "redeemed", "revoked", "expired"]),
    state: z.enum(idsOf(STATE_NAMES)).describe("ready and to-claim can be redeemed."),
    code: z
      .string()
      .nullable()
      .describe(
        "Null for a parcel or a download. Never pass on that of a held win: it may yet go to another winner.",
      ),
    code_pin: z.string().nullable().describe("The code's second part, if its file gave one."),
    is_instant: z.boolean(),
    won_at: instant,
    redeemed_at: instant
      .nullable()
      .describe("For a parcel when it was sent, and for a download when it was first opened."),
    delivery: z.enum(idsOf(HANDOVERS)),
    claim_by: instant.nullable(),
    claimed_at: instant.nullable(),
    branch_id: z.string().nullable(),
    ship_to: z.record(z.enum(idsOf(SHIP_TO_PARTS)), z.string()).nullable(),
    tracking_url: z.string().nullable(),
    prize: z.object({ id: z.string(), name: z.string(), unique_id: z.string() }),
    lead: z.object({ id: z.int(), name: z.string().nullable(), email: z.string().nullable() }),
  })
  .meta({ id: "Award" });

export const writeAward = ({ award, state, winner }: FollowedAward) => ({
  id: award.id,
  campaign_id: award.campaignId,
  status: award.status,
  state,
  code: award.code,
  code_pin: award.codePin,
  is_instant: award.isInstant,
  won_at: iso(award.createdAt),
  redeemed_at: iso(award.redeemedAt),
  delivery: award.handover,
  claim_by: iso(award.claimBy),
  claimed_at: iso(award.claimedAt),
  branch_id: award.branchId,
  ship_to: winner?.shipTo ?? null,
  tracking_url: winner ? award.trackingUrl : null,
  prize: { id: award.prizeId, name: award.prizeName, unique_id: award.prizeUniqueId },
  lead: { id: award.leadId, name: winner?.name ?? null, email: winner?.email ?? null },
});
