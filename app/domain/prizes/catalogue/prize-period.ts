import type { OfferedPrize } from "~/domain/basics/offered-prize";
import { dayOfDoor } from "~/domain/campaigns/calendar/doors";
import { roundOf } from "~/domain/campaigns/calendar/rounds";
import type { Campaign } from "~db/schema";

type Limited = Pick<OfferedPrize, "roundId" | "availableFrom" | "availableUntil">;
type Dated = Pick<Campaign, "startsAt" | "endsAt" | "timeZone" | "calendar">;

/** The first and the last minute in which an entry can win the prize. The last comes first if there is none. */
export function periodOfPrize(prize: Limited, campaign: Dated) {
  const round = roundOf(campaign, prize.roundId);
  const door = round ? dayOfDoor(round, campaign.timeZone) : campaign;
  const closes = campaign.calendar?.keepsMissedOpen ? campaign.endsAt : door.endsAt;
  return {
    startsAt: Math.max(campaign.startsAt, door.startsAt, prize.availableFrom ?? 0),
    endsAt: Math.min(campaign.endsAt, closes, prize.availableUntil ?? closes),
  };
}

/** When the prize is meant to be won. For a door's prize that is its own day, also if the door stays open. */
export function mainPeriodOfPrize(prize: Limited, campaign: Dated) {
  const calendar = campaign.calendar && { ...campaign.calendar, keepsMissedOpen: false };
  const onItsDay = periodOfPrize(prize, { ...campaign, calendar });
  return onItsDay.endsAt < onItsDay.startsAt ? periodOfPrize(prize, campaign) : onItsDay;
}

/** The last minute of a door's day, at which a draw among that day's entrants closes. */
export function endOfDoor(campaign: Pick<Dated, "calendar" | "timeZone">, id: string | null): number | null {
  const round = roundOf(campaign, id);
  return round ? dayOfDoor(round, campaign.timeZone).endsAt : null;
}
