import type { ReactNode } from "react";
import type { OfferedPrize } from "~/domain/basics/offered-prize";
import { localDay } from "~/domain/basics/places/time-zones";
import { stateOfRound } from "~/domain/campaigns/calendar/rounds";
import { CALENDAR_WORDS, dayInLanguage } from "~/domain/campaigns/calendar/words";
import { isPlain } from "~/domain/campaigns/choices";
import type { Status } from "~/domain/campaigns/status";
import { type Page, renderPage } from "~/play/document";
import { type PageBasis, pathOf, playUrl } from "~/play/page-basis";
import { Intro, PrizeList } from "~/play/screen-parts";
import css from "./calendar.css?styles";
import { canBeOpened, Doors, type ShownDoor } from "./doors";
import plainCss from "./plain.css?styles";

/** One player's plays. Without them the page is the same for everyone. */
type Own = { count: number; plays: { roundId: string | null; token: string }[]; mayPlay: boolean };

type View = {
  status: Status;
  /** Those that can still be won. A door's own stay its surprise. */
  prizes?: OfferedPrize[];
  own?: Own;
  /** In place of the way to today's door. */
  notice?: ReactNode;
  /** What must be typed before a door opens. It belongs to the form `doors`. */
  field?: ReactNode;
  below?: ReactNode;
  options: Omit<Parameters<typeof renderPage>[1], "screen">;
};

export function calendarPage(
  basis: PageBasis,
  { status, prizes = [], own, notice, field, below, options }: View,
): Page {
  const { content } = basis;
  const doors = shownDoors(basis, status, own);
  return renderPage(
    basis,
    {
      ...options,
      screen: status === "active" || own ? "start" : "closed",
      isCalendar: true,
      css: css + (isPlain(content) ? plainCss : "") + (options.css ?? ""),
    },
    <>
      <Intro content={content} />
      <div className="panel" tabIndex={-1}>
        {basis.isPreview && <PreviewDate basis={basis} />}
        {field && doors.some(canBeOpened) && (
          <div className="card" style={{ marginBottom: 16 }}>
            {field}
          </div>
        )}
        {notice || <NextDoor basis={basis} doors={doors} />}
      </div>
      <Doors basis={basis} doors={doors} after={own?.count} />
      <PrizeList basis={basis} prizes={prizes.filter(({ roundId }) => roundId === null)} />
      {below && <div className="below">{below}</div>}
    </>,
  );
}

function shownDoors(basis: PageBasis, status: Status, own?: Own): ShownDoor[] {
  const { content, now } = basis;
  return (content.calendar?.rounds ?? []).map((round, i): ShownDoor => {
    const door = { id: round.id, number: i + 1, day: round.day };
    const play = own?.plays.find(({ roundId }) => roundId === round.id);
    if (play) {
      const prize = content.prizes.find(({ roundId }) => roundId === round.id);
      const picture = round.picture || prize?.image;
      return { ...door, state: "opened", picture, href: playUrl({ ...basis, token: play.token }) };
    }
    const byDate = stateOfRound(content, round, now);
    const href = basis.isPreview ? pathOf({ ...basis, query: `date=${round.day}` }) : undefined;
    if (status === "scheduled" || (byDate === "locked" && status !== "ended"))
      return { ...door, state: "locked", href };
    if (byDate === "missed") return { ...door, state: own ? "missed" : "closed", href };
    return { ...door, state: status === "active" && own?.mayPlay !== false ? byDate : "closed" };
  });
}

/** On a small screen today's door may be far down, so a button opens it too. */
function NextDoor({ basis: { content }, doors }: { basis: PageBasis; doors: ShownDoor[] }) {
  const words = CALENDAR_WORDS[content.language];
  const open = doors.findLast(canBeOpened);
  if (open) {
    return (
      <button type="submit" form="doors" name="round" value={open.id} className="button">
        {content.screens.startButton || words.open({ number: open.number })}
      </button>
    );
  }
  const next = doors.find(({ state }) => state === "locked");
  return (
    <p>
      <b data-news>
        {next
          ? words.next({ number: next.number, date: dayInLanguage(next.day, content.language) })
          : words.noMore}
      </b>
    </p>
  );
}

function PreviewDate({ basis: { content, now } }: { basis: PageBasis }) {
  return (
    <small lang="en">
      As on {dayInLanguage(localDay(now, content.timeZone), "en")}. A shut door leads to its own day.
    </small>
  );
}
