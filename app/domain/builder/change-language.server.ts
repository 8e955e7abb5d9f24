import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import type { Language, Translations } from "~/domain/basics/languages/languages";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { Refused } from "~/domain/basics/problems";
import { doorSchema } from "~/domain/campaigns/calendar/door-schema";
import type { Content } from "~/domain/campaigns/content";
import type { Replace } from "~/domain/campaigns/own-texts";
import { mapContentTexts, mapMailTexts, ownTexts } from "~/domain/campaigns/own-texts";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { translator } from "~/domain/campaigns/translate";
import { rulesOf } from "~/games/rules";
import type { Campaign } from "~db/schema";
import { prizes } from "~db/schema";

type Typed = Pick<Campaign, "language" | "name" | "description" | "social" | "policy">;
type Swap = { was: string; is: string };

/**
 * Each text's translation into the new main language becomes the original, and the
 * original a translation. A text without one, or that was retyped in the same save, stays as it is.
 * Writes the prizes' texts, and returns the campaign's columns.
 */
export function changeMainLanguage(context: Context, campaign: Campaign, typed: Typed): Partial<Campaign> {
  const before = withLegalTexts(currentContent(context, campaign));
  const originals = new Map(ownTexts(before, campaign.mail).map(({ id, text }) => [id, text]));
  const translate = translator(before, typed.language);
  const swaps = new Map<string, Swap>();
  const swap: Replace = (text) => {
    const is = originals.get(text.id) === text.text ? translate(text) : text.text;
    if (is !== text.text) swaps.set(text.id, { was: text.text, is });
    return is;
  };
  const after = mapContentTexts(withLegalTexts({ ...before, ...typed }), swap);
  const mail = mapMailTexts(campaign.mail, swap);

  const [misfit] = [
    ...(after.calendar?.rounds ?? []).map((round) => doorSchema.safeParse(round)),
    ...(after.calendar?.rounds ?? [after]).map((game) =>
      rulesOf(game.gameId).settings.safeParse(game.gameSettings),
    ),
  ].flatMap(({ error }) => error?.issues ?? []);
  if (misfit) {
    const language = LANGUAGES[typed.language];
    throw new Refused(
      `A game text in ${language} does not fit. ${misfit.message} Change that translation first.`,
      "language",
    );
  }
  for (const { id, name, description } of after.prizes) {
    context.db.update(prizes).set({ name, description }).where(eq(prizes.id, id)).run();
  }
  const { name, description, screens, gameSettings, calendar, leadForm, sections, social } = after;
  return {
    ...{ name, description, screens, gameSettings, calendar, leadForm, sections, social, mail },
    policy: { ...after.policy, policySource: typed.policy.policySource },
    languages: campaign.languages.map((language) =>
      language === typed.language ? campaign.language : language,
    ),
    translations: turnedRound(before, typed.language, swaps),
  };
}

/** The legal texts change language also while attachments stand in for them. */
const withLegalTexts = (content: Content): Content => ({
  ...content,
  policy: { ...content.policy, policySource: "text" },
});

function turnedRound(
  { translations, language: old }: Content,
  main: Language,
  swaps: Map<string, Swap>,
): Translations {
  const turned: Translations = structuredClone(translations);
  for (const [id, { was, is }] of swaps) {
    const promoted = turned[main]?.[id];
    delete turned[main]?.[id];
    for (const texts of Object.values(turned)) if (texts[id]?.from === was) texts[id].from = is;
    // A starting text translates itself. Of two texts that did not match, the one that was the original is now marked.
    if (promoted)
      turned[old] = { ...turned[old], [id]: { from: promoted.from === was ? is : "", text: was } };
  }
  return turned;
}
