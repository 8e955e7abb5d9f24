import { defineWords } from "~/domain/basics/languages/define-words";
import type { Language } from "~/domain/basics/languages/languages";
import { WORDS } from "~/domain/basics/languages/words";
import { hasDrawDate, isByScore, isRanked } from "~/domain/basics/offered-prize";
import { breakable } from "~/domain/basics/text/hyphenate.server";
import { COUNTED_UP_TO, defineKind, KIND_NAMES, type ShownPrize } from "./contract";
import { Picture } from "./picture";

const SHOWN = 12;

const PRIZES_WORDS = defineWords("section.prizes", {
  heading: "What you can win",
  left: "{count, plural, one {# left} other {# left}}",
  plenty: "More than {count, number} left",
  /** Of a prize that is drawn, or goes to the best scores. */
  toBeWon: "{count, number} to be won",
  decided: "Winners are chosen on {date}",
  ranked: "The best scores win on {date}",
  dailyCap: "At most {count, number} a day",
  gone: "None left",
  later: "Not on offer just now",
  closed: "Can no longer be won",
});

export const prizes = defineKind({
  name: KIND_NAMES.prizes,
  summary: "From the campaign’s own prizes.",
  icon: "M3 8h18v4H3zM5 12v9h14v-9M12 8v13M12 8C10 1 4 4 8 8M12 8c2-7 8-4 4 0",
  heading: (language) => PRIZES_WORDS[language].heading,
  fields: {
    showsLeft: {
      type: "flag",
      label: "Show how many are left",
      hint: `The first ${SHOWN} prizes are shown either way, and those that can no longer be won say so.`,
    },
  },
  invites: true,
  needs: ({ showsLeft }) => (showsLeft ? "stock" : undefined),
  draw: ({ showsLeft }, { prizes, language }) =>
    prizes.length > 0 && (
      <>
        <ul>
          {prizes
            .toSorted((a, b) => Number(b.isWinnable) - Number(a.isWinnable))
            .slice(0, SHOWN)
            .map((prize) => (
              <Prize key={prize.id} prize={prize} showsLeft={showsLeft} language={language} />
            ))}
        </ul>
        {prizes.length > SHOWN && <p>{WORDS[language].morePrizes({ count: prizes.length - SHOWN })}</p>}
      </>
    ),
});

type Props = { prize: ShownPrize; showsLeft: boolean; language: Language };

function Prize(props: Props) {
  const { prize, language } = props;
  const [stock, note] = [stockOf(props), noteOf(props)];
  return (
    <li className={prize.isWinnable ? "card" : "card gone"}>
      <Picture of={prize.image} sizes="(min-width:600px) 300px,80px" upTo="medium.webp" />
      <div>
        <h3>{breakable([prize.name, prize.value].filter(Boolean).join(" · "), language)}</h3>
        {prize.description && <p className="quiet">{prize.description}</p>}
        {note && <p className="quiet">{note}</p>}
        {stock && <b className="stock">{stock}</b>}
      </div>
    </li>
  );
}

function stockOf({ prize, showsLeft, language }: Props): string | undefined {
  const words = PRIZES_WORDS[language];
  if (!prize.isWinnable && prize.isLater) return words.later;
  if (!prize.isWinnable) return prize.isAvailable || hasDrawDate(prize) ? words.closed : words.gone;
  if (!showsLeft || prize.left === undefined) return undefined;
  if (prize.left > COUNTED_UP_TO) return words.plenty({ count: COUNTED_UP_TO });
  return (isRanked(prize) ? words.toBeWon : words.left)({ count: prize.left });
}

/** A count alone would promise too much where few are given out in a day. */
function noteOf({ prize, showsLeft, language }: Props): string | undefined {
  const words = PRIZES_WORDS[language];
  if (!prize.isWinnable) return undefined;
  if (isRanked(prize)) return (isByScore(prize) ? words.ranked : words.decided)({ date: prize.drawDate });
  return showsLeft && prize.dailyCap !== null ? words.dailyCap({ count: prize.dailyCap }) : undefined;
}
