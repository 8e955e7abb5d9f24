// biome-ignore-all lint/a11y/noAutofocus: each move replaces the page, and the focus has to follow
// biome-ignore-all lint/suspicious/noArrayIndexKey: a place is all that the browser may know of an answer

import { formatDuration } from "~/domain/basics/text/duration";
import { breakable } from "~/domain/basics/text/hyphenate.server";
import type { BoardProps, GameBoard } from "../contract";
import { Countdown } from "../countdown";
import countdownCss from "../countdown.css?styles";
import { MoveForm } from "../move-form";
import css from "./board.css?styles";
import plainCss from "./plain.css?styles";
import script from "./script.ts?script";
import type { QuestionView, TriviaView } from "./view";
import { TRIVIA_WORDS } from "./words";

type Props = BoardProps<TriviaView>;
type Asked = { view: TriviaView; question: QuestionView };

export const triviaBoard: GameBoard<TriviaView> = {
  Board,
  Controls,
  Summary,
  css: countdownCss + css,
  plainCss,
  script,
  revealSeconds: 1.2,
};

const LETTERS = "ABCDEF";
const LONG_QUESTION = 90;

function Board({ view, move, pictureUrl }: Props) {
  const { question, language, marks, time } = view;
  const words = TRIVIA_WORDS[language];
  if (!question) return <AtRest view={view} />;
  const { verdict, number, picture, text } = question;
  const place = words.question({ at: number, of: marks.length });
  return (
    <div className="trivia">
      {marks.length > 1 && (
        <>
          <div className="trivia-head">
            <span>{place}</span>
            <b>{words.points({ count: view.score })}</b>
          </div>
          <Marks view={view} />
        </>
      )}
      <div className="trivia-face">
        {picture !== undefined && <img src={pictureUrl} alt={picture} data-question={number} />}
        {/* While it can be answered, a screen reader gets it with its answers. */}
        <p className={text.length > LONG_QUESTION ? "long" : undefined} aria-hidden={move && true}>
          {breakable(text, language)}
        </p>
        {verdict && <strong className={`trivia-stamp ${verdict.mark}`}>{words[verdict.mark]}</strong>}
        {view.isTimeUp && <strong className="trivia-stamp wrong">{words.timeUp}</strong>}
      </div>
      {move && time && <Countdown time={time} language={language} isStopped={verdict !== undefined} />}
      <p hidden data-news>
        {view.isTimeUp ? words.timeUp : verdict ? words.points({ count: view.score }) : place}
      </p>
    </div>
  );
}

function Controls({ view, move }: Props) {
  const { question } = view;
  if (!question) return <div />;
  const Answers = question.verdict ? Solved : question.takesSeveral ? Ticks : Buttons;
  return (
    <MoveForm move={move} className="trivia-controls">
      <h2 id="question" className="unseen" tabIndex={-1} autoFocus={!question.verdict}>
        {question.text}
      </h2>
      <Answers view={view} question={question} />
    </MoveForm>
  );
}

const Buttons = ({ view, question }: Asked) => (
  <div className="trivia-answers">
    {question.answers.map(({ text }, place) => (
      <button key={place} type="submit" name="pick" value={place}>
        <i aria-hidden="true">{LETTERS[place]}</i>
        {breakable(text, view.language)}
      </button>
    ))}
  </div>
);

function Ticks({ view: { language }, question }: Asked) {
  const words = TRIVIA_WORDS[language];
  return (
    <>
      <p className="trivia-hint" role={question.wasEmpty ? "alert" : undefined}>
        {question.wasEmpty ? words.tickOne : words.several}
      </p>
      <fieldset className="trivia-answers" aria-labelledby="question">
        {question.answers.map(({ text }, place) => (
          <label key={place} className="tick">
            <input type="checkbox" name={`tick${place}`} />
            {breakable(text, language)}
          </label>
        ))}
      </fieldset>
      <button type="submit" name="pick" value="ticked" className="button">
        {words.check}
      </button>
    </>
  );
}

function Solved({ view, question }: Asked) {
  const words = TRIVIA_WORDS[view.language];
  const { verdict } = question;
  return (
    <>
      <ul className="trivia-answers">
        {question.answers.map(({ text, isRight, isPicked }, place) => (
          <li key={place} className={isRight ? "right" : isPicked ? "wrong" : undefined}>
            <i aria-hidden="true">{isRight ? "✓" : isPicked ? "✕" : LETTERS[place]}</i>
            {breakable(text, view.language)}
            {isPicked && <small>{words.yours}</small>}
          </li>
        ))}
      </ul>
      <div id="verdict" className={verdict?.explanation ? "trivia-why" : "unseen"}>
        <span className="unseen">
          {verdict && `${words[verdict.mark]} – ${solutionOf({ view, question })}. `}
        </span>
        {verdict?.explanation}
      </div>
      <button type="submit" name="pick" value="next" className="button" aria-describedby="verdict" autoFocus>
        {words.next}
      </button>
    </>
  );
}

function solutionOf({ view, question }: Asked): string {
  const solution = question.verdict?.solution ?? [];
  return TRIVIA_WORDS[view.language].solution({ count: solution.length, answers: solution.join(" · ") });
}

/** The last answer ends the game, so its solution and its explanation stand here. */
function Summary({ view }: Props) {
  const { marks, question, durationMs } = view;
  const words = TRIVIA_WORDS[view.language];
  const verdict = question?.verdict;
  const tally = words.tally({ right: marks.filter((mark) => mark === "right").length, of: marks.length });
  const outcome = marks.length > 1 || !verdict ? words.points({ count: view.score }) : words[verdict.mark];
  return (
    <div className="summary trivia-summary">
      <strong>{view.isTimeUp ? words.timeUp : outcome}</strong>
      {marks.length > 1 && (
        <>
          <Marks view={view} />
          <p>{durationMs === undefined ? tally : `${tally} · ${formatDuration(durationMs)}`}</p>
        </>
      )}
      {question && verdict && (verdict.mark === "wrong" || verdict.explanation) && (
        <p className="trivia-why">
          <b>{question.text}</b>
          <span>{solutionOf({ view, question })}</span>
          {verdict.explanation}
        </p>
      )}
    </div>
  );
}

/** The score beside it says the same in words. */
const Marks = ({ view: { marks, question } }: { view: TriviaView }) => (
  <div className="trivia-marks">
    {marks.map((mark, index) => (
      <i key={index} className={mark ?? (index + 1 === question?.number ? "now" : undefined)} />
    ))}
  </div>
);

/** No question is shown before a play has begun. */
const AtRest = ({ view }: { view: TriviaView }) => (
  <div className="trivia rests">
    <b aria-hidden="true">?</b>
    <p>{TRIVIA_WORDS[view.language].teaser({ count: view.marks.length })}</p>
    <div aria-hidden="true">
      {["A", "B", "✓", "D"].map((sign) => (
        <span key={sign}>
          <i>{sign}</i>
        </span>
      ))}
    </div>
  </div>
);
