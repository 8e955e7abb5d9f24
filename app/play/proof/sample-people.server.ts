// A winner, an entrant and a draw that exist in no table, for the real pages and mails to be drawn for.

import type { Language } from "~/domain/basics/languages/languages";
import type { Content } from "~/domain/campaigns/content";
import type { Entrant } from "~/domain/leads/find-leads.server";
import { claimDateOf } from "~/domain/prizes/awards/award-state";
import type { Win } from "~/domain/prizes/awards/find-award.server";
import { roundFor } from "~/domain/prizes/draws/beacon";
import { sampleCodeFor } from "~/domain/prizes/handover/barcode-rules";
import type { Award, Campaign, Consent, Lead, Play, Prize } from "~db/schema";
import type { DrawView, ShownDraw } from "../draws/pages";

export const SAMPLE_NAME = "Sample Player";

export const SAMPLE_ADDRESS = {
  ...{ name: SAMPLE_NAME, street: "Musterweg 2", extra: "", postcode: "8000", city: "Zürich" },
  ...{ region: "", country: "CH", phone: "" },
};

type Confirmation = "pending" | "confirmed" | "expired";

function sampleLead(
  { id, revisionId, leadForm, entryRules }: Campaign,
  state: Confirmation = "pending",
): Lead {
  const name = leadForm.asksName === "none" ? "" : SAMPLE_NAME;
  return {
    ...{ id: 0, playId: 0, campaignId: id, revisionId, name, email: "player@example.com", ticket: "" },
    confirmation: entryRules.confirmsAddress ? state : "not-needed",
    ...{ confirmBy: null, erasedAt: null, personHash: null, corrections: 0, withdrawnLinks: 0 },
  } as Lead;
}

export function sampleEntrant(campaign: Campaign, language: Language, state?: Confirmation): Entrant {
  const consent = {
    needsConfirming: campaign.entryRules.hasDoubleOptIn,
    confirmedAt: state === "confirmed" ? campaign.startsAt : null,
    withdrawnAt: null,
  };
  return {
    lead: sampleLead(campaign, state),
    campaign,
    play: { token: "", language } as Play,
    consent: consent as Consent,
  };
}

export function sampleWin(campaign: Campaign, prize: Prize, language: Language, now: number): Win {
  const award = {
    ...{
      id: 0,
      token: "sample",
      revisionId: campaign.revisionId,
      status: "released",
      handover: prize.handover,
    },
    ...{ code: sampleCodeFor(prize), codePin: null, trackingUrl: null },
    ...{ claimBy: claimDateOf(prize, now), claimedAt: null, redeemedAt: null },
  } as Award;
  return { award, prize, campaign, language, lead: sampleLead(campaign) };
}

export const SAMPLE_HASH = "0".repeat(64);

/** Its id is no draw's, so nothing of a real one is read for it. */
export function sampleDraw(
  { name: campaign, sponsor: organiser }: Content,
  {
    id,
    name: prize,
    method,
    date,
    usesBeacon,
  }: Pick<ShownDraw, "id" | "name" | "method" | "date" | "usesBeacon">,
  revisionId: number | null,
): DrawView {
  const top = (["winner", "alternate"] as const).map((verdict, i) => ({
    ...{ rank: i + 1, ticket: String(i + 1).repeat(32), verdict },
    ...{ score: null, durationMs: null, reason: null },
  }));
  const closedAt = new Date(date).toISOString();
  const beacon = {
    frozenAt: closedAt,
    frozenHash: SAMPLE_HASH,
    round: roundFor(date, date),
    signature: "0".repeat(96),
  };
  const results = {
    beacon: usesBeacon ? beacon : undefined,
    terms: { campaign, organiser, prize, method, quantity: 1, closedAt, seedHash: SAMPLE_HASH },
    ...{
      prizeId: `sample-${id}-${revisionId}${usesBeacon ? "-beacon" : ""}`,
      seed: SAMPLE_HASH,
      listHash: SAMPLE_HASH,
      ranAt: date,
    },
    ...{ ranked: top.length, total: top.length, excluded: 0, nextRank: 2, vacant: 0 },
  };
  return { results, top, excluded: [] };
}
