import { setImmediate as nextTurn } from "node:timers/promises";
import type { Context } from "~/domain/basics/context";
import { hasDrawDate } from "~/domain/basics/offered-prize";
import { Refused } from "~/domain/basics/problems";
import { inRound } from "~/domain/campaigns/calendar/rounds";
import { reviseCampaign } from "~/domain/campaigns/change-campaign.server";
import type { Content } from "~/domain/campaigns/content";
import { campaignById, getCampaign } from "~/domain/campaigns/get-campaign.server";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { closesAt } from "~/domain/campaigns/status";
import type { Actor } from "~/domain/companies/access/actor";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { awardInstantly } from "~/domain/prizes/awards/award-instantly.server";
import type { PlayResult } from "~/domain/prizes/awards/qualifies";
import { countFreeCodes, getsMoreCodes } from "~/domain/prizes/catalogue/codes.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { hasTicket } from "~/domain/prizes/draws/has-ticket";
import { rulesOf } from "~/games/rules";
import { seededRandom } from "~/platform/random";
import { openScratch } from "~db/connection";
import { type Campaign, campaigns, companies, leads, prizes } from "~db/schema";
import { rehearsedEntries } from "./rehearsed-entries";

export const MAX_REHEARSED_ENTRIES = 100_000;

/** The stock is noted at this many evenly spaced times after the start. */
const STEPS = 40;
const SAMPLE_PLAYS = 50;
const SOUND = { confirmation: "not-needed", confirmedAt: null, erasedAt: null } as const;

export type Rehearsed = Awaited<ReturnType<typeof rehearse>>[number];

let running = 0;

/**
 * Runs the whole campaign, from full stock, through the real award rules in a database that lives
 * in memory. Entries come evenly, each from another person, but for the share of a calendar's that its
 * `regulars` make. The same numbers give the same result.
 */
export const rehearse = async (
  context: Context,
  actor: Actor,
  campaignId: string,
  entries: number,
  regulars = 0,
) => rehearseCampaign(context, getCampaign(context, actor, campaignId, "view"), entries, regulars);

export async function rehearseCampaign(context: Context, campaign: Campaign, entries: number, regulars = 0) {
  if (running >= 2) throw new Refused("Other rehearsals are running. Try again in a moment.");
  const clock = { now: campaign.startsAt };
  const scratch = {
    ...context,
    db: openScratch(context.db),
    now: () => clock.now,
    random: seededRandom(`${campaign.id} ${entries}`),
  };
  running++;
  try {
    copyCampaign(context, scratch, campaign);
    return await simulate(scratch, clock, campaign, entries, regulars);
  } finally {
    running--;
    scratch.db.$client.close();
  }
}

function copyCampaign(context: Context, scratch: Context, campaign: Campaign): void {
  scratch.db.insert(companies).values(getCompany(context, campaign)).run();
  scratch.db
    .insert(campaigns)
    .values({ ...campaign, state: "published", revisionId: null })
    .run();
  for (const prize of currentPrizes(context, campaign.id)) {
    // A pool's codes matter only as a limit. One that is still to be uploaded, or that a shop fills, is taken to suffice.
    const hasPool = prize.codeSource === "pool" && prize.codeBatch > 0 && !getsMoreCodes(context, prize);
    const quantity = hasPool
      ? Math.min(prize.quantity ?? Number.POSITIVE_INFINITY, prize.awarded + countFreeCodes(context, prize))
      : prize.quantity;
    scratch.db
      .insert(prizes)
      .values({ ...prize, quantity, awarded: 0, capDay: null, codeSource: "generated" })
      .run();
  }
  reviseCampaign(scratch, campaign.id);
}

