import { and, eq, getTableColumns, sql } from "drizzle-orm";
import { countFinish } from "~/domain/analytics/count-finish.server";
import type { Context } from "~/domain/basics/context";
import type { Language } from "~/domain/basics/languages/languages";
import { inRound } from "~/domain/campaigns/calendar/rounds";
import { currentContent, getRevision } from "~/domain/campaigns/revisions.server";
import { localize } from "~/domain/campaigns/translate";
import { emit } from "~/domain/events/emit";
import type { Entrant } from "~/domain/leads/find-leads.server";
import { type Signed, tokenOf } from "~/domain/leads/lead-links.server";
import { isInTimeForPrize, waitsForFinish } from "~/domain/prizes/awards/award-instantly.server";
import { rulesOf } from "~/games/rules";
import { DAY } from "~/platform/clock";
import { perDatabase } from "~db/connection";
import { rowReader } from "~db/row-reader";
import type { Award, Lead, Play } from "~db/schema";
import { awards, leads, plays, prizes } from "~db/schema";
import { awardWithinLimits } from "./fair-play/award-within-limits.server";
import { prospectsOf } from "./prospects.server";
import type { PlayInProgress, Progress, Prospects, Won } from "./stage";

/** How long a play may wait for its entry. It keeps its odds, so they must not be hoarded. */
const TIME_TO_ENTER = DAY;

const { placeholder } = sql;

const { id, ticket, confirmation, confirmedAt, corrections, withdrawnLinks, erasedAt, listedAs, listedAt } =
  leads;
const OWNER = {
  id,
  ticket,
  confirmation,
  confirmedAt,
  corrections,
  withdrawnLinks,
  erasedAt,
  listedAs,
  listedAt,
};
export const readPlay = rowReader(getTableColumns(plays));
const readOwner = rowReader(OWNER);

const statements = perDatabase((db) => ({
  play: db
    .select({ row: plays, lead: OWNER })
    .from(plays)
    .leftJoin(leads, eq(leads.id, plays.leadId))
    .where(and(eq(plays.token, placeholder("token")), eq(plays.campaignId, placeholder("campaignId"))))
    .prepare(),
  isUntouched: db.$client
    .prepare<[number, string]>(
      "select 1 from plays where id = ? and token = ? and lead_id is null and state is null",
    )
    .pluck(),
  awards: db
    .select({ row: awards, validUntil: prizes.validUntil, shopUrl: prizes.shopUrl })
    .from(awards)
    .innerJoin(prizes, eq(prizes.id, awards.prizeId))
    .where(and(eq(awards.leadId, placeholder("leadId")), eq(awards.playId, placeholder("id"))))
    .prepare(),
  save: db
    .update(plays)
    .set({
      state: sql`${placeholder("state")}`,
      turn: sql`${placeholder("turn")}`,
      score: sql`${placeholder("score")}`,
      result: sql`${placeholder("result")}`,
      durationMs: sql`${placeholder("durationMs")}`,
      isImplausible: sql`${placeholder("isImplausible")}`,
      finishedAt: sql`${placeholder("finishedAt")}`,
    })
    .where(eq(plays.id, placeholder("id")))
    .prepare(),
}));

export type StoredPlay = PlayInProgress & { row: Play };

export function loadPlay(context: Context, campaignId: string, token: string): StoredPlay | undefined {
  const [values] = statements(context.db).play.values({ campaignId, token }) as unknown[][];
  if (!values) return undefined;
  const row = readPlay(values);
  const lead = values[readPlay.width] === null ? undefined : readOwner(values, readPlay.width);
  if (!lead && context.now() > row.startedAt + TIME_TO_ENTER) return undefined;
  const won = lead ? statements(context.db).awards.all(row) : [];
  const wins = won.flatMap((award) => asWon(context, award, row.language));
  return asPlayed(context, row, lead, wins);
}

/** Whether a play that was read before its form and its board is still just that, so that it need not be read again. */
export const isUntouched = ({ db }: Context, { row }: StoredPlay): boolean =>
  row.leadId === null &&
  row.state === null &&
  statements(db).isUntouched.get(row.id, row.token) !== undefined;

type Owner = Signed & Pick<Lead, "confirmation" | "confirmedAt" | "erasedAt" | "listedAs" | "listedAt">;

/** A play's row with its lead and what it has won. */
export function asPlayed(
  context: Context,
  row: Play,
  lead: Owner | undefined,
  wins: Required<Won>[],
): StoredPlay {
  const { roundId, state, turn, score, result, durationMs, isImplausible, finishedAt } = row;
  return {
    row,
    content: inRound(localize(getRevision(context, row.revisionId, row.sellOuts), row.language), roundId),
    // Not the whole row, since each move copies it.
    progress: { state, turn, score, result, durationMs, isImplausible, finishedAt },
    hasEntered: Boolean(lead),
    roundId,
    ownToken: lead && row.opensOwnPage ? tokenOf(context, lead, "me") : undefined,
    linkAnswers: row.linkAnswers,
    check: row.isExtraTry || row.suspectGroupId !== null || row.verdict !== "none" ? row : undefined,
    lead: lead && {
      ...lead,
      roundId,
      ticket: row.ticket ?? "",
      number: row.number ?? 1,
      enteredAt: row.enteredAt ?? row.startedAt,
    },
    award: wins.find((won) => won.row.isInstant),
    drawnAwards: wins.filter((won) => !won.row.isInstant),
  };
}

/** For the pages and mails that reach an entrant outside the game. */
export function prospectsOfEntrant(context: Context, { campaign, play }: Entrant): Prospects {
  const today = localize(currentContent(context, campaign), play.language);
  return prospectsOf(today, context.now(), loadPlay(context, campaign.id, play.token));
}

/** The award with its prize as it was won, in this language. */
export function asWon(
  context: Context,
  { row, ...today }: { row: Award; validUntil: number | null; shopUrl: string },
  language: Language,
): Required<Won>[] {
  const offered = localize(getRevision(context, row.revisionId), language).prizes;
  const prize = offered.find(({ id }) => id === row.prizeId);
  return prize ? [{ prize: { ...prize, ...today }, code: row.code, row }] : [];
}

/** The move that ends the game also decides the prizes that were waiting for it. */
export function saveProgress(context: Context, play: StoredPlay, progress: Progress): void {
  if (progress === play.progress) return;
  const { row, content, lead } = play;
  const columns = { state: JSON.stringify(progress.state), isImplausible: Number(progress.isImplausible) };
  statements(context.db).save.run({ ...progress, ...columns, id: row.id });
  const isInTime = progress.finishedAt !== null && isInTimeForPrize(content, progress.finishedAt);
  const award =
    lead && isInTime && waitsForFinish(content, play.progress)
      ? awardWithinLimits(context, row, {
          content,
          revisionId: row.revisionId,
          leadId: lead.id,
          playId: row.id,
          enteredAt: lead.enteredAt,
          progress,
        })
      : play.award?.row;
  if (play.progress.finishedAt !== null) return;
  countFinish(context, row, progress, { prizeId: award?.prizeId });
  if (progress.finishedAt !== null) announceFinish(context, play);
}

function announceFinish(context: Context, { row: { campaignId }, content, lead }: StoredPlay): void {
  if (!lead) return;
  if (lead.number > 1)
    emit(context, { name: "lead.returned", campaignId, subject: `${lead.id}:${lead.number}` });
  // A game of chance adds nothing to what its entry has told.
  else if (!rulesOf(content.gameId).revealsOutcome)
    emit(context, { name: "lead.finished", campaignId, subject: lead.id });
}
