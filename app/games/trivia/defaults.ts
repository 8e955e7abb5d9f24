import { idsOf } from "~/domain/basics/ids-of";
import type { Language } from "~/domain/basics/languages/languages";
import { defineStartingTexts } from "~/domain/basics/languages/starting-texts";
import type { TriviaSettings } from "./settings";

const text = defineStartingTexts({
  "starting.trivia.octopus.text.v1": "How many hearts does an octopus have?",
  "starting.trivia.octopus.a.v1": "Just one",
  "starting.trivia.octopus.b.v1": "Three",
  "starting.trivia.octopus.c.v1": "Eight",
  "starting.trivia.octopus.why.v1":
    "Two pump blood through the gills, and the third through the rest of the body.",
  "starting.trivia.rocket.text.v1": "Which planet is closest to the Sun?",
  "starting.trivia.rocket.a.v1": "Venus",
  "starting.trivia.rocket.b.v1": "Mars",
  "starting.trivia.rocket.c.v1": "Mercury",
  "starting.trivia.rocket.why.v1": "A year on Mercury lasts only 88 of our days.",
  "starting.trivia.rainbow.text.v1": "Which of these colours are in a rainbow?",
  "starting.trivia.rainbow.a.v1": "Green",
  "starting.trivia.rainbow.b.v1": "Brown",
  "starting.trivia.rainbow.c.v1": "Yellow",
  "starting.trivia.rainbow.why.v1": "Brown is a dark orange, and has no band of its own.",
  "starting.trivia.butterfly.text.v1": "What does a butterfly taste with?",
  "starting.trivia.butterfly.a.v1": "Its feet",
  "starting.trivia.butterfly.b.v1": "Its eyes",
  "starting.trivia.butterfly.c.v1": "Its wings",
  "starting.trivia.butterfly.why.v1": "It knows a good leaf as soon as it lands on one.",
});

/** Each is named for its picture, and lists its right answers. */
const RIGHT = { octopus: "b", rocket: "c", rainbow: "ac", butterfly: "a" };

export const triviaDefaults = (language: Language): TriviaSettings => ({
  questions: idsOf(RIGHT).map((art) => ({
    id: art,
    text: text(`trivia.${art}.text`, language),
    picture: `art:${art}`,
    pictureText: "",
    answers: (["a", "b", "c"] as const).map((id) => ({
      id,
      text: text(`trivia.${art}.${id}`, language),
      isRight: RIGHT[art].includes(id),
    })),
    explanation: text(`trivia.${art}.why`, language),
  })),
  shufflesQuestions: false,
  shufflesAnswers: true,
});
