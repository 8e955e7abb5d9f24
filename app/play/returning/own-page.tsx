// What a returning player sees by their personal link: the next play, their wins, and their plays with their tickets.

import { pictureUrl } from "~/domain/basics/files/pictures";
import { showsCode } from "~/domain/basics/handover";
import { dayAndMonth } from "~/domain/basics/languages/long-date";
import { isByScore } from "~/domain/basics/offered-prize";
import { startOfDay } from "~/domain/basics/places/days";
import { doorNumber } from "~/domain/campaigns/calendar/doors";
import { inRound, stateOfRound } from "~/domain/campaigns/calendar/rounds";
import { CALENDAR_WORDS } from "~/domain/campaigns/calendar/words";
import { reminderHourOf } from "~/domain/campaigns/returning";
import type { Status } from "~/domain/campaigns/status";
import { RETURNING_WORDS } from "~/domain/leads/returning-words";
import { drawsThatAre } from "~/domain/plays/prospects.server";
import type { Player } from "~/domain/plays/returning/describe-player.server";
import type { Prospects } from "~/domain/plays/stage";
import { noticeOf } from "~/play/awards/shown-award";
import { boardProps } from "~/play/board-props";
import { calendarPage } from "~/play/calendar/calendar-page";
import { CodeField } from "~/play/code-field";
import { type Page, renderPage } from "~/play/document";
import { DrawsLink, drawPath } from "~/play/draws/ticket";
import { goesByScore } from "~/play/fair-play";
import { closedMessage } from "~/play/game-pages";
import { type PageBasis, playUrl } from "~/play/page-basis";
import { Screen } from "~/play/screen";
import { leastPlaysText } from "./coming-back";
import css from "./own-page.css?styles";
import { OWN_PAGE_WORDS } from "./words";

export type OwnView = {
  player: Player;
  /** The page's own path. */
  path: string;
  status: Status;
  /** Those of a play that would start now. */
  prospects: Prospects;
  isRemembered: boolean;
  /** The entry code that the link gave, or that was sent and refused. */
  code?: { typed?: string; error?: string };
  now: number;
};

type Props = OwnView & { basis: PageBasis };

export function ownPage(basis: PageBasis, view: OwnView): Page {
  const title = RETURNING_WORDS[basis.content.language].ownPage;
  if (basis.content.calendar) {
    const { status, player, prospects } = view;
    const ids = new Set(prospects.winnable.map(({ id }) => id));
    // An earlier day's unfinished game stays behind its door, and makes way for today's.
    const hasNewDoor = basis.content.calendar.rounds.some(
      (round) =>
        stateOfRound(basis.content, round, view.now) === "today" &&
        !player.plays.some(({ roundId }) => roundId === round.id),
    );
    const isInterrupted = status !== "active" || (player.plays[0]?.finishedAt === null && !hasNewDoor);
    return calendarPage(basis, {
      status,
      prizes: basis.content.prizes.filter(({ id }) => status === "active" && ids.has(id)),
      own: { ...player, mayPlay: player.lead.confirmation !== "expired" },
      notice: isInterrupted && <NextPlay basis={basis} {...view} />,
      field: basis.content.entryRules.codes && (
        <CodeField basis={basis} {...view.code} form="doors" offersFreeEntry={!player.needsOwnCode} />
      ),
      below: <Standing basis={basis} {...view} />,
      options: { title, css },
    });
  }
  return renderPage(
    basis,
    { screen: "start", title, css },
    <Screen basis={basis} board={boardProps(basis, view.prospects)}>
      <NextPlay basis={basis} {...view} />
      <Standing basis={basis} {...view} />
    </Screen>,
  );
}

/** All of the page but the way to play. */
export function Standing(props: Props) {
  const { basis, player } = props;
  const words = OWN_PAGE_WORDS[basis.content.language];
  const { confirmation } = player.lead;
  const latest = player.plays.find(({ number }) => number === player.count);
  const notes = [
    confirmation === "pending" && words.unconfirmed,
    confirmation === "expired" && words.expired,
    latest && leastPlaysText(basis, latest.prospects, latest),
  ].filter(Boolean);
  return (
    <div className="own">
      {notes.length > 0 && <p className="card">{notes.join(" ")}</p>}
      <Wins {...props} />
      <Plays {...props} />
      <Choices {...props} />
    </div>
  );
}

