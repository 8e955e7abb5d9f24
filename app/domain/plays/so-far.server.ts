import type { Context } from "~/domain/basics/context";
import type { Language } from "~/domain/basics/languages/languages";
import { longDate } from "~/domain/basics/languages/long-date";
import { WORDS } from "~/domain/basics/languages/words";
import type { Content } from "~/domain/campaigns/content";
import { getRevision } from "~/domain/campaigns/revisions.server";
import { localize } from "~/domain/campaigns/translate";
import type { ListedWinner } from "~/domain/leads/listed-winners.server";
import { valueBesideName } from "~/domain/prizes/catalogue/prize-terms";
import { stockLeft } from "~/domain/prizes/catalogue/stock-left.server";
import type { Facts } from "~/sections/contract";
import { needs } from "~/sections/kinds";
import type { SoFar, Stage } from "./stage";

/** Reads only what the content's sections show. */
export function readSoFar(context: Context, content: Content, winners: () => ListedWinner[]): SoFar {
  return {
    left: needs(content.sections, "stock") ? stockLeft(context, content.prizes) : undefined,
    winners: needs(content.sections, "winners") ? winners() : undefined,
  };
}

/** So that a preview shows the section before anyone has won. */
export const sampleWinners = (content: Content): ListedWinner[] =>
  ["Sample A.", "Sample B.", "Sample C."].flatMap((name, id) => {
    const prizes = content.prizes.filter(({ roundId }) => roundId === null);
    const prize = prizes[id % prizes.length];
    return prize ? { id, name, prizeId: prize.id, prizeName: prize.name, revisionId: 0 } : [];
  });

/** For a page with sections. */
export function factsOf(
  context: Context,
  stage: Stage,
  language: Language,
  { left = {}, winners = [] }: SoFar = stage.soFar(),
): Facts | undefined {
  const original = stage.content;
  if (original.sections.length === 0) return undefined;
  const prospects = stage.prospects();
  const winnable = new Set(prospects.winnable.map(({ id }) => id));
  const later = new Set(prospects.later?.map(({ id }) => id));
  const content = localize(original, language);
  return {
    language,
    // A door's own prizes stay behind it.
    prizes: content.prizes
      .filter(({ roundId }) => roundId === null)
      .map((prize) => ({
        ...prize,
        isWinnable: winnable.has(prize.id),
        isLater: later.has(prize.id),
        left: left[prize.id],
        value: valueBesideName(prize, WORDS[language].locale),
        drawDate: longDate(content, prize.drawAt ?? content.endsAt),
      })),
    winners: winners.flatMap(({ id, name, prizeId, prizeName, revisionId }) => {
      // A prize that has been renamed or removed is named as it was won.
      const isSame = original.prizes.some((prize) => prize.id === prizeId && prize.name === prizeName);
      const { prizes } = isSame ? content : localize(getRevision(context, revisionId), language);
      const prize = prizes.find((each) => each.id === prizeId);
      return prize ? { id, name, prize } : [];
    }),
  };
}
