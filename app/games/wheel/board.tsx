import type { CSSProperties } from "react";
import { pictureUrl } from "~/domain/basics/files/pictures";
import { mix, textOn } from "~/domain/basics/text/colors";
import type { BoardProps, GameBoard } from "../contract";
import { drawnOnce } from "../drawn-once";
import { MoveForm } from "../move-form";
import css from "./board.css?styles";
import { LINE_HEIGHT, placeLabel, widthOf } from "./fit-label";
import plainCss from "./plain.css?styles";
import type { WheelView } from "./rules";
import script from "./script.ts?script";
import type { Slice } from "./slices";

const RADIUS = 100;
const BULBS = 24;

export const wheelBoard: GameBoard<WheelView> = {
  Board,
  Controls,
  css,
  plainCss,
  script,
  revealSeconds: 4.8,
};

function Board({ view: { stop = 0, ...view }, move, isRevealing }: BoardProps<WheelView>) {
  const style = { "--stop": `${stop}deg`, ...ownColors(view.colors) } as CSSProperties;
  return (
    <div className={isRevealing ? "wheel spins" : "wheel"} style={style}>
      <Wheel view={view} canSpin={move !== undefined} />
    </div>
  );
}

const Wheel = drawnOnce(({ view, canSpin }: { view: WheelView; canSpin: boolean }) => {
  const { slices } = view;
  const description = `${view.name}: ${[...new Set(slices.map((slice) => slice.label))].join(", ")}`;
  return (
    <>
      <svg className="rim" viewBox="-112 -112 224 224" aria-hidden="true">
        <circle r="111" />
        {[0, 1].map((set) => (
          <circle key={set} className="bulbs" r="105.5" pathLength={BULBS} strokeDashoffset={set} />
        ))}
      </svg>
      <svg className="disc" viewBox="-112 -112 224 224" role="img" aria-label={description}>
        {slices.map((slice, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a slice's place is its identity
          <WheelSlice key={place} slice={slice} place={place} wheel={view} />
        ))}
      </svg>
      <div className="gloss" />
      <svg className="pointer" viewBox="0 0 28 36" aria-hidden="true">
        <path d="M14 35C9 26 2 21 2 13a12 12 0 0 1 24 0c0 8-7 13-12 22z" />
        <circle cx="14" cy="13" r="4.5" />
      </svg>
      {/* A second way to press the same button, for fingers. Keyboards have the first. */}
      <button
        type="submit"
        form="spin"
        className="hub"
        disabled={!canSpin}
        tabIndex={-1}
        aria-hidden="true"
      />
    </>
  );
});

function Controls({ view, move }: BoardProps<WheelView>) {
  return (
    <MoveForm move={move} id="spin">
      <button type="submit" className="button">
        {view.spinLabel}
      </button>
    </MoveForm>
  );
}

type SliceProps = { slice: Slice; place: number; wheel: WheelView };

function WheelSlice({ slice, place, wheel }: SliceProps) {
  const total = wheel.slices.length;
  const half = Math.PI / total;
  const [x, y] = [RADIUS * Math.sin(half), -RADIUS * Math.cos(half)].map((n) => n.toFixed(2));
  // Four tones go round. The last slice takes another if it would match the first.
  const tone = place === total - 1 && place % 4 === 0 ? 2 : place % 4;
  const picture = slice.picture && pictureUrl(slice.picture, "small.webp");
  const { size, lines, widths, at, isAcross, hasPicture, endsAtRim } = placeLabel(
    slice.label,
    total,
    Boolean(picture),
    wheel.language,
  );
  const side = isAcross ? Math.min(26, 180 / total) : 16;
  const pictureAt = isAcross ? -45 : -88;

  return (
    <g className={`tone-${tone}`} transform={`rotate(${+((360 * place) / total).toFixed(2)})`}>
      <path d={`M0 0L-${x} ${y}A${RADIUS} ${RADIUS} 0 0 1 ${x} ${y}z`} />
      {hasPicture && (
        <>
          <circle cy={pictureAt} r={side * 0.62} />
          <image
            href={picture}
            x={-side * 0.44}
            y={pictureAt - side * 0.44}
            width={side * 0.88}
            height={side * 0.88}
          />
        </>
      )}
      <g
        fontSize={size}
        textAnchor={endsAtRim ? "end" : undefined}
        transform={`translate(0 -${at})${isAcross ? "" : " rotate(-90)"}`}
      >
        {lines.map((line, i) => (
          <text
            // biome-ignore lint/suspicious/noArrayIndexKey: lines may repeat
            key={i}
            y={+((i - (lines.length - 1) / 2) * size * LINE_HEIGHT + size * 0.35).toFixed(1)}
            {...squeezed(widthOf(line, size), widths[i])}
          >
            {line}
          </text>
        ))}
      </g>
    </g>
  );
}

/** A device's typeface may run wider than our estimate, so a line that is near its limit is held to it. */
const squeezed = (estimate: number, limit = estimate) =>
  estimate > limit * 0.8 && {
    textLength: Math.min(limit, Math.round(estimate)),
    lengthAdjust: "spacingAndGlyphs",
  };

function ownColors(colors: WheelView["colors"]): Record<string, string> {
  const tones = colors ? [...colors, mix(colors[0], "#000000", 0.18), colors[1]] : [];
  return Object.fromEntries(
    tones.flatMap((tone, i) => [
      [`--tone-${i}`, tone],
      [`--on-tone-${i}`, textOn(tone)],
    ]),
  );
}
