import { createReadStream } from "node:fs";
import { and, eq, inArray } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { MASTER, maxBytes, UPLOAD_LIMITS } from "~/domain/basics/files/pictures";
import { toLocalTime } from "~/domain/basics/places/time-zones";
import { Refused } from "~/domain/basics/problems";
import { type Blueprint, blueprintOf } from "~/domain/builder/copies/blueprint.server";
import { NO_SECRETS } from "~/domain/builder/copies/rebrand";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { currentContent } from "~/domain/campaigns/revisions.server";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { formOfCodeRules } from "~/domain/leads/entry-codes/code-rules.server";
import { formOfRules } from "~/domain/leads/entry-rules-schema";
import { formOf } from "~/domain/prizes/catalogue/prize-schema";
import { zipChunks } from "~/platform/write-zip";
import { type Campaign, files } from "~db/schema";
import { currentVersion, type StoredKind } from "~db/stored-content/upgrade";
import {
  FORMAT,
  MANIFEST,
  MAX_FILES,
  MAX_MANIFEST_MEGABYTES,
  MEGABYTE,
  partOf,
  uploadsOf,
  VERSION,
} from "./format";
import { translatableTexts } from "./translatable-texts";

/** What a zip adds for each part, at most. */
const OVERHEAD = 400;

/** The live campaign with its uploads. It refuses to write a file that an import would refuse for its size. */
export function exportCampaign(context: Context, actor: Actor, id: string) {
  const campaign = getCampaign(context, actor, id, "create-campaign");
  const blueprint = shareable(context, campaign);
  const uploads = context.db
    .select()
    .from(files)
    .where(and(eq(files.companyId, actor.companyId), inArray(files.id, [...uploadsOf(blueprint).all])))
    .all();
  const listed = uploads.map(({ id, kind }) => ({ id, kind }));
  const manifest = Buffer.from(JSON.stringify({ ...write(blueprint), files: listed }, null, 1));
  const size = uploads.reduce((sum, { bytes }) => sum + bytes + OVERHEAD, manifest.length + OVERHEAD);
  if (
    uploads.length > MAX_FILES ||
    size > maxBytes("campaign") ||
    manifest.length > MAX_MANIFEST_MEGABYTES * MEGABYTE
  )
    throw new Refused(
      `A campaign's file holds at most ${UPLOAD_LIMITS.campaign.megabytes} MB, ${MAX_FILES} uploads and ${MAX_MANIFEST_MEGABYTES} MB of text. This campaign has more.`,
    );
  const paths = uploads.map(({ id, hash, kind, name }) => {
    const path = context.files.pathOf(hash, MASTER[kind]);
    if (!path) throw new Refused(`"${name}" is missing from the server's disk. Upload it again.`);
    return { id, path };
  });
  function* parts() {
    yield { name: MANIFEST, chunks: [manifest] };
    for (const { id, path } of paths)
      yield { name: partOf(id), chunks: createReadStream(path), isCompressed: true };
  }
  recordAction(context, actor, id, { kind: "campaign.exported" });
  return { fileName: `${campaign.slug}.playfair.zip`, chunks: zipChunks(parts()) };
}

/** Without people's addresses, the prizes' secrets, and translations of texts that are gone. */
function shareable(context: Context, campaign: Campaign): Blueprint {
  const blueprint = blueprintOf(context, campaign);
  const ids = translatableTexts(currentContent(context, campaign), campaign.mail);
  const translations = Object.entries(campaign.translations).map(([language, texts]) => [
    language,
    Object.fromEntries(Object.entries(texts).filter(([id]) => ids.has(id))),
  ]);
  const nobody = {
    replyTo: "",
    notifyMembers: undefined,
    notifySponsor: false,
    sponsorName: "",
    sponsorEmail: "",
  };
  return {
    ...blueprint,
    campaign: {
      ...blueprint.campaign,
      takenKit: null,
      mail: { ...campaign.mail, ...nobody },
      translations: Object.fromEntries(translations),
    },
    prizes: blueprint.prizes.map((prize) => ({ ...prize, ...NO_SECRETS })),
  };
}

const stamped = (kind: StoredKind, value: unknown) => ({ version: currentVersion(kind), value });

function write({ campaign, prizes, holdsWinners, usesBeacon }: Blueprint) {
  const { name, description, language, type, timeZone, entryRules } = campaign;
  const { languages, translations, templateId, gameId, gameSettings, prizeRules, screens, mail } = campaign;
  const { codes: _, retentionDays, ...rules } = formOfRules(entryRules);
  return {
    format: FORMAT,
    version: VERSION,
    general: {
      name,
      description,
      language,
      ...campaign.brand,
      ...campaign.social,
      ...campaign.imprint,
      ...campaign.policy,
    },
    schedule: {
      type,
      timeZone,
      startDate: toLocalTime(campaign.startsAt, timeZone),
      endDate: toLocalTime(campaign.endsAt, timeZone),
    },
    ...{ languages, translations, templateId, gameId, gameSettings, prizeRules, screens, mail },
    ...{ holdsWinners, usesBeacon },
    look: stamped("look", campaign.look),
    leadForm: stamped("lead-form", campaign.leadForm),
    sections: stamped("sections", campaign.sections),
    calendar: campaign.calendar && stamped("calendar", campaign.calendar),
    entryRules: { ...rules, retentionDays: retentionDays ?? undefined },
    codeRules: formOfCodeRules(entryRules),
    allowedSites: campaign.allowedSites,
    embedTrigger: campaign.embedTrigger,
    needsSignOff: campaign.needsSignOff,
    prizes: prizes.map((prize) => ({ id: prize.id, ...formOf(prize, campaign) })),
  };
}
