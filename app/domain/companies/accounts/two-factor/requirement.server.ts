import { and, count, eq, isNull } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { Refused } from "~/domain/basics/problems";
import { type Actor, authorize, can } from "~/domain/companies/access/actor";
import { confirmPassword, getCompany } from "~/domain/companies/accounts/account.server";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { transact } from "~db/connection";
import { companies, memberships, secondFactors } from "~db/schema";
import { factorOf } from "./codes.server";

/** The name of one of the user's companies that requires a factor. */
export function companyRequiring({ db }: Context, userId: string): string | undefined {
  return db
    .select({ name: companies.name })
    .from(memberships)
    .innerJoin(companies, eq(companies.id, memberships.companyId))
    .where(and(eq(memberships.userId, userId), eq(companies.requiresTwoFactor, true)))
    .get()?.name;
}

/** For those who may change it. */
export function describeRequirement(context: Context, actor: Actor) {
  if (!can(actor, "manage-administrators")) return undefined;
  const without = context.db
    .select({ n: count() })
    .from(memberships)
    .leftJoin(secondFactors, eq(secondFactors.userId, memberships.userId))
    .where(and(eq(memberships.companyId, actor.companyId), isNull(secondFactors.userId)))
    .get();
  return { isOn: getCompany(context, actor).requiresTwoFactor, membersWithout: without?.n ?? 0 };
}

export async function setRequirement(
  context: Context,
  actor: Actor,
  isOn: boolean,
  password: string,
): Promise<void> {
  const { db } = context;
  authorize(actor, "manage-administrators");
  await confirmPassword(context, actor, password);
  transact(db, () => {
    if (!factorOf(context, actor.userId)) throw new Refused("Turn on your own two-factor login first.");
    if (getCompany(context, actor).requiresTwoFactor === isOn) return;
    db.update(companies).set({ requiresTwoFactor: isOn }).where(eq(companies.id, actor.companyId)).run();
    recordAction(context, actor, null, { kind: "two-factor.required", isOn });
  });
}
