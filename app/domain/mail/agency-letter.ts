import type { Picture } from "~/domain/basics/files/pictures";
import type { Language } from "~/domain/basics/languages/languages";
import { WORDS } from "~/domain/basics/languages/words";
import { escapeHtml } from "~/domain/basics/text/rich-text.server";
import type { Company } from "~db/schema";
import { type Letter, type Link, layOutMail } from "./mail-layout";
import { styleInColor } from "./mail-style";

type Brand = { name: string; logo: Picture; color: string; language: Language };

/** `html` and `text` are the body alone. */
type Message = Pick<Letter, "to" | "subject" | "html" | "text"> & {
  heading: string;
  button: Link;
  footer: string;
};

/** From a company to a client or a colleague, under the company's or the client's brand. */
export function agencyLetter(agency: Company, brand: Brand, message: Message): Letter {
  const { to, subject, heading, button, footer } = message;
  const { language, logo } = brand;
  const name = escapeHtml(brand.name);
  const link = WORDS[language].labelled({ label: button.label, value: button.url });
  return {
    to,
    subject,
    senderName: agency.name,
    replyTo: agency.contactEmail || undefined,
    pictures: logo === "initials" ? {} : { logo },
    text: [heading, message.text, link, footer].join("\n\n"),
    html: layOutMail({
      ...{ language, heading, button, footer },
      style: styleInColor(brand.color),
      brand: logo === "initials" ? name : `<img src="cid:logo" height="56" alt="${name}">`,
      body: message.html,
    }),
  };
}
