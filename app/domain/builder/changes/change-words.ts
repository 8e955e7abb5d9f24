import { defineWords } from "~/domain/basics/languages/define-words";

/** For the list of what differs between two versions of a campaign. */
export const CHANGE_WORDS = defineWords("change", {
  parts: {
    screens: "Screens",
    look: "Look",
    sections: "Page sections",
    game: "Game",
    doors: "Doors",
    form: "Form",
    prizes: "Prizes",
    rules: "Dates and rules",
    mail: "Winner e-mail",
    languages: "Languages",
    sharing: "Sharing",
    legal: "Legal",
  },
  yes: "Yes",
  no: "No",
});
