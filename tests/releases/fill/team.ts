import { addClient, removeClient, updateClient } from "~/domain/campaigns/manage-clients.server";
import { createApiKey, listApiKeys, revokeApiKey } from "~/domain/companies/accounts/api-keys.server";
import { leaveCompany } from "~/domain/companies/accounts/memberships.server";
import { actorOfSession } from "~/domain/companies/accounts/sessions.server";
import { setSignUpOpen } from "~/domain/companies/accounts/sign-up.server";
import { clientSchema } from "~/domain/companies/clients/client-schema";
import { joinAsNewcomer, joinWithAccount } from "~/domain/companies/team/accept-invitation.server";
import { addGroup, removeGroup, updateGroup } from "~/domain/companies/team/groups.server";
import { invitationLink, openInvitation } from "~/domain/companies/team/invitation-link.server";
import { invite, withdrawInvitation } from "~/domain/companies/team/invite.server";
import { handOver, removeMember, updateMember } from "~/domain/companies/team/members.server";
import { groupSchema } from "~/domain/companies/team/team-schema";
import { storeUpload } from "~/domain/companies/uploads/store-upload.server";
import { exportCompany } from "~/domain/operator/archive/export-company.server";
import { image, PDF } from "../../support/files";
import { addOwner, setPassword } from "../../support/seed";
import { addFactor } from "../../support/two-factor";

export const PASSWORD = "the fixture's password";

export const IMPRINT = {
  legalCompany: "Bäckerei Müller AG",
  legalAddress: "Musterstrasse 1",
  legalZipCode: "8000",
  legalCity: "Zürich",
  legalCountry: "CH",
  legalEmail: "hallo@baeckerei.example",
};

export async function addTeam(scene) {
  const { context } = scene;
  const owner = addOwner(context, { isOperator: true, email: "owner@example.com", firstName: "Zoë" });
  await setPassword(context, owner, PASSWORD);
  setSignUpOpen(context, owner, true);
  const bytes = await image().png().toBuffer();
  const logo = await storeUpload(context, owner, { kind: "image", name: "logo.png", bytes });
  const pdf = await storeUpload(context, owner, { kind: "pdf", name: "terms.pdf", bytes: PDF });
  const client = (name) => clientSchema.parse({ name, logo, ...IMPRINT });
  const clientId = addClient(context, owner, client("Bäckerei"));
  updateClient(context, owner, clientId, client("Bäckerei Müller"));
  removeClient(context, owner, addClient(context, owner, client("Former client")));
  const paths = [`/files/${logo.split(":").at(-1)}/medium.webp`, `/files/${pdf.split(":").at(-1)}`];
  Object.assign(scene, { owner, logo, pdf, clientId, paths });
}

export async function changeTeam(scene) {
  const { context, owner, clientId, rows } = scene;
  const group = (details) => addGroup(context, owner, groupSchema.parse(details));
  const readers = group({ name: "Guests", type: "deputy" });
  const changed = groupSchema.parse({ name: "Readers", type: "deputy", readOnly: true });
  updateGroup(context, owner, readers, changed);
  const bakers = group({ name: "Bakers", type: "company", clientId, hidesPersonalData: true });
  const administrators = group({ name: "Partners", type: "administrator" });
  group({ name: "Wheel crew", type: "campaign", campaignId: scene.campaigns.wheel.id });
  removeGroup(context, owner, group({ name: "Interns", type: "deputy" }));

  const person = (firstName, groupId) => ({ firstName, lastName: "Gast", picture: "initials", groupId });
  async function ask(firstName, groupId) {
    const email = `${firstName.toLowerCase()}@example.com`;
    await invite(context, owner, { ...person(firstName, groupId), email });
    return openInvitation(context, rows("select id from invitations where email = ?", email)[0].id);
  }
  const tokenOf = (invitation) => invitationLink(context, invitation).split("/").at(-1);
  async function join(firstName, groupId) {
    const token = tokenOf(await ask(firstName, groupId));
    const session = await joinAsNewcomer(context, token, { ...person(firstName), password: PASSWORD });
    return { ...actorOfSession(context, session), session };
  }
  scene.invitation = new URL(invitationLink(context, await ask("Eva", readers))).pathname;
  withdrawInvitation(context, owner, (await ask("Udo", readers)).id);
  updateMember(context, owner, (await join("Tim", readers)).membershipId, person("Timo", bakers));
  removeMember(context, owner, (await join("Rolf", readers)).membershipId);
  const visitor = addOwner(context, { company: "Freelance", firstName: "Lia", email: "lia@example.com" });
  await addFactor(context, visitor, PASSWORD);
  const proof = { visitor, password: PASSWORD, address: "192.0.2.1" };
  const session = await joinWithAccount(context, tokenOf(await ask("Lia", readers)), proof);
  leaveCompany(context, actorOfSession(context, session), session);
  const partner = await join("Pia", administrators);
  await handOver(context, owner, partner.membershipId, PASSWORD);
  await handOver(context, actorOfSession(context, partner.session), owner.membershipId, PASSWORD);

  createApiKey(context, owner, "Old script");
  revokeApiKey(context, owner, listApiKeys(context, owner)[0].id);
  scene.apiKey = createApiKey(context, owner, "Shop");
  exportCompany(context, owner);
}
