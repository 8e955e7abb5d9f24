import { clsx } from "clsx";
import type { CSSProperties } from "react";
import { pictureUrl } from "~/domain/basics/files/pictures";
import { apartFrom, textOn } from "~/domain/basics/text/colors";
import type { BoardProps, GameBoard } from "../contract";
import countdownCss from "../countdown.css?styles";
import { MoveForm } from "../move-form";
import { Figures, TabletopHead } from "../tabletop";
import tabletopCss from "../tabletop.css?styles";
import tabletopPlainCss from "../tabletop-plain.css?styles";
import css from "./board.css?styles";
import plainCss from "./plain.css?styles";
import type { PuzzleView } from "./rules";
import { sceneUrl } from "./scene";
import script from "./script.ts?script";
import { describeTile, GAP, sizeOf, slide, solvedOrder, spotOf } from "./tiles";
import { PUZZLE_WORDS } from "./words";

type Props = BoardProps<PuzzleView>;

/** These stay open for `describeTile`, because the browser fills them too. */
const BLANKS = { tile: "{tile}", row: "{row}", column: "{column}" };

export const puzzleBoard: GameBoard<PuzzleView> = {
  Board,
  Controls,
  Summary,
  css: countdownCss + tabletopCss + css,
  plainCss: tabletopPlainCss + plainCss,
  script,
  revealSeconds: 1.8,
};

function Board({ view, move, isRevealing }: Props) {
  const { order, phase } = view;
  const words = PUZZLE_WORDS[view.language];
  const size = sizeOf(order);
  return (
    <MoveForm
      move={move}
      className={clsx("tabletop puzzle", phase, move && view.moves === 0 && "mixes", isRevealing && "cheers")}
      style={{ "--size": size, ...pictureOf(view), ...colorsOf(view) } as CSSProperties}
      data-order={order.join()}
      data-tile={words.tile(BLANKS)}
      data-gap={words.gap(BLANKS)}
    >
      <TabletopHead view={view} isInPlay={move !== undefined} />
      <div className="puzzle-tiles" aria-hidden={!move || undefined}>
        {solvedOrder(size)
          .filter((tile) => tile !== GAP)
          .map((tile) => (
            <Tile key={tile} view={view} tile={tile} isInPlay={move !== undefined} />
          ))}
      </div>
      <p hidden data-news>
        {phase === "solved" || phase === "timeUp"
          ? words[phase]
          : move && describeTile(words.gap(BLANKS), order, GAP)}
      </p>
    </MoveForm>
  );
}

function Tile({ view, tile, isInPlay }: { view: PuzzleView; tile: number; isInPlay: boolean }) {
  const { order } = view;
  const at = spotOf(order.indexOf(tile), sizeOf(order));
  const home = spotOf(tile - 1, sizeOf(order));
  const canSlide = slide(order, tile) !== undefined;
  return (
    <button
      type={canSlide ? "submit" : "button"}
      name="tiles"
      value={tile}
      style={{ "--x": at.x, "--y": at.y, "--u": home.x, "--v": home.y } as CSSProperties}
      disabled={!isInPlay}
      aria-disabled={!canSlide}
      aria-label={describeTile(PUZZLE_WORDS[view.language].tile(BLANKS), order, tile)}
      // biome-ignore lint/a11y/noAutofocus: without scripts each move loads a page, which must not lose the place
      autoFocus={isInPlay && tile === view.lastTile}
    >
      {view.showNumbers && <b>{tile}</b>}
    </button>
  );
}

function Controls({ view }: Props) {
  const words = PUZZLE_WORDS[view.language];
  return (
    <p className="puzzle-goal">
      <i role="img" aria-label={words.goal} style={pictureOf(view) as CSSProperties} />
      {words.howTo}
    </p>
  );
}

function Summary({ view }: Props) {
  const { result, colors } = view;
  const words = PUZZLE_WORDS[view.language];
  const stars = result?.stars ?? 0;
  return (
    <div className="summary puzzle-summary" style={{ "--star": colors?.starColor } as CSSProperties}>
      <p role="img" aria-label={words.stars({ stars })}>
        {[1, 2, 3].map((star) => (
          <i
            key={star}
            className={star <= stars ? "earned" : undefined}
            style={{ "--i": star } as CSSProperties}
          />
        ))}
      </p>
      <strong>{result ? words.solved : words.timeUp}</strong>
      <Figures view={view} />
    </div>
  );
}

function pictureOf({ picture, brandColor }: PuzzleView): Record<string, string> {
  if (!picture) return { "--picture": `url("${sceneUrl(brandColor)}")` };
  return {
    "--picture": `url(${pictureUrl(picture, "medium.webp")})`,
    "--large-picture": `url(${pictureUrl(picture, "large.webp")})`,
  };
}

function colorsOf({ colors }: PuzzleView): Record<string, string> {
  if (!colors) return {};
  return {
    "--table": colors.backgroundColor,
    "--text": textOn(colors.backgroundColor),
    "--title": apartFrom(colors.titleColor, colors.backgroundColor),
    "--tray": colors.cardColor,
    "--edge": colors.borderColor,
    "--focus": colors.focusColor,
    "--on-focus": textOn(colors.focusColor),
  };
}
