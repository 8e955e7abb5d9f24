import { isDeepStrictEqual } from "node:util";
import { ZodError, z } from "zod";
import type { Context } from "~/domain/basics/context";
import * as field from "~/domain/basics/fields";
import { UPLOAD } from "~/domain/basics/files/file-fields";
import { Refused } from "~/domain/basics/problems";
import { canMail } from "~/domain/basics/sender-of.server";
import { quoted } from "~/domain/basics/sheets/review";
import { type Blueprint, insertDraft, stringsIn } from "~/domain/builder/copies/blueprint.server";
import { startingOn } from "~/domain/builder/copies/move-dates";
import { translatedText } from "~/domain/builder/editor/translations.server";
import { ownerOfKit } from "~/domain/campaigns/brand/kits.server";
import { BLANK_LOOK, only } from "~/domain/campaigns/brand/look";
import { basicsSchema } from "~/domain/campaigns/campaign-schema";
import { BLANK_FORM } from "~/domain/campaigns/form-rows";
import { campaignById } from "~/domain/campaigns/get-campaign.server";
import { designLock } from "~/domain/campaigns/plan-locks.server";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { usualSponsor } from "~/domain/campaigns/sponsor.server";
import { type Actor, authorize } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { refuseIf, requireFeature } from "~/domain/companies/billing/plan-guards.server";
import { chosenClient, findClient } from "~/domain/companies/clients/find-client.server";
import { checkUploads } from "~/domain/companies/uploads/check-uploads.server";
import { storeUpload } from "~/domain/companies/uploads/store-upload.server";
import type { ReceivedFile } from "~/platform/spool";
import { transact } from "~db/connection";
import type { Client } from "~db/schema";
import { partOf, uploadsOf, withUploadIds } from "./format";
import { type CampaignFile, withCampaignFile } from "./open-file.server";
import { readManifest } from "./read-manifest";
import { translatableTexts } from "./translatable-texts";

export const importSchema = z.object({
  clientId: basicsSchema.shape.clientId,
  firstDay: field.day.optional(),
});

type ImportForm = z.infer<typeof importSchema>;

/** Makes a draft of a campaign's file, or nothing. `notes` say what was changed on the way. */
export async function importCampaign(context: Context, actor: Actor, file: ReceivedFile, form: ImportForm) {
  authorize(actor, "create-campaign");
  chosenClient(context, actor, form.clientId);
  try {
    return await withCampaignFile(file, (opened) => importFile(context, actor, opened, form));
  } catch (error) {
    const intro = `"${file.name}" was not imported.`;
    if (error instanceof ZodError) throw new Refused(`${intro} ${wordIssue(error)}`, "file");
    if (error instanceof Refused && error.status === 400)
      throw new Refused(`${intro} ${error.message}`, "file");
    throw error;
  }
}

function wordIssue({ issues: [issue] }: ZodError): string {
  const place = issue?.path.join(".").slice(0, 100);
  return `${issue?.message.slice(0, 200).replace(/(?<!\.)$/, ".")}${place ? ` (${place})` : ""}`;
}

async function importFile(context: Context, actor: Actor, { json, read }: CampaignFile, form: ImportForm) {
  const { blueprint, files } = readManifest(json);
  const client = findClient(context, actor, form.clientId);
  checkPlan(context, actor, blueprint, client);

  const newIds = new Map<string, string>();
  const { needed, all } = uploadsOf(blueprint);
  const kinds = new Map(files.map(({ id, kind }) => [id, kind]));
  const missing = [...needed].find((id) => !kinds.has(id));
  if (missing) throw new Refused(`It lacks ${partOf(missing)}.`);
  for (const [id, kind] of [...kinds].filter(([id]) => all.has(id))) {
    const name = partOf(id);
    const stored = await storeUpload(context, actor, { kind, name, bytes: await read(name) });
    newIds.set(id, UPLOAD.exec(stored)?.[2] ?? "");
  }

  const local = withUploadIds(form.firstDay ? startingOn(blueprint, form.firstDay) : blueprint, newIds);
  const { campaign, notes } = withMail(context, actor, local.campaign, client);
  return transact(context.db, () => {
    checkUploads(context, actor, { campaign, prizes: local.prizes });
    const clientId = chosenClient(context, actor, form.clientId);
    const { id } = insertDraft(context, actor, { ...local, campaign }, { clientId });
    checkTranslations(context, id);
    recordAction(context, actor, id, { kind: "campaign.imported" });
    return { id, notes };
  });
}

/** What the wizard and the editor would ask of the plan and the member, had all this been typed. */
function checkPlan(context: Context, actor: Actor, { campaign }: Blueprint, client?: Client): void {
  const { look, leadForm, languages, translations, screens, sections } = campaign;
  refuseIf(designLock(context, { ...campaign, companyId: actor.companyId }));
  const usualLooks = [
    BLANK_LOOK,
    only(BLANK_LOOK, { ...BLANK_LOOK, ...ownerOfKit(context, actor, client).kit }),
  ];
  const isEdited =
    !usualLooks.some((usual) => isDeepStrictEqual(look, usual)) ||
    !isDeepStrictEqual(only(BLANK_FORM, { ...leadForm, order: [] }), BLANK_FORM) ||
    stringsIn([languages, translations, screens, sections]).some(Boolean);
  if (isEdited) requireFeature(context, actor, "editor");
  if (campaign.allowedSites.length > 0) requireFeature(context, actor, "embed");
  if (campaign.entryRules.retentionDays !== null) authorize(actor, "see-personal-data");
}

/** Replies go where they do for a new campaign. Without a sender, nothing that needs mail is turned on. */
function withMail(context: Context, actor: Actor, campaign: Blueprint["campaign"], client?: Client) {
  const replyTo = campaign.imprint.legalEmail || usualSponsor(context, actor, client).replyTo;
  const mail = { ...campaign.mail, replyTo };
  if (canMail(context, { companyId: actor.companyId, clientId: client?.id }))
    return { campaign: { ...campaign, mail }, notes: [] };
  const { confirmsAddress, hasDoubleOptIn, returning } = campaign.entryRules;
  const options = {
    "address confirmation": confirmsAddress,
    "double opt-in": hasDoubleOptIn,
    reminders: typeof returning?.reminderHour === "number",
    notifications: mail.notifyTeam || mail.notifySponsor,
  };
  const off = Object.entries(options).flatMap(([name, isOn]) => (isOn ? name : []));
  return {
    campaign: {
      ...campaign,
      mail: { ...mail, notifyTeam: false, notifySponsor: false },
      entryRules: {
        ...campaign.entryRules,
        confirmsAddress: false,
        hasDoubleOptIn: false,
        returning: returning && { ...returning, reminderHour: null },
      },
    },
    notes: off.length > 0 ? [`No mail can be sent here, so these are off: ${off.join(", ")}.`] : [],
  };
}

/** Which texts there are, and how long each may be, is known only once the campaign has a revision. */
function checkTranslations(context: Context, id: string): void {
  const campaign = campaignById(context, id);
  const texts = translatableTexts(currentContent(context, campaign), campaign.mail);
  for (const [textId, { text }] of Object.values(campaign.translations).flatMap((each) =>
    Object.entries(each),
  )) {
    const original = texts.get(textId);
    if (!original) throw new Refused(`It translates ${quoted(textId)}, which the campaign does not have.`);
    const [issue] = translatedText(original).safeParse(text).error?.issues ?? [];
    if (issue) throw new Refused(`A translation of ${quoted(original.label)} does not fit. ${issue.message}`);
  }
}
