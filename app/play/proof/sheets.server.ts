// Each screen and mail of a campaign. They are only listed here, and drawn when one is asked for.

import type { Context } from "~/domain/basics/context";
import type { Language } from "~/domain/basics/languages/languages";
import { hasDrawDate, isByScore, isRanked } from "~/domain/basics/offered-prize";
import { found } from "~/domain/basics/problems";
import { stageScreen } from "~/domain/builder/editor/stage-screen.server";
import { dayOfDoor } from "~/domain/campaigns/calendar/doors";
import { inRound, type Round } from "~/domain/campaigns/calendar/rounds";
import type { Content } from "~/domain/campaigns/content";
import { returningOf } from "~/domain/campaigns/returning";
import { localize } from "~/domain/campaigns/translate";
import { opensWithForm } from "~/domain/plays/engine";
import type { PreviewStage } from "~/domain/plays/preview-stage.server";
import { describePlayer } from "~/domain/plays/returning/describe-player.server";
import { factsOf } from "~/domain/plays/so-far.server";
import { asksToQualify, rulesOf } from "~/games/rules";
import type { Campaign } from "~db/schema";
import type { Page } from "../document";
import { closedPage, landingPage, playPage, sharedResultPage } from "../game-pages";
import { basisOf, inPlay, type PageBasis } from "../page-basis";
import { ownPage } from "../returning/own-page";
import { sampleEntrant } from "./sample-people.server";
import { PROOF_WORDS } from "./words";

/** `pdf` is what its page offers to download. */
export type Sheet = {
  id: string;
  title: string;
  draw(): Page | Promise<Page>;
  pdf?: { title: string; make(): Promise<Buffer> };
};

export const sheetsIf = (isShown: unknown, sheets: [string, string, Sheet["draw"]][]): Sheet[] =>
  isShown ? sheets.map(([id, title, draw]) => ({ id, title, draw })) : [];

/** `campaign` has its pending change, and `stage` plays it below `playBase`. Titles are in `reader`'s language. */
export type Proof = {
  context: Context;
  campaign: Campaign;
  stage: PreviewStage;
  playBase: string;
  reader: Language;
  isKiosk?: boolean;
};

type Screen = Parameters<typeof stageScreen>[2] | "not-drawn";

/** As a visitor gets it, without a preview's controls. */
export function basisIn(
  { context, stage, playBase, isKiosk }: Proof,
  language: Language,
  now?: number,
): PageBasis {
  const asLive = { ...stage, isKiosk, isPreview: false, forbidsEmbedding: true };
  return basisOf(context, asLive, playBase, language, now ?? stage.content.startsAt);
}

export function screenSheets(proof: Proof, language: Language): Sheet[] {
  const { context, campaign, stage, reader } = proof;
  const { content } = stage;
  const words = PROOF_WORDS[reader].sheet;
  const basis = basisIn(proof, language);
  const facts = () => factsOf(context, stage, language);
  const entrant = sampleEntrant(campaign, language);
  const [firstDoor] = content.calendar?.rounds ?? [];

  const sheets: (Sheet | false | undefined)[] = [
    { id: "start", title: words.start, draw: () => landingPage(basis, stage.prospects(), facts()) },
    !opensWithForm(content) && {
      id: "form",
      title: words.form,
      draw: () => played(proof, language, content, "form", firstDoor),
    },
    ...(content.calendar?.rounds.flatMap((door, i) =>
      gameSheets(proof, language, door, `${words.door({ number: i + 1 })} · `),
    ) ?? gameSheets(proof, language)),
    returningOf(content) && {
      id: "own-page",
      title: words.ownPage,
      draw() {
        const player = describePlayer({ ...context, now: () => basis.now }, content, entrant.lead, language);
        const view = { player, path: basis.base, prospects: stage.prospects(), isRemembered: false };
        return ownPage(basis, { ...view, status: "active", now: basis.now });
      },
    },
    ...(["scheduled", "paused", "ended"] as const).map((status) => ({
      id: status,
      title: words[status],
      draw: () =>
        closedPage(status === "ended" ? basisIn(proof, language, content.endsAt) : basis, status, facts()),
    })),
  ];
  return sheets.filter((sheet) => typeof sheet === "object");
}

