// What a returning player agrees to, or takes back, after the first entry.

import { and, eq, isNull, type Placeholder, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { enqueueMailAgain } from "~/domain/basics/jobs/enqueue-job.server";
import { canMail } from "~/domain/basics/sender-of.server";
import type { Content } from "~/domain/campaigns/content";
import { reminderHourOf } from "~/domain/campaigns/returning";
import { emit } from "~/domain/events/emit";
import { perDatabase, transact } from "~db/connection";
import { type Consent, consents, type Lead } from "~db/schema";
import { type ConsentState, consentState } from "./consent.server";
import { announceOptIn } from "./opt-ins.server";
import { RETURNING_WORDS } from "./returning-words";

type Given = Pick<Consent, "kind" | "wording">;

const remindersConsentOf = (leadId: number | Placeholder) =>
  and(eq(consents.leadId, leadId), eq(consents.kind, "reminders"));

const remindersConsent = perDatabase((db) =>
  db
    .select()
    .from(consents)
    .where(remindersConsentOf(sql.placeholder("leadId")))
    .prepare(),
);

export function remindersOf({ db }: Context, lead: Lead): ConsentState {
  const consent = remindersConsent(db).get({ leadId: lead.id }) ?? null;
  return consentState({ lead, consent });
}

/** Adds those that the lead has never given. One that was withdrawn stays so, since anyone can type an address. */
export function addConsents(context: Context, lead: Lead, content: Content, given: Given[]): void {
  const { id: leadId, campaignId } = lead;
  const needsConfirming = content.entryRules.hasDoubleOptIn;
  for (const { kind, wording } of given) {
    const consent = { leadId, kind, wording, needsConfirming, givenAt: context.now() };
    if (context.db.insert(consents).values(consent).onConflictDoNothing().run().changes === 0) continue;
    if (needsConfirming)
      enqueueMailAgain(context, { kind: "confirm-mail", subject: String(leadId), campaignId });
    else if (kind === "marketing") emit(context, { name: "consent.confirmed", campaignId, subject: leadId });
    else announceOptIn(context, campaignId, consent, "confirmed");
  }
}

/** One that had been confirmed, or is still to be, is taken up again without another mail. */
export function startReminders(context: Context, lead: Lead, content: Content): void {
  const { db, now } = context;
  if (reminderHourOf(content) === undefined || !canMail(context, lead.campaignId)) return;
  const wording = RETURNING_WORDS[content.language].remindMe;
  transact(db, () => {
    db.update(consents)
      .set({ withdrawnAt: null, givenAt: now(), wording })
      .where(remindersConsentOf(lead.id))
      .run();
    addConsents(context, lead, content, [{ kind: "reminders", wording }]);
  });
}

export function stopReminders({ db, now }: Context, lead: Lead): void {
  db.update(consents)
    .set({ withdrawnAt: now() })
    .where(and(remindersConsentOf(lead.id), isNull(consents.withdrawnAt)))
    .run();
}
