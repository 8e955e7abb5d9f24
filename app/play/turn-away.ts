import type { Context } from "~/domain/basics/context";
import { type Refusal, screenVisitor } from "~/domain/leads/screen-entry.server";
import type { Arrival } from "./arrival";
import { addressOf } from "./caller";
import type { Page } from "./document";
import type { Exchange } from "./exchange";
import { sendPage } from "./send-page";

/** Previews store nothing, so they turn nobody away. Nor does a kiosk, where all come by one network. */
export function turnAway(context: Context, c: Exchange, { stage, basis }: Arrival, step: "start" | "entry") {
  if (stage.isPreview || stage.isKiosk) return undefined;
  const address = addressOf(context, c);
  return screenVisitor(context, basis.content, { address, door: `${step} ${basis.base}` });
}

export function refuse(c: Exchange, page: Page, { status, retryAfter }: Refusal): Response {
  const response = sendPage(c, page, status);
  if (retryAfter) response.headers.set("retry-after", String(retryAfter));
  return response;
}
