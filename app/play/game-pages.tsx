import { isPlain } from "~/domain/campaigns/choices";
import type { Content } from "~/domain/campaigns/content";
import type { Status } from "~/domain/campaigns/status";
import { formComesFirst, phaseOf } from "~/domain/plays/engine";
import type { Leader } from "~/domain/plays/leaderboard.server";
import type { PlayInProgress, Prospects } from "~/domain/plays/stage";
import { isUsable } from "~/domain/prizes/awards/award-state";
import { boardOf } from "~/games/boards";
import type { SharedResult } from "~/games/contract";
import type { Facts } from "~/sections/contract";
import { kindOf } from "~/sections/kinds";
import { stateOf } from "./awards/shown-award";
import { boardProps } from "./board-props";
import { DoorLinks, doorCss, Leaves, pastDoorDraws } from "./calendar/behind-door";
import { calendarPage } from "./calendar/calendar-page";
import { type Page, renderPage } from "./document";
import { DrawsLink } from "./draws/ticket";
import { ExtraTryNote, TooFastNote } from "./fair-play";
import { type Attempt, LeadForm } from "./lead-form";
import { pageOfOneCard } from "./one-card";
import { asksAtOnce, dateIn, gameUrl, type PageBasis, pathOf } from "./page-basis";
import { ClosingButton, Confetti, Message, ResultCard } from "./result";
import { Screen } from "./screen";
import { PrizeList } from "./screen-parts";
import { drawSections } from "./sections/sections";

export function landingPage(
  offered: PageBasis,
  prospects: Prospects,
  facts?: Facts,
  attempt?: Attempt,
): Page {
  const basis = { ...offered, content: withWinnable(offered.content, prospects) };
  const { prizes } = basis.content;
  const isAllWon = !offered.content.prizes.some((prize) => prize.isAvailable);
  const asks = asksAtOnce(basis);
  const { under, beside } = drawSections(basis.content.sections, facts);
  if (basis.content.calendar) {
    return calendarPage(offered, {
      status: "active",
      prizes: prizes.filter((prize) => prize.isAvailable),
      below: (
        <>
          <DrawsLink basis={basis} />
          {beside}
        </>
      ),
      options: { shareable: { path: pathOf(basis) }, under },
    });
  }
  return renderPage(
    basis,
    { screen: "start", asks, shareable: { path: pathOf(basis) }, under },
    <Screen
      basis={basis}
      beside={beside}
      board={boardProps(basis, prospects)}
      after={
        prospects.obstacle ? (
          !asks && (
            <p className="prizes">
              {
                basis.words[
                  prospects.obstacle === "later" ? "noPrizeYet" : isAllWon ? "allPrizesGone" : "noPrizeLeft"
                ]
              }
            </p>
          )
        ) : (
          <PrizeList basis={basis} prizes={prizes.filter((prize) => prize.isAvailable)} />
        )
      }
    >
      {asks ? (
        <LeadForm basis={basis} prospects={prospects} attempt={attempt} />
      ) : (
        // Without an action it posts to the page's own address, query and all.
        <form method="post">
          <button type="submit" className="button">
            {basis.content.screens.startButton || basis.words.start}
          </button>
        </form>
      )}
      <DrawsLink basis={basis} />
    </Screen>,
  );
}

/** The same content, unless a prize that is in stock cannot be won now. */
function withWinnable(content: Content, { winnable }: Prospects): Content {
  const ids = new Set(winnable.map(({ id }) => id));
  if (content.prizes.every(({ id, isAvailable }) => isAvailable === ids.has(id))) return content;
  return {
    ...content,
    prizes: content.prizes.map((prize) => ({ ...prize, isAvailable: ids.has(prize.id) })),
  };
}

export function closedMessage(basis: PageBasis, status: Status): { title: string; text: string } {
  const { closed } = basis.words;
  const { closedTitle, closedText } = basis.content.screens;
  return status === "scheduled"
    ? {
        title: closed.scheduled,
        text: closed.scheduledText({ date: dateIn(basis, basis.content.startsAt) }),
      }
    : status === "ended"
      ? { title: closedTitle || closed.ended, text: closedText || closed.endedText }
      : { title: closed.paused, text: closed.pausedText };
}

