// Sample data. The businesses and people are made up.
import type { TemplateId } from "~/domain/campaigns/choices";

/** Where a campaign stands, beyond what its dates say. */
export type Story =
  | "draft"
  | "paused"
  | "archived"
  | "low-stock"
  | "sold-out"
  | "parcels"
  | "winners-held"
  | "no-prize"
  | "proof-sent"
  | "changes-asked"
  | "approved"
  | "change-pending"
  | "change-timed";

/** Its first and its last day count from today. */
export type AgencyCampaign = [name: string, gameId: string, first: number, last: number, story?: Story];

export type AgencyClient = {
  name: string;
  /** Who answers the proof book. */
  contact: string;
  templateId: TemplateId;
  colors: [string, string];
  prize: [name: string, art: string];
  campaigns: AgencyCampaign[];
};

const [WHEEL, SCRATCH, DRAW] = ["wheel-of-fortune", "scratch-card", "prize-draw"];
const [QUIZ, PICTURE, PUZZLE] = ["personality-quiz", "guess-the-picture", "sliding-puzzle"];

export const AGENCY_CLIENTS: AgencyClient[] = [
  {
    name: "Sample Bakery",
    contact: "Nora Sample",
    templateId: "spotlight",
    colors: ["#b45309", "#5b1f4a"],
    prize: ["Croissant", "croissant"],
    campaigns: [
      ["Opening week", WHEEL, -120, -100, "archived"],
      ["Crumb by crumb", PUZZLE, -52, -24],
      ["Breakfast spin", WHEEL, -14, 21, "low-stock"],
      ["Which bread are you?", QUIZ, -6, 38],
      ["Sunday scratch", SCRATCH, 33, 61],
    ],
  },
  {
    name: "Sample Bikes",
    contact: "Jonas Sample",
    templateId: "summer",
    colors: ["#0284c7", "#f97316"],
    prize: ["City bicycle", "bicycle"],
    campaigns: [
      ["Ride to work", DRAW, -140, -110, "archived"],
      ["Win your commute", DRAW, -30, -2, "winners-held"],
      ["Parts and pairs", "memory", -10, 25],
      ["Rules of the road", "trivia", 4, 32, "proof-sent"],
      ["New season, new bike", PUZZLE, 45, 80, "draft"],
    ],
  },
  {
    name: "Sample Bookshop",
    contact: "Clara Sample",
    templateId: "editorial",
    colors: ["#9a3412", "#1c2b3a"],
    prize: ["Book parcel", "books"],
    campaigns: [
      ["First lines", "trivia", -95, -65, "archived"],
      ["Blind date with a book", SCRATCH, -9, 19, "parcels"],
      ["Find your next read", QUIZ, -20, 2],
      ["Judge it by its cover", PICTURE, 12, 40],
      ["Book club draw", DRAW, 28, 56, "proof-sent"],
    ],
  },
  {
    name: "Sample Cinema",
    contact: "Luca Sample",
    templateId: "arcade",
    colors: ["#a21caf", "#22d3ee"],
    prize: ["Two tickets", "admission-tickets"],
    campaigns: [
      ["Open-air nights", SCRATCH, -110, -80, "archived"],
      ["Name that still", PICTURE, -45, -15],
      ["Premiere wheel", WHEEL, -18, 12, "sold-out"],
      ["Film buff quiz", "trivia", -4, 26, "change-timed"],
      ["Festival passes", DRAW, 20, 48],
    ],
  },
  {
    name: "Sample Garden",
    contact: "Ida Sample",
    templateId: "spring",
    colors: ["#15803d", "#db2777"],
    prize: ["Bouquet", "bouquet"],
    campaigns: [
      ["Seed swap", "memory", -70, -40],
      ["Scratch and sow", SCRATCH, -25, 30],
      ["Which plant suits you?", QUIZ, -12, 16, "paused"],
      ["Flower pairs", "memory", 6, 34, "changes-asked"],
      ["Balcony makeover", DRAW, 50, 78, "draft"],
    ],
  },
  {
    name: "Sample Hotels",
    contact: "Marc Sample",
    templateId: "boutique",
    colors: ["#0f766e", "#f59e0b"],
    prize: ["Weekend for two", "beach-with-umbrella"],
    campaigns: [
      ["Room with a view", PICTURE, -85, -55, "archived"],
      ["Guest of the month", DRAW, -38, -8],
      ["Your kind of holiday", QUIZ, -16, 44, "change-pending"],
      ["Lakeside puzzle", PUZZLE, -3, 27],
      ["Early bird draw", DRAW, 2, 30, "approved"],
    ],
  },
  {
    name: "Sample Juice",
    contact: "Lea Sample",
    templateId: "confetti",
    colors: ["#4d7c0f", "#facc15"],
    prize: ["Crate of lemonade", "lemon"],
    campaigns: [
      ["Squeeze the day", WHEEL, -60, -32],
      ["Fruit pairs", "memory", -22, 9],
      ["Fresh every morning", SCRATCH, -8, 52],
      ["New flavour launch", WHEEL, 3, 31, "no-prize"],
      ["Guess the fruit", PICTURE, 36, 64, "draft"],
    ],
  },
  {
    name: "Sample Sound",
    contact: "Tom Sample",
    templateId: "plain",
    colors: ["#4338ca", "#e11d48"],
    prize: ["Headphones", "headphone"],
    campaigns: [
      ["Back to school", DRAW, -130, -105, "archived"],
      ["Spin the record", WHEEL, -42, -12],
      ["Know your classics", "trivia", -15, 15],
      ["Trade fair wheel", WHEEL, 16, 19],
      ["What listener are you?", QUIZ, 24, 66],
    ],
  },
];
