import { and, eq, isNull } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import type { Translations } from "~/domain/basics/languages/languages";
import { defaultPeriod } from "~/domain/basics/places/time-zones";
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
    const { timeZone } = original;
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
      ...(hasEnded && placePeriod({ ...defaultPeriod(now(), timeZone), timeZone })),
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
      visitorSalt: null,
      revisionId: null,
    };
    db.insert(campaigns).values(copy).run();
    const { holdsWinners } = getAwardSettings(context, original);
    if (holdsWinners) db.insert(awardSettings).values({ campaignId: copy.id, holdsWinners }).run();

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
        drawAt: ahead(prize.drawAt),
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
