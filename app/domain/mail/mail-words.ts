import { defineWords } from "~/domain/basics/languages/define-words";

export const MAIL_WORDS = defineWords("mail", {
  showQr: "Show this QR code to redeem your prize.",
  claimBy: "Claim it by {date}",
  /** The same words as on the button of the winner's page. */
  claim: "Claim your prize",
  howToClaim: "To do so, open the link below and press “{button}” on that page. Otherwise the prize expires.",
  validUntil: "Valid until {date}",
  withdraw: "Unsubscribe from news and offers",
  stopReminders: "Stop the reminders to play",
  /** For an opt-in of the campaign's own, or for several kinds of consent. */
  withdrawConsents: "See or withdraw your consents",
  confirm: {
    entry: "Please confirm your entry",
    entryText: "Your entry counts, and any prize is yours, once you have confirmed this address.",
    beforeDraw: "To take part in the draw, confirm by {date}.",
    afterDraw:
      "The draw closed on {date}, so this entry is not in it. Anything won in the game itself is yours once you have confirmed this address.",
    beforeRanking: "For your score to count, confirm by {date}.",
    afterRanking:
      "The ranking closed on {date}, so this entry is not in it. Anything won in the game itself is yours once you have confirmed this address.",
    consent: "Please confirm your subscription",
    consentText: "You asked for news and offers from {sponsor}. You get them only if you confirm that.",
    optInText: "This counts only if you confirm it: “{wording}”",
    deadline:
      "The link works for {hours, plural, one {# hour} other {# hours}}. If this was not you, ignore this e-mail.",
    button: "Confirm",
    reason: "You get this e-mail because this address was entered in “{campaign}”.",
  },
  resume: {
    title: "Back to your game",
    text: "This address was entered again, but its game was never finished. The link leads back to it, so keep it to yourself. If this was not you, ignore this e-mail.",
  },
  sponsor: {
    subject: "New winner in {campaign}",
    text: "Hello {name}, someone has won “{prize}”.",
    button: "Open the game",
    reason: "You get this e-mail because the organiser named you as this game's sponsor.",
  },
  seePrize: "See your prize",
  reason: "You get this e-mail because you took part in “{campaign}”.",
});
