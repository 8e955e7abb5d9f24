import type { OwnText } from "~/games/contract";
import { rulesOf } from "~/games/rules";
import type { Round } from "./calendar/rounds";
import type { Content } from "./content";
import type { MailSettings } from "./mail-schema";
import { SCREEN_TEXTS } from "./screen-texts";
import { mapSectionTexts } from "./sections/section-texts";

export type TextGroup =
  "Screens" | "Game" | "Doors" | "Form" | "Prizes" | "Sections" | "Winner e-mail" | "Sharing" | "Legal";

/**
 * One of a campaign's own texts. `isRich` ones are Markdown. One that `isBinding`, as a
 * consent or a prize is, is never shown in an outdated translation.
 */
export type CampaignText = OwnText & { group: TextGroup; isRich?: boolean; isBinding?: boolean };
export type Replace = (text: CampaignText) => string;

/** Every text that the campaign words for itself and has not left empty. */
export function ownTexts(content: Content, mail: MailTexts | null): CampaignText[] {
  const texts: CampaignText[] = [];
  const collect = (text: CampaignText): string => {
    if (text.text) texts.push(text);
    return text.text;
  };
  mapContentTexts(content, collect);
  if (mail) mapMailTexts(mail, collect);
  return texts;
}

/** The same for a revision, with the mail that it holds. */
export const contentTexts = (content: Content): CampaignText[] => ownTexts(content, content.mail);

/** The one list of the texts on visitors' pages that a campaign words for itself. */
export function mapContentTexts(content: Content, replace: Replace): Content {
  const { screens, social, policy, leadForm } = content;
  const inGroup =
    (group: TextGroup, isRich = false) =>
    (id: string, label: string, text = "") =>
      replace({ group, id, label, text, isRich });
  const [screen, form, sharing, legal] = [
    inGroup("Screens"),
    inGroup("Form"),
    inGroup("Sharing"),
    inGroup("Legal", true),
  ];
  const hasTexts = policy.policySource === "text";
  return {
    ...content,
    name: screen("name", "Campaign name", content.name),
    description: screen("description", "Description", content.description),
    screens: {
      ...Object.fromEntries(
        SCREEN_TEXTS.map(({ id, ...text }) => [
          id,
          screen(id, `${text.screen}: ${text.label.toLowerCase()}`, screens[id]),
        ]),
      ),
      closingLabel: screen("closingLabel", "Closing button", screens.closingLabel),
      closingUrl: screens.closingUrl,
    },
    ...mapGameTexts(content, replace),
    leadForm: {
      ...leadForm,
      nameHelp: form("nameHelp", "Help for the name", leadForm.asksName === "none" ? "" : leadForm.nameHelp),
      emailHelp: form("emailHelp", "Help for the e-mail address", leadForm.emailHelp),
      fields: leadForm.fields.map((field, i) => ({
        ...field,
        label:
          field.type === "hidden" ? field.label : form(`field.${field.id}`, `Field ${i + 1}`, field.label),
        help: form(`help.${field.id}`, `Field ${i + 1}, help`, field.help),
        options: field.options.map(({ id, label }, j) => ({
          id,
          label: form(`field.${field.id}.${id}`, `Field ${i + 1}, option ${j + 1}`, label),
        })),
      })),
      optIns: leadForm.optIns.map((optIn) => ({
        ...optIn,
        wording: replace({
          group: "Form",
          id: `opt-in.${optIn.id}`,
          label: `Opt-in: ${optIn.name}`,
          text: optIn.wording,
          isBinding: true,
        }),
      })),
    },
    prizes: content.prizes.map((prize) => mapPrizeTexts(prize, replace)),
    sections: content.sections.map((section) =>
      mapSectionTexts(section, (text) => replace({ ...text, group: "Sections" })),
    ),
    social: {
      ...social,
      seoTitle: sharing("seoTitle", "SEO title", social.seoTitle),
      seoDescription: sharing("seoDescription", "SEO description", social.seoDescription),
    },
    policy: {
      ...policy,
      termsText: legal("termsText", "Terms of use", hasTexts ? policy.termsText : ""),
      privacyText: legal("privacyText", "Privacy policy", hasTexts ? policy.privacyText : ""),
    },
  };
}

const inGame = (text: OwnText): CampaignText => ({ ...text, id: `game.${text.id}`, group: "Game" });

export function mapGameTexts(
  { gameId, gameSettings, calendar }: Pick<Content, "gameId" | "gameSettings" | "calendar">,
  replace: Replace,
) {
  return {
    gameSettings: rulesOf(gameId).mapTexts(gameSettings, (text) => replace(inGame(text))),
    calendar: calendar && {
      ...calendar,
      rounds: calendar.rounds.map((round, i) => mapDoorTexts(round, i + 1, replace)),
    },
  };
}

function mapDoorTexts(round: Round, number: number, replace: Replace): Round {
  const own = ({ id, label, text, decides, isRight }: OwnText): string =>
    replace({
      group: "Doors",
      id: `door.${round.id}.${id}`,
      label: `Door ${number}: ${label}`,
      text,
      isRight,
      decides: decides && `${round.id}.${decides}`,
    });
  return {
    ...round,
    title: own({ id: "title", label: "Title", text: round.title }),
    text: own({ id: "text", label: "Text", text: round.text }),
    linkLabel: own({ id: "linkLabel", label: "Label of the link", text: round.linkLabel }),
    gameSettings: rulesOf(round.gameId).mapTexts(round.gameSettings, (text) => own(inGame(text))),
  };
}

function mapPrizeTexts<Prize extends { id: string; name: string; description: string }>(
  prize: Prize,
  replace: Replace,
): Prize {
  const text = (part: "name" | "description"): string =>
    replace({
      group: "Prizes",
      id: `prize.${prize.id}.${part}`,
      label: `${prize.name}: ${part}`,
      text: prize[part],
      isBinding: true,
    });
  return { ...prize, name: text("name"), description: text("description") };
}

type MailTexts = Pick<MailSettings, "subject" | "introduction" | "body">;

export function mapMailTexts<Mail extends MailTexts>(mail: Mail, replace: Replace): Mail {
  const text = (part: "subject" | "introduction" | "body", label: string): string =>
    replace({ group: "Winner e-mail", id: `mail.${part}`, label, text: mail[part], isRich: part === "body" });
  return {
    ...mail,
    subject: text("subject", "Subject"),
    introduction: text("introduction", "Introduction"),
    body: text("body", "Body"),
  };
}
