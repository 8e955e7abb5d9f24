import { and, eq, inArray, ne, or } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { LEAD_MAIL, WINNER_MAIL } from "~/domain/basics/jobs/mail-kinds";
import { toWholeUnits } from "~/domain/basics/text/money";
import { inRound, roundOf } from "~/domain/campaigns/calendar/rounds";
import type { Content } from "~/domain/campaigns/content";
import { getRevision } from "~/domain/campaigns/revisions.server";
import { codeIfShown } from "~/domain/prizes/awards/award-prize.server";
import { rulesOf } from "~/games/rules";
import { newToken } from "~/platform/random";
import type { Lead, Play } from "~db/schema";
import { awards, consents, jobs, orders, plays, suspectGroups } from "~db/schema";
import { codeOfPlay } from "./entry-codes/stored-code.server";
import { namePartsOf } from "./entry-form";
import { type Entrant, playsOf } from "./find-leads.server";

type Stored = Entrant & { content: Content };

type Part = {
  /** For the person's own export. */
  describe(context: Context, stored: Stored): object;
  /** What an erasure leaves in the columns of the lead and of its plays, and what else it removes. */
  lead?: Partial<Lead>;
  play?: Partial<Play>;
  remove?(context: Context, lead: Lead): void;
};

const time = (instant: number | null): string | null =>
  instant === null ? null : new Date(instant).toISOString();

/** All that is stored about an entrant. Their export and their erasure both follow from this list. */
export const PERSONAL: Part[] = [
  {
    describe: (_, { lead }) => ({ name: lead.name, ...namePartsOf(lead), email: lead.email }),
    lead: { name: "", email: "", personHash: null },
  },
  {
    describe: (_, { lead, content }) => ({
      answers: content.leadForm.fields.flatMap(({ id, label, options }) => {
        const answer = lead.answers[id];
        return answer
          ? { question: label, answer: options.find((option) => option.id === answer)?.label ?? answer }
          : [];
      }),
    }),
    lead: { answers: {} },
    play: { linkAnswers: null },
  },
  {
    describe: (_, { lead: { listedAs, listedAt } }) => ({
      amongTheWinners: listedAt === null ? null : { shownAs: listedAs, agreedAt: time(listedAt) },
    }),
    lead: { listedAs: null, listedAt: null },
  },
  {
    describe({ db }, { lead }) {
      const trackingLinks = db
        .select({ link: awards.trackingUrl })
        .from(awards)
        .where(eq(awards.leadId, lead.id))
        .all()
        .flatMap(({ link }) => link ?? []);
      return lead.shipTo ? { parcels: { addresses: Object.values(lead.shipTo), trackingLinks } } : {};
    },
    lead: { shipTo: null },
    remove: ({ db }, lead) =>
      lead.shipTo && db.update(awards).set({ trackingUrl: null }).where(eq(awards.leadId, lead.id)).run(),
  },
  {
    // The source is one of a few that many share. It stays, for the totals.
    describe: (_, { lead }) => ({ source: lead.source, utm: lead.utm }),
    lead: { utm: null },
    play: { utm: null },
  },
  {
    describe(context, { lead, play }) {
      const furtherPlays = playsOf(context, lead.id)
        .slice(1)
        .map((each) => ({ ...describeGame(context, each), ticket: each.ticket, utm: each.utm }));
      return { game: describeGame(context, play), ...(furtherPlays.length > 0 && { furtherPlays }) };
    },
    play: { state: null, isListed: false, opensOwnPage: false, networkMark: null, unreservedPrizeId: null },
    // A play's token is in the person's browser.
    remove(context, lead) {
      for (const { id } of playsOf(context, lead.id))
        context.db
          .update(plays)
          .set({ token: newToken(context.random) })
          .where(eq(plays.id, id))
          .run();
    },
  },
  {
    describe: ({ db }, { lead }) => ({
      consents: db
        .select()
        .from(consents)
        .where(eq(consents.leadId, lead.id))
        .all()
        .map(({ kind, wording, givenAt, confirmedAt, withdrawnAt }) => ({
          kind,
          wording,
          policyVersion: lead.revisionId,
          givenAt: time(givenAt),
          confirmedAt: time(confirmedAt),
          withdrawnAt: time(withdrawnAt),
        })),
    }),
    remove: ({ db }, lead) => db.delete(consents).where(eq(consents.leadId, lead.id)).run(),
  },
  {
    describe: (context, { lead }) => ({
      mail: context.db
        .select()
        .from(jobs)
        .where(and(jobsAbout(context, lead.id), ne(jobs.kind, "expire-entry")))
        .all()
        .map(({ kind, state, finishedAt }) => ({ kind, state, finishedAt: time(finishedAt) })),
    }),
    remove: (context, lead) => context.db.delete(jobs).where(jobsAbout(context, lead.id)).run(),
  },
  {
    // The shop knows who made an order. Without its award it counts on, and leads to nobody here.
    describe(context, { lead }) {
      const made = context.db.select().from(orders).where(ordersOf(context, lead.id)).all();
      const described = made.map(({ reference, currency, amount, refunded, orderedAt }) => ({
        reference,
        currency,
        amount: toWholeUnits(amount, currency),
        refunded: toWholeUnits(refunded, currency),
        orderedAt: time(orderedAt),
      }));
      return made.length > 0 ? { orders: described } : {};
    },
    remove: (context, lead) =>
      context.db.update(orders).set({ awardId: null }).where(ordersOf(context, lead.id)).run(),
  },
  {
    // Without the parts above these name nobody. They stay, so that totals and draw records hold.
    describe: (context, { lead, play }) => ({
      enteredAt: time(lead.createdAt),
      language: play.language,
      confirmation: lead.confirmation,
      confirmedAt: time(lead.confirmedAt),
      ticket: lead.ticket,
      awards: awardsOf(context, lead.id),
    }),
  },
];

