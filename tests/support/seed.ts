// Puts accounts and campaigns into a database through the real operations.

import { STARTING_TEXTS } from "~/domain/basics/languages/starting-texts";
import { defaultPeriod } from "~/domain/basics/places/time-zones";
import { createCampaign } from "~/domain/builder/create-campaign.server";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { saveDraftPrize } from "~/domain/builder/wizard/draft-prizes.server";
import { getDraft, saveStep, startDraft } from "~/domain/builder/wizard/drafts.server";
import { generalSchema } from "~/domain/campaigns/campaign-schema";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { mailSchema } from "~/domain/campaigns/mail-schema";
import { loadActor } from "~/domain/companies/access/scope.server";
import { registrationSchema } from "~/domain/companies/accounts/account-schema";
import { hashPassword } from "~/domain/companies/accounts/passwords.server";
import { createAccount } from "~/domain/companies/accounts/register.server";
import { startSession } from "~/domain/companies/accounts/sessions.server";
import { generateCodes } from "~/domain/leads/entry-codes/batches.server";
import { codeRulesSchema, updateCodeRules } from "~/domain/leads/entry-codes/code-rules.server";
import { inGroups } from "~/domain/leads/entry-codes/code-text";
import { fillBatch } from "~/domain/leads/entry-codes/fill-batch.server";
import { prizeSchema } from "~/domain/prizes/catalogue/prize-schema";
import { newId } from "~/platform/random";
import { clients, connections, groups, integrations, memberships, users } from "~db/schema";

function logIn(context, membershipId) {
  return {
    ...loadActor(context, membershipId),
    cookie: `playfair_session=${startSession(context, membershipId)}`,
  };
}

/** A new company's owner, with the cookie of a session. */
export function addOwner(context, { isOperator = false, ...details } = {}) {
  const email = `${newId(context.random)}@example.com`;
  const form = registrationSchema.parse({
    firstName: "Mia",
    lastName: "Keller",
    email,
    password: "not used here",
    company: "Acme",
    contactEmail: email,
    timeZone: "Europe/Zurich",
    ...details,
  });
  const id = createAccount(context, form, { passwordHash: "", isOperator, isSample: false });
  return { ...logIn(context, id), email: form.email };
}

export function addMember(context, { companyId }, group) {
  const { db, random } = context;
  const [userId, groupId, id] = [newId(random), newId(random), newId(random)];
  const row = { companyId, createdAt: context.now() };
  const person = { email: `${userId}@example.com`, passwordHash: "", firstName: "Tim", lastName: "Frei" };
  db.insert(users)
    .values({ ...row, ...person, id: userId })
    .run();
  db.insert(groups)
    .values({ ...row, id: groupId, name: group.type, ...group })
    .run();
  db.insert(memberships)
    .values({ ...row, id, userId, groupId, isOwner: false })
    .run();
  return { ...logIn(context, id), email: person.email };
}

/** Seeded users have none, since hashing takes time. */
export async function setPassword({ db }, { userId }, password) {
  db.$client
    .prepare("update users set password_hash = ? where id = ?")
    .run(await hashPassword(password), userId);
}

export function addClient(context, { companyId }, name = "Client") {
  const id = newId(context.random);
  context.db
    .insert(clients)
    .values({ id, companyId, name, logo: "initials", createdAt: context.now() })
    .run();
  return id;
}

/** A paused Slack integration without keys, which can reach nothing. */
export function addIdleIntegration({ db, random, now }, { companyId }, campaignId) {
  const row = { id: newId(random), createdAt: now() };
  db.insert(connections)
    .values({
      ...row,
      companyId,
      provider: "slack",
      name: "Team chat",
      secrets: "",
      settings: { hint: "Incoming webhook" },
    })
    .run();
  db.insert(integrations)
    .values({ ...row, campaignId, connectionId: row.id, options: { events: [] }, state: "paused" })
    .run();
  return row.id;
}

/** By default, five coffees that every entry wins while they last. */
export const prize = (details = {}) =>
  prizeSchema.parse({
    name: "Free coffee",
    description: "Any size.",
    image: "art:hot-beverage",
    quantity: 5,
    drawType: "odds",
    odds: "other",
    otherOdds: "1",
    ...details,
  });

export const general = (details = {}) =>
  generalSchema.parse({
    ...STARTING_TEXTS.en,
    name: "Spring wheel",
    language: "en",
    primaryColor: "#ee6f13",
    secondaryColor: "#ee6f13",
    logo: "initials",
    policySource: "text",
    ...details,
  });

export function addCampaign(context, actor, { publish = true, gameSettings, leadForm, ...details } = {}) {
  const id = createCampaign(context, actor, {
    ...general(),
    ...mailSchema.parse({ ...STARTING_TEXTS.en, senderName: "Acme" }),
    ...defaultPeriod(context.now(), "Europe/Zurich"),
    timeZone: "Europe/Zurich",
    type: "fullscreen",
    templateId: "spotlight",
    gameId: "wheel-of-fortune",
    prizes: [prize()],
    ...details,
  });
  if (gameSettings) {
    changeCampaign(context, actor, id, (campaign) => ({
      gameSettings: { ...campaign.gameSettings, ...gameSettings },
    }));
  }
  if (leadForm) {
    changeCampaign(context, actor, id, (campaign) => ({ leadForm: { ...campaign.leadForm, ...leadForm } }));
  }
  if (publish) publishCampaign(context, actor, id);
  return getCampaign(context, actor, id, "view");
}

/** A draft with all its steps filled in, ready to finish. */
export function addDraft(context, actor, name = "Draft wheel", clientId = "") {
  const period = defaultPeriod(context.now(), "UTC");
  const id = startDraft(context, actor, { name, clientId, language: "en", timeZone: "UTC", ...period });
  saveStep(context, actor, id, "campaign", { type: "pop_up" });
  saveStep(context, actor, id, "template", { templateId: "spotlight" });
  saveStep(context, actor, id, "game", { gameId: "wheel-of-fortune" });
  saveStep(context, actor, id, "brand", {
    primaryColor: "#112233",
    secondaryColor: "#445566",
    logo: "initials",
  });
  saveDraftPrize(context, actor, id, prize());
  return getDraft(context, actor, id);
}

/** Turns entry codes on, and returns `size` generated ones as they are printed. */
export async function addEntryCodes(context, actor, campaignId, size, rules = {}) {
  updateCodeRules(context, actor, campaignId, codeRulesSchema.parse({ asks: "list", plays: 10, ...rules }));
  const { id } = generateCodes(context, actor, campaignId, { size, name: "" });
  await fillBatch(context, String(id));
  const stored = context.db.$client.prepare("select code from entry_codes where batch_id = ? order by id");
  return stored.pluck().all(id).map(inGroups);
}
