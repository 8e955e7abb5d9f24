import { defineWords } from "./define-words";

/** What every campaign's pages say. Other words are declared beside the page, game or mail that uses them. */
export const WORDS = defineWords("page", {
  /** Not a sentence: the locale in which dates and numbers are written. */
  locale: "en-GB",
  /** Not a sentence: the letters and marks that a typeface needs for this language, in lower case. */
  alphabet: "abcdefghijklmnopqrstuvwxyz’",
  start: "Start",
  prizes: "Prizes",
  allPrizesGone: "All prizes have been won. You can still play for fun.",
  noPrizeLeft: "No prize is left to win. You can still play for fun.",
  noPrizeYet: "No prize is on offer just now. You can still play for fun.",
  /** Ends a list of prizes. */
  morePrizes: "and {count} more",
  yourCode: "Your code",
  /** The second part of a code, as on a gift card. */
  codePin: "PIN for this code",
  usePrize: "Use your prize",
  backToGame: "Back to the game",
  timeLeft: "Time left",
  playAgain: "Play again first",
  playToo: "Play too",
  language: "Language",
  sampleData: "Sample data",
  offline: "That did not get through. Check your connection and try again.",
  form: {
    title: "Enter to play",
    titleAfter: "Enter for your chance",
    intro: "Tell us where to send your prize if you win.",
    introNoPrize: "Leave us your details.",
    questionFollows: "One question follows. Only the right answer can win a prize.",
    noChance: {
      gone: "No prize is left to win. You can still leave us your details.",
      later: "No prize is on offer just now. You can still leave us your details.",
      result: "This result wins no prize. You can still leave us your details.",
    },
    name: "Name",
    firstName: "First name",
    lastName: "Last name",
    email: "E-mail",
    address: {
      street: "Street and number",
      postcode: "Postcode",
      town: "Town",
      country: "Country",
    },
    choose: "Please choose",
    optional: "optional",
    submit: "Continue",
  },
  consent: {
    /** The two bracketed parts become links: first to the terms, then to the privacy policy. */
    terms: "I accept the [terms of use] and have read the [privacy policy].",
    marketing: "{sponsor} may send me news and offers by e-mail. I can withdraw this at any time.",
  },
  errors: {
    required: "This field is required.",
    text: "Use at most 300 characters.",
    addressPart: "Use at most 100 characters.",
    phone: "Enter a phone number, in digits.",
    choice: "Choose one of the options.",
    birthDate: "Enter your date of birth.",
    tooYoung: "You must be at least {age} to take part.",
    name: "Enter your name.",
    longName: "A name can have up to 120 characters.",
    email: "Enter an e-mail address such as name@example.com.",
    terms: "You need to accept the terms to take part.",
    repeat: "This e-mail address has already taken part. There is one entry for each person.",
  },
  leaderboard: {
    title: "Leaderboard",
    notice: "Your first name and initial may appear on the leaderboard.",
    noticeWithoutName: "Your score may appear on the leaderboard, without a name.",
    /** In place of the name of a player who was not asked for one. */
    nameless: "Anonymous",
    /** In brackets after the player's own name. */
    you: "you",
  },
  result: {
    win: "You won!",
    mailFollows: "We are sending this to you by e-mail too.",
    keepCode: "Keep this code: take a screenshot or write it down.",
    thanks: "Thank you!",
    thanksText: "We hope you enjoyed the game.",
    noWin: "Not this time",
    noWinText: "Thank you for playing. We hope to see you again.",
    inDraw: "You are in the draw!",
    inDrawText: "The draw is on {date}. Winners hear from us by e-mail.",
    inDrawNoMail: "The draw is on {date}. Keep this page’s address: it will show whether you have won.",
    ranked: "Your score counts!",
    rankedText: "The best scores win on {date}. Winners hear from us by e-mail.",
    rankedNoMail:
      "The best scores win on {date}. Keep this page’s address: it will show whether you have won.",
    /** An entry waits for draws on several dates. `others` counts the further prizes of one date. */
    several: {
      draw: "The draw for “{prize}”{others, plural, =0 {} one { and one more prize} other { and # more prizes}} is on {date}.",
      ranking:
        "The best scores win “{prize}”{others, plural, =0 {} one { and one more prize} other { and # more prizes}} on {date}.",
      further: "More follow until {date}.",
      mailed: "Winners hear from us by e-mail.",
      unmailed: "Keep this page’s address: it will show whether you have won.",
    },
    alsoWon: "You also won: {prize}",
  },
  closed: {
    scheduled: "Almost time",
    scheduledText: "This game opens on {date}. Come back then!",
    paused: "Closed for now",
    pausedText: "This game is taking a break. Please come back another time.",
    ended: "This game has ended",
    endedText: "Thank you to everyone who took part.",
  },
  trouble: {
    lostPlay: "This game is no longer open",
    lostPlayText: "The link is incomplete, or the game lay unused for too long.",
    illegalMove: "That move is not possible",
    illegalMoveText: "Nothing has changed. Go back and carry on.",
  },
  legal: {
    terms: "Terms of use",
    privacy: "Privacy policy",
    imprint: "Imprint",
    openPdf: "Open the document (PDF)",
    organiser: "Organiser",
    period: "Period",
    entryLimit: "Entries",
    oneEntry: "One for each person",
  },
  /** Any label with its value, as in "Your code: A1B2". */
  labelled: "{label}: {value}",
});

export type Words = typeof WORDS.en;
