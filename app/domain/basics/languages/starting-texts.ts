// What a new campaign starts with, for its author to change. Mend a text in place only if it means the
// same. If it says something new, add it below the old one as the next version, and keep the old one.
import { messageIds, say } from "./catalogues.server";
import { type Language, perLanguage } from "./languages";

export type StartingId = `starting.${string}.v${number}`;

type NameIn<Id> = Id extends `starting.${infer Name}.v${number}` ? Name : never;

/** The winner's mail keeps its placeholders, in the form in which its author edits them. */
const MAIL_PLACEHOLDERS = {
  winner: "{{Winner name}}",
  prize: "{{Prize name}}",
  campaign: "{{Campaign name}}",
  sponsor: "{{Sponsor name}}",
};

/** Of all starting texts in all their versions, the games' too. */
export const startingIds = (): StartingId[] =>
  messageIds().filter((id): id is StartingId => id.startsWith("starting."));

export const startingWording = (id: StartingId, language: Language): string =>
  say(id, language, MAIL_PLACEHOLDERS);

/** Declares starting texts in English, by id. Returns how to get a text's newest version by its name. */
export function defineStartingTexts<const English extends Record<StartingId, string>>(english: English) {
  const newest = Object.fromEntries(Object.keys(english).map((id) => [id.replace(/\.v\d+$/, ""), id]));
  return (name: NameIn<keyof English>, language: Language): string =>
    startingWording(newest[`starting.${name}`] as StartingId, language);
}

// The legal texts name no dates, prizes or odds. Their page shows those above them, from the
// campaign itself, so that an edit of the campaign cannot leave the texts untrue.
const text = defineStartingTexts({
  "starting.mail.subject.v1": "You won: {prize}",
  "starting.mail.introduction.v1": "Congratulations, {winner}!",
  "starting.mail.body.v1":
    "You played **{campaign}** and won **{prize}**. Keep this e-mail: your code is below.\n\nThank you for playing,\n{sponsor}",
  "starting.mail.body.v2":
    "You played **{campaign}** and won **{prize}**. Keep this e-mail: all that you need is below.\n\nThank you for playing,\n{sponsor}",
  "starting.code-for-everyone.name.v1": "10% off",
  "starting.code-for-everyone.description.v1": "Show your code to get 10% off your next purchase.",
  "starting.code-for-everyone.description.v2": "Use your code to get 10% off your next purchase.",
  "starting.terms.v1": `## Taking part

The organiser named above runs this game during the period shown. Taking part is free, and no purchase is needed. You must be at least 18 and give your own name and e-mail address. The organiser's staff may not take part.

## Prizes

If this game has prizes, they are listed above, with how each is won. Winners get a code by e-mail. Prizes cannot be exchanged for cash or passed on.

## Fair play

The organiser may exclude entries that are automated, repeated or made with false details, and may pause or end the game if it cannot be run fairly.`,
  "starting.terms.v2": `## Taking part

The organiser named above runs this game during the period shown. Taking part is free, and no purchase is needed. You must be at least 18 and give your own details. The organiser's staff may not take part.

## Prizes

If this game has prizes, they are listed above, with how each is won. Winners get a code by e-mail. Prizes cannot be exchanged for cash or passed on.

## Fair play

The organiser may exclude entries that are automated, repeated or made with false details, and may pause or end the game if it cannot be run fairly.`,
  "starting.terms.v3": `## Taking part

The organiser named above runs this game during the period shown. Taking part is free, and no purchase is needed. You must be at least 18 and give your own details. The organiser's staff may not take part.

## Prizes

If this game has prizes, they are listed above, with how each is won. Winners are told by e-mail. Prizes cannot be exchanged for cash or passed on.

## Fair play

The organiser may exclude entries that are automated, repeated or made with false details, and may pause or end the game if it cannot be run fairly.`,
  "starting.privacy.v1": `## What we collect

When you enter, the organiser named above stores what you type into the form, your result, what you agreed to and when. This page sets no cookies. To count visits, the organiser stores their time, the kind of device, the country and the link that you came by, under a number made from your network address and browser. The address itself is not stored, and the key to that number is destroyed 30 days after the campaign. Of all this, only the link that you came by is kept with your entry.

## Why

We use these details to run the game, to count your entry and to contact you if you win. We send you news and offers only if you ticked that box, and you can withdraw that at any time.

## Your rights

We keep your details only as long as we need them for these purposes or the law requires. You can ask to see, correct or erase them at the address in the imprint, and you can complain to your data protection authority.`,
});

export const STARTING_TEXTS = perLanguage((language) => ({
  subject: text("mail.subject", language),
  introduction: text("mail.introduction", language),
  body: text("mail.body", language),
  codeForEveryone: {
    name: text("code-for-everyone.name", language),
    description: text("code-for-everyone.description", language),
  },
  termsText: text("terms", language),
  privacyText: text("privacy", language),
}));
