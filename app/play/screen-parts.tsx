import { pictureUrl } from "~/domain/basics/files/pictures";
import type { OfferedPrize } from "~/domain/basics/offered-prize";
import { breakable } from "~/domain/basics/text/hyphenate.server";
import type { Content } from "~/domain/campaigns/content";
import { drawnOnce } from "~/games/drawn-once";
import { fitted } from "~/games/fitted";
import type { PageBasis } from "./page-basis";
import { idOf } from "./page-key";

const PRIZES_SHOWN = 6;

/** The campaign's own heading, unless it is given another. */
export function Intro({
  content,
  title = content.screens.startTitle || content.name,
  text = content.screens.startText || content.description,
}: {
  content: Content;
  title?: string;
  text?: string;
}) {
  const isLong = title.length > 36 || /\S{15}/.test(title);
  return (
    <div className="intro">
      <h1 className={isLong ? "long" : undefined} {...fitted(title, content.language)} />
      {text && <p>{breakable(text, content.language)}</p>}
    </div>
  );
}

type ListProps = { basis: PageBasis; prizes: OfferedPrize[] };

export const PrizeList = drawnOnce(
  ListOfPrizes,
  ({ basis, prizes }) =>
    `${basis.content.language} ${prizes.length} ${prizes.slice(0, PRIZES_SHOWN).map(idOf)}`,
);

function ListOfPrizes({ basis: { content, words }, prizes }: ListProps) {
  if (prizes.length === 0) return null;
  return (
    <ul className="prizes" aria-label={words.prizes}>
      {prizes.slice(0, PRIZES_SHOWN).map((prize) => (
        <li key={prize.id}>
          <img src={pictureUrl(prize.image, "small.webp")} alt="" width="28" height="28" />
          {breakable(prize.name, content.language)}
        </li>
      ))}
      {prizes.length > PRIZES_SHOWN && <li>{words.morePrizes({ count: prizes.length - PRIZES_SHOWN })}</li>}
    </ul>
  );
}
