import { isByScore } from "~/domain/basics/offered-prize";
import type { DrawStanding } from "~/domain/plays/stage";
import { dateIn, type PageBasis } from "../page-basis";

const MOST_NAMED = 3;

const fallTogether = (a: DrawStanding, b: DrawStanding): boolean =>
  a.date === b.date && isByScore(a.prize) === isByScore(b.prize);

/** When the draws that a play waits for take place, and how it learns of a win. Empty without any. */
export function comingDrawsText(basis: PageBasis, draws: DrawStanding[]): string {
  const { result } = basis.words;
  const [next] = draws;
  if (!next) return "";
  // Nobody can keep a kiosk's page, and its mail may go out later.
  const isMailed = basis.canMail || basis.isKiosk;
  if (draws.every((draw) => fallTogether(draw, next))) {
    const [mailed, unmailed] = isByScore(next.prize)
      ? [result.rankedText, result.rankedNoMail]
      : [result.inDrawText, result.inDrawNoMail];
    return (isMailed ? mailed : unmailed)({ date: dateIn(basis, next.date) });
  }

  const { several } = result;
  const sentences: string[] = [];
  let rest = draws;
  while (rest[0] && sentences.length < MOST_NAMED) {
    const first = rest[0];
    const later = rest.filter((draw) => !fallTogether(draw, first));
    sentences.push(
      several[isByScore(first.prize) ? "ranking" : "draw"]({
        prize: first.prize.name,
        others: rest.length - later.length - 1,
        date: dateIn(basis, first.date),
      }),
    );
    rest = later;
  }
  const last = rest.at(-1);
  if (last) sentences.push(several.further({ date: dateIn(basis, last.date) }));
  return [...sentences, isMailed ? several.mailed : several.unmailed].join(" ");
}
