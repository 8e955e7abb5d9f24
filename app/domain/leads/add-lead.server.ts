import { and, countDistinct, eq, gt, or, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { WORDS } from "~/domain/basics/languages/words";
import { dayOf, isoDay } from "~/domain/basics/places/days";
import { localDay } from "~/domain/basics/places/time-zones";
import type { Content } from "~/domain/campaigns/content";
import { MAX_UNANSWERED } from "~/domain/campaigns/entry-rules";
import { periodOf, returningOf } from "~/domain/campaigns/returning";
import { DAY } from "~/platform/clock";
import { randomHex } from "~/platform/random";
import { perDatabase } from "~db/connection";
import { type Consent, consents, entrants, type Lead, leads, type Play } from "~db/schema";
import { consentAwaitsOptIn } from "./consent.server";
import { LINK_CODE } from "./entry-codes/typed-code";
import type { Entry } from "./entry-form";
import { optInKind } from "./opt-ins.server";
import { RETURNING_WORDS } from "./returning-words";

const { placeholder } = sql;

const statements = perDatabase((db) => ({
  entrant: db
    .insert(entrants)
    .values({
      campaignId: placeholder("campaignId"),
      addressHash: placeholder("personHash"),
      lastDay: placeholder("day"),
    })
    .onConflictDoUpdate({
      target: [entrants.campaignId, entrants.addressHash],
      set: { lastDay: sql`excluded.last_day` },
      setWhere: sql`${entrants.lastDay} < ${placeholder("freeBefore")}`,
    })
    .prepare(),
  unanswered: db
    .select({ n: countDistinct(leads.id) })
    .from(leads)
    .leftJoin(consents, eq(consents.leadId, leads.id))
    .where(
      and(
        eq(leads.personHash, placeholder("personHash")),
        gt(leads.createdAt, placeholder("since")),
        or(eq(leads.confirmation, "pending"), consentAwaitsOptIn),
      ),
    )
    .prepare(),
  lead: db
    .insert(leads)
    .values({
      campaignId: placeholder("campaignId"),
      playId: placeholder("playId"),
      revisionId: placeholder("revisionId"),
      name: placeholder("name"),
      email: placeholder("email"),
      answers: placeholder("answers"),
      personHash: placeholder("personHash"),
      confirmation: placeholder("confirmation"),
      ticket: placeholder("ticket"),
      source: placeholder("source"),
      utm: sql`${placeholder("utm")}`,
      day: placeholder("day"),
      createdAt: placeholder("createdAt"),
    })
    .prepare(),
  consent: db
    .insert(consents)
    .values({
      leadId: placeholder("leadId"),
      kind: placeholder("kind"),
      wording: placeholder("wording"),
      givenAt: placeholder("givenAt"),
      needsConfirming: placeholder("needsConfirming"),
    })
    .prepare(),
}));

/** An entry on its way in. Each step below joins the caller's transaction. */
export type Entering = {
  play: Play;
  /** What the play started under. */
  content: Content;
  entry: Entry;
  personHash: string;
};

export const needsConfirming = ({ content: { entryRules }, entry }: Entering): boolean =>
  entryRules.confirmsAddress ||
  (entryRules.hasDoubleOptIn && (entry.marketing || Boolean(entry.reminders || entry.optIns?.length)));

/** Without a cap on unanswered mails, the form could be used to flood a stranger's mailbox. */
export function wouldFloodMailbox({ db, now }: Context, entering: Entering): boolean {
  if (!needsConfirming(entering)) return false;
  const { personHash } = entering;
  return (statements(db).unanswered.get({ personHash, since: now() - DAY })?.n ?? 0) >= MAX_UNANSWERED;
}

const [FIRST_DAY, LAST_DAY] = ["0000-01-01", "9999-12-31"];

/**
 * Counts a new lead towards its person's limit. False, with nothing written, if that is used up.
 * A returning player whose lead was erased, or has expired, begins anew in the next period.
 */
export function takeFromEntryLimit({ db, now }: Context, { play, content, personHash }: Entering): boolean {
  const today = dayOf(now(), content.timeZone);
  const day = isoDay(today);
  const returning = returningOf(content);
  const freeBefore = returning
    ? isoDay(periodOf(returning, today))
    : { once: FIRST_DAY, daily: day, unlimited: LAST_DAY }[content.entryRules.limit];
  return statements(db).entrant.run({ campaignId: play.campaignId, personHash, day, freeBefore }).changes > 0;
}

/** Keeps the day of a further play, which outlives the lead's erasure. */
export function noteEntrant({ db, now }: Context, content: Content, { campaignId, personHash }: Lead): void {
  const day = localDay(now(), content.timeZone);
  statements(db).entrant.run({ campaignId, personHash, day, freeBefore: day });
}

/** Returns the lead's id. It counts on its day in `timeZone`, which is the campaign's present one. */
export function addLead({ db, now, random }: Context, entering: Entering, timeZone: string): number {
  const { play, content, entry, personHash } = entering;
  const createdAt = now();
  const { [LINK_CODE]: _, ...hidden } = play.linkAnswers ?? {};
  const lead = statements(db).lead.run({
    ...entry,
    answers: { ...entry.answers, ...hidden },
    campaignId: play.campaignId,
    revisionId: play.revisionId,
    playId: play.id,
    personHash,
    confirmation: content.entryRules.confirmsAddress ? "pending" : "not-needed",
    ticket: randomHex(random, 16),
    source: play.source,
    utm: play.utm && JSON.stringify(play.utm),
    day: dayOf(createdAt, timeZone),
    createdAt,
  });
  return Number(lead.lastInsertRowid);
}

/** What was ticked besides the terms, each in the words that stood beside its box. */
export function freeConsentsIn({ play, content, entry }: Entering): Pick<Consent, "kind" | "wording">[] {
  const { marketing } = WORDS[play.language].consent;
  return [
    ...(entry.marketing
      ? [{ kind: "marketing", wording: marketing({ sponsor: content.sponsor }) } as const]
      : []),
    ...content.leadForm.optIns
      .filter(({ id }) => entry.optIns?.includes(id))
      .map(({ id, wording }) => ({ kind: optInKind(id), wording })),
    ...(entry.reminders
      ? [{ kind: "reminders", wording: RETURNING_WORDS[play.language].remindMe } as const]
      : []),
  ];
}

export function recordConsents({ db, now }: Context, entering: Entering, leadId: number): void {
  const { play, content } = entering;
  const terms = { kind: "terms", wording: WORDS[play.language].consent.terms };
  for (const { kind, wording } of [terms, ...freeConsentsIn(entering)]) {
    const needsConfirming = kind !== "terms" && content.entryRules.hasDoubleOptIn;
    statements(db).consent.run({ leadId, kind, wording, givenAt: now(), needsConfirming });
  }
}
