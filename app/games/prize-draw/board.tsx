import { pictureUrl } from "~/domain/basics/files/pictures";
import { breakable } from "~/domain/basics/text/hyphenate.server";
import type { BoardProps, GameBoard } from "../contract";
import { MoveForm } from "../move-form";
import css from "./board.css?styles";
import plainCss from "./plain.css?styles";
import type { DrawView } from "./rules";
import { PRIZE_DRAW_WORDS } from "./words";

type Props = BoardProps<DrawView>;

export const drawBoard: GameBoard<DrawView> = { Board, Controls, Summary, css, plainCss, revealSeconds: 0 };

/** There is nothing to play, so the board's place shows what is at stake. */
function Board({ view: { prize, language } }: Props) {
  if (!prize) return <div className="no-lot" />;
  return (
    <div className={prize.isOnly ? "lot only" : "lot"}>
      <div className={prize.image.startsWith("art:") ? "lot-picture art" : "lot-picture"}>
        <img src={pictureUrl(prize.image, "medium.webp")} alt="" />
      </div>
      <div className="lot-stub">
        <strong>{breakable(prize.name, language)}</strong>
        {prize.description !== prize.name && <p>{prize.description}</p>}
      </div>
    </div>
  );
}

function Controls({ view: { question, language }, move }: Props) {
  const words = PRIZE_DRAW_WORDS[language];
  return (
    <MoveForm move={move} className="card qualifier">
      <h2 id="question">{question?.text}</h2>
      <div role="radiogroup" aria-labelledby="question">
        {question?.answers.map((text, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: an answer's id would give it away
          <label key={place} className="tick">
            <input type="radio" name="pick" value={place} required />
            {breakable(text, language)}
          </label>
        ))}
      </div>
      <p className="quiet">{words.oneTry}</p>
      <button type="submit" className="button">
        {words.answer}
      </button>
    </MoveForm>
  );
}

function Summary({ view: { verdict, language } }: Props) {
  const words = PRIZE_DRAW_WORDS[language];
  if (!verdict) return null;
  return (
    <div className="summary">
      <strong>{words[verdict]}</strong>
      {verdict === "wrong" && <p className="quiet">{words.isOut}</p>}
    </div>
  );
}
