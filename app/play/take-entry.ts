import type { Context } from "~/domain/basics/context";
import { isOutage } from "~/domain/basics/outage.server";
import { returningOf } from "~/domain/campaigns/returning";
import { settleAddress } from "~/domain/leads/address-slip";
import { isCodeRefusal, wordRefusal } from "~/domain/leads/entry-codes/typed-code";
import { type Entry, type EntryErrors, readEntry } from "~/domain/leads/entry-form";
import { ENTRY_WORDS } from "~/domain/leads/entry-words";
import { RETURNING_WORDS } from "~/domain/leads/returning-words";
import { type Refusal, screenEntry, screenVisitor } from "~/domain/leads/screen-entry.server";
import { termsPrint, withoutConsents } from "~/domain/leads/shown-terms.server";
import { formComesFirst } from "~/domain/plays/engine";
import type { EntryResult, Stage } from "~/domain/plays/stage";
import { asksToQualify } from "~/games/rules";
import { addressOf, typedCodeOf } from "./caller";
import type { Page } from "./document";
import type { Attempt } from "./lead-form";
import { noticePage } from "./notice-page";
import { duringOutage, sendUnavailable } from "./outage";
import { gameUrl, type PageBasis } from "./page-basis";
import { sendPage } from "./send-page";
import type { Exchange } from "./stage-routes";

/** Where a form stands: in a play, or on the landing page. */
type Form = {
  draw(basis: PageBasis, attempt: Attempt): Page;
  enter(entry: Entry): Promise<Response | Exclude<EntryResult, "accepted" | "closed">>;
};

/** Checks a form's post and enters it. Whatever stands in its way, the form comes back with its input. */
export async function takeEntry(
  context: Context,
  c: Exchange,
  stage: Stage,
  basis: PageBasis,
  posted: Record<string, string>,
  { draw, enter }: Form,
): Promise<Response> {
  const { content } = basis;
  const { refused } = ENTRY_WORDS[content.language];
  const isOutdated = posted.shown !== undefined && posted.shown !== termsPrint(content);
  const { typed, meant } = settleAddress(isOutdated ? withoutConsents(posted) : posted);
  const formWith = (errors: EntryErrors) => draw(basis, { typed, errors, meant });

  const refusal = await turnAway(context, c, stage, basis, "entry");
  if (refusal) return refuse(c, formWith({ form: refusal.text }), refusal);
  if (isOutdated) return sendPage(c, formWith({ form: refused.changed }), 409);
  const read = readEntry(typed, content, context.now());
  if ("errors" in read) return sendPage(c, formWith(read.errors), 400);
  if (meant) return sendPage(c, formWith({}), 400);
  const errors = await screenEntry(content, read.entry, typed);
  if (errors) return sendPage(c, formWith(errors), 400);
  try {
    const result = await enter({ ...read.entry, code: typedCodeOf(context, c, basis, typed.code) });
    if (typeof result !== "string") return result;
    if (isCodeRefusal(result)) {
      const { text, status } = wordRefusal(result, content.language);
      return sendPage(c, formWith({ code: text }), status);
    }
    if (result === "link-mailed") {
      const { known, knownText } = RETURNING_WORDS[content.language];
      const link = { href: gameUrl(basis), label: basis.words.backToGame };
      return sendPage(c, noticePage(basis, { title: known, text: knownText, link }), 409);
    }
    return sendPage(
      c,
      formWith({ email: result === "repeat" ? repeatText(basis) : refused.unconfirmed }),
      409,
    );
  } catch (error) {
    if (!isOutage(context, error)) throw error;
    const troubled = duringOutage(basis);
    return sendUnavailable(c, draw(troubled, { typed, errors: { form: troubled.words.offline } }));
  }
}

/** Previews store nothing, so they turn nobody away. Nor does a kiosk, where all come by one network. */
export function turnAway(
  context: Context,
  c: Exchange,
  stage: Stage,
  basis: PageBasis,
  step: "start" | "entry",
) {
  if (stage.isPreview || stage.isKiosk) return undefined;
  const address = addressOf(context, c);
  return screenVisitor(context, basis.content, { address, door: `${step} ${basis.base}` });
}

export function refuse(c: Exchange, page: Page, { status, retryAfter }: Refusal): Response {
  const response = sendPage(c, page, status);
  if (retryAfter) response.headers.set("retry-after", String(retryAfter));
  return response;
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
