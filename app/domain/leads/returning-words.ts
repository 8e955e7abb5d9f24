import { defineWords } from "~/domain/basics/languages/define-words";

export const RETURNING_WORDS = defineWords("returning", {
  remember: "Remember me on this device",
  /** Stands beside a box, and is kept as what the player agreed to. */
  remindMe: "E-mail me a reminder when I can play again",
  cookie:
    "If you ask to be remembered on a device, the game stores one cookie there, which holds your personal link. You can remove it on your own page.",
  noOtherCookie: "There are no other cookies.",
  terms: {
    day: "{count, plural, one {One play} other {# plays}} a day for each person ({zone})",
    week: "{count, plural, one {One play} other {# plays}} a week for each person, from Monday ({zone})",
    campaign: "{count, plural, one {One play} other {# plays}} in all for each person",
    rounds: "Each person can open each door once ({zone})",
  },
  /** For an address that is typed again, where its plays are used up. */
  usedUp: {
    day: "This e-mail address has had its plays for today.",
    week: "This e-mail address has had its plays for this week.",
    campaign: "This e-mail address has had all its plays.",
    rounds: "This e-mail address cannot open this door again.",
  },
  known: "Welcome back!",
  knownText:
    "This address is already taking part. We have e-mailed it a personal link, with which you can go on. That way nobody else can play in your name.",
  ownPage: "Your page",
  toOwnPage: "Go to your page",
  keepLink: "Come back with this personal link. Keep it to yourself.",
  linkMail:
    "This link opens your own page, where you play again and see your plays and wins. Keep it to yourself. If this was not you, ignore this e-mail.",
  reminder: {
    door: "A new door is open",
    play: "You can play again",
    text: "It is waiting on your own page. The link is personal, so keep it to yourself.",
    reason: "You get this e-mail because you asked for reminders of “{campaign}”.",
    stop: "Stop these reminders",
  },
});
