import type { Words } from "~/domain/basics/languages/words";

type Own = { name: string; description: string; isWonByScore: boolean };
type Text = { label: string; max: number; usual(words: Words, campaign: Own): string };

const title = (usual: Text["usual"]): Text => ({ label: "Headline", max: 100, usual });
const text = (usual: Text["usual"]): Text => ({ label: "Text", max: 300, usual });
const button = (usual: Text["usual"]): Text => ({ label: "Button", max: 40, usual });

/** The screens that visitors see, with the texts that a campaign may word for itself. */
export const SCREENS = {
  start: {
    name: "Start",
    texts: {
      startTitle: title((_, campaign) => campaign.name),
      startText: text((_, campaign) => campaign.description),
      startButton: button((words) => words.start),
    },
  },
  form: {
    name: "Form",
    texts: {
      formTitle: title((words) => words.form.title),
      formText: text((words) => words.form.intro),
      formButton: button((words) => words.form.submit),
    },
  },
  win: { name: "Win", texts: { winTitle: title((words) => words.result.win), winText: text(() => "") } },
  "no-win": {
    name: "No win",
    texts: {
      noWinTitle: title((words) => words.result.noWin),
      noWinText: text((words) => words.result.noWinText),
    },
  },
  draw: {
    name: "In the draw",
    texts: {
      drawTitle: title(({ result }, { isWonByScore }) => (isWonByScore ? result.ranked : result.inDraw)),
      drawText: text(() => ""),
    },
  },
  closed: {
    name: "Closed",
    texts: {
      closedTitle: title((words) => words.closed.ended),
      closedText: text((words) => words.closed.endedText),
    },
  },
};

/** Where best scores win, nobody waits for a draw. */
export const screenName = (id: string, isWonByScore = false): string =>
  id === "draw" && isWonByScore ? "Waiting for the result" : SCREENS[id as ScreenId].name;

export type ScreenId = keyof typeof SCREENS;
export type ScreenTextId = { [Id in ScreenId]: keyof (typeof SCREENS)[Id]["texts"] }[ScreenId];

/** An empty or missing text is the usual one. The closing button follows every ending. */
export type ScreenTexts = Partial<Record<ScreenTextId | "closingLabel" | "closingUrl", string>>;

export const SCREEN_TEXTS = Object.values(SCREENS).flatMap((screen) =>
  Object.entries(screen.texts).map(([id, each]) => ({
    ...each,
    id: id as ScreenTextId,
    screen: screen.name,
  })),
);
