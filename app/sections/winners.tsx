import { defineWords } from "~/domain/basics/languages/define-words";
import { defineKind, KIND_NAMES } from "./contract";
import { Picture } from "./picture";

const WINNERS_WORDS = defineWords("section.winners", {
  /** Only those who agreed are listed, so it must not claim that these are all. */
  heading: "Among the winners",
});

export const winners = defineKind({
  name: KIND_NAMES.winners,
  summary: "Only those who agree to it.",
  icon: "M7 3h10v7a5 5 0 0 1-10 0zM7 5H3c0 4 2 5 4 5M17 5h4c0 4-2 5-4 5M12 15v6M8 21h8",
  heading: (language) => WINNERS_WORDS[language].heading,
  fields: {},
  needs: () => "winners",
  // "No winners yet" would be false as soon as one has won and not agreed.
  draw: (_, { winners }) =>
    winners.length > 0 && (
      <ul>
        {winners.map(({ id, name, prize }) => (
          <li key={id}>
            <Picture of={prize.image} sizes="52px" upTo="small.webp" />
            <p>
              <b translate="no">{name}</b> {prize.name}
            </p>
          </li>
        ))}
      </ul>
    ),
});
