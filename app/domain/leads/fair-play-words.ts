import { defineWords } from "~/domain/basics/languages/define-words";

/** A network is an internet connection, such as a home's or an office's Wi-Fi. */
export const FAIR_PLAY_WORDS = defineWords("fairPlay", {
  title: "Checks",
  terms: {
    checks:
      "Entries are checked for signs of automation: many from one network, patterned or disposable e-mail addresses, and inhuman speed. The organiser may disqualify such entries. Network addresses are not stored.",
    wins: "After {count, plural, one {# win} other {# wins}} from one network within {hours} hours, further wins from it wait for the organiser’s check. The odds stay the same. A prize that cannot be reserved meanwhile is given only if it is still available.",
    share:
      "An instant win of a limited prize also waits for that check if it would give one network more than half of the limited prizes on offer, in all or for that day. A network’s first such win is exempt from this.",
    ranked: "A win by a best score is held while its entry’s network is being checked.",
    drawn: "A win in a draw is held while its entry’s network is being checked.",
    tries:
      "Of the games started from one network within {hours} hours, {count, plural, one {the first is} other {the first # are}} ranked. Further ones are ranked only if the organiser releases them.",
  },
  extraTry: "This game is not ranked: your network has used up its ranked tries for now.",
  tooFast:
    "This game was finished too fast to count. It is not ranked, and wins no prize that asks for a finish or a score.",
  held: "Many prizes have gone to your network, or it has had its share of a small stock. So the organiser checks further wins.",
  heldWithoutMail: "The organiser is checking this win. Keep this page to see the outcome.",
  keepPage: "Keep this page to see the outcome.",
  unreserved: "Your win is being checked",
  unreservedText:
    "{prize} could not be reserved for you. You get it if it is still available after the check.",
  gone: "This prize is no longer available",
  goneText: "Your entry has passed the check, but {prize} could no longer be given.",
  disqualified: "This entry was disqualified",
  disqualifiedText: "It takes no part in draws or rankings. If that is a mistake, contact the organiser.",
});
