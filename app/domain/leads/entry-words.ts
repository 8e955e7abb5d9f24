import { defineWords } from "~/domain/basics/languages/define-words";

export const ENTRY_WORDS = defineWords("entry", {
  confirmNotice: "We will e-mail you a link. Your entry counts once you have confirmed it.",
  optInNotice: "If you ask for news, we will send you a link to confirm it.",
  slip: {
    question: "Did you mean {address}?",
    yes: "Yes, use this address",
    /** The domain is the part after the @, as the visitor typed it. */
    no: "No, keep {domain}",
  },
  terms: {
    daily: "One a day for each person ({zone})",
    unlimited: "As many as you like",
    countries: "Open in: {names}",
    noDisposable: "No disposable e-mail addresses",
    confirm:
      "An entry counts if its e-mail address is confirmed within {hours, plural, one {# hour} other {# hours}}",
    retention:
      "Personal data is erased {days, plural, one {{days} day} other {{days} days}} after the game, its draws and its claim dates are over",
  },
  /** Follows "This e-mail address has already taken part." */
  wayBack: {
    mailed: "If that game was left unfinished, we e-mail its link to this address.",
    unmailed: "An unfinished game goes on only on its own page. Look for that in your browser’s history.",
  },
  refused: {
    today: "This e-mail address has already taken part today. Come back tomorrow!",
    justNow: "This entry has just been sent. Wait a minute before you enter again.",
    changed: "The form or its terms have just changed. Please check them, and send it again.",
    unconfirmed: "Please answer the e-mails that we have sent to this address before you enter again.",
    disposable: "Disposable addresses cannot take part. Please use your regular one.",
    honeypot: "We could not accept this form. Please send it again.",
    busy: "One moment, please",
    busyText: "Too many attempts have come from your network. Wait a minute and try again.",
    country: "Not available here",
    countryText: "This game is not open in the country that your connection comes from.",
  },
});
