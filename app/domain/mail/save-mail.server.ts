import type { Context } from "~/domain/basics/context";
import type { Translations } from "~/domain/basics/languages/languages";
import { offeredLanguages } from "~/domain/basics/languages/languages";
import { checkMailOptions } from "~/domain/basics/mail-options";
import { Refused } from "~/domain/basics/problems";
import { canMail } from "~/domain/basics/sender-of.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import type { MailSettings } from "~/domain/campaigns/mail-schema";
import { mapMailTexts } from "~/domain/campaigns/own-texts";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { translationFinder } from "~/domain/campaigns/translate";
import type { Actor } from "~/domain/companies/access/actor";
import { checkUploads } from "~/domain/companies/uploads/check-uploads.server";
import type { Campaign } from "~db/schema";
import { teamOf } from "./team.server";

export function saveMail(context: Context, actor: Actor, campaignId: string, mail: MailSettings): void {
  changeCampaign(context, actor, campaignId, (campaign) => {
    checkUploads(context, actor, mail, campaign);
    checkMailOptions(canMail(context, campaign), ["notifyTeam", "notifySponsor"], campaign.mail, mail);
    const added = (mail.notifyMembers ?? []).filter((id) => !campaign.mail.notifyMembers?.includes(id));
    if (teamOf(context, campaign.id, added).length < new Set(added).size)
      throw new Refused("Choose members who can open this campaign.", "notifyMembers");
    return { mail, translations: keepingStartingMail(context, campaign, mail) };
  });
}

/** Once a starting text is edited, its other languages become the team's own, marked as outdated. */
function keepingStartingMail(context: Context, campaign: Campaign, mail: MailSettings): Translations {
  const content = currentContent(context, campaign);
  const translations = structuredClone(campaign.translations);
  for (const language of offeredLanguages(campaign).slice(1)) {
    const find = translationFinder(content, language);
    mapMailTexts(campaign.mail, (text) => {
      const { translation, isOwn } = find(text);
      const isEdited = text.text !== mail[text.id.replace("mail.", "") as "body"];
      if (isEdited && translation && !isOwn)
        translations[language] = {
          ...translations[language],
          [text.id]: { from: text.text, text: translation },
        };
      return text.text;
    });
  }
  return translations;
}
