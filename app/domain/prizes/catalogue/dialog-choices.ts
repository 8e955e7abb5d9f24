import { dayInWords } from "~/domain/basics/places/days";
import { dayNumber } from "~/domain/campaigns/calendar/doors";
import type { GameAndPeriod } from "./check-prize";
import { prizeChoices } from "./prize-schema";

export type DialogChoices = ReturnType<typeof dialogChoices>;

/** What the prize dialog offers. The door can still be changed there, so it has what any door's game allows. */
export function dialogChoices(campaign: GameAndPeriod, roundId?: string | null) {
  const rounds = campaign.calendar?.rounds ?? [];
  const own = prizeChoices(campaign, roundId);
  const all = [own, ...rounds.map(({ id }) => prizeChoices(campaign, id))];
  return {
    ...own,
    hasScore: all.some(({ hasScore }) => hasScore),
    hasFinish: all.some(({ hasFinish }) => hasFinish),
    doors: rounds.map((round, i) => ({
      value: round.id,
      label: `Door ${i + 1}, ${dayInWords(dayNumber(round), "ccc d MMM")}`,
    })),
    /** What a person can have several of, if they can. */
    playNoun: campaign.calendar ? "door" : campaign.entryRules.returning ? "play" : null,
  };
}
