import type { Context } from "~/domain/basics/context";
import { isoDay } from "~/domain/basics/places/days";
import { defaultPeriod, localDay } from "~/domain/basics/places/time-zones";
import { datesOf, dayNumber, periodOfDoors } from "~/domain/campaigns/calendar/doors";
import { placePeriod } from "~/domain/campaigns/campaign-schema";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { designLock } from "~/domain/campaigns/plan-locks.server";
import { closesAt } from "~/domain/campaigns/status";
import { COPY_MARK } from "~/domain/campaigns/working-titles";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { refuseIf } from "~/domain/companies/billing/plan-guards.server";
import { endOfDoor } from "~/domain/prizes/catalogue/prize-period";
import { branchesOf, insertBranches } from "~/domain/prizes/handover/branches.server";
import { transact } from "~db/connection";
import type { Campaign } from "~db/schema";
import { blueprintOf, insertDraft } from "./copies/blueprint.server";
import { nextAnniversary, withPrizeDates } from "./copies/move-dates";

const MAX_NAME = 100;

/**
 * Makes a draft with the settings and the prizes, and returns its id. It has no history, codes, secrets
 * or links. The copy of an ended campaign gets a new period, and dates that have passed are dropped.
 */
export function copyCampaign(context: Context, actor: Actor, id: string): string {
  const now = context.now();
  return transact(context.db, () => {
    const original = getCampaign(context, actor, id, "create-campaign");
    refuseIf(designLock(context, original));
    const hasEnded = closesAt(original) <= now;
    const name = original.name.slice(0, MAX_NAME - COPY_MARK.length).replace(/\p{Cs}$/u, "") + COPY_MARK;
    const blueprint = blueprintOf(context, original);
    const campaign = { ...blueprint.campaign, ...(hasEnded && nextDates(original, now)), name };
    const ahead = withPrizeDates(blueprint, (instant) => (!hasEnded && instant > now ? instant : null));
    const prizes = ahead.prizes.map((prize, i) =>
      blueprint.prizes[i]?.drawAt === endOfDoor(original, prize.roundId)
        ? { ...prize, drawAt: endOfDoor(campaign, prize.roundId) }
        : prize,
    );
    const place = { clientId: original.clientId, linkName: original.name };
    const copy = insertDraft(context, actor, { ...blueprint, campaign, prizes }, place);
    const branchNames = branchesOf(context, id).flatMap(({ name, pin }) => (pin ? name : []));
    insertBranches(context, copy, branchNames);
    recordAction(context, actor, copy.id, { kind: "campaign.copied", original: original.name });
    return copy.id;
  });
}

/** A calendar moves on by whole years, and any other campaign starts today. */
function nextDates({ calendar, timeZone }: Campaign, now: number): Partial<Campaign> {
  if (!calendar) return placePeriod({ ...defaultPeriod(now, timeZone), timeZone });
  const { firstDay } = datesOf(calendar);
  const next = nextAnniversary(firstDay, localDay(now, timeZone));
  const days = dayNumber({ day: next }) - dayNumber({ day: firstDay });
  const rounds = calendar.rounds.map((round) => ({ ...round, day: isoDay(dayNumber(round) + days) }));
  return { calendar: { ...calendar, rounds }, ...periodOfDoors({ ...calendar, rounds }, timeZone) };
}
