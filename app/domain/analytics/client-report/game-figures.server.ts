import { type Openings, openingsByDoor } from "~/domain/analytics/door-statistics.server";
import { statisticsOfGames } from "~/domain/analytics/game-statistics.server";
import type { Context } from "~/domain/basics/context";
import type { Language } from "~/domain/basics/languages/languages";
import { WORDS } from "~/domain/basics/languages/words";
import type { Range } from "~/domain/basics/places/days";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { localize } from "~/domain/campaigns/translate";
import type { Statistic } from "~/games/contract";
import type { Campaign } from "~db/schema";
import { formatsOf } from "./formats";
import { REPORT_WORDS } from "./report-words";

/** `percent` is the length of a row's bar. */
export type BarList = { title: string; rows: { label: string; value: string; percent?: number }[] };

/** The game's own statistics, in a client's words and formats. A calendar has its doors first. */
export function gameFigures(
  context: Context,
  campaign: Campaign,
  range: Range,
  language: Language,
): BarList[] {
  const words = REPORT_WORDS[language].game;
  const format = formatsOf(language);
  const content = currentContent(context, campaign);
  const { gameSettings, calendar, prizes } = localize(content, language);
  const prizeNames = new Map(content.prizes.map(({ name }, i) => [name, prizes[i]?.name]));
  const titles: Partial<Record<Statistic["topic"], string>> = {
    ...words,
    "right-answers": words.rightAnswers,
  };
  const atDoor = (title: string, number?: number) =>
    number ? WORDS[language].labelled({ label: words.door({ number }), value: title }) : title;
  const openings = calendar ? openingsByDoor(context, campaign.id, range) : new Map<string, Openings>();
  const statistics = statisticsOfGames(
    context,
    { ...campaign, gameSettings, calendar },
    range,
    false,
    openings,
  );
  const games = statistics.map(({ topic, title, door, rows }) => ({
    title: atDoor(titles[topic] ?? title, door),
    rows: rows.map(({ label, value, percent, count = 0, seconds, isRight }, i) => {
      if (seconds !== undefined) return { label: `${i + 1}.`, value: format.seconds(seconds) };
      const outcome = topic === "outcomes" && (i === rows.length - 1 ? words.noWin : prizeNames.get(label));
      return {
        label: outcome || (isRight ? label.replace(/\(right\)$/, "✓") : label),
        value: percent === undefined ? value : `${format.count(count)} · ${format.percent(percent)}`,
        percent,
      };
    }),
  }));
  return calendar ? [doorsOpened(campaign, openings, language), ...games] : games;
}

function doorsOpened({ calendar }: Campaign, openings: Map<string, Openings>, language: Language): BarList {
  const words = REPORT_WORDS[language].game;
  const most = Math.max(...[...openings.values()].map(({ opened }) => opened));
  const rows = (calendar?.rounds ?? []).flatMap((round, i) => {
    const { opened } = openings.get(round.id) ?? {};
    if (!opened) return [];
    return {
      label: words.door({ number: i + 1 }),
      value: formatsOf(language).count(opened),
      percent: (100 * opened) / most,
    };
  });
  return { title: words.doors, rows };
}
