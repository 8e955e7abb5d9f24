import type { Context } from "~/domain/basics/context";
import { longDate } from "~/domain/basics/languages/long-date";
import { WORDS } from "~/domain/basics/languages/words";
import { isByScore } from "~/domain/basics/offered-prize";
import type { Content } from "~/domain/campaigns/content";
import { HOURS_TO_CONFIRM } from "~/domain/campaigns/entry-rules";
import { getRevision } from "~/domain/campaigns/revisions.server";
import { localize } from "~/domain/campaigns/translate";
import { awaitsOptIn } from "~/domain/leads/consent.server";
import type { Entrant } from "~/domain/leads/find-leads.server";
import type { LinkMaker } from "~/domain/leads/lead-links.server";
import { optInsGiven } from "~/domain/leads/opt-ins.server";
import { drawsThatAre, missedDraw } from "~/domain/plays/prospects.server";
import type { Prospects } from "~/domain/plays/stage";
import { prospectsOfEntrant } from "~/domain/plays/stored-play.server";
import { bodyOf, brandedLetter } from "./branded-letter";
import type { Letter } from "./mail-layout";
import { MAIL_WORDS } from "./mail-words";
import { unsubscribeLink } from "./unsubscribe-link.server";

/** What confirming an entry is still good for, in the mail and on the page that it leads to. */
export function whyConfirm(content: Content, prospects: Prospects): string[] {
  const words = MAIL_WORDS[content.language].confirm;
  const missed = missedDraw(prospects);
  if (missed)
    return [
      words[isByScore(missed.prize) ? "afterRanking" : "afterDraw"]({ date: longDate(content, missed.date) }),
    ];
  const [next] = drawsThatAre(prospects, "open");
  return [
    words.entryText,
    ...(next
      ? [
          words[isByScore(next.prize) ? "beforeRanking" : "beforeDraw"]({
            date: longDate(content, next.date),
          }),
        ]
      : []),
  ];
}

/** It may reach a stranger, so it holds nothing that the visitor typed, and no word of a win. */
export function confirmMail(context: Context, entrant: Entrant, linkTo: LinkMaker): Letter {
  const { lead, campaign, play, consent } = entrant;
  const content = localize(getRevision(context, lead.revisionId), play.language);
  const words = MAIL_WORDS[play.language].confirm;
  const isForEntry = lead.confirmation !== "not-needed";
  const heading = isForEntry ? words.entry : words.consent;
  return brandedLetter(content, campaign.mail, {
    to: lead.email,
    subject: WORDS[content.language].labelled({ label: heading, value: content.name }),
    heading,
    ...bodyOf([
      ...(isForEntry ? whyConfirm(content, prospectsOfEntrant(context, entrant)) : []),
      ...(consent?.needsConfirming ? [words.consentText({ sponsor: content.sponsor })] : []),
      ...optInsGiven(context, lead.id)
        .filter(awaitsOptIn)
        .map(({ wording }) => words.optInText({ wording })),
      words.deadline({ hours: HOURS_TO_CONFIRM }),
    ]),
    button: { label: words.button, url: linkTo(context, entrant, "confirm") },
    reason: words.reason({ campaign: content.name }),
    unsubscribe: unsubscribeLink(context, entrant, play.language, linkTo),
  });
}
