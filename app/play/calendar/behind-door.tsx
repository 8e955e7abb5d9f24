// What a door adds to the pages of its play.
import { pictureUrl } from "~/domain/basics/files/pictures";
import { isByScore, isInstant, isRanked } from "~/domain/basics/offered-prize";
import { breakable } from "~/domain/basics/text/hyphenate.server";
import { doorNumber, hasGame } from "~/domain/campaigns/calendar/doors";
import type { Round } from "~/domain/campaigns/calendar/rounds";
import { CALENDAR_WORDS } from "~/domain/campaigns/calendar/words";
import { drawsThatAre } from "~/domain/plays/prospects.server";
import type { PlayInProgress, Prospects } from "~/domain/plays/stage";
import { SECOND } from "~/platform/clock";
import type { Page } from "~/play/document";
import { pastDrawText } from "~/play/draws/ticket";
import { noticePage } from "~/play/notice-page";
import { dateIn, type PageBasis, pathOf } from "~/play/page-basis";
import { Intro } from "~/play/screen-parts";
import css from "./behind-door.css?styles";
import messageCss from "./message.css?styles";

type Props = { basis: PageBasis; door: Round };

const JUST_OPENED = 10 * SECOND;

/** A door without a game shows its message where the board would be. With only a prize, it shows that. */
export const showsMessage = ({ content }: PageBasis, door: Round): boolean =>
  !hasGame(door) &&
  (Boolean(door.text || door.picture || door.linkUrl) ||
    !content.prizes.some(({ roundId }) => roundId === door.id));

export const doorCss = ({ door }: PageBasis): string => (door ? css + (hasGame(door) ? "" : messageCss) : "");

/** For a form that was still open when its door closed. */
export function closedDoorPage(basis: PageBasis): Page {
  const { tooLate, tooLateText, back } = CALENDAR_WORDS[basis.content.language];
  return noticePage(basis, { title: tooLate, text: tooLateText, link: { href: pathOf(basis), label: back } });
}

/** How the door's own draws went for this play, where the rest of its card speaks of a later draw. */
export function pastDoorDraws(basis: PageBasis, prospects: Prospects): string {
  const words = CALENDAR_WORDS[basis.content.language];
  if (!basis.door || pastDrawText(basis, prospects)) return "";
  return drawsThatAre(prospects, "late", "drawn")
    .filter(({ prize }) => prize.roundId)
    .map(({ prize, date, standing }) => {
      const [missed, lost] = isByScore(prize)
        ? [words.rankingMissed, words.rankingLost]
        : [words.drawMissed, words.drawLost];
      return (standing === "late" ? missed : lost)({ prize: prize.name, date: dateIn(basis, date) });
    })
    .join(" ");
}

/** Without this, a draw for another prize would seem to be for the one that stands behind the door. */
export function notWonText({ content, door }: PageBasis, prospects: Prospects): string {
  const draws = drawsThatAre(prospects, "open").map(({ prize }) => prize);
  const missed = content.prizes.find(
    (prize) =>
      prize.roundId === door?.id &&
      prize.isAvailable &&
      isInstant(prize) &&
      !draws.some(({ id }) => id === prize.id),
  );
  if (!missed || !draws[0]) return "";
  return CALENDAR_WORDS[content.language].notWon({ prize: missed.name, other: draws[0].name });
}

export function DoorIntro({ basis, door, note }: Props & { note?: string }) {
  const { content } = basis;
  const name = CALENDAR_WORDS[content.language].door({ number: doorNumber(content.calendar, door.id) });
  const text = showsMessage(basis, door) ? "" : `${door.text} ${note ?? ""}`.trim();
  return <Intro content={content} title={door.title || name} text={text} />;
}

export function DoorMessage({ basis: { content }, door, note }: Props & { note?: string }) {
  const words = CALENDAR_WORDS[content.language];
  // A prize that was gone before this play began is not held out. Of a past draw, the note tells.
  const prizes = content.prizes.filter(
    (prize) => prize.roundId === door.id && (prize.isAvailable || isRanked(prize)),
  );
  const picture = door.picture || prizes[0]?.image || "";
  const text = door.text || (picture ? "" : words.greeting);
  return (
    <div className="card door-message">
      {picture && (
        <img
          src={pictureUrl(picture, "medium.webp")}
          alt=""
          className={picture.startsWith("art:") ? "art" : undefined}
        />
      )}
      {prizes.length > 0 && (
        <p className="prize-name">
          {breakable(prizes.map(({ name }) => name).join(" · "), content.language)}
        </p>
      )}
      {text && <p>{breakable(text, content.language)}</p>}
      {note && <p className="quiet">{note}</p>}
      {door.linkUrl && (
        <a className="button" href={door.linkUrl} target="_blank" rel="noreferrer">
          {door.linkLabel || words.link}
        </a>
      )}
    </div>
  );
}

/** Under the card of a form or a result. A player with a page of their own has the way back in the card. */
export function DoorLinks({ basis, door, play }: Props & { play: PlayInProgress }) {
  const words = CALENDAR_WORDS[basis.content.language];
  const query = basis.isPreview ? `date=${door.day}` : basis.query;
  return (
    <>
      {door.linkUrl && play.hasEntered && !showsMessage(basis, door) && (
        <a href={door.linkUrl} target="_blank" rel="noreferrer">
          {door.linkLabel || words.link}
        </a>
      )}
      {!play.ownToken && !basis.isKiosk && <a href={pathOf({ ...basis, query })}>{words.back}</a>}
    </>
  );
}

/** Only on the page that follows the press on the door: a newcomer's form, or else the game or the message. */
export function Leaves({
  play: { hasEntered, ownToken, lead, progress },
  now,
}: {
  play: PlayInProgress;
  now: number;
}) {
  const isFromOwnPage = ownToken && lead && lead.number > 1 && now - lead.enteredAt < JUST_OPENED;
  if (progress.turn > 0 || (hasEntered && !isFromOwnPage)) return null;
  return (
    <div className="leaves">
      <i />
      <i />
    </div>
  );
}
