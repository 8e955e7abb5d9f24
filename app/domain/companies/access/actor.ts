import { Forbidden } from "~/domain/basics/problems";
import type { Group } from "~db/schema";

export type Role = "owner" | Group["type"];

/** A member at work: one user in one company, with the rights of their group. */
export type Actor = {
  userId: string;
  membershipId: string;
  companyId: string;
  isOperator: boolean;
  role: Role;
  /** The operator has suspended the company. */
  isSuspended?: boolean;
  /** They see a campaign with its pending change, and what they change goes into that. */
  editsPending?: boolean;
} & Pick<Group, "clientId" | "campaignId" | "readOnly" | "seesPersonalData">;

const EVERYONE: Role[] = ["owner", "administrator", "deputy", "company", "campaign"];
const COMPANY_WIDE: Role[] = ["owner", "administrator", "deputy"];
const ADMINISTRATORS: Role[] = ["owner", "administrator"];

type Rule = { roles: Role[]; writes: boolean; isPersonal?: boolean };

/** What may be done. Which campaigns it may be done to is the scope. */
const RIGHTS = {
  view: { roles: EVERYONE, writes: false },
  "see-personal-data": { roles: EVERYONE, writes: false, isPersonal: true },
  edit: { roles: EVERYONE, writes: true },
  "create-campaign": { roles: [...COMPANY_WIDE, "company"], writes: true },
  "view-company": { roles: COMPANY_WIDE, writes: false },
  "manage-company": { roles: COMPANY_WIDE, writes: true },
  "download-data": { roles: COMPANY_WIDE, writes: true, isPersonal: true },
  "manage-administrators": { roles: ADMINISTRATORS, writes: true },
  "manage-billing": { roles: ADMINISTRATORS, writes: true },
  "close-account": { roles: ADMINISTRATORS, writes: true },
  "hand-over": { roles: ["owner"], writes: true },
} satisfies Record<string, Rule>;

export type Right = keyof typeof RIGHTS;

/** A suspended company can still take its data, stop paying, and leave. */
const WAYS_OUT: Right[] = ["download-data", "manage-billing", "close-account"];

const isFrozen = (actor: Actor, right: Right): boolean =>
  Boolean(actor.isSuspended) && RIGHTS[right].writes && !WAYS_OUT.includes(right);

export function can(actor: Actor, right: Right): boolean {
  const { roles, writes, isPersonal }: Rule = RIGHTS[right];
  if ((writes && actor.readOnly) || isFrozen(actor, right)) return false;
  if (isPersonal && !actor.seesPersonalData) return false;
  return roles.includes(actor.role);
}

export function authorize(actor: Actor, right: Right): void {
  if (isFrozen(actor, right)) throw new Forbidden("This account is suspended. Please contact support.");
  if (!can(actor, right)) throw new Forbidden();
}

export const isCompanyWide = (actor: Actor): boolean => COMPANY_WIDE.includes(actor.role);
