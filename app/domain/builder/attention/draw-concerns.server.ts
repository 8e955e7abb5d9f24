import { and, count, eq, inArray, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { hasDrawDate, isByScore } from "~/domain/basics/offered-prize";
import { formatTime } from "~/domain/basics/places/time-zones";
import { counted } from "~/domain/basics/text/counted";
import { awaitsApproval } from "~/domain/prizes/awards/manage-awards.server";
import { drawDueAt } from "~/domain/prizes/draws/schedule-draws.server";
import { DAY, HOUR } from "~/platform/clock";
import { perDatabase } from "~db/connection";
import { awards, type Campaign, jobs } from "~db/schema";
import type { Concern } from "./concern";
import type { Prizes } from "./stock-concerns.server";

const ANNOUNCED = 3 * DAY;

export function drawConcerns(context: Context, campaign: Campaign, prizes: Prizes): Concern[] {
  const open = prizes.filter((prize) => hasDrawDate(prize) && !prize.isDrawn);
  return [
    ...unapproved(context, prizes),
    ...[...new Set(open.map((prize) => drawDueAt(prize, campaign)))].flatMap((dueAt) =>
      dueDraw(
        context,
        campaign,
        dueAt,
        open.filter((prize) => drawDueAt(prize, campaign) === dueAt),
      ),
    ),
  ];
}

const held = perDatabase((db) => {
  const which = and(eq(awards.prizeId, sql.placeholder("id")), awaitsApproval);
  return db.select({ n: count() }).from(awards).where(which).prepare();
});

function unapproved({ db }: Context, prizes: Prizes): Concern[] {
  const drawn = prizes.filter(({ isDrawn }) => isDrawn);
  const waiting = drawn.reduce((sum, { id }) => sum + (held(db).get({ id })?.n ?? 0), 0);
  if (waiting === 0) return [];
  const text = `${counted(waiting, "winner waits", "winners wait")} for approval.`;
  const remedy = { label: "Review the winners", tab: "winners?show=waiting" };
  return [{ key: "approval", level: "note", text, remedy }];
}

/** A calendar's doors are drawn day after day, and so are named only if they are late. */
function dueDraw(context: Context, campaign: Campaign, dueAt: number, prizes: Prizes): Concern[] {
  const now = context.now();
  const [first] = prizes;
  if (!first || dueAt > now + ANNOUNCED) return [];
  const what = prizes.length === 1 ? `"${first.name}"` : counted(prizes.length, "prize");
  const time = () => formatTime(first.drawAt ?? campaign.endsAt, campaign.timeZone);
  const kind = prizes.every(isByScore) ? "ranking" : "draw";
  const about = { key: `draw:${dueAt}`, remedy: { label: `Open the ${kind}s`, tab: "winners#draws" }, dueAt };
  if (dueAt > now) {
    if (prizes.every(({ roundId }) => roundId)) return [];
    return [{ ...about, level: "note", canWait: true, text: `The ${kind} for ${what} is due on ${time()}.` }];
  }
  const open = now < dueAt + HOUR ? [] : unfinishedJobs(context, prizes);
  if (open.length === 0) return [];
  // Without an error it only waits its turn, as just after the server has started.
  const error = open.find(({ lastError }) => lastError)?.lastError;
  const text = `The ${kind} for ${what} was due on ${time()}, and has not run. ${error ?? ""}`.trim();
  return [{ ...about, level: error ? "stopped" : "note", text }];
}

/** A job that is done without a draw has found no ticket, and nobody waits for that. */
function unfinishedJobs({ db }: Context, prizes: Prizes) {
  const ids = prizes.map(({ id }) => id);
  const ofPrizes = and(eq(jobs.kind, "draw"), inArray(jobs.subject, ids));
  const found = db.select({ state: jobs.state, lastError: jobs.lastError }).from(jobs).where(ofPrizes).all();
  return found.filter(({ state }) => state === "waiting" || state === "failed");
}