const ordersOf = ({ db }: Context, leadId: number) =>
  inArray(orders.awardId, db.select({ id: awards.id }).from(awards).where(eq(awards.leadId, leadId)));

function describeGame(context: Context, play: Play) {
  const content = getRevision(context, play.revisionId);
  const { gameId, gameSettings } = inRound(content, play.roundId);
  return {
    ...(play.roundId && { door: roundOf(content, play.roundId)?.day }),
    startedAt: time(play.startedAt),
    finishedAt: time(play.finishedAt),
    score: play.score,
    durationMs: play.durationMs,
    result: rulesOf(gameId).sharedResult?.(gameSettings, play.result ?? "")?.title ?? null,
    answers: (play.state && rulesOf(gameId).givenAnswers?.(gameSettings, play.state)) || [],
    mayBeOnLeaderboard: play.isListed,
    ...(content.entryRules.codes && { entryCode: codeOfPlay(context, play.id) }),
    ...describeCheck(context, play, content),
  };
}

function describeCheck({ db }: Context, play: Play, { prizes }: Content) {
  const { suspectGroupId, isExtraTry, verdict, unreservedPrizeId } = play;
  if (suspectGroupId === null && !isExtraTry && verdict === "none") return {};
  const group = db
    .select()
    .from(suspectGroups)
    .where(eq(suspectGroups.id, suspectGroupId ?? 0))
    .get();
  const unreservedWin = prizes.find(({ id }) => id === unreservedPrizeId)?.name ?? null;
  return { checkForScripts: { signs: group?.signs ?? [], isExtraTry, verdict, unreservedWin } };
}

/** What is stored about one entry, for the person whose entry it is. */
export function describeEntry(context: Context, entrant: Entrant): object {
  const content = getRevision(context, entrant.lead.revisionId);
  const parts = PERSONAL.map((part) => part.describe(context, { ...entrant, content }));
  return Object.assign({ campaign: entrant.campaign.name, organiser: content.sponsor }, ...parts);
}

/** A held award is not yet its winner's to use, so its code stays out. */
export function awardsOf({ db }: Context, leadId: number) {
  return db
    .select({ prize: awards.prizeName, status: awards.status, code: codeIfShown, pin: awards.codePin })
    .from(awards)
    .where(eq(awards.leadId, leadId))
    .all()
    .map(({ code, pin, ...award }) =>
      code && (award.status === "released" || award.status === "redeemed")
        ? { ...award, code, ...(pin && { pin }) }
        : { ...award, code: null },
    );
}

/** The mail to a lead, and the expiry of its entry. */
export function jobsAbout({ db }: Context, leadId: number) {
  const won = db.select({ id: awards.id }).from(awards).where(eq(awards.leadId, leadId)).all();
  return or(
    and(inArray(jobs.kind, [...LEAD_MAIL, "expire-entry"]), eq(jobs.subject, String(leadId))),
    and(
      inArray(jobs.kind, WINNER_MAIL),
      inArray(
        jobs.subject,
        won.map(({ id }) => String(id)),
      ),
    ),
  );
}
