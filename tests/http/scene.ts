import { saveDoor } from "~/domain/builder/calendar/edit-doors.server";
import { saveSection } from "~/domain/builder/editor/edit-sections.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { addLink } from "~/domain/campaigns/links/manage-links.server";
import { createApiKey, listApiKeys } from "~/domain/companies/accounts/api-keys.server";
import { addGroup } from "~/domain/companies/team/groups.server";
import { invite } from "~/domain/companies/team/invite.server";
import { generateCodes } from "~/domain/leads/entry-codes/batches.server";
import { fillBatch } from "~/domain/leads/entry-codes/fill-batch.server";
import { addToGroup } from "~/domain/plays/fair-play/suspect-groups.server";
import { addBranches } from "~/domain/prizes/handover/branches.server";
import { transact } from "~db/connection";
import {
  addCampaign,
  addClient,
  addDraft,
  addIdleIntegration,
  addMember,
  addOwner,
  prize,
} from "../support/seed";
import { enterAndSpin } from "../support/visitor";

/** A company with one of everything. A new `:name` in a pattern gets its value here. With `isOneCampaign`, the campaign gets the calendar's doors, for members who have no other. */
export async function setScene(site, { isOperator = false, isOneCampaign = false } = {}) {
  const { context, rows } = site;
  const owner = addOwner(context, { isOperator });
  const clientId = addClient(context, owner, "Secret client");
  const prizes = [prize({ name: "Secret prize" })];
  const { id: campaignId, slug } = addCampaign(context, owner, { name: "Secret campaign", clientId, prizes });
  saveSection(context, owner, campaignId, { id: "won", kind: "winners", place: "under", title: "Secret" });
  const draft = addDraft(context, owner, "Secret draft");
  await enterAndSpin(`${site.url}/c/${slug}`, "secret.lead@example.com");
  const withDoors = addCampaign(context, owner, { gameId: "calendar", publish: false, clientId });
  const [door] = withDoors.calendar.rounds.slice(-1);
  saveDoor(context, owner, withDoors.id, door.id, { gameId: "memory" });
  const { calendar } = getCampaign(context, owner, withDoors.id, "view");
  if (isOneCampaign) changeCampaign(context, owner, campaignId, () => ({ calendar }));
  const firstOf = (table) => rows(`select id from ${table} where campaign_id = ?`, campaignId)[0].id;
  const weakest = { type: "campaign", campaignId, readOnly: true, hidesPersonalData: true };
  const groupId = addGroup(context, owner, { name: "Secret group", ...weakest });
  const guest = {
    firstName: "Eva",
    lastName: "Gast",
    email: "secret.guest@example.com",
    picture: "initials",
  };
  createApiKey(context, owner, "Secret key");
  const batchId = transact(context.db, () => {
    const { id } = generateCodes(context, owner, campaignId, { size: 2, name: "Secret batch" });
    // The server would run this job in the middle of a test that expects no change.
    context.db.$client.exec("delete from jobs where kind = 'fill-codes'");
    return id;
  });
  await fillBatch(context, String(batchId));
  addBranches(context, owner, campaignId, ["Secret branch"]);
  const linkSlug = `poster-${campaignId}`;
  addLink(context, owner, campaignId, { slug: linkSlug, name: "Poster" });
  const entryId = firstOf("plays");
  addToGroup(context, { campaignId, kind: "timing", mark: "true" }, ["timing"], [entryId]);
  const ids = {
    entryId,
    suspectId: firstOf("suspect_groups"),
    linkSlug,
    revisionId: firstOf("revisions"),
    sheet: "start",
    branchId: firstOf("branches"),
    ...{ format: "svg", language: "de", what: "leads", templateId: "spotlight" },
    ...{ ownerId: clientId, template: "plain", game: "memory", kind: "winners", sectionId: "won" },
    ...{ clientId, campaignId, groupId, draftId: draft.id, draftPrizeId: draft.prizes[0].id },
    ...{ calendarId: isOneCampaign ? campaignId : withDoors.id, doorId: door.id },
    companyId: owner.companyId,
    prizeId: firstOf("prizes"),
    jobId: rows(`select id from jobs where campaign_id = '${campaignId}' and kind = 'winner-mail'`)[0].id,
    integrationId: addIdleIntegration(context, owner, campaignId),
    awardId: firstOf("awards"),
    leadId: firstOf("leads"),
    keyId: listApiKeys(context, owner)[0].id,
    page: 0,
    batchId,
    invitationId: await invite(context, owner, { ...guest, groupId }),
    memberId: addMember(context, owner, { type: "deputy", seesPersonalData: false }).membershipId,
  };
  const insider = ({ group }) =>
    group ? addMember(context, owner, { ...group, ...TIES[group.type]?.(ids) }) : owner;
  return { owner, ids, insider };
}

const TIES = { company: ({ clientId }) => ({ clientId }), campaign: ({ campaignId }) => ({ campaignId }) };
