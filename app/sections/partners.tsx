import { defineWords } from "~/domain/basics/languages/define-words";
import { defineKind, KIND_NAMES } from "./contract";
import { Picture } from "./picture";

const PARTNERS_WORDS = defineWords("section.partners", { heading: "Our partners" });

export const partners = defineKind({
  name: KIND_NAMES.partners,
  summary: "With a link, if you like.",
  icon: "M3 4h7v7H3zM17.5 4a3.5 3.5 0 1 0 .01 0M3 21l3.5-7 3.5 7zM14 14h7v7h-7z",
  heading: (language) => PARTNERS_WORDS[language].heading,
  fields: {},
  items: {
    noun: "partner",
    max: 12,
    first: 1,
    fields: {
      name: { type: "line", label: "Name", max: 60 },
      logo: {
        type: "image",
        label: "Logo",
        hint: "It is shown whole, on white. PNG, JPEG, WebP or SVG, up to 25 MB.",
      },
      link: { type: "url", label: "Link", optional: true },
    },
  },
  draw: ({ items }) => (
    <ul>
      {items.map(({ id, name, logo, link }) => {
        const picture = <Picture of={logo} alt={name} sizes="160px" upTo="medium.webp" />;
        return (
          <li key={id}>
            {link ? (
              <a href={link} target="_blank" rel="noreferrer">
                {picture}
              </a>
            ) : (
              picture
            )}
          </li>
        );
      })}
    </ul>
  ),
});
