import { defineWords } from "~/domain/basics/languages/define-words";
import { defineKind, KIND_NAMES } from "./contract";

const QUESTIONS_WORDS = defineWords("section.questions", { heading: "Questions and answers" });

export const questions = defineKind({
  name: KIND_NAMES.questions,
  summary: "Each opens at a tap.",
  icon: "M12 2a10 10 0 1 0 .01 0M9 9a3 3 0 1 1 4 3c-1 .4-1 1-1 1.5M12 17v.01",
  heading: (language) => QUESTIONS_WORDS[language].heading,
  fields: {},
  items: {
    noun: "question",
    max: 15,
    first: 1,
    fields: {
      question: { type: "line", label: "Question", max: 150 },
      answer: { type: "text", label: "Answer", max: 600 },
    },
  },
  draw: ({ items }) => (
    <div className="card">
      {items.map(({ id, question, answer }) => (
        <details key={id}>
          <summary>{question}</summary>
          <p className="quiet">{answer}</p>
        </details>
      ))}
    </div>
  ),
});
