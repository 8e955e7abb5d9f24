import { clsx } from "clsx";
import type { CSSProperties } from "react";
import { pictureUrl } from "~/domain/basics/files/pictures";
import type { Language } from "~/domain/basics/languages/languages";
import { WORDS } from "~/domain/basics/languages/words";
import { textOn } from "~/domain/basics/text/colors";
import type { BoardProps, GameBoard } from "../contract";
import countdownCss from "../countdown.css?styles";
import { drawnOnce } from "../drawn-once";
import { MoveForm } from "../move-form";
import { Figures, TabletopHead } from "../tabletop";
import tabletopCss from "../tabletop.css?styles";
import tabletopPlainCss from "../tabletop-plain.css?styles";
import css from "./board.css?styles";
import plainCss from "./plain.css?styles";
import script from "./script.ts?script";
import type { Card, Face, MemoryView } from "./view";
import { MEMORY_WORDS } from "./words";

type Props = BoardProps<MemoryView>;

export const memoryBoard: GameBoard<MemoryView> = {
  Board,
  Controls,
  Summary,
  css: countdownCss + tabletopCss + css,
  plainCss: tabletopPlainCss + plainCss,
  script,
  revealSeconds: 1.5,
};

function Board({ view, move, isRevealing }: Props) {
  const { cards, pictures, turned, phase, language } = view;
  const isFresh = phase === "rest" || (phase === "playing" && turned.length === 0);
  return (
    <MoveForm
      move={move}
      className={clsx("tabletop memory", isFresh && "deals", isRevealing && phase === "solved" && "cheers")}
      style={styleOf(view)}
    >
      <TabletopHead view={view} isInPlay={move !== undefined} />
      <div className={clsx("memory-cards", view.backImage && "own-back")} aria-hidden={!move || undefined}>
        {cards.map((card, place) => (
          <CardButton
            // biome-ignore lint/suspicious/noArrayIndexKey: a card's place is its identity
            key={place}
            {...{ language, card, place }}
            turned={turned.includes(place) ? turned : []}
            canTurn={move !== undefined}
          />
        ))}
      </div>
      <Tray language={language} pictures={pictures} />
      <p hidden data-news>
        {newsOf(view)}
      </p>
    </MoveForm>
  );
}

type Progress = Pick<MemoryView, "language" | "pictures">;

/** It also loads each picture before its card is turned. */
const Tray = drawnOnce((view: Progress) => (
  <div className="memory-tray" role="img" aria-label={progressOf(view)}>
    {view.pictures.map(({ picture, isFound }) => (
      <img
        key={picture}
        className={isFound ? "found" : undefined}
        src={pictureUrl(picture, "small.webp")}
        alt=""
      />
    ))}
  </div>
));

type CardProps = Pick<MemoryView, "language" | "turned"> & { card: Card; place: number; canTurn: boolean };

const CardButton = drawnOnce(({ turned, language, card: { face, isFound }, place, canTurn }: CardProps) => {
  const words = MEMORY_WORDS[language];
  const name = cardName(language, place, face);
  const isTurned = turned.includes(place);
  const isLast = canTurn && turned.at(-1) === place;
  const isIdle = isFound || (isTurned && turned.length === 1);
  return (
    <button
      type={isIdle ? "button" : "submit"}
      id={`card-${place}`}
      name="card"
      value={place}
      className={clsx(
        face && "up",
        isFound && "found",
        isLast && "last",
        canTurn && isTurned && turned.length === 2 && (isFound ? "hit" : "miss"),
      )}
      style={{ "--i": place } as CSSProperties}
      disabled={!canTurn}
      aria-disabled={isIdle || undefined}
      aria-label={isFound ? `${name}, ${words.found}` : name}
      // biome-ignore lint/a11y/noAutofocus: without scripts each move loads a page, which must not lose the place
      autoFocus={isLast}
    >
      <span>
        <i />
        {face && (
          <img
            className={face.picture.startsWith("art:") ? "art" : undefined}
            src={pictureUrl(face.picture, "small.webp")}
            alt=""
          />
        )}
      </span>
    </button>
  );
});

function cardName(language: Language, place: number, face?: Face): string {
  const words = MEMORY_WORDS[language];
  const label = words.card({ place: place + 1 });
  return WORDS[language].labelled({ label, value: face?.name ?? words.faceDown });
}

function Controls({ view }: Props) {
  return <p>{MEMORY_WORDS[view.language].howTo}</p>;
}

function Summary({ view }: Props) {
  const { result } = view;
  const words = MEMORY_WORDS[view.language];
  return (
    <div className="summary">
      <strong>{result ? words.solved : words.timeUp}</strong>
      {result ? <Figures view={view} /> : <p className="quiet">{progressOf(view)}</p>}
    </div>
  );
}

const progressOf = ({ language, pictures }: Progress): string =>
  MEMORY_WORDS[language].progress({
    found: pictures.filter((picture) => picture.isFound).length,
    pairs: pictures.length,
  });

function newsOf(view: MemoryView): string {
  const { phase, turned, cards } = view;
  const words = MEMORY_WORDS[view.language];
  if (phase === "solved" || phase === "timeUp") return words[phase];
  const place = turned.at(-1);
  if (place === undefined) return "";
  const seen = `${cardName(view.language, place, cards[place]?.face)}.`;
  if (turned.length === 1) return seen;
  return `${seen} ${cards[place]?.isFound ? progressOf(view) : words.noPair}`;
}

/** Cards are as tall as it takes for the table to come out nearly square, in full rows if it can. */
function styleOf({ cards, colors, backImage }: MemoryView): CSSProperties {
  const side = Math.ceil(Math.sqrt(cards.length));
  const columns = [side, side + 1].find((count) => cards.length % count === 0) ?? side;
  const rows = Math.ceil(cards.length / columns);
  return {
    "--columns": columns,
    "--shape": Math.max(0.76, rows / columns).toFixed(2),
    ...(backImage && { "--back": `url(${pictureUrl(backImage, "small.webp")})` }),
    ...(colors && {
      "--table": colors.background,
      "--text": textOn(colors.background),
      "--card": colors.card,
    }),
  } as CSSProperties;
}
