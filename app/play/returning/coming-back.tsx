// What the form and the result say of coming back.

import { localDay } from "~/domain/basics/places/time-zones";
import { stateOfRound } from "~/domain/campaigns/calendar/rounds";
import { CALENDAR_WORDS } from "~/domain/campaigns/calendar/words";
import { reminderHourOf, returningOf } from "~/domain/campaigns/returning";
import { RETURNING_WORDS } from "~/domain/leads/returning-words";
import { drawsThatAre } from "~/domain/plays/prospects.server";
import type { DrawStanding, PlayInProgress, Prospects } from "~/domain/plays/stage";
import { Field } from "~/play/form-fields";
import type { PageBasis } from "~/play/page-basis";
import { OWN_PAGE_WORDS } from "./words";

export function ReturningBoxes({ basis, typed }: { basis: PageBasis; typed: Record<string, string> }) {
  const { content, words, canMail } = basis;
  if (!returningOf(content)) return null;
  const { remindMe, remember } = RETURNING_WORDS[content.language];
  const box = (name: string, label: string) => (
    <Field
      name={name}
      type="checkbox"
      label={`${label} (${words.form.optional})`}
      defaultChecked={Boolean(typed[name])}
    />
  );
  return (
    <>
      {canMail && reminderHourOf(content) !== undefined && box("reminders", remindMe)}
      {!basis.isKiosk && box("remember", remember)}
    </>
  );
}

/** How a player stands, with this play, in the draws that ask for a number of plays. It holds out none that is out of reach. */
export function leastPlaysText(
  basis: PageBasis,
  prospects: Prospects,
  { number, roundId }: { number: number; roundId: string | null },
): string {
  const { content, now } = basis;
  const isInReach = ({ prize: { leastPlays, availableUntil }, date }: DrawStanding): boolean => {
    const lastDay = localDay(Math.min(date, availableUntil ?? date), content.timeZone);
    const toCome = content.calendar?.rounds.filter(
      (round) =>
        round.id !== roundId && round.day <= lastDay && stateOfRound(content, round, now) !== "missed",
    );
    return !toCome || number + toCome.length >= (leastPlays ?? 0);
  };
  const words = OWN_PAGE_WORDS[basis.content.language];
  const { short } = basis.content.calendar ? CALENDAR_WORDS[basis.content.language] : words;
  return drawsThatAre(prospects, "short", "held")
    .filter(isInReach)
    .map(({ prize: { name, leastPlays }, standing }) =>
      standing === "held"
        ? words.held({ prize: name })
        : short({ prize: name, count: (leastPlays ?? 0) - number }),
    )
    .join(" ");
}

type Props = { basis: PageBasis; play: PlayInProgress; prospects: Prospects; isQuiet: boolean };

export function ComingBack({ basis, play, prospects, isQuiet }: Props) {
  const words = RETURNING_WORDS[basis.content.language];
  // Both tell of earlier plays, which whoever has only typed the address must not learn.
  if (!play.ownToken || !play.lead) return null;
  const standing = leastPlaysText(basis, prospects, play.lead);
  const path = `${basis.base}/me/${play.ownToken}`;
  return (
    <>
      {standing && <p>{standing}</p>}
      <a
        className={isQuiet ? undefined : "button"}
        href={basis.languages.length > 1 ? `${path}?lang=${basis.content.language}` : path}
      >
        {basis.door ? CALENDAR_WORDS[basis.content.language].back : words.toOwnPage}
      </a>
      {play.lead.number === 1 && (
        <p className="quiet">
          {words.keepLink} <br />
          <samp style={LINK}>{basis.publicUrl + path}</samp>
        </p>
      )}
    </>
  );
}

const LINK = { font: ".74rem ui-monospace,Menlo,Consolas,monospace", userSelect: "all" } as const;
