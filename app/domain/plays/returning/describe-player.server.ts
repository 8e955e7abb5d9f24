import { and, desc, eq, isNotNull, lt, or, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import type { Language } from "~/domain/basics/languages/languages";
import { dayOf } from "~/domain/basics/places/days";
import type { Content } from "~/domain/campaigns/content";
import { nextOpeningDay } from "~/domain/campaigns/returning";
import { localize } from "~/domain/campaigns/translate";
import { needsOwnCode } from "~/domain/leads/entry-codes/spend-code.server";
import { remindersOf } from "~/domain/leads/later-consents.server";
import { drawsThatAre, prospectsOf } from "~/domain/plays/prospects.server";
import { asPlayed, asWon, readPlay } from "~/domain/plays/stored-play.server";
import { perDatabase } from "~db/connection";
import { fixedLimit } from "~db/fixed-limit";
import { awards, type Lead, plays, prizes } from "~db/schema";
import { playsLeft } from "./allowance.server";
import { countPlays } from "./further-play.server";

/** More than a calendar has rounds, so that its page knows them all. */
const PLAYS_AT_ONCE = 40;

const statements = perDatabase((db) => ({
  wins: db
    .select({ row: awards, validUntil: prizes.validUntil, shopUrl: prizes.shopUrl })
    .from(awards)
    .innerJoin(prizes, eq(prizes.id, awards.prizeId))
    .innerJoin(plays, eq(plays.id, awards.playId))
    // A win on the spot is for its game to tell.
    .where(
      and(
        eq(awards.leadId, sql.placeholder("leadId")),
        or(eq(awards.isInstant, false), isNotNull(plays.finishedAt)),
      ),
    )
    .orderBy(desc(awards.id))
    .prepare(),
  plays: db
    .select()
    .from(plays)
    .where(and(eq(plays.leadId, sql.placeholder("leadId")), lt(plays.number, sql.placeholder("before"))))
    .orderBy(desc(plays.number))
    .limit(fixedLimit(PLAYS_AT_ONCE))
    .prepare(),
}));

export type Player = ReturnType<typeof describePlayer>;

/** A returning player's own page: all their wins, and their newest plays with a number below `before`. */
export function describePlayer(
  context: Context,
  content: Content,
  lead: Lead,
  language: Language,
  before = Number.MAX_SAFE_INTEGER,
) {
  const { db, now } = context;
  const today = localize(content, language);
  const asked = { leadId: lead.id, before };
  const wins = statements(db)
    .wins.all(asked)
    .flatMap((award) => asWon(context, award, language));
  const rows = statements(db)
    .plays.values(asked)
    .map((values) => readPlay(values));
  return {
    lead,
    wins,
    count: countPlays(context, lead.id),
    /** Of this period. In a calendar, each round that is open and not among `plays` can be played. */
    playsLeft: content.calendar ? 0 : playsLeft(context, content, lead, null),
    nextDay: nextOpeningDay(content, dayOf(now(), content.timeZone) + 1),
    reminders: remindersOf(context, lead),
    needsOwnCode: needsOwnCode(context, content, lead.personHash),
    plays: rows.map((row) => {
      const own = wins.filter((won) => won.row.playId === row.id);
      const prospects = prospectsOf(today, now(), asPlayed(context, row, lead, own));
      const { token, roundId, score, ticket, finishedAt, isImplausible } = row;
      return {
        ...{ token, roundId, score, finishedAt, isImplausible },
        number: row.number ?? 0,
        enteredAt: row.enteredAt ?? row.startedAt,
        wins: own,
        ticket: drawsThatAre(prospects, "open", "won", "drawn").length > 0 ? ticket : null,
        prospects,
      };
    }),
  };
}
