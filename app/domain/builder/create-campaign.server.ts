import { isDeepStrictEqual } from "node:util";
import type { Context } from "~/domain/basics/context";
import { ownerOfKit } from "~/domain/campaigns/brand/kits.server";
import { BLANK_LOOK, type Look, only } from "~/domain/campaigns/brand/look";
import { startingFormat } from "~/domain/campaigns/calendar/starting-calendar";
import { type General, generalColumns, placePeriod, type Schedule } from "~/domain/campaigns/campaign-schema";
import { reviseCampaign } from "~/domain/campaigns/change-campaign.server";
import type { TemplateId } from "~/domain/campaigns/choices";
import { DEFAULT_ENTRY_RULES } from "~/domain/campaigns/entry-rules";
import { BLANK_FORM } from "~/domain/campaigns/form-rows";
import { type MailSettings, mailSchema } from "~/domain/campaigns/mail-schema";
import { designLock } from "~/domain/campaigns/plan-locks.server";
import { type Actor, authorize } from "~/domain/companies/access/actor";
import { refuseIf, requireFeature } from "~/domain/companies/billing/plan-guards.server";
import { chosenClient, findClient } from "~/domain/companies/clients/find-client.server";
import { checkUploads } from "~/domain/companies/uploads/check-uploads.server";
import { prepareStream } from "~/domain/integrations/google/streams.server";
import type { PrizeForm } from "~/domain/prizes/catalogue/prize-schema";
import { insertPrizes } from "~/domain/prizes/catalogue/save-prize.server";
import { newId, randomHex, randomText } from "~/platform/random";
import type { Section } from "~/sections/contract";
import { transact } from "~db/connection";
import { campaigns, slugs } from "~db/schema";
import { startingGame, startingPosition } from "./starting-game";

export type NewCampaign = General &
  Schedule &
  MailSettings & {
    templateId: TemplateId;
    /** A game's id, or the calendar's. */
    gameId: string;
    prizes: PrizeForm[];
    look?: Look;
    sections?: Section[];
  };

/** Makes an unpublished campaign with its prizes, and returns its id. */
export function createCampaign(context: Context, actor: Actor, form: NewCampaign): string {
  authorize(actor, "create-campaign");
  const { db, now, random } = context;
  const period = placePeriod(form);
  const { gameId, calendar } = startingFormat(form.gameId, period, form.language);
  refuseIf(designLock(context, { ...form, companyId: actor.companyId }));
  const owner = ownerOfKit(context, actor, findClient(context, actor, form.clientId));
  const usual = only(BLANK_LOOK, { ...BLANK_LOOK, ...owner.kit });
  const look = form.look ?? usual;
  const { sections = [] } = form;
  if (!isDeepStrictEqual(look, usual) || sections.length > 0) requireFeature(context, actor, "editor");
  return transact(db, () => {
    // A look and sections come from a saved template. That and the client were looked up in the actor's scope.
    checkUploads(context, actor, form, [look, sections, owner]);
    const campaign = db
      .insert(campaigns)
      .values({
        ...generalColumns(form),
        ...period,
        id: newId(random),
        companyId: actor.companyId,
        clientId: chosenClient(context, actor, form.clientId),
        createdBy: actor.membershipId,
        slug: claimSlug(context, form.name),
        type: form.type,
        state: "draft",
        languages: [],
        translations: {},
        entryRules: DEFAULT_ENTRY_RULES,
        prizeRules: { hasNoPrize: form.prizes.length === 0 },
        screens: {},
        look,
        sections,
        takenKit: owner.kit,
        allowedSites: [],
        templateId: form.templateId,
        gameId,
        gameSettings: startingGame({ ...form, gameId, look }, form.language),
        calendar,
        leadForm: {
          position: startingPosition({ ...form, gameId, calendar }),
          ...BLANK_FORM,
        },
        mail: mailSchema.parse(form),
        entrySecret: randomHex(random, 32),
        createdAt: now(),
      })
      .returning()
      .get();
    insertPrizes(context, actor, campaign, form.prizes);
    prepareStream(context, campaign);
    reviseCampaign(context, campaign.id);
    return campaign.id;
  });
}

/** The name in plain letters, with a random ending if that has ever been given out. */
export function claimSlug({ db, random }: Context, name: string): string {
  const plain = name
    .toLowerCase()
    .replaceAll("ß", "ss")
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "");
  const base =
    plain
      .match(/[a-z0-9]+/g)
      ?.join("-")
      .slice(0, 48)
      .replace(/-$/, "") ?? "game";
  let slug = base;
  while (db.insert(slugs).values({ slug }).onConflictDoNothing().run().changes === 0) {
    slug = `${base}-${randomText(random, 4)}`;
  }
  return slug;
}
