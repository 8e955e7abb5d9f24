import type { ReactNode } from "react";
import { pictureUrl } from "~/domain/basics/files/pictures";
import { CALENDAR_WORDS, dayInLanguage } from "~/domain/campaigns/calendar/words";
import { isPlain } from "~/domain/campaigns/choices";
import { drawnOnce } from "~/games/drawn-once";
import { KeyVisual } from "~/play/look/key-visual";
import type { PageBasis } from "~/play/page-basis";
import { pageKey } from "~/play/page-key";
import { type DoorSize, inBlocks } from "./door-layout";

/** All that the page knows of a door. Only one that the player has opened has a picture. */
export type ShownDoor = {
  id: string;
  number: number;
  day: string;
  state: keyof typeof CALENDAR_WORDS.en.states;
  picture?: string;
  href?: string;
};

export const canBeOpened = ({ state }: ShownDoor): boolean => state === "today" || state === "late";

/** `after` is the number of plays that a player's own page knows of. */
export function Doors({ basis, doors, after }: { basis: PageBasis; doors: ShownDoor[]; after?: number }) {
  const { content } = basis;
  return (
    // Without an action it posts to the page's own address, query and all. The target keeps it in the history.
    <form
      method="post"
      target="_self"
      id="doors"
      className="doors"
      aria-label={CALENDAR_WORDS[content.language].doors}
    >
      {after !== undefined && <input type="hidden" name="after" value={after} />}
      {isPlain(content) && <KeyVisual look={content.look} />}
      {inBlocks(doors).map((block) => (
        <Block key={block[0]?.number} basis={basis} doors={block} />
      ))}
    </form>
  );
}

/** An opened door leads to one player's own play. */
const Block = drawnOnce(
  ({ basis, doors }: { basis: PageBasis; doors: (ShownDoor & { size: DoorSize })[] }) => (
    <div>
      {doors.map((door) => (
        <Door key={door.number} basis={basis} door={door} />
      ))}
    </div>
  ),
  (props) => (props.doors.some(({ state }) => state === "opened") ? undefined : pageKey(props)),
);

function Door({ basis: { content }, door }: { basis: PageBasis; door: ShownDoor & { size: DoorSize } }) {
  const words = CALENDAR_WORDS[content.language];
  const { number, state, day } = door;
  const date = dayInLanguage(day, content.language, "short");
  const picture = pictureUrl(door.picture ?? "", "small.webp");
  const mark = state === "locked" ? date : words.states[state];
  const name = `${words.door({ number })}, ${date}: ${words.states[state]}`;
  const look = { className: `door ${door.size} ${state}`, "aria-label": name };
  const face: ReactNode = (
    <>
      {picture && (
        <img src={picture} alt="" className={door.picture?.startsWith("art:") ? "art" : undefined} />
      )}
      <span>
        <b>{number}</b>
        <small>{mark}</small>
      </span>
    </>
  );
  if (canBeOpened(door))
    return (
      <button type="submit" name="round" value={door.id} {...look}>
        {face}
      </button>
    );
  return door.href ? (
    <a href={door.href} {...look}>
      {face}
    </a>
  ) : (
    <div role="img" {...look}>
      {face}
    </div>
  );
}
