// Mail to a returning player. Either may reach a stranger, so neither holds what a visitor typed, or a word of a win.
import type { Context } from "~/domain/basics/context";
import { WORDS } from "~/domain/basics/languages/words";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { localize } from "~/domain/campaigns/translate";
import type { Entrant } from "~/domain/leads/find-leads.server";
import type { LinkMaker } from "~/domain/leads/lead-links.server";
import { RETURNING_WORDS } from "~/domain/leads/returning-words";
import { bodyOf, brandedLetter } from "./branded-letter";
import type { Letter } from "./mail-layout";
import { MAIL_WORDS } from "./mail-words";

export function linkMail(context: Context, entrant: Entrant, linkTo: LinkMaker): Letter {
  const { content, words, parts } = begin(context, entrant, linkTo);
  return brandedLetter(content, entrant.campaign.mail, {
    ...parts(words.ownPage, words.linkMail),
    reason: MAIL_WORDS[content.language].confirm.reason({ campaign: content.name }),
  });
}

export function reminderMail(context: Context, entrant: Entrant, linkTo: LinkMaker): Letter {
  const { content, words, parts } = begin(context, entrant, linkTo);
  const { door, play, text, reason, stop } = words.reminder;
  return brandedLetter(content, entrant.campaign.mail, {
    ...parts(content.calendar ? door : play, text),
    reason: reason({ campaign: content.name }),
    unsubscribe: { label: stop, url: linkTo(context, entrant, "reminders") },
  });
}

function begin(context: Context, entrant: Entrant, linkTo: LinkMaker) {
  const { language } = entrant.play;
  const content = localize(currentContent(context, entrant.campaign), language);
  const words = RETURNING_WORDS[language];
  const parts = (heading: string, text: string) => ({
    to: entrant.lead.email,
    subject: WORDS[language].labelled({ label: heading, value: content.name }),
    heading,
    ...bodyOf([text]),
    button: { label: words.toOwnPage, url: linkTo(context, entrant, "me") },
  });
  return { content, words, parts };
}
