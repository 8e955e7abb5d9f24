// A winner and an entrant who exist in no table, for the real pages and mails to be drawn for.
import type { Language } from "~/domain/basics/languages/languages";
import type { Entrant } from "~/domain/leads/find-leads.server";
import { claimDateOf } from "~/domain/prizes/awards/award-state";
import type { Win } from "~/domain/prizes/awards/find-award.server";
import { sampleCodeFor } from "~/domain/prizes/handover/barcode-rules";
import type { Award, Campaign, Consent, Lead, Play, Prize } from "~db/schema";

function sampleLead({ id, revisionId, leadForm, entryRules }: Campaign): Lead {
  const name = leadForm.asksName === "none" ? "" : "Sample Player";
  return {
    ...{ id: 0, playId: 0, campaignId: id, revisionId, name, email: "player@example.com", ticket: "" },
    confirmation: entryRules.confirmsAddress ? "pending" : "not-needed",
    ...{ confirmBy: null, erasedAt: null, personHash: null, corrections: 0, withdrawnLinks: 0 },
  } as Lead;
}

export function sampleEntrant(campaign: Campaign, language: Language): Entrant {
  const consent = {
    needsConfirming: campaign.entryRules.hasDoubleOptIn,
    confirmedAt: null,
    withdrawnAt: null,
  };
  return {
    lead: sampleLead(campaign),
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
