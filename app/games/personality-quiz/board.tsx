import type { CSSProperties } from "react";
import { type Picture, pictureUrl } from "~/domain/basics/files/pictures";
import { breakable } from "~/domain/basics/text/hyphenate.server";
import type { BoardProps, GameBoard } from "../contract";
import { Countdown } from "../countdown";
import countdownCss from "../countdown.css?styles";
import { fitted } from "../fitted";
import { MoveForm } from "../move-form";
import css from "./board.css?styles";
import plainCss from "./plain.css?styles";
import type { QuestionView, QuizView } from "./rules";
import script from "./script.ts?script";
import { QUIZ_WORDS } from "./words";

type Props = BoardProps<QuizView>;

export const quizBoard: GameBoard<QuizView> = {
  Board,
  Summary,
  css: countdownCss + css,
  plainCss,
  script,
  revealSeconds: 1.7,
};

function Board(props: Props) {
  const { question } = props.view;
  return question ? <Question {...props} question={question} /> : <Fan {...props} />;
}

function Question({ view, move, question }: Props & { question: QuestionView }) {
  const words = QUIZ_WORDS[view.language];
  const { number, of, answers } = question;
  const hasPictures = answers.some((answer) => answer.picture);
  const progress = { "--done": number, "--of": of } as CSSProperties;
  return (
    <div className="quiz quiz-deck">
      <MoveForm move={move} className="quiz-card">
        <div className="quiz-head">
          <span data-news>{words.question({ at: number, of })}</span>
          {view.time && <Countdown time={view.time} language={view.language} />}
        </div>
        <div className="quiz-progress" style={progress} />
        {/* biome-ignore lint/a11y/noAutofocus: each answer replaces the page, and the focus has to follow */}
        <h2 tabIndex={-1} autoFocus>
          {question.text}
        </h2>
        <div className={hasPictures ? "quiz-answers pictured" : "quiz-answers"}>
          {answers.map(({ id, text, picture }, place) => (
            <button key={id} type="submit" name="answer" value={id}>
              {picture ? <Image picture={picture} /> : <i aria-hidden="true">{"ABCDEF"[place]}</i>}
              <span>{breakable(text, view.language)}</span>
            </button>
          ))}
        </div>
        <button type="submit" name="back" value="1" className="quiz-back" disabled={number === 1}>
          <span aria-hidden="true">← </span>
          {words.back}
        </button>
      </MoveForm>
    </div>
  );
}

/** The results as a hand of cards. The one in front is a question mark until it is the player's. */
function Fan({ view, isRevealing }: Props) {
  const words = QUIZ_WORDS[view.language];
  const { result } = view;
  const pictures = view.pictures.slice(0, view.pictures.length >= 4 ? 4 : 3);
  const caption = result?.title ?? (view.isTimeUp ? words.timeUp : words.teaser);
  return (
    <div className={isRevealing ? "quiz quiz-fan turns" : "quiz quiz-fan"} role="img" aria-label={caption}>
      {pictures.map((picture, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: results may share a picture
        <div key={place} style={{ "--at": place - (pictures.length - 1) / 2 } as CSSProperties}>
          <Image picture={picture} />
        </div>
      ))}
      <div className={result ? "quiz-front own" : "quiz-front"}>
        {result ? <Image picture={result.picture} /> : <b>?</b>}
        <p className={caption.length > 28 ? "long" : undefined}>{caption}</p>
      </div>
    </div>
  );
}

function Summary({ view: { result, language, isTimeUp }, shareUrl }: Props) {
  const words = QUIZ_WORDS[language];
  if (!result) {
    return (
      <div className="summary quiz-result">
        <h2 data-news>{words.timeUp}</h2>
      </div>
    );
  }
  const title = fitted(result.title, language);
  return (
    <div className="summary quiz-result">
      <header>
        <Image picture={result.picture} />
        <h2 data-news style={title.style}>
          <small>{isTimeUp ? `${words.timeUp} · ${words.yourResult}` : words.yourResult}</small>{" "}
          {title.children}
        </h2>
      </header>
      <p>{result.text}</p>
      {result.button && (
        <a className="button" href={result.button.url} target="_blank" rel="noreferrer">
          {result.button.label}
        </a>
      )}
      {shareUrl && (
        <a href={shareUrl} target="_blank" rel="noreferrer" data-copied={words.copied} aria-live="polite">
          {words.share}
        </a>
      )}
    </div>
  );
}

/** A drawing stands free in its box, and a photo fills it. */
function Image({ picture }: { picture: Picture }) {
  const className = picture.startsWith("art:") ? "drawn" : undefined;
  return <img src={pictureUrl(picture, "medium.webp")} alt="" className={className} />;
}
