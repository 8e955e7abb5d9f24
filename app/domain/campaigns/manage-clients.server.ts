import { isDeepStrictEqual } from "node:util";
import { and, eq, ne } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { found, Refused } from "~/domain/basics/problems";
import { senderOf } from "~/domain/basics/sender-of.server";
import { type Actor, authorize, can, type Right } from "~/domain/companies/access/actor";
import { clientScope } from "~/domain/companies/access/scope.server";
import type { LoggedClient } from "~/domain/companies/audit/actions";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import type { ClientForm } from "~/domain/companies/clients/client-schema";
import { checkUploads } from "~/domain/companies/uploads/check-uploads.server";
import { newId } from "~/platform/random";
import { transact } from "~db/connection";
import { alphabetically } from "~db/fold";
import { type Client, campaigns, clients, groups, memberships } from "~db/schema";
import { reviseCampaign } from "./change-campaign.server";
import { campaignById } from "./get-campaign.server";
import { listCampaigns } from "./list-campaigns.server";
import { moveCampaign } from "./move-campaign.server";
import { statusOf } from "./status";

const MAX_CLIENTS = 500;

export const DOMAIN_TAKEN = "Another client already has this domain.";

/** What the form shows: the domain that waits for its proof, or else the one in use. */
export const enteredDomain = ({ claimedDomain, domain }: Client): string | null => claimedDomain ?? domain;

export function listClients(context: Context, actor: Actor) {
  authorize(actor, "view-company");
  const { db, now } = context;
  const { clientId, state, startsAt, endsAt } = campaigns;
  const all = db
    .select({ clientId, state, startsAt, endsAt })
    .from(campaigns)
    .where(eq(campaigns.companyId, actor.companyId))
    .all();
  return db
    .select({
      id: clients.id,
      name: clients.name,
      logo: clients.logo,
      domain: clients.domain,
      claimedDomain: clients.claimedDomain,
    })
    .from(clients)
    .where(clientScope(actor))
    .orderBy(alphabetically(clients.name))
    .all()
    .map((client) => {
      const own = all.filter((campaign) => campaign.clientId === client.id);
      const live = own.filter((campaign) => statusOf(campaign, now()) === "active");
      return { ...client, campaigns: own.length, liveCampaigns: live.length };
    });
}

export function getClient({ db }: Context, actor: Actor, id: string, right: Right): Client {
  const which = and(eq(clients.id, id), eq(clients.companyId, actor.companyId));
  const client = found(db.select().from(clients).where(which).get(), "client");
  authorize(actor, right);
  return client;
}

export function campaignsOfClient(context: Context, actor: Actor, id: string) {
  getClient(context, actor, id, "view-company");
  return listCampaigns(context, actor).filter(({ clientId }) => clientId === id);
}

/** The published campaigns that give the client's name as their organiser's, since their imprint has none. */
export const campaignsNamedAfter = (context: Context, actor: Actor, id: string) =>
  campaignsOfClient(context, actor, id)
    .map((listed) => campaignById(context, listed.id))
    .filter(({ state, imprint }) => state !== "draft" && !imprint.legalCompany)
    .map(({ name, needsSignOff }) => ({ name, needsSignOff }));

/** `reachedAs` is the host name under which the member has reached the server. */
export function addClient(context: Context, actor: Actor, form: ClientForm, reachedAs = ""): string {
  const { db, now, random } = context;
  authorize(actor, "manage-company");
  return transact(db, () => {
    if (listClients(context, actor).length >= MAX_CLIENTS) {
      throw new Refused(`You have ${MAX_CLIENTS} clients. Remove one first.`);
    }
    const id = newId(random);
    db.insert(clients)
      .values({
        ...clientColumns(context, actor, form, reachedAs),
        id,
        companyId: actor.companyId,
        createdAt: now(),
      })
      .run();
    recordAction(context, actor, null, { kind: "client.added", client: logged(form) });
    return id;
  });
}

