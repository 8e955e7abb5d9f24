// Sample data. The businesses and people are made up.

import type { z } from "zod";
import type { TemplateId } from "~/domain/campaigns/choices";
import type { prizeSchema } from "~/domain/prizes/catalogue/prize-schema";
import { GAMES } from "~/games/rules";

type SamplePrize = z.input<typeof prizeSchema>;

export type SampleCampaign = {
  gameId: string;
  templateId: TemplateId;
  client: string;
  name: string;
  description: string;
  /** Without colours it is `demo-brand`, which has a kit, sections and the form on its first screen. */
  colors?: [string, string];
  /** It is `demo-entry-codes`. */
  asksForCodes?: boolean;
  /** A script has entered it many times, so that there are suspects to look at. */
  hasScriptedEntrant?: boolean;
  prizes: SamplePrize[];
};

const drawn = (name: string, description: string, art: string, quantity: number): SamplePrize => ({
  name,
  description,
  image: `art:${art}`,
  quantity,
  drawType: "draw",
});

/** Those with colours are served as `demo-{game id}`. Instant stock is a share of `entries`, so that it lasts. */
export function sampleCampaigns(entries: number): SampleCampaign[] {
  const instant = (name: string, description: string, art: string, oneIn: number): SamplePrize => ({
    ...drawn(name, description, art, Math.ceil((entries + 1000) / oneIn)),
    drawType: "odds",
    odds: "other",
    otherOdds: String(oneIn),
  });
  const branded: SampleCampaign = {
    gameId: "wheel-of-fortune",
    templateId: "plain",
    client: "Sample Roasters",
    name: "The new harvest is in",
    description: "Spin once, and the first cup may be on us.",
    prizes: [
      instant("Flat white", "Made with this season’s beans.", "hot-beverage", 5),
      instant("Croissant", "Warm from the bakery next door.", "croissant", 10),
      instant("Tasting box", "Three roasts, to brew at home.", "wrapped-gift", 50),
    ],
  };
  const written: SampleCampaign[] = [
    {
      gameId: "trivia",
      templateId: "confetti",
      client: "Sample Museum",
      name: "How curious are you?",
      description: "Answer well, and take your family to the museum for a year.",
      colors: ["#0d9488", "#4c1d95"],
      prizes: [
        { ...drawn("Family pass", "For a whole year.", "admission-tickets", 3), drawType: "scores" },
        { ...instant("Star atlas", "From our shop.", "books", 10), requirement: "score", minScore: 400 },
      ],
    },
    {
      gameId: "prize-draw",
      templateId: "boutique",
      client: "Sample Books",
      name: "Win a year of reading",
      description: "Leave your name, and the next twelve books may be on us.",
      colors: ["#9a3412", "#1c2b3a"],
      prizes: [
        {
          ...drawn("Twelve books", "One a month, chosen with you and sent to your door.", "books", 1),
          handover: "post",
        },
      ],
    },
    {
      gameId: "calendar",
      templateId: "winter",
      client: "Sample Confectioner",
      name: "24 days of treats",
      description: "A door for each day, and each one is a ticket for the grand draw.",
      colors: ["#d92d3a", "#17694f"],
      prizes: [
        drawn("Weekend in the mountains", "Two nights for two, with breakfast.", "snow-capped-mountain", 1),
        { ...drawn("Hamper", "For those who open at least five doors.", "wrapped-gift", 10), leastPlays: 5 },
      ],
    },
    {
      gameId: "scratch-card",
      templateId: "winter",
      client: "Sample Ski Hire",
      name: "Scratch the ice",
      description: "Three of a kind, and your day on the slopes gets cheaper.",
      colors: ["#e11d48", "#12365c"],
      hasScriptedEntrant: true,
      prizes: [
        {
          ...instant("Day pass", "Good for any weekday this season.", "admission-tickets", 10),
          barcode: "code128",
          valueType: "CHF",
          amount: 68,
        },
      ],
    },
    {
      gameId: "personality-quiz",
      templateId: "editorial",
      client: "Sample Travel",
      name: "Which traveller are you?",
      description: "A few questions, one honest answer, and a weekend away to win.",
      colors: ["#0f766e", "#f59e0b"],
      prizes: [drawn("Weekend for two", "Two nights, with breakfast.", "beach-with-umbrella", 1)],
    },
    {
      gameId: "guess-the-picture",
      templateId: "arcade",
      client: "Sample Audio",
      name: "What is it?",
      description: "The sooner you see it, the more you score.",
      colors: ["#d946ef", "#22d3ee"],
      prizes: [drawn("Headphones", "Wireless, in the colour of your choice.", "headphone", 3)],
    },
    {
      gameId: "sliding-puzzle",
      templateId: "summer",
      client: "Sample Cycles",
      name: "Piece the summer together",
      description: "Slide the tiles home for a chance at a new bicycle.",
      colors: ["#0284c7", "#f97316"],
      prizes: [drawn("City bicycle", "Fitted to you in our workshop.", "bicycle", 1)],
    },
    {
      gameId: "memory",
      templateId: "spring",
      client: "Sample Florist",
      name: "Spring pairs",
      description: "Find every pair. Five players get flowers at their door.",
      colors: ["#db2777", "#15803d"],
      prizes: [drawn("Spring bouquet", "Tied by hand and delivered.", "bouquet", 5)],
    },
    {
      gameId: "wheel-of-fortune",
      templateId: "spotlight",
      client: "Sample Café",
      name: "Spin for a treat",
      description: "One spin, three treats to win. Your next coffee could be on us.",
      colors: ["#ee6f13", "#5b1f4a"],
      prizes: [
        instant("Free coffee", "Any size, any roast. Show your code at the counter.", "hot-beverage", 5),
        instant("Slice of cake", "Your pick from the day's counter.", "shortcake", 10),
        instant("Brunch for two", "On any Saturday or Sunday, drinks included.", "croissant", 100),
      ],
    },
  ];
  const onPack: SampleCampaign = {
    gameId: "scratch-card",
    templateId: "summer",
    client: "Sample Lemonade",
    name: "Look under the cap",
    description:
      "Every bottle has a code, and every code is a card to scratch. No bottle at hand? Type SAMPLE.",
    colors: ["#0d9488", "#facc15"],
    asksForCodes: true,
    prizes: [
      instant("Another bottle", "Ice cold, at any of our stockists.", "lemon", 4),
      instant("Beach set", "A towel and a parasol.", "beach-with-umbrella", 25),
      drawn("Sailing weekend", "For two, with a skipper. Each code is a ticket.", "sailboat", 1),
    ],
  };
  // A game for which none is written gets a plain one.
  const plain = Object.entries(GAMES)
    .filter(([id]) => !written.some(({ gameId }) => gameId === id))
    .map(([gameId, { name, summary, revealsOutcome }]): SampleCampaign => {
      const gift = ["Gift box", "Packed for you in our shop.", "wrapped-gift", 10] as const;
      return {
        gameId,
        templateId: "confetti",
        client: `Sample ${name}`,
        name,
        description: summary,
        colors: ["#ee6f13", "#1f2a56"],
        prizes: [revealsOutcome ? instant(...gift) : drawn(...gift)],
      };
    });
  return [branded, onPack, ...plain, ...written];
}
