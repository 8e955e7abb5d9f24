// What a campaign of each usual kind starts with. All of it can be changed, in the wizard or afterwards.

import type { z } from "zod";
import { idsOf } from "~/domain/basics/ids-of";
import type { Language } from "~/domain/basics/languages/languages";
import { STARTING_TEXTS } from "~/domain/basics/languages/starting-texts";
import { CALENDAR } from "~/domain/campaigns/calendar/doors";
import { adventPeriod } from "~/domain/campaigns/calendar/starting-calendar";
import type { TemplateId } from "~/domain/campaigns/choices";
import { type PrizeForm, prizeSchema } from "~/domain/prizes/catalogue/prize-schema";
import type { Campaign, Draft } from "~db/schema";
import { recipeText } from "./recipe-texts";

export type RecipeId = "shop" | "advent" | "fair" | "pack" | "draw";

type Recipe = {
  name: string;
  summary: string;
  art: string;
  type: Campaign["type"];
  templateId: TemplateId;
  gameId: string;
  period?(now: number, timeZone: string): { startDate: string; endDate: string };
  /** How its example of a prize is won and delivered. */
  prize: Pick<z.input<typeof prizeSchema>, "drawType" | "quantity" | "odds" | "otherOdds" | "handover">;
  hasCodeForEveryone?: boolean;
  /** What no step asks for. */
  extras?: {
    /** Otherwise they fall away if another game is chosen. */
    suitAnyGame?: boolean;
    columns(campaign: Campaign): Partial<Campaign>;
    /** For the last step: how visitors take part, and what is left to do before publishing. */
    rules?: string;
    next?: { label: string; hint: string; tab: string };
  };
};

export const RECIPES: Record<RecipeId, Recipe> = {
  shop: {
    name: "Shop pop-up",
    summary:
      "A wheel that opens on your site after ten seconds. Everyone who spins gets at least a discount.",
    art: "shopping-bags",
    type: "pop_up",
    templateId: "confetti",
    gameId: "wheel-of-fortune",
    prize: { drawType: "odds", quantity: 20, odds: "100", handover: "post" },
    hasCodeForEveryone: true,
    extras: { suitAnyGame: true, columns: () => ({ embedTrigger: { trigger: "delay", delay: "10" } }) },
  },
  advent: {
    name: "Advent calendar",
    summary:
      "A door for each day from 1 to 24 December, with reminders for those who ask. Each opened door is a ticket in a final draw.",
    art: "snowman",
    type: "fullscreen",
    templateId: "winter",
    gameId: CALENDAR.id,
    period: adventPeriod,
    prize: { drawType: "draw", quantity: 1 },
    extras: {
      columns: ({ entryRules }) => ({
        entryRules: { ...entryRules, returning: { plays: 1, per: "day", reminderHour: 8 } },
      }),
    },
  },
  fair: {
    name: "Trade-fair quiz",
    summary:
      "Trivia against the clock, with a leaderboard and a prize for the best scores. It suits a tablet at a stand.",
    art: "trophy",
    type: "fullscreen",
    templateId: "arcade",
    gameId: "trivia",
    prize: { drawType: "scores", quantity: 3 },
    extras: {
      columns: ({ gameSettings, leadForm }) => ({
        // The next in the queue has watched, so each player gets a few of their own.
        gameSettings: {
          ...(gameSettings as object),
          questionsPerPlay: 4,
          shufflesQuestions: true,
          timeLimit: 90,
        },
        leadForm: { ...leadForm, position: "before", showsLeaderboard: true },
      }),
      rules:
        "Visitors leave their name and e-mail address, then answer four questions in 90 seconds, and see the leaderboard. Each person can enter once.",
      next: {
        label: "Write the questions",
        hint: "Write your questions, and then publish it with a kiosk and a big screen.",
        tab: "game-settings",
      },
    },
  },
  pack: {
    name: "On-pack codes",
    summary: "A scratch card for each code from a pack, and one free go for those who buy nothing.",
    art: "label",
    type: "fullscreen",
    templateId: "funfair",
    gameId: "scratch-card",
    prize: { drawType: "odds", quantity: 100, odds: "50" },
    extras: {
      suitAnyGame: true,
      columns: ({ entryRules, calendar }) => ({
        entryRules: {
          ...entryRules,
          // Many countries allow such a game only if it can be entered without a purchase.
          codes: { hasList: true, word: "", hasFreeEntry: true, foundOn: "pack" },
          ...(!calendar && { returning: { plays: 10, per: "campaign", reminderHour: null } }),
        },
      }),
      rules:
        "Visitors leave their name, e-mail address and a code. Each person can play ten times, and one of those needs no code.",
      next: {
        label: "Get the entry codes",
        hint: "Generate or import the entry codes, and then publish.",
        tab: "entries/codes#codes",
      },
    },
  },
  draw: {
    name: "Plain draw",
    summary: "A page and a form. The winner is drawn after the end, and anyone can check the draw.",
    art: "admission-tickets",
    type: "fullscreen",
    templateId: "boutique",
    gameId: "prize-draw",
    prize: { drawType: "draw", quantity: 1 },
  },
};

export const recipeIdOf = (draft: Draft): RecipeId | undefined =>
  idsOf(RECIPES).find((id) => id === draft.steps.recipe?.id);

export function recipeOf(draft: Draft): Recipe | undefined {
  const id = recipeIdOf(draft);
  return id && RECIPES[id];
}

export function extrasOf(draft: Draft, gameId: string): Recipe["extras"] {
  const recipe = recipeOf(draft);
  return recipe?.extras?.suitAnyGame || recipe?.gameId === gameId ? recipe.extras : undefined;
}

/** What a recipe writes into a draft. */
export type Filling = { name: string; description: string; prizes: PrizeForm[] };

export function fillingOf(id: RecipeId | undefined, language: Language): Filling {
  if (!id) return { name: "", description: "", prizes: [] };
  const wording = (of: RecipeId | "prize") => ({
    name: recipeText(`recipe.${of}.name`, language),
    description: recipeText(`recipe.${of}.description`, language),
  });
  const { prize, hasCodeForEveryone } = RECIPES[id];
  const example = prizeSchema.parse({ ...wording("prize"), image: "art:wrapped-gift", ...prize });
  return { ...wording(id), prizes: hasCodeForEveryone ? [example, codeForEveryone(language)] : [example] };
}

export const codeForEveryone = (language: Language): PrizeForm =>
  prizeSchema.parse({
    ...STARTING_TEXTS[language].codeForEveryone,
    image: "art:label",
    unlimited: true,
    amount: 10,
    drawType: "everyone",
  });

/** The draft's texts that are still its recipe's, in another language. */
export function reworded(draft: Draft, from: Language, to: Language): Pick<Draft, "steps" | "prizes"> {
  const textsIn = (language: Language): string[] => {
    const filling = fillingOf(recipeIdOf(draft), language);
    return [filling, ...filling.prizes].flatMap(({ name, description }) => [name, description]);
  };
  const [before, after] = [textsIn(from), textsIn(to)];
  const say = (text = ""): string => after[before.indexOf(text)] ?? text;
  const reword = <Named extends { name?: string; description?: string }>(named: Named) => ({
    ...named,
    name: say(named.name),
    description: say(named.description),
  });
  return {
    steps: { ...draft.steps, start: reword(draft.steps.start ?? {}) },
    prizes: draft.prizes.map(reword),
  };
}
