import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { createCampaign, type NewCampaign } from "~/domain/builder/create-campaign.server";
import { findCustomTemplate, sectionsFor } from "~/domain/builder/editor/custom-templates.server";
import { BLANK_LOOK, only } from "~/domain/campaigns/brand/look";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import type { Actor } from "~/domain/companies/access/actor";
import { chosenClient } from "~/domain/companies/clients/find-client.server";
import { transact } from "~db/connection";
import type { Draft } from "~db/schema";
import { changeDraft, getDraft } from "./drafts.server";
import { furtherLanguages } from "./further-languages";
import { extrasOf } from "./recipes.server";
import { type FormStep, lookOfDraft, periodOfDraft, readStep } from "./steps.server";

/** Throws `Refused` unless every step passes. */
export function readDraft(context: Context, actor: Actor, draft: Draft): NewCampaign {
  const step = <S extends FormStep>(name: S) => readStep(context, actor, draft, name);
  step("template");
  const look = found(lookOfDraft(context, actor, draft), "template");
  const custom = findCustomTemplate(context, actor, draft.steps.template?.templateId);
  const start = step("start");
  return {
    ...start,
    ...periodOfDraft(context, actor, draft),
    ...step("campaign"),
    templateId: look.templateId,
    look: only(BLANK_LOOK, look),
    sections: custom && sectionsFor(custom, chosenClient(context, actor, start.clientId)),
    ...step("game"),
    ...step("brand"),
    ...step("prize"),
    ...step("social"),
    ...step("legal"),
    prizes: draft.prizes,
  };
}

/** Returns the campaign's id, the same one however often it is called. */
export function finishDraft(context: Context, actor: Actor, draftId: string): string {
  return transact(context.db, () => {
    const draft = getDraft(context, actor, draftId);
    if (draft.campaignId) return draft.campaignId;
    const campaignId = createCampaign(context, actor, readDraft(context, actor, draft));
    addExtras(context, actor, draft, campaignId);
    changeDraft(context, actor, draftId, () => ({ campaignId, steps: {}, prizes: [] }));
    return campaignId;
  });
}

/** What the wizard sets beyond the fields that every new campaign has. */
function addExtras(context: Context, actor: Actor, draft: Draft, campaignId: string): void {
  const languages = furtherLanguages(readStep(context, actor, draft, "start"));
  const { hasDoubleOptIn } = readStep(context, actor, draft, "legal");
  const extras = extrasOf(draft, readStep(context, actor, draft, "game").gameId);
  if (!extras && !hasDoubleOptIn && languages.length === 0) return;
  changeCampaign(context, actor, campaignId, (campaign) => {
    const entryRules = { ...campaign.entryRules, hasDoubleOptIn };
    return { languages, entryRules, ...extras?.columns({ ...campaign, entryRules }) };
  });
}
