import type { Context } from "~/domain/basics/context";
import { isOutage } from "~/domain/basics/outage.server";
import { returningOf } from "~/domain/campaigns/returning";
import { settleAddress } from "~/domain/leads/address-slip";
import { isCodeRefusal, wordRefusal } from "~/domain/leads/entry-codes/typed-code";
import { type Entry, type EntryErrors, isTicked, readEntry } from "~/domain/leads/entry-form";
import { ENTRY_WORDS } from "~/domain/leads/entry-words";
import { RETURNING_WORDS } from "~/domain/leads/returning-words";
import { screenEntry } from "~/domain/leads/screen-entry.server";
import { termsPrint, withoutConsents } from "~/domain/leads/shown-terms.server";
import { formComesFirst } from "~/domain/plays/engine";
import { factsOf } from "~/domain/plays/so-far.server";
import type { EntryResult, Stage } from "~/domain/plays/stage";
import { asksToQualify } from "~/games/rules";
import type { Arrival, InPlay } from "./arrival";
import { addressOf, callerOf, typedCodeOf } from "./caller";
import type { Page } from "./document";
import { type Exchange, seeOther } from "./exchange";
import { landingPage, playPage } from "./game-pages";
import type { Attempt } from "./lead-form";
import { noticePage } from "./notice-page";
import { duringOutage, sendUnavailable } from "./outage";
import { gameUrl, type PageBasis, pathOf, playUrl } from "./page-basis";
import { remembering } from "./returning/remember";
import { sendPage } from "./send-page";
import { refuse, turnAway } from "./turn-away";

type Posted = Record<string, string>;

/** The form of a play that has been started. */
export function enterInPlay(context: Context, c: Exchange, at: InPlay, posted: Posted): Promise<Response> {
  const { stage, basis, play, token } = at;
  return takeEntry(context, c, at, posted, {
    draw: (shown, attempt) => playPage(shown, play, stage.prospects(play), context.now(), { attempt }),
    async enter(entry) {
      const result = await stage.enter(token, entry, posted.wish);
      return result === "accepted" || result === "closed" ? toPlay(context, stage, basis, posted) : result;
    },
  });
}

/** The form on the landing page, whose post is a whole play. */
export function enterAtOnce(context: Context, c: Exchange, at: Arrival, posted: Posted): Promise<Response> {
  const { stage, basis } = at;
  return takeEntry(context, c, at, posted, {
    draw: (shown, attempt) =>
      landingPage(shown, stage.prospects(), factsOf(context, stage, shown.content.language), attempt),
    async enter(entry) {
      const played = await stage.playAtOnce({
        entry,
        language: basis.content.language,
        caller: callerOf(context, c),
        address: addressOf(context, c),
        once: posted.once,
        wish: posted.wish,
      });
      if (played.result === "accepted")
        return toPlay(context, stage, { ...basis, token: played.token }, posted);
      return played.result === "closed" ? seeOther(pathOf(basis)) : played.result;
    },
  });
}

type Rejection = Exclude<EntryResult, "accepted" | "closed">;

/** Where a form stands: in a play, or on the landing page. */
type Form = {
  draw(basis: PageBasis, attempt: Attempt): Page;
  enter(entry: Entry): Promise<Response | Rejection>;
};

/** Checks a form's post and enters it. Whatever stands in its way, the form comes back with its input. */
async function takeEntry(
  context: Context,
  c: Exchange,
  at: Arrival,
  posted: Posted,
  { draw, enter }: Form,
): Promise<Response> {
  const { basis } = at;
  const { content } = basis;
  const isOutdated = posted.shown !== undefined && posted.shown !== termsPrint(content);
  const { typed, meant } = settleAddress(isOutdated ? withoutConsents(posted) : posted);
  const formWith = (errors: EntryErrors) => draw(basis, { typed, errors, meant });

  const refusal = await turnAway(context, c, at, "entry");
  if (refusal) return refuse(c, formWith({ form: refusal.text }), refusal);
  if (isOutdated) return sendPage(c, formWith({ form: ENTRY_WORDS[content.language].refused.changed }), 409);
  const read = readEntry(typed, content, context.now());
  if ("errors" in read) return sendPage(c, formWith(read.errors), 400);
  if (meant) return sendPage(c, formWith({}), 400);
  const errors = await screenEntry(content, read.entry, typed);
  if (errors) return sendPage(c, formWith(errors), 400);
  try {
    const result = await enter({ ...read.entry, code: typedCodeOf(context, c, basis, typed.code) });
    return typeof result === "string" ? sendRejection(c, basis, result, formWith) : result;
  } catch (error) {
    if (!isOutage(context, error)) throw error;
    const troubled = duringOutage(basis);
    return sendUnavailable(c, draw(troubled, { typed, errors: { form: troubled.words.offline } }));
  }
}

/** A device remembers the player only if the play may lead to their own page. */
async function toPlay(context: Context, stage: Stage, basis: PageBasis, posted: Posted): Promise<Response> {
  const reply = seeOther(playUrl(basis));
  const play = isTicked(posted.remember) ? await stage.find(basis.token ?? "") : undefined;
  return play?.ownToken ? remembering(context, basis, reply, play.ownToken) : reply;
}

function sendRejection(
  c: Exchange,
  basis: PageBasis,
  rejection: Rejection,
  formWith: (errors: EntryErrors) => Page,
): Response {
  const { language } = basis.content;
  if (isCodeRefusal(rejection)) {
    const { text, status } = wordRefusal(rejection, language);
    return sendPage(c, formWith({ code: text }), status);
  }
  if (rejection === "link-mailed") {
    const { known, knownText } = RETURNING_WORDS[language];
    const link = { href: gameUrl(basis), label: basis.words.backToGame };
    return sendPage(c, noticePage(basis, { title: known, text: knownText, link }), 409);
  }
  const email = rejection === "repeat" ? repeatText(basis) : ENTRY_WORDS[language].refused.unconfirmed;
  return sendPage(c, formWith({ email }), 409);
}

/** The same whether or not the earlier game was finished, which is no stranger's business. */
function repeatText({ content, words, canMail, token, isKiosk }: PageBasis): string {
  const returning = returningOf(content);
  if (returning) return RETURNING_WORDS[content.language].usedUp[content.calendar ? "rounds" : returning.per];
  const { refused, wayBack } = ENTRY_WORDS[content.language];
  const repeat = { once: words.errors.repeat, daily: refused.today, unlimited: refused.justNow }[
    content.entryRules.limit
  ];
  return (token || asksToQualify(content)) && formComesFirst(content) && (canMail || !isKiosk)
    ? `${repeat} ${canMail ? wayBack.mailed : wayBack.unmailed}`
    : repeat;
}