/** The imprint is where new campaigns start. Those that exist keep their own. */
export function updateClient(
  context: Context,
  actor: Actor,
  id: string,
  form: ClientForm,
  reachedAs = "",
): void {
  transact(context.db, () => {
    const before = getClient(context, actor, id, "manage-company");
    const columns = clientColumns(context, actor, form, reachedAs, before);
    context.db.update(clients).set(columns).where(eq(clients.id, id)).run();
    const entered = logged({ name: before.name, domain: enteredDomain(before) });
    if (isDeepStrictEqual(entered, logged(form))) return;
    for (const campaign of campaignsOfClient(context, actor, id)) reviseCampaign(context, campaign.id);
    recordAction(context, actor, null, {
      kind: "client.changed",
      before: entered,
      after: logged(form),
    });
  });
}

/** What a removal would touch. */
export function describeClient(context: Context, actor: Actor, id: string) {
  const { name, domain } = getClient(context, actor, id, "manage-company");
  const members = context.db
    .select({ id: memberships.id })
    .from(memberships)
    .innerJoin(groups, eq(groups.id, memberships.groupId))
    .where(eq(groups.clientId, id))
    .all();
  const sender = senderOf(context, { companyId: actor.companyId, clientId: id });
  return {
    name,
    domain,
    sender: sender?.clientId ? sender.address : null,
    members: members.length,
    namedAfter: campaignsNamedAfter(context, actor, id).length,
    campaigns: campaignsOfClient(context, actor, id).length,
  };
}

/** Its campaigns go on as the company's own, and its groups reach nothing any more. */
export function removeClient(context: Context, actor: Actor, id: string): void {
  transact(context.db, () => {
    const client = getClient(context, actor, id, "manage-company");
    const own = campaignsOfClient(context, actor, id);
    for (const campaign of own) moveCampaign(context, actor, campaign, null);
    context.db.delete(clients).where(eq(clients.id, id)).run();
    for (const campaign of own) reviseCampaign(context, campaign.id);
    recordAction(context, actor, null, { kind: "client.removed", client: logged(client) });
  });
}

function clientColumns(context: Context, actor: Actor, form: ClientForm, reachedAs: string, before?: Client) {
  const { name, logo, domain, language, ...imprint } = form;
  checkUploads(context, actor, { logo }, before?.logo);
  const namesake = and(clientScope(actor), eq(clients.name, name), ne(clients.id, before?.id ?? ""));
  if (context.db.select().from(clients).where(namesake).get()) {
    throw new Refused("Another client has this name.", "name");
  }
  const claimedDomain = domain && domain !== before?.domain ? domain : null;
  if (claimedDomain && claimedDomain !== before?.claimedDomain)
    checkDomain(context, actor, domain, reachedAs);
  const hasImprint = Object.values(imprint).some(Boolean);
  return {
    name,
    logo,
    // The one in use stays until the new one is proven.
    domain: (domain && before?.domain) || null,
    claimedDomain,
    language: language || null,
    imprint: hasImprint ? { ...imprint, legalCompany: imprint.legalCompany || name } : null,
  };
}

function checkDomain({ db, settings }: Context, actor: Actor, domain: string, reachedAs: string): void {
  const refuse = (message: string) => new Refused(message, "domain");
  // Entrants' forms and winners' links go to whoever holds the domain.
  if (!can(actor, "see-personal-data"))
    throw refuse("A domain can only be set by someone who may see personal data.");
  const bare = (host: string): string => host.replace(/^www\.|\.$/g, "");
  if ([new URL(settings.publicUrl).hostname, reachedAs].map(bare).includes(bare(domain))) {
    throw refuse("This is the server's own address. Choose another host name.");
  }
  if (db.select().from(clients).where(eq(clients.domain, domain)).get()) {
    throw refuse(DOMAIN_TAKEN);
  }
}

const logged = ({ name, domain }: LoggedClient): LoggedClient => ({ name, domain: domain || null });