function NextPlay({ basis, player, status, prospects, code }: Props) {
  const { content } = basis;
  const words = OWN_PAGE_WORDS[content.language];
  const [latest] = player.plays;
  if (latest?.finishedAt === null && latest.number === player.count) {
    return (
      <a className="button" href={playUrl({ ...basis, token: latest.token })}>
        {words.goOn}
      </a>
    );
  }
  if (status !== "active") {
    const { title, text } = closedMessage(basis, status);
    return (
      <p className="turn">
        <b>{title}</b> {text}
      </p>
    );
  }
  if (player.lead.confirmation === "expired") return null;
  if (player.playsLeft === 0) {
    const date = player.nextDay && dayAndMonth(content, startOfDay(player.nextDay, content.timeZone));
    return (
      <p className="turn">
        <b data-news>{date ? words.next({ date }) : words.noMore}</b>
      </p>
    );
  }
  const { obstacle } = prospects;
  return (
    // Without an action it posts to the page's own address, query and all.
    <form method="post" className={content.entryRules.codes ? "card" : "turn"} noValidate>
      <input type="hidden" name="after" value={player.count} />
      <CodeField basis={basis} {...code} offersFreeEntry={!player.needsOwnCode} />
      {obstacle && <p>{obstacle === "later" ? basis.words.noPrizeYet : basis.words.noPrizeLeft}</p>}
      <button type="submit" className="button">
        {words.again}
      </button>
      <p>{words.left({ count: player.playsLeft })}</p>
    </form>
  );
}

function Wins({ basis, player, now }: Props) {
  if (player.wins.length === 0) return null;
  return (
    <section className="card">
      <h2>{OWN_PAGE_WORDS[basis.content.language].wins}</h2>
      <ul className="wins">
        {player.wins.map((won) => (
          <li key={won.row.id}>
            <img src={pictureUrl(won.prize.image, "small.webp")} alt="" width="40" height="40" />
            <a href={basis.winnerPageOf(won.row)} target="_blank" rel="noreferrer">
              {won.prize.name}
            </a>
            <span className="quiet">
              {noticeOf(basis, won, now)?.title ?? (showsCode(won.row.handover) && <code>{won.code}</code>)}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Plays({ basis, player, path }: Props) {
  const words = OWN_PAGE_WORDS[basis.content.language];
  const { door } = CALENDAR_WORDS[basis.content.language];
  const oldest = player.plays.at(-1)?.number ?? 1;
  return (
    <section className="card">
      <h2>{words.plays}</h2>
      <ul className="plays">
        {player.plays.map(
          ({
            token,
            number,
            roundId,
            enteredAt,
            finishedAt,
            score,
            isImplausible,
            wins,
            ticket,
            prospects,
          }) => {
            const draws = drawsThatAre(prospects, "open", "won", "drawn");
            const [first, second] = draws;
            const outcome = [
              dayAndMonth(basis.content, enteredAt),
              finishedAt === null && words.unfinished,
              score !== null && words.score({ score }),
              isImplausible && goesByScore(inRound(basis.content, roundId)) && words.tooFast,
              ...wins.map(({ prize }) => prize.name),
            ];
            return (
              <li key={number}>
                <a href={playUrl({ ...basis, token })}>
                  {roundId
                    ? door({ number: doorNumber(basis.content.calendar, roundId) })
                    : words.play({ number })}
                </a>
                <span className="quiet">{outcome.filter(Boolean).join(" · ")}</span>
                {ticket && (
                  <p className="quiet">
                    <a href={drawPath(basis, second ? undefined : first?.prize.id, ticket)}>
                      {draws.every(({ prize }) => isByScore(prize)) ? words.entryId : words.ticket}
                    </a>{" "}
                    <samp>{ticket}</samp>
                  </p>
                )}
              </li>
            );
          },
        )}
      </ul>
      {oldest > 1 && <a href={`${path}?before=${oldest}`}>{words.earlier}</a>}
      <DrawsLink basis={basis} />
    </section>
  );
}

function Choices({ basis, player, path, isRemembered }: Props) {
  const { content, canMail } = basis;
  const words = { ...OWN_PAGE_WORDS[content.language], ...RETURNING_WORDS[content.language] };
  const hasDays = player.nextDay !== undefined;
  const offersReminders = hasDays && canMail && reminderHourOf(content) !== undefined;
  const hasAsked = player.reminders === "standing" || player.reminders === "pending";
  const choice = (value: string, label: string) => (
    <form method="post" action={`${path}/choice?lang=${content.language}`}>
      <button type="submit" name="choice" value={value}>
        {label}
      </button>
    </form>
  );
  return (
    <section className="card" id="choices">
      {offersReminders && hasAsked && (
        <p className="quiet">
          {player.reminders === "standing" ? words.remindersOn : words.remindersPending}
        </p>
      )}
      {offersReminders && (hasAsked ? choice("stop", words.reminder.stop) : choice("remind", words.remindMe))}
      {isRemembered ? choice("forget", words.forget) : choice("remember", words.remember)}
      {hasDays && <a href={`${path}/days.ics?lang=${content.language}`}>{words.days}</a>}
      <details>
        <summary>{words.shared}</summary>
        <p className="quiet">{words.renewText}</p>
        {choice("renew", words.renew)}
      </details>
    </section>
  );
}
