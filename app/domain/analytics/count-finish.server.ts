import { eq, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { inRound } from "~/domain/campaigns/calendar/rounds";
import { getRevision } from "~/domain/campaigns/revisions.server";
import type { Outcome } from "~/games/contract";
import { rulesOf } from "~/games/rules";
import { perDatabase } from "~db/connection";
import { campaigns, type Play, plays } from "~db/schema";
import { keyInRound } from "./door-statistics.server";
import { newTally } from "./tally.server";

const { placeholder } = sql;

const statements = perDatabase((db) => ({
  campaign: db
    .select({ timeZone: campaigns.timeZone })
    .from(campaigns)
    .where(eq(campaigns.id, placeholder("campaignId")))
    .prepare(),
  save: db
    .update(plays)
    .set({ tally: sql`${placeholder("tally")}` })
    .where(eq(plays.id, placeholder("id")))
    .prepare(),
}));

/** Adds a play that has just finished to its game's statistics, in the caller's transaction. */
export function countFinish(
  context: Context,
  play: Play,
  progress: Pick<Play, "state" | "result" | "finishedAt">,
  outcome: Outcome,
): void {
  if (progress.finishedAt === null) return;
  const { db } = context;
  const campaign = found(statements(db).campaign.get(play), "campaign");
  const { gameId } = inRound(getRevision(context, play.revisionId), play.roundId);
  const ofGame = rulesOf(gameId).statistics?.tally?.({ ...progress, outcome }) ?? [];
  const keys = ofGame.map((key) => keyInRound(play.roundId, key));
  if (keys.length > 0) statements(db).save.run({ id: play.id, tally: JSON.stringify(keys) });
  const tally = newTally(play.campaignId, campaign.timeZone);
  tally.addFinish(progress.finishedAt, keys);
  tally.save(db);
}
