import { desc, eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { idsOf } from "~/domain/basics/ids-of";
import { type Actor, authorize } from "~/domain/companies/access/actor";
import { campaignScope, clientScope } from "~/domain/companies/access/scope.server";
import { alphabetically } from "~db/fold";
import { campaigns, clients, type Group, invitations, memberships, secondFactors, users } from "~db/schema";
import { GROUP_TYPES, MAIN_GROUP } from "./group-types";
import { groupsOf } from "./groups.server";
import { deliveryOf } from "./invitation-delivery.server";
import { mayManage } from "./may-manage";

export type Team = ReturnType<typeof listTeam>;

/** Members, those who are invited, and groups, each with whether the actor may change it. */
export function listTeam(context: Context, actor: Actor) {
  authorize(actor, "view-company");
  const { db, now } = context;
  const groups = groupsOf(context, actor);
  const rightsIn = (groupId: string | null) => {
    const group = groups.find(({ id }) => id === groupId);
    return {
      groupId,
      group: group?.name ?? MAIN_GROUP,
      role: group ? GROUP_TYPES[group.type].name : "Owner",
      canManage: group !== undefined && mayManage(actor, group),
    };
  };

  const members = db
    .select({ membership: memberships, user: users, factor: secondFactors.userId })
    .from(memberships)
    .leftJoin(secondFactors, eq(secondFactors.userId, memberships.userId))
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(eq(memberships.companyId, actor.companyId))
    .orderBy(desc(memberships.isOwner), alphabetically(users.firstName), alphabetically(users.lastName))
    .all()
    .map(({ membership: { id, picture, groupId }, user: { firstName, lastName, email }, factor }) => {
      const [rights, isYou] = [rightsIn(groupId), id === actor.membershipId];
      return {
        id,
        firstName,
        lastName,
        email,
        picture,
        isYou,
        hasFactor: factor !== null,
        ...rights,
        canManage: rights.canManage && !isYou,
      };
    });

  const invited = db
    .select()
    .from(invitations)
    .where(eq(invitations.companyId, actor.companyId))
    .orderBy(invitations.createdAt)
    .all()
    .map(({ id, firstName, lastName, email, picture, groupId, expiresAt }) => ({
      ...{ id, firstName, lastName, email, picture, ...rightsIn(groupId) },
      hasExpired: expiresAt <= now(),
      mail: deliveryOf(context, { id, expiresAt }).state,
    }));

  const targets = groupTargets(context, actor);
  return {
    members,
    invited,
    groups: groups.map((group) => ({
      ...group,
      reach: reachOf(group, targets),
      size: [...members, ...invited].filter(({ groupId }) => groupId === group.id).length,
      canManage: mayManage(actor, group),
    })),
  };
}

/** What the actor can choose for a group. */
export function groupChoices(context: Context, actor: Actor) {
  const types = idsOf(GROUP_TYPES).filter((type) => mayManage(actor, { type, seesPersonalData: false }));
  return { types, ...groupTargets(context, actor) };
}

function groupTargets({ db }: Context, actor: Actor) {
  return {
    clients: db
      .select({ value: clients.id, label: clients.name })
      .from(clients)
      .where(clientScope(actor))
      .orderBy(alphabetically(clients.name))
      .all(),
    campaigns: db
      .select({ value: campaigns.id, label: campaigns.name })
      .from(campaigns)
      .where(campaignScope(actor))
      .orderBy(desc(campaigns.createdAt))
      .all(),
  };
}

function reachOf(group: Group, targets: ReturnType<typeof groupTargets>): string {
  if (group.type === "company") {
    const client = targets.clients.find(({ value }) => value === group.clientId);
    return client ? `The campaigns of ${client.label}` : "Nothing: its client was removed";
  }
  if (group.type === "campaign") {
    const campaign = targets.campaigns.find(({ value }) => value === group.campaignId);
    return campaign ? `The campaign ${campaign.label}` : "Nothing: its campaign was deleted";
  }
  return GROUP_TYPES[group.type].may;
}