export function closedPage(basis: PageBasis, status: Status, facts?: Facts): Page {
  const sections = basis.content.sections.filter((each) => status !== "ended" || !kindOf(each).invites);
  const { under, beside } = drawSections(sections, facts);
  const options = { shareable: { path: pathOf(basis) }, under };
  const notice = (
    <Message language={basis.content.language} {...closedMessage(basis, status)}>
      <ClosingButton basis={basis} />
      <DrawsLink basis={basis} />
    </Message>
  );
  if (basis.content.calendar) return calendarPage(basis, { status, notice, below: beside, options });
  return renderPage(
    basis,
    { screen: "closed", ...options },
    <Screen basis={basis} beside={beside} board={boardProps(basis)}>
      {notice}
    </Screen>,
  );
}

type Extras = { attempt?: Attempt; leaders?: Leader[] };

export function playPage(
  basis: PageBasis,
  play: PlayInProgress,
  prospects: Prospects,
  now: number,
  { attempt, leaders }: Extras = {},
): Page {
  const screen = phaseOf(play);
  const { door } = basis;
  const { Controls, Summary, revealSeconds } = boardOf(basis.content.gameId);
  const board = boardProps(basis, prospects, play, now);
  const isRevealing = board.isRevealing && !attempt;
  const summary = play.progress.finishedAt !== null && Summary && (
    <>
      <Summary {...board} />
      {play.progress.isImplausible && <TooFastNote basis={basis} />}
    </>
  );
  const isWin = screen === "result" && play.award && isUsable(stateOf(play.award, now));
  // Where the form follows the game, a win comes with no reveal to wait for.
  const celebrates = isWin && !isPlain(basis.content) && (isRevealing || !formComesFirst(basis.content));
  return renderPage(
    basis,
    {
      screen,
      isNewLead: play.hasEntered && (play.lead?.number ?? 1) === 1,
      hasWon: screen === "result" && Boolean(play.award),
      revealSeconds: isRevealing ? revealSeconds : undefined,
      css: doorCss(basis),
    },
    <Screen
      basis={basis}
      board={board}
      doorNote={pastDoorDraws(basis, prospects)}
      after={
        <>
          {screen === "board" && <PrizeList basis={basis} prizes={prospects.winnable} />}
          {celebrates && <Confetti />}
          {door && !attempt && <Leaves play={play} now={now} />}
        </>
      }
    >
      {screen !== "result" && play.check && <ExtraTryNote basis={basis} play={play} />}
      {screen === "form" && (
        <LeadForm basis={basis} prospects={prospects} attempt={attempt} summary={summary} />
      )}
      {screen === "board" && Controls && <Controls {...board} />}
      {screen === "result" && (
        <ResultCard
          basis={basis}
          play={play}
          prospects={prospects}
          now={now}
          summary={summary}
          leaders={leaders}
        />
      )}
      {door && screen !== "board" && <DoorLinks basis={basis} door={door} play={play} />}
    </Screen>,
  );
}

/** A quiz's result for anyone to see, with an invitation to play. */
export function sharedResultPage(
  basis: PageBasis,
  id: string,
  { title, text, picture, button }: SharedResult,
): Page {
  return pageOfOneCard(
    basis,
    { title, shareable: { path: pathOf(basis, `result/${id}`), title, text, picture } },
    <Message language={basis.content.language} picture={picture} title={title} text={text}>
      {button && (
        <a className="button" href={button.url} target="_blank" rel="noreferrer">
          {button.label}
        </a>
      )}
      <a className={button ? undefined : "button"} href={pathOf(basis)}>
        {basis.words.playToo}
      </a>
    </Message>,
  );
}

export function troublePage(basis: PageBasis, kind: "lostPlay" | "illegalMove"): Page {
  const { trouble, backToGame } = basis.words;
  return pageOfOneCard(
    basis,
    { title: trouble[kind] },
    <Message language={basis.content.language} title={trouble[kind]} text={trouble[`${kind}Text`]}>
      <a className="button" href={gameUrl(basis)}>
        {backToGame}
      </a>
    </Message>,
  );
}
