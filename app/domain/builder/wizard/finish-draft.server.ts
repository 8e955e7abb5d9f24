import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { createCampaign, type NewCampaign } from "~/domain/builder/create-campaign.server";
import { findCustomTemplate, sectionsFor } from "~/domain/builder/editor/custom-templates.server";
import { BLANK_LOOK, only } from "~/domain/campaigns/brand/look";
import type { Actor } from "~/domain/companies/access/actor";
import { chosenClient } from "~/domain/companies/clients/find-client.server";
import { transact } from "~db/connection";
import type { Draft } from "~db/schema";
import { changeDraft, getDraft } from "./drafts.server";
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
    changeDraft(context, actor, draftId, () => ({ campaignId, steps: {}, prizes: [] }));
    return campaignId;
  });
}
