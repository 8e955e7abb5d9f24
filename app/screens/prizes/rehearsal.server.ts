import type { Context } from "~/domain/basics/context";
import { formatDay } from "~/domain/basics/places/time-zones";
import { Refused } from "~/domain/basics/problems";
import { rehearsalWarnings } from "~/domain/builder/rehearsal/rehearsal-warnings.server";
import { MAX_REHEARSED_ENTRIES, type Rehearsed, rehearse } from "~/domain/builder/rehearsal/rehearse.server";
import { rehearsedEntries } from "~/domain/builder/rehearsal/rehearsed-entries";
import { doorNumber } from "~/domain/campaigns/calendar/doors";
import type { Content } from "~/domain/campaigns/content";
import { currentContent } from "~/domain/campaigns/revisions.server";
import type { Actor } from "~/domain/companies/access/actor";
import type { Campaign } from "~db/schema";

/** The rehearsal for a number as it was typed, or why there is none. */
export async function loadRehearsal(
  context: Context,
  actor: Actor,
  campaign: Campaign,
  typed: string,
  regulars: number,
) {
  const { startsAt, endsAt, timeZone } = campaign;
  const entries = Number(typed.replace(/[,.'’\s](?=\d{3}\b)/g, ""));
  try {
    if (!Number.isInteger(entries) || entries < 1 || entries > MAX_REHEARSED_ENTRIES)
      throw new Refused("Enter a whole number from 1 to 100,000.");
    const rehearsed = await rehearse(context, actor, campaign.id, entries, regulars);
    if (rehearsed.length === 0) throw new Refused("There is no prize to rehearse yet.");
    const rows = rehearsed.map(
      ({ prize: { id, name, quantity, roundId }, soldOutAt, wonOverTime, byDoor, ...counts }) => ({
        ...{ id, ...counts },
        name: roundId ? `Door ${doorNumber(campaign.calendar, roundId)}: ${name}` : name,
        soldOutOn: soldOutAt === null ? null : formatDay(soldOutAt, timeZone),
        percents: quantity ? wonOverTime.map((won) => Math.round(1000 * (1 - won / quantity)) / 10) : [],
      }),
    );
    const days = [startsAt, (startsAt + endsAt) / 2, endsAt].map((instant) => formatDay(instant, timeZone));
    const doors = rehearsedDoors(currentContent(context, campaign), rehearsed, entries, regulars);
    return { error: null, result: { rows, days, doors, warnings: rehearsalWarnings(rehearsed, campaign) } };
  } catch (error) {
    if (error instanceof Refused) return { error: error.message, result: null };
    throw error;
  }
}

export type RehearsedDoor = ReturnType<typeof rehearsedDoors>[number];

function rehearsedDoors(content: Content, rehearsed: Rehearsed[], entries: number, regulars: number) {
  const doors = (content.calendar?.rounds ?? []).map(({ id }, i) => {
    const own = rehearsed.filter(({ prize }) => prize.roundId === id);
    return {
      ...{ id, number: i + 1, opened: 0, cameBack: 0 },
      onTheSpot: rehearsed.reduce((sum, { byDoor }) => sum + (byDoor[id] ?? 0), 0),
      inDraw: own.reduce((sum, { inDraw }) => sum + inDraw, 0),
      left: own.reduce((sum, { left }) => sum + (left ?? 0), 0),
    };
  });
  const seen = new Set<number>();
  for (const { roundId, regular } of rehearsedEntries(content, entries, regulars)) {
    const door = doors.find(({ id }) => id === roundId);
    if (!door) break;
    door.opened++;
    if (regular === undefined) continue;
    if (seen.has(regular)) door.cameBack++;
    seen.add(regular);
  }
  return doors;
}

export type RehearsalRow = NonNullable<Awaited<ReturnType<typeof loadRehearsal>>["result"]>["rows"][number];
