import type { CSSProperties, ReactNode } from "react";
import { pictureUrl } from "~/domain/basics/files/pictures";
import { showsCode } from "~/domain/basics/handover";
import type { Language } from "~/domain/basics/languages/languages";
import { isByScore } from "~/domain/basics/offered-prize";
import { isPlain } from "~/domain/campaigns/choices";
import type { Leader } from "~/domain/plays/leaderboard.server";
import { drawsThatAre, missedDraw } from "~/domain/plays/prospects.server";
import type { PlayInProgress, Prospects, Won } from "~/domain/plays/stage";
import { isUsable } from "~/domain/prizes/awards/award-state";
import { DRAW_WORDS } from "~/domain/prizes/draws/draw-words";
import { HANDOVER_WORDS } from "~/domain/prizes/handover/handover-words";
import { drawnOnce } from "~/games/drawn-once";
import { fitted } from "~/games/fitted";
import { AwardCard } from "./awards/award-card";
import { hasButton } from "./awards/handover";
import { LISTING_WORDS } from "./awards/listing";
import { handoverOf, stateOf } from "./awards/shown-award";
import { AWARD_WORDS } from "./awards/words";
import { notWonText } from "./calendar/behind-door";
import { comingDrawsText } from "./draws/coming-draws";
import { pastDrawText, Ticket } from "./draws/ticket";
import { TakeAlong } from "./fair/kiosk";
import { CheckNote, checkMessage } from "./fair-play";
import { Leaderboard } from "./leaderboard";
import type { PageBasis } from "./page-basis";
import { ComingBack } from "./returning/coming-back";

type ResultProps = {
  basis: PageBasis;
  play: PlayInProgress;
  prospects: Prospects;
  now: number;
  summary?: ReactNode;
  leaders?: Leader[];
};

export function ResultCard({ basis, play, prospects, now, summary, leaders }: ResultProps) {
  const { words, content, canMail } = basis;
  const { result } = words;
  const { screens, language } = content;
  const canUse = (won: Won) => isUsable(stateOf(won, now));
  const award = prospects.wins.findLast(canUse) ?? prospects.wins.at(-1);
  const handover = award && canUse(award) ? handoverOf(award) : undefined;
  const isWinFirst = Boolean(award && handover && hasButton(award));
  const isPending = play.lead?.confirmation === "pending";
  const coming = drawsThatAre(prospects, "open");
  const waiting = coming[0] && isByScore(coming[0].prize) ? result.ranked : result.inDraw;
  const draw = comingDrawsText(basis, coming);
  const past = pastDrawText(basis, prospects);
  const ending = (
    <>
      {play.check && <CheckNote basis={basis} play={play} />}
      <Ticket basis={basis} lead={play.lead} prospects={prospects} />
      <ComingBack basis={basis} play={play} prospects={prospects} isQuiet={isWinFirst} />
      {leaders && <Leaderboard basis={basis} leaders={leaders} />}
      <ClosingButton basis={basis} isQuiet={Boolean(play.ownToken) || isWinFirst} />
    </>
  );
  if (award) {
    const others = prospects.wins.filter(
      (won) => won !== award && !["revoked", "expired"].includes(stateOf(won, now)),
    );
    return (
      <AwardCard basis={basis} award={award} now={now} summary={summary}>
        {basis.isKiosk && play.award && <TakeAlong basis={basis} />}
        {handover && (canMail || !basis.isKiosk) && (
          <p className="quiet">
            {canMail
              ? result.mailFollows
              : showsCode(handover)
                ? result.keepCode
                : HANDOVER_WORDS[language].keepPage}
          </p>
        )}
        {handover === "till" && (
          <PrizeLink basis={basis} won={award} label={AWARD_WORDS[language].openPrize} />
        )}
        {prospects.listable?.includes(award) && (
          <PrizeLink basis={basis} won={award} label={LISTING_WORDS[language].title} part="#listing" />
        )}
        {others.map((won) => (
          <PrizeLink
            key={won.prize.id}
            basis={basis}
            won={won}
            label={result.alsoWon({ prize: won.prize.name })}
          />
        ))}
        {draw && <p className="quiet">{isPending ? draw : `${waiting} ${draw}`}</p>}
        {past && <p className="quiet">{past}</p>}
        {ending}
      </AwardCard>
    );
  }
  // Of a person's plays, only one holds the ticket for a draw that asks for a number of them.
  const hadChance =
    (content.prizes.some(({ leastPlays }) => !leastPlays) || drawsThatAre(prospects, "drawn").length > 0) &&
    !missedDraw(prospects);
  // The draw's date is a promise, so an own text comes beside it and not in its place.
  const message = draw
    ? {
        picture: "art:admission-tickets",
        title: isPending ? DRAW_WORDS[language].almostIn : screens.drawTitle || waiting,
        text: [!isPending && notWonText(basis, prospects), screens.drawText, draw].filter(Boolean).join(" "),
      }
    : {
        picture: "art:four-leaf-clover",
        title: screens.noWinTitle || (hadChance ? result.noWin : result.thanks),
        text: past ?? (screens.noWinText || (hadChance ? result.noWinText : result.thanksText)),
      };
  const shown = checkMessage(basis, play) ?? message;
  return (
    <Message
      language={language}
      {...shown}
      picture={isPlain(content) ? undefined : shown.picture}
      summary={summary}
    >
      {ending}
    </Message>
  );
}

type LinkProps = { basis: PageBasis; won: Won; label: string; part?: string };

function PrizeLink({ basis, won, label, part = "" }: LinkProps) {
  if (!won.row || basis.isKiosk) return null;
  return (
    <a href={basis.winnerPageOf(won.row) + part} target="_blank" rel="noreferrer">
      {label}
    </a>
  );
}

export function ClosingButton({ basis, isQuiet }: { basis: PageBasis; isQuiet?: boolean }) {
  const { closingLabel, closingUrl } = basis.content.screens;
  if (!closingUrl) return null;
  return (
    <a className={isQuiet ? undefined : "button"} href={closingUrl} target="_blank" rel="noreferrer">
      {closingLabel}
    </a>
  );
}

type MessageProps = {
  language: Language;
  picture?: string;
  summary?: ReactNode;
  title: string;
  text: string;
  children?: ReactNode;
};

export const Message = drawnOnce(({ language, picture, summary, title, text, children }: MessageProps) => {
  return (
    <div className="card">
      {summary ||
        (picture && <img className="prize-picture" src={pictureUrl(picture, "medium.webp")} alt="" />)}
      <h2 {...fitted(title, language)} />
      <p className="quiet">{text}</p>
      {children}
    </div>
  );
});

export const Confetti = drawnOnce(() => {
  // Two strides that share no factor with their ranges scatter the pieces without chance.
  const pieces = Array.from({ length: 44 }, (_, i) => ({ "--x": (i * 37) % 100, "--y": (i * 7) % 13 }));
  return (
    <div className="confetti">
      {pieces.map((piece) => (
        <i key={piece["--x"]} style={piece as CSSProperties} />
      ))}
    </div>
  );
});
