import type { Context } from "~/domain/basics/context";
import { insertRow } from "~db/insert-row";
import { auditLog } from "~db/schema";
import type { Action } from "./actions";

/** Joins the caller's transaction. Without a member, it is the server's own doing. */
export function recordAction(
  { db, now }: Context,
  { companyId, membershipId }: { companyId: string; membershipId?: string },
  campaignId: string | null,
  { kind, ...details }: Action,
): void {
  const isAutomatic = membershipId === undefined;
  insertRow(db, auditLog, { companyId, campaignId, membershipId, isAutomatic, kind, details, at: now() });
}
