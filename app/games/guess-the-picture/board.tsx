// biome-ignore-all lint/a11y/noAutofocus: each move replaces the page, and the focus has to follow

import type { CSSProperties } from "react";
import { WORDS } from "~/domain/basics/languages/words";
import { formatDuration } from "~/domain/basics/text/duration";
import { breakable } from "~/domain/basics/text/hyphenate.server";
import type { BoardProps, GameBoard } from "../contract";
import { Countdown } from "../countdown";
import countdownCss from "../countdown.css?styles";
import { MoveForm } from "../move-form";
import css from "./board.css?styles";
import plainCss from "./plain.css?styles";
import script from "./script.ts?script";
import type { GuessView, RoundView } from "./view";
import { GUESS_WORDS, type GuessWords } from "./words";

type Props = BoardProps<GuessView>;

export const guessBoard: GameBoard<GuessView> = {
  Board,
  Controls,
  Summary,
  css: countdownCss + css,
  plainCss,
  script,
  revealSeconds: 1.8,
};

const SIGNS = { right: "✓", wrong: "✕" };

function Board({ view, move, pictureUrl }: Props) {
  const words = GUESS_WORDS[view.language];
  const { round } = view;
  if (!round) return <AtRest words={words} />;
  const { verdict } = round;
  return (
    <div className="guess">
      <div className="guess-print">
        <div className="guess-head">
          <Marks view={view} />
          <b className={verdict?.points ? "gains" : undefined}>{words.points({ count: view.score })}</b>
        </div>
        <div className="guess-picture" data-round={round.number}>
          <img
            src={pictureUrl}
            alt={verdict?.solution ?? round.clue}
            className={round.isCoarse ? "coarse" : undefined}
          />
          {verdict && (
            <p className={`guess-stamp ${verdict.mark}`}>
              {words[verdict.mark]} {verdict.points > 0 && `+${verdict.points}`}
            </p>
          )}
          {view.isTimeUp && !verdict && <p className="guess-stamp wrong">{words.timeUp}</p>}
        </div>
        <div className="guess-foot">
          {move && view.time ? (
            <Countdown time={view.time} language={view.language} />
          ) : (
            <span>{words.round({ at: round.number, of: view.marks.length })}</span>
          )}
          {move && round.cost && (
            <MoveForm move={move}>
              <button type="submit" id="clearer" name="pick" value="clearer">
                {words.clearer} <small>−{round.cost}</small>
              </button>
            </MoveForm>
          )}
        </div>
      </div>
      <p hidden data-news>
        {newsOf(view, round, words)}
      </p>
    </div>
  );
}

function newsOf(view: GuessView, { verdict, number, worth }: RoundView, words: GuessWords): string {
  if (view.isTimeUp) return words.timeUp;
  if (!verdict)
    return `${words.round({ at: number, of: view.marks.length })}. ${words.worth({ count: worth })}.`;
  return `${words[verdict.mark]} – ${words.solution({ answer: verdict.solution })}. ${words.points({ count: view.score })}.`;
}

function Controls({ view, move }: Props) {
  const words = GUESS_WORDS[view.language];
  const { round } = view;
  if (!round) return <div />;
  const { verdict } = round;
  // Whoever has just asked for more of the picture keeps that button under their finger.
  const takesFocus = !verdict && !(round.cost && round.step > 0);
  return (
    <MoveForm move={move} className="guess-controls">
      <h2 id="clue" tabIndex={-1} autoFocus={takesFocus}>
        {round.clue}
      </h2>
      <div className="guess-answers">
        {round.answers.map(({ text, mark }, place) => (
          <button
            // biome-ignore lint/suspicious/noArrayIndexKey: an answer's id would give it away
            key={place}
            type="submit"
            name="pick"
            value={place}
            disabled={verdict !== undefined}
            className={mark}
          >
            {mark && <i aria-hidden="true">{SIGNS[mark]}</i>}
            {breakable(text, view.language)}
          </button>
        ))}
      </div>
      <div className="guess-onward">
        {verdict ? (
          <>
            <span
              id="verdict"
              hidden
            >{`${words[verdict.mark]} – ${words.solution({ answer: verdict.solution })}`}</span>
            <button
              type="submit"
              name="pick"
              value="next"
              className="button"
              aria-describedby="verdict"
              autoFocus
            >
              {words.next}
            </button>
          </>
        ) : (
          words.worth({ count: round.worth })
        )}
      </div>
    </MoveForm>
  );
}

function Summary({ view }: Props) {
  const words = GUESS_WORDS[view.language];
  const right = view.marks.filter((mark) => mark === "right").length;
  const tally = words.tally({ right, of: view.marks.length });
  const verdict = view.round?.verdict;
  return (
    <div className="summary guess-summary">
      <Marks view={view} />
      <strong>{view.isTimeUp ? words.timeUp : words.points({ count: view.score })}</strong>
      <p>{view.durationMs === undefined ? tally : `${tally} · ${formatDuration(view.durationMs)}`}</p>
      {verdict?.mark === "wrong" && (
        <p className="quiet">{`${words.round({ at: view.round?.number ?? 0, of: view.marks.length })} – ${words.solution({ answer: verdict.solution })}`}</p>
      )}
    </div>
  );
}

function Marks({ view: { marks, round, language } }: { view: GuessView }) {
  const words = GUESS_WORDS[language];
  const { labelled } = WORDS[language];
  const said = marks.flatMap((mark, index) =>
    mark ? [labelled({ label: index + 1, value: words[mark] })] : [],
  );
  const label = [words.round({ at: round?.number ?? 1, of: marks.length }), ...said].join(", ");
  return (
    <span className="guess-marks" role="img" aria-label={label}>
      {marks.map((mark, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a round's place is its identity here
        <i key={index} className={mark ?? (index + 1 === round?.number ? "now" : undefined)}>
          {mark && SIGNS[mark]}
        </i>
      ))}
    </span>
  );
}

/** A question mark in a mosaic of 11 by 9. No real picture is shown before a play has begun. */
const MOSAIC = ["", "....###", "...#...#", ".......#", "......#", ".....#", "", ".....#", ""];

function AtRest({ words }: { words: GuessWords }) {
  const tiles = MOSAIC.flatMap((row) => [...row.padEnd(11, ".")]);
  return (
    <div className="guess rests" role="img" aria-label={words.name}>
      <div className="guess-print">
        <div className="guess-mosaic">
          {tiles.map((tile, place) => (
            <i
              // biome-ignore lint/suspicious/noArrayIndexKey: a tile's place is its identity
              key={place}
              className={tile === "#" ? "lit" : undefined}
              style={{ "--n": (place * place * 7 + place * 3) % 13 } as CSSProperties}
            />
          ))}
        </div>
        <p>{words.teaser}</p>
      </div>
    </div>
  );
}
