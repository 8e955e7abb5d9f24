import type { Context } from "~/domain/basics/context";
import { inRound, roundOf } from "~/domain/campaigns/calendar/rounds";
import { partsOf } from "~/domain/campaigns/lead-fields";
import { getRevision } from "~/domain/campaigns/revisions.server";
import { consentState } from "~/domain/leads/consent.server";
import { codeOfPlay, codesOfLead } from "~/domain/leads/entry-codes/stored-code.server";
import { namePartsOf } from "~/domain/leads/entry-form";
import type { Entrant } from "~/domain/leads/find-leads.server";
import { shownAnswer } from "~/domain/leads/lead-columns.server";
import { optInsOf } from "~/domain/leads/opt-ins.server";
import { countPlays } from "~/domain/plays/returning/further-play.server";
import { rulesOf } from "~/games/rules";
import type { Play } from "~db/schema";

export const iso = (instant: number | null | undefined): string | null =>
  instant ? new Date(instant).toISOString() : null;

export function describeLead(context: Context, { lead, play, consent }: Entrant) {
  const { leadForm } = getRevision(context, lead.revisionId);
  return {
    id: lead.id,
    name: lead.name,
    first_name: namePartsOf(lead).firstName ?? null,
    last_name: namePartsOf(lead).lastName ?? null,
    email: lead.email,
    language: play.language,
    confirmation: lead.confirmation,
    marketing_consent: consentState({ lead, consent }),
    consent_wording: consent?.wording ?? null,
    opt_ins: optInsOf(context, lead).map(({ id, name, state, consent }) => ({
      id,
      name,
      state,
      wording: consent?.wording ?? null,
      given_at: iso(consent?.givenAt),
      withdrawn_at: iso(consent?.withdrawnAt),
    })),
    fields: leadForm.fields.map((field) => ({
      id: field.id,
      label: field.label,
      value: shownAnswer(field, lead.answers[field.id]),
      ...(field.type === "address" && {
        parts: Object.fromEntries(partsOf(field).map(({ part, id }) => [part, lead.answers[id] ?? ""])),
      }),
    })),
    score: play.score,
    result: describePlay(context, play).result,
    source: lead.source,
    utm: lead.utm,
    plays: countPlays(context, lead.id),
    entry_codes: codesOfLead(context, lead.id),
    created_at: iso(lead.createdAt),
  };
}

export function describePlay(context: Context, play: Play) {
  const content = getRevision(context, play.revisionId);
  const { gameId, gameSettings } = inRound(content, play.roundId);
  const results = rulesOf(gameId).results?.(gameSettings);
  return {
    number: play.number ?? 1,
    door: roundOf(content, play.roundId)?.day ?? null,
    ticket: play.ticket ?? "",
    entry_code: codeOfPlay(context, play.id),
    score: play.score,
    result: results?.find(({ id }) => id === play.result)?.name ?? null,
    entered_at: new Date(play.enteredAt ?? play.startedAt).toISOString(),
    finished_at: iso(play.finishedAt),
    is_disqualified: play.verdict === "disqualified",
  };
}
