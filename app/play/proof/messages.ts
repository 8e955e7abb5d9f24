import { showsCode } from "~/domain/basics/handover";
import { WORDS } from "~/domain/basics/languages/words";
import { inRound } from "~/domain/campaigns/calendar/rounds";
import type { Content } from "~/domain/campaigns/content";
import { rankedTriesOf } from "~/domain/campaigns/network-limits";
import { returningOf } from "~/domain/campaigns/returning";
import { CODE_WORDS } from "~/domain/leads/entry-codes/code-words";
import { ENTRY_WORDS } from "~/domain/leads/entry-words";
import { FAIR_PLAY_WORDS } from "~/domain/leads/fair-play-words";
import { RETURNING_WORDS } from "~/domain/leads/returning-words";
import { formComesFirst } from "~/domain/plays/engine";
import { HANDOVER_WORDS } from "~/domain/prizes/handover/handover-words";
import { AWARD_WORDS } from "../awards/words";
import { goesByScore } from "../fair-play";

/** What a visitor can be told when a form, a code, a move or the connection fails. */
export function troubleMessages(content: Content): string[] {
  const { language, entryRules } = content;
  const { trouble, offline } = WORDS[language];
  const { withdrawn, ...ofAnyCode } = CODE_WORDS[language].refused;
  const ofCodes = entryRules.codes?.hasList ? { ...ofAnyCode, withdrawn } : ofAnyCode;
  const tables = [entryRules.codes ? ofCodes : {}, trouble];
  return [
    ...formMessages(content),
    ...repeatMessages(content),
    ...refusals(content),
    ...tables.flatMap((table) => Object.values<string>(table)),
    ENTRY_WORDS[language].slip.question({ address: "…" }),
    offline,
    ...checkMessages(content),
  ];
}

const when = (isPossible: boolean, ...texts: string[]): string[] => (isPossible ? texts : []);

/** A parcel's address is asked for with the same words. */
function formMessages({ language, leadForm: { asksName, fields }, prizes }: Content): string[] {
  const { errors } = WORDS[language];
  const asks = (type: string): boolean => fields.some((field) => field.type === type);
  const ships = prizes.some(({ handover }) => handover === "post");
  return [
    ...when(asksName === "two" || fields.length > 0 || ships, errors.required),
    ...when(asks("text"), errors.text),
    ...when(asks("address") || ships, errors.addressPart),
    ...when(asks("phone") || ships, errors.phone),
    ...when(asks("choice") || asks("address"), errors.choice),
    ...when(asks("birthDate"), errors.birthDate),
    ...fields.flatMap((field) =>
      "minimumAge" in field && field.minimumAge ? errors.tooYoung({ age: field.minimumAge }) : [],
    ),
    ...when(asksName === "one", errors.name),
    ...when(asksName !== "none", errors.longName),
    errors.email,
    errors.terms,
  ];
}

function repeatMessages(content: Content): string[] {
  const { language, calendar, entryRules } = content;
  const returning = returningOf(content);
  if (returning) return [RETURNING_WORDS[language].usedUp[calendar ? "rounds" : returning.per]];
  const { refused, wayBack } = ENTRY_WORDS[language];
  const repeat = { once: WORDS[language].errors.repeat, daily: refused.today, unlimited: refused.justNow };
  return [repeat[entryRules.limit], ...when(formComesFirst(content), wayBack.mailed, wayBack.unmailed)];
}

function refusals({ language, entryRules }: Content): string[] {
  const { refused } = ENTRY_WORDS[language];
  return [
    refused.changed,
    ...when(entryRules.confirmsAddress || entryRules.hasDoubleOptIn, refused.unconfirmed),
    ...when(entryRules.refusesDisposable, refused.disposable),
    refused.honeypot,
    refused.busy,
    refused.busyText,
    ...when(entryRules.countries.length > 0, refused.country, refused.countryText),
  ];
}

function checkMessages(content: Content): string[] {
  const words = FAIR_PLAY_WORDS[content.language];
  const { unapproved } = AWARD_WORDS[content.language];
  const tables = new Set(
    content.prizes.map(({ handover }) => (showsCode(handover) ? AWARD_WORDS : HANDOVER_WORDS)),
  );
  const games = [content, ...(content.calendar?.rounds ?? []).map(({ id }) => inRound(content, id))];
  const prize = "…";
  const ofWins = [
    ...[...tables].map((table) => `${unapproved}. ${table[content.language].unapprovedText} ${words.held}`),
    `${words.unreserved}. ${words.unreservedText({ prize })} ${words.keepPage}`,
    `${words.gone}. ${words.goneText({ prize })}`,
  ];
  return [
    ...(content.entryRules.networkLimits ? ofWins : []),
    ...(rankedTriesOf(content) ? [words.extraTry] : []),
    ...when(games.some(goesByScore), words.tooFast),
    `${words.disqualified}. ${words.disqualifiedText}`,
  ];
}