/** The game or one door's, with each question and each ending that it has. */
function gameSheets(proof: Proof, language: Language, door?: Round, prefix = ""): Sheet[] {
  const { content } = proof.stage;
  const words = PROOF_WORDS[proof.reader].sheet;
  const { gameId, gameSettings, prizes } = inRound(content, door?.id ?? null);
  const read = inRound(localize(content, language), door?.id ?? null);
  const rules = rulesOf(gameId);
  const sheet = (id: string, title: string, draw: Sheet["draw"]): Sheet => ({
    id: `${door?.id ?? ""}${id}`,
    title: prefix + title,
    draw,
  });
  const ending = (screen: Screen, prizeId?: string) => () =>
    played(proof, language, content, screen, door, prizeId);

  const withSettings = (settings: unknown): Content => {
    if (!door || !content.calendar) return { ...content, gameSettings: settings };
    const rounds = content.calendar.rounds.map((each) =>
      each === door ? { ...door, gameSettings: settings } : each,
    );
    return { ...content, calendar: { ...content.calendar, rounds } };
  };
  const openings = rules.openings?.(gameSettings) ?? [gameSettings];
  const hasBoard = !rules.isJustForm || asksToQualify({ gameId, gameSettings });
  const boards = (hasBoard ? openings : []).map((settings, i) =>
    sheet(`game-${i}`, rules.openings ? words.question({ number: i + 1 }) : words.game, () =>
      played(proof, language, withSettings(settings), "game", door),
    ),
  );
  const instant = read.prizes.filter((prize) => !isRanked(prize));
  const isDrawn = prizes.some(hasDrawDate);
  const byScore = prizes.filter(hasDrawDate).every(isByScore);
  const mayLose =
    !isDrawn && !prizes.some(({ drawType, quantity }) => drawType === "everyone" && quantity === null);
  const results = (rules.results?.(read.gameSettings) ?? []).flatMap(({ id, name }) => {
    const result = rules.sharedResult?.(read.gameSettings, id);
    const draw = () => sharedResultPage(basisIn(proof, language), id, found(result, "result"));
    return result ? sheet(`result-${id}`, words.result({ result: name }), draw) : [];
  });
  return [
    ...boards,
    ...instant.map(({ id, name }) => sheet(`win-${id}`, words.win({ prize: name }), ending("win", id))),
    ...(isDrawn
      ? [
          sheet("draw", byScore ? words.ranked : words.draw, ending("draw")),
          sheet("not-drawn", byScore ? words.afterRanking : words.afterDraw, ending("not-drawn")),
        ]
      : []),
    ...(mayLose ? [sheet("no-win", words.noWin, ending("no-win"))] : []),
    ...results,
  ];
}

export async function played(
  proof: Proof,
  language: Language,
  content: Content,
  screen: Screen,
  door?: Round,
  prizeId?: string,
): Promise<Page> {
  const { context, stage } = proof;
  const staged = screen === "not-drawn" ? "draw" : screen;
  const token = await stageScreen(context, { ...stage, content }, staged, language, door?.id, prizeId);
  const play = found(await stage.find(token), "play");
  const basis = basisIn(proof, language, door && dayOfDoor(door, content.timeZone).startsAt);
  const leaders = content.leadForm.showsLeaderboard && play.hasEntered ? stage.leaderboard(token) : undefined;
  const ahead = stage.prospects(play);
  const draws = ahead.draws.map((draw) => ({ ...draw, standing: "drawn" as const }));
  const prospects = screen === "not-drawn" ? { ...ahead, draws } : ahead;
  return playPage(inPlay(basis, token, play), play, prospects, context.now(), { leaders });
}