async function simulate(
  scratch: Context,
  clock: { now: number },
  campaign: Campaign,
  entries: number,
  regulars: number,
) {
  const content = structuredClone(currentContent(scratch, campaignById(scratch, campaign.id)));
  const span = closesAt(campaign) - campaign.startsAt;
  const tallies = content.prizes.map((prize) => ({
    prize,
    drawAt: hasDrawDate(prize) ? closesAt({ endsAt: prize.drawAt ?? campaign.endsAt }) : null,
    /** The people with a ticket, each of whom can win it once. */
    entrants: new Set<number>(),
    wonAt: [] as number[],
    byDoor: {} as Record<string, number>,
  }));
  const drawn = tallies.filter(({ drawAt }) => drawAt !== null);

  const known = new Map<number | undefined, { leadId: number; plays: number }>();
  let round: { id: string | null; content: Content; plays: PlayResult[] } | undefined;
  let entry = 0;
  for (const { at, roundId, regular } of rehearsedEntries(content, entries, regulars)) {
    if (entry % 100 === 0) await nextTurn();
    clock.now = at;
    if (round?.id !== roundId) {
      const played = inRound(content, roundId);
      round = { id: roundId, content: played, plays: samplePlays(played, scratch) };
    }
    const progress = round.plays[entry++ % SAMPLE_PLAYS] as PlayResult;
    // One who comes once and wins nothing leaves no trace in the rules, and so can stand for the next such person too.
    const person = known.get(regular) ?? { leadId: addPerson(scratch, campaign, entry), plays: 0 };
    known.set(regular, person);
    const number = regular === undefined ? 1 : ++person.plays;
    const entered = { enteredAt: at, roundId, number, ...SOUND };
    for (const { prize, drawAt, entrants } of drawn) {
      if (at >= (drawAt ?? 0)) prize.isAvailable = false;
      else if (hasTicket(prize, drawAt ?? 0, entered, progress)) entrants.add(regular ?? -entry);
    }
    const award = awardInstantly(scratch, {
      content: round.content,
      leadId: person.leadId,
      playId: entry,
      progress,
    });
    const tally = tallies.find(({ prize }) => prize.id === award?.prizeId);
    if (!tally) continue;
    if (regular === undefined) known.delete(regular);
    tally.wonAt.push(at);
    if (roundId) tally.byDoor[roundId] = (tally.byDoor[roundId] ?? 0) + 1;
  }

  return tallies.map(({ prize, drawAt, entrants, wonAt, byDoor }) => {
    const stock = prize.quantity ?? Number.POSITIVE_INFINITY;
    // A draw leaves no room for chance in how many win: the stock, or its entrants if they are fewer.
    const inDraw = Math.max(0, Math.min(stock, entrants.size) - wonAt.length);
    const wonBy = (time: number) =>
      wonAt.filter((at) => at <= time).length +
      (drawAt !== null && time >= Math.min(drawAt, closesAt(campaign)) ? inDraw : 0);
    return {
      prize,
      onTheSpot: wonAt.length,
      byDoor,
      inDraw,
      left: prize.quantity === null ? null : stock - wonAt.length - inDraw,
      soldOutAt: wonAt.length === stock ? (wonAt.at(-1) ?? null) : null,
      wonOverTime: Array.from({ length: STEPS + 1 }, (_, step) =>
        wonBy(campaign.startsAt + (span * step) / STEPS),
      ),
    };
  });
}

function addPerson({ db, now }: Context, campaign: Campaign, number: number): number {
  const person = { name: "", email: "", answers: {}, ticket: "", personHash: `person ${number}` };
  return Number(
    db
      .insert(leads)
      .values({ ...person, campaignId: campaign.id, playId: number, revisionId: 0, createdAt: now() })
      .run().lastInsertRowid,
  );
}

/** How fair players fare, for prizes that ask for a finish, a score or a result. */
function samplePlays({ gameId, gameSettings }: Content, { random }: Context): PlayResult[] {
  const rules = rulesOf(gameId);
  return Array.from({ length: SAMPLE_PLAYS }, () => {
    let state = rules.start(gameSettings, { now: 0, random });
    for (let now = 0; ; now += 1500) {
      const finish = rules.finish(gameSettings, state, now);
      if (finish)
        return {
          finishedAt: now,
          score: finish.score ?? null,
          result: finish.result ?? null,
          isImplausible: false,
        };
      state = rules.play(
        gameSettings,
        state,
        rules.move.parse(rules.sampleMove(gameSettings, state, random)),
        { now, random },
      );
    }
  });
}
