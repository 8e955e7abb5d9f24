import { and, eq, isNull } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import type { Translations } from "~/domain/basics/languages/languages";
import { isoDay } from "~/domain/basics/places/days";
import { defaultPeriod, localDay } from "~/domain/basics/places/time-zones";
import { datesOf, dayNumber, periodOfDoors } from "~/domain/campaigns/calendar/doors";
import { placePeriod } from "~/domain/campaigns/campaign-schema";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { designLock } from "~/domain/campaigns/plan-locks.server";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { closesAt } from "~/domain/campaigns/status";
import { COPY_MARK } from "~/domain/campaigns/working-titles";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { refuseIf } from "~/domain/companies/billing/plan-guards.server";
import { prepareStream } from "~/domain/integrations/google/streams.server";
import { scheduleRetention } from "~/domain/leads/retention.server";
import { getAwardSettings } from "~/domain/prizes/awards/award-settings.server";
import { endOfDoor } from "~/domain/prizes/catalogue/prize-period";
import { branchesOf, insertBranches } from "~/domain/prizes/handover/branches.server";
import { DAY } from "~/platform/clock";
import { newId, randomHex } from "~/platform/random";
import { transact } from "~db/connection";
import { awardSettings, type Campaign, campaigns, type Prize, prizes } from "~db/schema";
import { claimSlug } from "./create-campaign.server";
import { cutRevision } from "./cut-revision.server";

const MAX_NAME = 100;

/**
 * Makes a draft with the settings and the prizes, and returns its id. It has no history, codes, secrets
 * or links. The copy of an ended campaign gets a new period, and dates that have passed are dropped.
 */
export function copyCampaign(context: Context, actor: Actor, id: string): string {
  const { db, now, random } = context;
  return transact(db, () => {
    const original = getCampaign(context, actor, id, "create-campaign");
    refuseIf(designLock(context, original));
    const hasEnded = closesAt(original) <= now();
    const name = original.name.slice(0, MAX_NAME - COPY_MARK.length).replace(/\p{Cs}$/u, "") + COPY_MARK;
    const oldPrizes = db
      .select()
      .from(prizes)
      .where(and(eq(prizes.campaignId, id), isNull(prizes.removedAt)))
      .orderBy(prizes.position)
      .all();
    const newIds = new Map(oldPrizes.map((prize) => [prize.id, newId(random)]));
    const made = { createdBy: actor.membershipId, createdAt: now() };
    const copy: Campaign = {
      ...original,
      ...(hasEnded && nextDates(original, now())),
      ...made,
      id: newId(random),
      name,
      slug: claimSlug(context, original.name),
      state: "draft",
      translations: withPrizeIds(original.translations, newIds),
      entrySecret: randomHex(random, 32),
      clientToken: null,
      reportToken: null,
      kioskToken: null,
      screenToken: null,
      proofToken: null,
      archivedAt: null,
      visitorSalt: null,
      revisionId: null,
    };
    db.insert(campaigns).values(copy).run();
    const { holdsWinners } = getAwardSettings(context, original);
    if (holdsWinners) db.insert(awardSettings).values({ campaignId: copy.id, holdsWinners }).run();

    const branchNames = branchesOf(context, id).flatMap(({ name, pin }) => (pin ? name : []));
    insertBranches(context, copy, branchNames);

    const ahead = (instant: number | null) =>
      !hasEnded && instant !== null && instant > now() ? instant : null;
    for (const [position, prize] of oldPrizes.entries()) {
      const fresh: Prize = {
        ...prize,
        ...made,
        id: newIds.get(prize.id) ?? "",
        campaignId: copy.id,
        position,
        awarded: 0,
        capDay: null,
        capCount: 0,
        codeBatch: 0,
        drawAt:
          prize.drawAt === endOfDoor(original, prize.roundId)
            ? endOfDoor(copy, prize.roundId)
            : ahead(prize.drawAt),
        availableFrom: ahead(prize.availableFrom),
        availableUntil: ahead(prize.availableUntil),
        claimBy: ahead(prize.claimBy),
        validUntil: ahead(prize.validUntil),
      };
      db.insert(prizes).values(fresh).run();
    }
    prepareStream(context, copy);
    cutRevision(context, { campaignId: copy.id }, currentContent(context, original));
    scheduleRetention(context, copy.id);
    recordAction(context, actor, copy.id, { kind: "campaign.copied", original: original.name });
    return copy.id;
  });
}

/** A calendar moves on by whole years, and any other campaign starts today. */
function nextDates({ calendar, timeZone }: Campaign, now: number): Partial<Campaign> {
  if (!calendar) return placePeriod({ ...defaultPeriod(now, timeZone), timeZone });
  const { firstDay } = datesOf(calendar);
  const today = localDay(now, timeZone);
  const year = Number(today.slice(0, 4)) + Number(firstDay.slice(5) < today.slice(5));
  const days = Date.parse(`${year}${firstDay.slice(4)}`) / DAY - dayNumber({ day: firstDay });
  const rounds = calendar.rounds.map((round) => ({ ...round, day: isoDay(dayNumber(round) + days) }));
  return { calendar: { ...calendar, rounds }, ...periodOfDoors({ ...calendar, rounds }, timeZone) };
}

/** A prize's texts are translated under its id. */
function withPrizeIds(translations: Translations, newIds: Map<string, string>): Translations {
  const renamed = (key: string): string => key.replace(/(?<=^prize\.)[^.]+/, (id) => newIds.get(id) ?? id);
  return Object.fromEntries(
    Object.entries(translations).map(([language, texts]) => [
      language,
      Object.fromEntries(Object.entries(texts).map(([key, text]) => [renamed(key), text])),
    ]),
  );
}
