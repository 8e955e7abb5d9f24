import { defineWords } from "~/domain/basics/languages/define-words";
import { defineKind, KIND_NAMES } from "./contract";

const STEPS_WORDS = defineWords("section.steps", { heading: "How it works" });

export const steps = defineKind({
  name: KIND_NAMES.steps,
  summary: "A few numbered steps.",
  icon: "M10 6h11M10 12h11M10 18h11M4 5l1-1v6M3 15c3-3 5 1 0 5h4",
  heading: (language) => STEPS_WORDS[language].heading,
  fields: {},
  items: {
    noun: "step",
    max: 5,
    first: 3,
    fields: {
      title: { type: "line", label: "Title", max: 60 },
      text: { type: "text", label: "Text", max: 200, optional: true },
    },
  },
  invites: true,
  draw: ({ items }) => (
    <ol>
      {items.map(({ id, title, text }) => (
        <li key={id}>
          <h3>{title}</h3>
          {text && <p>{text}</p>}
        </li>
      ))}
    </ol>
  ),
});
