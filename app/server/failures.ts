import type { ErrorHandler, Context as HonoContext, MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { routePath } from "hono/route";
import type { Context } from "~/domain/basics/context";
import { preferredLanguage } from "~/domain/basics/languages/choose-language.server";
import { isLanguage, type Language } from "~/domain/basics/languages/languages";
import { CANNOT_SAVE, isOutage } from "~/domain/basics/outage.server";
import { Problem } from "~/domain/basics/problems";
import { outagePage, sendUnavailable } from "~/play/outage";
import { plainPage } from "~/play/plain-page";
import { sendPage } from "~/play/send-page";
import { waitForLock } from "~db/group-commit";

/** Lets a write wait for another process's lock without holding up the requests that only read. */
export const lockGate =
  ({ db }: Context): MiddlewareHandler =>
  async (c, next) => {
    if (!["GET", "HEAD", "OPTIONS"].includes(c.req.method)) await waitForLock(db);
    await next();
  };

export const answerFailure =
  (context: Context): ErrorHandler =>
  (err, c) => {
    if (err instanceof HTTPException && err.res) return err.res;
    const language = languageOf(c);
    if (err instanceof Problem) return sendPage(c, plainPage(err.status, language, err.message), err.status);
    if (isOutage(context, err))
      return sendUnavailable(c, outagePage(context, c) ?? plainPage(503, language, CANNOT_SAVE));
    // The route's pattern and not its path, which may hold a token.
    context.log.error({ err, method: c.req.method, route: routePath(c) }, "A request failed.");
    return sendPage(c, plainPage(500, language), 500);
  };

/** Visitors are told in their own language. The dashboard is English. */
function languageOf({ req }: HonoContext): Language {
  if (!req.path.startsWith("/c/")) return "en";
  const linked = req.query("lang");
  return isLanguage(linked) ? linked : (preferredLanguage(req.header("accept-language")) ?? "en");
}
