import type { Context } from "~/domain/basics/context";
import { chooseLanguage } from "~/domain/basics/languages/choose-language.server";
import { linkAnswers, linkQuery } from "~/domain/leads/link-answers";
import type { PlayInProgress, Stage } from "~/domain/plays/stage";
import { previewTime } from "./calendar/preview-time";
import { callerOf, queryOf } from "./caller";
import type { Exchange } from "./exchange";
import { basisOf, type PageBasis } from "./page-basis";

/** The stage that a request is for, and what its pages are drawn from. */
export type Arrival = { stage: Stage; basis: PageBasis };

export type InPlay = Arrival & { play: PlayInProgress; token: string };

/** `base` is the path of the stage's landing page. */
export function arriveAt(context: Context, c: Exchange, stage: Stage, base: string): Arrival {
  const language = chooseLanguage(stage.content, c.req.query("lang"), c.req.header("accept-language"));
  const now = stage.isPreview
    ? previewTime(stage.content, c.req.query("date"), context.now())
    : context.now();
  const basis = basisOf(context, stage, base, language, now);
  const { leadForm } = stage.content;
  // A kiosk's pages are its own, so they can keep its link's hidden fields from one player to the next.
  if (stage.isKiosk) basis.query = linkQuery(leadForm, linkAnswers(leadForm, queryOf(c)) ?? {});
  return { stage, basis };
}

export function noteCaller(context: Context, c: Exchange, stage: Stage, kind: "visit" | "move"): void {
  const caller = callerOf(context, c);
  if (caller) stage.note?.(kind, caller, c.req.param("token"));
}
