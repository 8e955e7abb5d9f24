import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { idsOf } from "~/domain/basics/ids-of";
import type { Translations } from "~/domain/basics/languages/languages";
import { Refused } from "~/domain/basics/problems";
import { counted } from "~/domain/basics/text/counted";
import { dayOfDoor, FORMATS, formatOf, nameOfFormat } from "~/domain/campaigns/calendar/doors";
import { roundOf } from "~/domain/campaigns/calendar/rounds";
import { startingFormat } from "~/domain/campaigns/calendar/starting-calendar";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { gameLock } from "~/domain/campaigns/plan-locks.server";
import { returningOf } from "~/domain/campaigns/returning";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { refuseIf } from "~/domain/companies/billing/plan-guards.server";
import { formOfCodeRules, withCodeRules } from "~/domain/leads/entry-codes/code-rules.server";
import { dependsOnPlay } from "~/domain/plays/engine";
import { checkPrize, checkPrizeSet } from "~/domain/prizes/catalogue/check-prize";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { gameProblem } from "~/domain/prizes/catalogue/prize-fit.server";
import type { PrizeTerms } from "~/domain/prizes/catalogue/prize-schema";
import { termsIn } from "~/domain/prizes/catalogue/save-prize.server";
import { rulesOf } from "~/games/rules";
import { type Campaign, prizes } from "~db/schema";
import { startingGame, startingPosition } from "./starting-game";

export const gameChangeSchema = z.object({ gameId: z.enum(idsOf(FORMATS), "Choose a game from the list.") });

const POSITIONS = { start: "on the first screen", before: "before the game", after: "after the game" };

/** What the change would do, in sentences. It changes nothing. */
export const foreseeGameChange = (context: Context, actor: Actor, id: string, format: string): string[] =>
  plan(context, getCampaign(context, actor, id, "edit"), format).effects;

/** Gives a draft another game, as that starts in the wizard. Every prize stays, with its stock and its codes. */
export function changeGame(context: Context, actor: Actor, id: string, format: string): void {
  changeCampaign(context, actor, id, (campaign) => {
    const { columns, refitted } = plan(context, campaign, format);
    for (const { id, terms } of refitted) context.db.update(prizes).set(terms).where(eq(prizes.id, id)).run();
    const [before, after] = [nameOfFormat(formatOf(campaign)), nameOfFormat(format)];
    recordAction(context, actor, id, { kind: "game.replaced", before, after });
    return columns;
  });
}

function plan(context: Context, campaign: Campaign, format: string) {
  if (campaign.state !== "draft")
    throw new Refused("A published campaign keeps its game. Copy it, and change the copy's.", "gameId");
  if (format === formatOf(campaign)) throw new Refused("The campaign has this game already.", "gameId");
  refuseIf(gameLock(context, campaign, format), "gameId");
  const columns = columnsFor(campaign, format);
  const after = { ...campaign, ...columns };
  const refitted = currentPrizes(context, campaign.id).map((prize) => ({
    id: prize.id,
    ...refit(termsIn(prize), campaign, after),
  }));
  checkPrizeSet(refitted.map(({ terms }) => terms));
  const asksFirst = returningOf(after) || refitted.some(({ terms }) => dependsOnPlay(terms));
  if (asksFirst && columns.leadForm.position === "after") columns.leadForm.position = "before";
  const hasDoors = campaign.calendar !== null || after.calendar !== null;
  const problem = !hasDoors && gameProblem(context, after);
  const { position, showsLeaderboard } = columns.leadForm;
  const effects = [
    campaign.calendar
      ? `All ${counted(campaign.calendar.rounds.length, "door")} are deleted, with their texts, pictures and games.`
      : `The settings of ${nameOfFormat(campaign.gameId)} are deleted, with their texts and pictures.`,
    !isDeepStrictEqual(after.translations, campaign.translations) && "So are their translations.",
    after.calendar && `The calendar starts with ${after.calendar.rounds.length} empty doors.`,
    position !== campaign.leadForm.position && `The form comes ${POSITIONS[position]}.`,
    showsLeaderboard !== campaign.leadForm.showsLeaderboard && "The leaderboard goes: there is no score.",
    ...refitted.flatMap(({ terms, changes }) => changes.map((change) => `"${terms.name}" ${change}`)),
    problem && `Before you can publish: ${problem}`,
  ];
  return { columns, refitted, effects: effects.flatMap((effect) => effect || []) };
}

function columnsFor(campaign: Campaign, format: string) {
  const { language, leadForm, prizeRules, entryRules, translations } = campaign;
  const chosen = startingFormat(format, campaign, language);
  const { hasScore, revealsOutcome } = rulesOf(chosen.gameId);
  return {
    ...chosen,
    gameSettings: startingGame({ ...campaign, ...chosen }, language),
    leadForm: {
      ...leadForm,
      position: startingPosition({ ...campaign, ...chosen }),
      showsLeaderboard: hasScore && leadForm.showsLeaderboard,
    },
    prizeRules: { ...prizeRules, hasNoPrize: prizeRules.hasNoPrize && !revealsOutcome },
    // Without doors, a list of entry codes needs a limit of its own.
    entryRules: campaign.calendar ? withCodeRules(entryRules, formOfCodeRules(entryRules)) : entryRules,
    translations: Object.fromEntries(
      Object.entries(translations).map(([each, texts]) => [
        each,
        Object.fromEntries(Object.entries(texts).filter(([id]) => !/^(game|door)\./.test(id))),
      ]),
    ) as Translations,
  };
}

/** The least that makes a prize fit the new game. Its dates are left to the checks for publishing. */
function refit(prize: PrizeTerms, before: Campaign, after: Campaign) {
  const terms = { ...prize };
  const changes: string[] = [];
  const change = (columns: Partial<PrizeTerms>, words: string): void => {
    Object.assign(terms, columns);
    changes.push(words);
  };
  const door = roundOf(before, prize.roundId);
  if (door) {
    const { startsAt, endsAt } = dayOfDoor(door, before.timeZone);
    const day = { roundId: null, availableFrom: startsAt, availableUntil: endsAt };
    change(day, "can be won on the day that its door had.");
  }
  if (terms.drawType === "scores" && !rulesOf(after.gameId).hasScore)
    change({ drawType: "draw" }, "goes by a draw, and no longer to the best scores.");
  // A result or a score of one game says nothing in another.
  if (
    terms.requirement !== "none" &&
    (terms.requirement !== "finish" || misfit(terms, after, "requirement", "roundId"))
  )
    change(
      { requirement: "none", minScore: null, resultId: null },
      `no longer asks for a ${terms.requirement}.`,
    );
  if (misfit(terms, after, "leastPlays"))
    change({ leastPlays: null }, "no longer asks for a number of plays.");
  return { terms, changes };
}

function misfit(terms: PrizeTerms, campaign: Campaign, ...fields: string[]): boolean {
  try {
    checkPrize(terms, campaign);
    return false;
  } catch (error) {
    if (error instanceof Refused) return fields.includes(error.field ?? "");
    throw error;
  }
}
