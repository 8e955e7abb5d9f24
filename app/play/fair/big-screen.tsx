import { DateTime } from "luxon";
import { pictureUrl } from "~/domain/basics/files/pictures";
import type { OfferedPrize } from "~/domain/basics/offered-prize";
import { formatDuration } from "~/domain/basics/text/duration";
import type { Status } from "~/domain/campaigns/status";
import type { LatestWin } from "~/domain/plays/big-screen.server";
import type { Leader } from "~/domain/plays/leaderboard.server";
import type { Prospects } from "~/domain/plays/stage";
import { fitted } from "~/games/fitted";
import { type Page, renderPage } from "../document";
import { closedMessage } from "../game-pages";
import type { PageBasis } from "../page-basis";
import { PrizeList } from "../screen-parts";
import css from "./big-screen.css?styles";
import script from "./keep-fresh.ts?script";
import { FAIR_WORDS } from "./words";

const RELOAD_SECONDS = 10;
const PRIZES_SHOWN = 4;

type Shown = { status: Status; prospects: Prospects; qrUrl: string; now: number } & (
  | { leaders: Leader[] }
  | { wins: LatestWin[] }
);

export function bigScreenPage(basis: PageBasis, shown: Shown): Page {
  const { content, words } = basis;
  const own = FAIR_WORDS[content.language].screen;
  const title = content.screens.startTitle || content.name;
  const isOpen = shown.status === "active";
  const offered = new Set(shown.prospects.winnable.map(({ id }) => id));
  const prizes = content.prizes
    .filter(({ id, roundId }) => offered.has(id) && roundId === null)
    .slice(0, PRIZES_SHOWN);
  // Before a draw there is no win for weeks, so the prizes take the wins' place.
  const showsPrizes = isOpen && "wins" in shown && shown.wins.length === 0 && prizes.length > 0;
  const heading = "leaders" in shown ? words.leaderboard.title : showsPrizes ? words.prizes : own.wins;
  return renderPage(
    basis,
    { screen: "wall", title: heading, css, script, refresh: `${RELOAD_SECONDS}` },
    <>
      <div className="invite">
        <div className="intro">
          <h1
            className={title.length > 44 ? "longer" : title.length > 22 ? "long" : undefined}
            {...fitted(title, content.language)}
          />
          <p>
            {isOpen
              ? content.screens.startText || content.description
              : closedMessage(basis, shown.status).title}
          </p>
        </div>
        {isOpen && (
          <div className="scan">
            <img src={shown.qrUrl} alt={basis.publicUrl + basis.base} />
            <div>
              <h2>{own.scan}</h2>
              {!showsPrizes && <PrizeList basis={basis} prizes={prizes} />}
            </div>
          </div>
        )}
      </div>
      <section className="card">
        <h2>{heading}</h2>
        {"leaders" in shown ? (
          <Leaders basis={basis} {...shown} />
        ) : showsPrizes ? (
          <OnOffer prizes={prizes} />
        ) : (
          <Wins basis={basis} {...shown} />
        )}
      </section>
    </>,
  );
}

function Leaders({ basis: { words, content }, leaders }: { basis: PageBasis; leaders: Leader[] }) {
  if (leaders.length === 0)
    return <Nobody art="trophy" text={FAIR_WORDS[content.language].screen.noLeaders} />;
  const ranked = leaders.map((leader, i) => ({ ...leader, rank: i + 1 }));
  return (
    <ol className="ranks">
      {ranked.map(({ rank, name, score, durationMs }) => (
        <li key={rank} data-row={`${name} ${score} ${durationMs}`}>
          <i>{rank}</i>
          <b>{name || words.leaderboard.nameless}</b>
          <small>{durationMs !== null && formatDuration(durationMs)}</small>
          <strong>{score.toLocaleString(words.locale)}</strong>
        </li>
      ))}
    </ol>
  );
}

function Wins({
  basis: { words, content },
  wins,
  now,
}: {
  basis: PageBasis;
  wins: LatestWin[];
  now: number;
}) {
  if (wins.length === 0)
    return <Nobody art="wrapped-gift" text={FAIR_WORDS[content.language].screen.noWins} />;
  // From a minute on, so that the list does not change with every look.
  const ago = (at: number) =>
    DateTime.fromMillis(Math.min(at, now - 60_000)).toRelative({
      base: DateTime.fromMillis(now),
      locale: words.locale,
    });
  return (
    <ol className="wins">
      {wins.map(({ id, prize, image, name, at }) => (
        <li key={id} data-row={id}>
          <img src={pictureUrl(image, "medium.webp")} alt="" />
          <b>
            {prize}
            {name && <span>{name}</span>}
          </b>
          <small>{ago(at)}</small>
        </li>
      ))}
    </ol>
  );
}

function OnOffer({ prizes }: { prizes: OfferedPrize[] }) {
  return (
    <ul className="on-offer">
      {prizes.map(({ id, name, image }) => (
        <li key={id}>
          <img src={pictureUrl(image, "medium.webp")} alt="" />
          {name}
        </li>
      ))}
    </ul>
  );
}

function Nobody({ art, text }: { art: string; text: string }) {
  return (
    <p className="nobody">
      <img src={pictureUrl(`art:${art}`, "medium.webp")} alt="" />
      {text}
    </p>
  );
}
