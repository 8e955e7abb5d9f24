import type { Context } from "~/domain/basics/context";
import type { Language } from "~/domain/basics/languages/languages";
import { freeConsentsOf } from "~/domain/leads/consent.server";
import type { Addressee, LinkMaker } from "~/domain/leads/lead-links.server";
import { openConsents } from "~/domain/leads/withdraw-consent.server";
import { consents } from "~db/schema";
import type { Link } from "./mail-layout";
import { MAIL_WORDS } from "./mail-words";

/** Named after all that it would end, which takes in the same client's other campaigns. */
export function unsubscribeLink(
  context: Context,
  addressee: Addressee,
  language: Language,
  linkTo: LinkMaker,
): Link | undefined {
  const hasConsented = context.db.select().from(consents).where(freeConsentsOf(addressee.lead.id)).get();
  const open = hasConsented ? openConsents(context, addressee) : [];
  if (open.length === 0) return undefined;
  const words = MAIL_WORDS[language];
  const areAll = (kind: string): boolean => open.every((consent) => consent.kind === kind);
  const label = areAll("marketing")
    ? words.withdraw
    : areAll("reminders")
      ? words.stopReminders
      : words.withdrawConsents;
  return { label, url: linkTo(context, addressee, "withdraw") };
}
