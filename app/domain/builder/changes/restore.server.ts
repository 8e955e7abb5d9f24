import type { Context } from "~/domain/basics/context";
import { idsOf } from "~/domain/basics/ids-of";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { Refused } from "~/domain/basics/problems";
import { formerClientFilter } from "~/domain/builder/copies/former-client.server";
import { editPage } from "~/domain/builder/editor/edit-page.server";
import type { Content } from "~/domain/campaigns/content";
import { type CampaignText, contentTexts, mapContentTexts } from "~/domain/campaigns/own-texts";
import { templateLock } from "~/domain/campaigns/plan-locks.server";
import { currentContent } from "~/domain/campaigns/revisions.server";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { refuseIf } from "~/domain/companies/billing/plan-guards.server";
import { gameProblem } from "~/domain/prizes/catalogue/prize-fit.server";
import type { Campaign } from "~db/schema";
import { revisionOf } from "./history.server";
import { type Difference, wordChanges } from "./word-changes";

/**
 * Not what entrants accept or are promised, nor what decides a score. An answer that was given to a
 * field is read with its own revision, so a field's label may change.
 */
const isRestored = ({ group, isBinding, decides }: CampaignText): boolean =>
  group !== "Legal" && !isBinding && !decides;

/** Today's campaign with the texts and the look of `old`. Fields, doors and questions that are gone stay gone. */
function restoredColumns(campaign: Campaign, today: Content, old: Content) {
  const then = new Map<string, string>();
  mapContentTexts(old, (text) => {
    if (isRestored(text)) then.set(text.id, text.text);
    return text.text;
  });
  const { name, description, gameSettings, calendar, leadForm, social } = mapContentTexts(
    today,
    (text) => (isRestored(text) ? then.get(text.id) : undefined) ?? text.text,
  );
  const { screens, sections, templateId, brand, look } = old;
  const restoredIds = new Set([
    ...then.keys(),
    ...contentTexts(old)
      .filter(isRestored)
      .map(({ id }) => id),
  ]);
  const translations = Object.fromEntries(
    idsOf(LANGUAGES).flatMap((language) => {
      const texts = [
        ...Object.entries(today.translations[language] ?? {}).filter(([id]) => !restoredIds.has(id)),
        ...Object.entries(old.translations[language] ?? {}).filter(([id]) => restoredIds.has(id)),
      ];
      return texts.length > 0 ? [[language, Object.fromEntries(texts)]] : [];
    }),
  );
  // Who sends the mail and who gets the replies are no texts.
  const { senderName, replyTo, ...mail } = old.mail ?? {};
  return {
    ...{
      name,
      description,
      gameSettings,
      calendar,
      screens,
      sections,
      templateId,
      brand,
      look,
      translations,
    },
    // The help of a name that is not asked for is no text in use, and stays as it is.
    leadForm:
      today.leadForm.asksName === "none" ? { ...leadForm, nameHelp: today.leadForm.nameHelp } : leadForm,
    social: { ...social, seoImage: old.social.seoImage },
    mail: { ...campaign.mail, ...mail },
  };
}

function obstacleTo(context: Context, campaign: Campaign, old: Content): string | undefined {
  if (old.language !== campaign.language)
    return `This version is written in ${LANGUAGES[old.language]}. Make that the main language first.`;
  return old.templateId === campaign.templateId ? undefined : templateLock(context, campaign, old.templateId);
}

/** What restoring would change. `campaign` has its pending change, if the restore would be added to that. */
export function previewRestore(
  context: Context,
  actor: Actor,
  campaign: Campaign,
  revisionId: number,
): { createdAt: number; obstacle?: string; differences: Difference[] } {
  const { content: old, createdAt } = revisionOf(context, campaign.id, revisionId);
  const obstacle = obstacleTo(context, campaign, old);
  if (obstacle) return { createdAt, obstacle, differences: [] };
  const today = currentContent(context, campaign);
  const columns = restoredColumns(campaign, today, old);
  const { senderName, replyTo } = campaign.mail;
  const mail = today.mail && old.mail ? { ...old.mail, senderName, replyTo } : today.mail;
  const differences = wordChanges(today, { ...today, ...columns, mail });
  return formerClientFilter(context, actor, campaign)(differences.map(({ label, is }) => [label, is]))
    ? { createdAt, obstacle: "This version has texts from before this campaign was yours.", differences: [] }
    : { createdAt, differences };
}

export function restoreRevision(context: Context, actor: Actor, id: string, revisionId: number): void {
  editPage(context, actor, id, (campaign) => {
    const { content: old } = revisionOf(context, id, revisionId);
    const { obstacle } = previewRestore(context, actor, campaign, revisionId);
    if (obstacle) throw new Refused(obstacle);
    const columns = restoredColumns(campaign, currentContent(context, campaign), old);
    if (campaign.state !== "draft") refuseIf(gameProblem(context, { ...campaign, ...columns }));
    recordAction(context, actor, id, { kind: "revision.restored", revisionId });
    return columns;
  });
}
