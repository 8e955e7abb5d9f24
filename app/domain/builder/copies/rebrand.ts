// A campaign with one client's brand, addresses and secrets taken out, and another's put in.
import type { Picture } from "~/domain/basics/files/pictures";
import { STARTING_TEXTS } from "~/domain/basics/languages/starting-texts";
import { startingGame } from "~/domain/builder/starting-game";
import { BLANK_KIT, BLANK_LOOK, type Kit, only } from "~/domain/campaigns/brand/look";
import { socialSchema } from "~/domain/campaigns/campaign-schema";
import { sectionSchema } from "~/domain/campaigns/sections/section-schema";
import type { Imprint } from "~/domain/companies/clients/imprint";
import { rulesOf } from "~/games/rules";
import type { Section } from "~/sections/contract";
import { kindOf } from "~/sections/kinds";
import { type Blueprint, mapStrings, stringsIn } from "./blueprint.server";

export type Identity = { logo: Picture; kit?: Kit; imprint: Imprint; senderName: string; replyTo: string };

const STAND_IN = "art:wrapped-gift";

/** What lets someone take a prize without winning it. Publishing asks for those that a prize needs. */
export const NO_SECRETS = { sharedCode: "", downloadUrl: "", downloadFile: "" };

/** `formerKit` is the former client's brand as it is now, which the campaign may have used anywhere. */
export function rebrand(blueprint: Blueprint, to: Identity, formerKit?: object): Blueprint {
  const { campaign } = blueprint;
  const { brand, social, policy, mail, calendar, language } = campaign;
  const kit = to.kit ?? { ...BLANK_KIT, logo: to.logo };
  const look = only(BLANK_LOOK, { ...BLANK_LOOK, ...kit });
  const former = new Set(
    stringsIn([formerKit, campaign.takenKit, campaign.look, brand]).filter((each) =>
      each.startsWith("image:"),
    ),
  );
  const without = <Value>(value: Value, standIn = ""): Value =>
    mapStrings(value, (text) => (former.has(text) ? standIn : text));

  function settingsOf({ gameId, gameSettings }: { gameId: string; gameSettings: unknown }): unknown {
    if (!stringsIn(gameSettings).some((text) => former.has(text))) return gameSettings;
    const visuals = [campaign.look.visual, campaign.takenKit?.visual];
    const swapped = mapStrings(gameSettings, (text) =>
      text && visuals.includes(text) ? kit.visual || text : text,
    );
    const tries = [without(swapped), without(swapped, STAND_IN)];
    const fitting = tries.map((each) => rulesOf(gameId).settings.safeParse(each).data).find(Boolean);
    return fitting ?? startingGame({ ...campaign, gameId, look }, language);
  }

  /** A row that cannot do without its picture goes, and so does a section that is left without rows. */
  function sectionOf(section: Section): Section | [] {
    const fits = (each: Section): boolean => sectionSchema(kindOf(each)).safeParse(each).success;
    const bare = without(section);
    const items = bare.items?.filter((item) => fits({ ...bare, items: [item] }));
    const left = { ...bare, ...(items && { items }) };
    return fits(left) ? left : [];
  }

  const hadTexts = policy.policySource === "text";
  const ours = STARTING_TEXTS[language];
  return {
    ...blueprint,
    campaign: {
      ...campaign,
      brand: only(brand, kit),
      look,
      takenKit: to.kit ?? null,
      imprint: to.imprint,
      social: {
        ...socialSchema.parse({ seoImage: kit.seoImage }),
        seoTitle: social.seoTitle,
        seoDescription: social.seoDescription,
      },
      policy: {
        policySource: "text",
        privacyText: hadTexts ? policy.privacyText : ours.privacyText,
        termsText: hadTexts ? policy.termsText : ours.termsText,
        ...{ privacyAttachment: "", termsAttachment: "", policyBackground: "" },
      },
      mail: {
        ...mail,
        ...{ senderName: to.senderName, replyTo: to.replyTo, mailBackground: "", prizeImage: "" },
        ...{ notifyMembers: undefined, notifySponsor: false, sponsorName: "", sponsorEmail: "" },
      },
      allowedSites: [],
      embedTrigger: null,
      gameSettings: settingsOf(campaign),
      calendar: calendar && {
        ...calendar,
        rounds: calendar.rounds.map((round) => ({ ...without(round), gameSettings: settingsOf(round) })),
      },
      sections: campaign.sections.flatMap(sectionOf),
    },
    prizes: blueprint.prizes.map((prize) => ({
      ...without(prize, STAND_IN),
      ...{ ...NO_SECRETS, shopUrl: "", uniqueId: "" },
    })),
  };
}
