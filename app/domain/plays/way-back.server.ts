import { and, desc, eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { canMail } from "~/domain/basics/sender-of.server";
import { returningOf } from "~/domain/campaigns/returning";
import type { Entering } from "~/domain/leads/add-lead.server";
import type { Entrant } from "~/domain/leads/find-leads.server";
import { rulesOf } from "~/games/rules";
import { jobs, leads, plays } from "~db/schema";
import { formComesFirst } from "./engine";
import { loadPlay } from "./stored-play.server";

/**
 * For an entry that was refused as a repeat: mails the person the link to a game that they left
 * unfinished. Anyone can type an address, so the link goes only to that entry's mailbox, and only once.
 * A game whose time ran out before its first move is taken back, to be dealt anew.
 */
export function mailWayBack(context: Context, { play, content, personHash }: Entering): void {
  const { db } = context;
  if (!canMail(context, play.campaignId) || !formComesFirst(content) || returningOf(content)) return;
  const latest = db
    .select({ id: leads.id, left: plays })
    .from(leads)
    .innerJoin(plays, eq(plays.id, leads.playId))
    .where(eq(leads.personHash, personHash))
    .orderBy(desc(leads.id))
    .get();
  if (!latest || latest.left.finishedAt !== null) return;
  const subject = String(latest.id);
  const earlier = and(eq(jobs.kind, "resume-mail"), eq(jobs.subject, subject));
  if (db.select({ id: jobs.id }).from(jobs).where(earlier).get()) return;
  if (latest.left.turn === 0 && howLeft(context, latest.left) === "timed-out")
    db.update(plays).set({ state: null }).where(eq(plays.id, latest.left.id)).run();
  enqueueJob(context, { kind: "resume-mail", subject, campaignId: play.campaignId });
}

export type Left = "not-dealt" | "running" | "timed-out" | "finished";

/** How a play stands, without dealing or ending it as a look at its page would. */
export function howLeft(context: Context, { campaignId, token }: Entrant["play"]): Left {
  const play = loadPlay(context, campaignId, token);
  if (!play || play.progress.finishedAt !== null) return "finished";
  const { content, progress } = play;
  if (progress.state === null) return "not-dealt";
  const hasEnded = rulesOf(content.gameId).finish(content.gameSettings, progress.state, context.now());
  return hasEnded ? "timed-out" : "running";
}
