import type { Content } from "~/domain/campaigns/content";
import type { MailSettings } from "~/domain/campaigns/mail-schema";
import { type CampaignText, ownTexts } from "~/domain/campaigns/own-texts";

/** By id. The legal texts count also while attachments stand in for them. */
export function translatableTexts(content: Content, mail: MailSettings): Map<string, CampaignText> {
  const texts = ownTexts({ ...content, policy: { ...content.policy, policySource: "text" } }, mail);
  return new Map(texts.map((text) => [text.id, text]));
}
