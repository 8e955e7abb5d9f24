import type { Campaign, Client, Group, Prize, Verdict } from "~db/schema";

type Named = { name: string };
type Nothing = object;
export type LoggedClient = Pick<Client, "name" | "domain">;
export type LoggedGroup = Pick<Group, "name" | "type" | "readOnly" | "seesPersonalData">;
export type LoggedPeriod = Pick<Campaign, "startsAt" | "endsAt" | "timeZone">;
/** Entries from before prizes had these lack them. */
type LaterTerms =
  | "roundId"
  | "availableFrom"
  | "availableUntil"
  | "leastPlays"
  | "handover"
  | "barcode"
  | "shopUrl"
  | "downloadUrl"
  | "downloadFile";
/** A prize's terms, with the name that its quiz result then had, and in a calendar its door's number or 0. */
export type LoggedPrize = Omit<
  Prize,
  | "id"
  | "campaignId"
  | "position"
  | "awarded"
  | "capDay"
  | "capCount"
  | "codeBatch"
  | LaterTerms
  | "createdBy"
  | "createdAt"
  | "removedAt"
> &
  Partial<Pick<Prize, LaterTerms>> & { resultName?: string; door?: number };
type OfAward = { awardId: number; prize: string };

/** What the audit log stores of each kind of action. Both are stored, so they may only gain members. */
export type ActionDetails = {
  "company.exported": Nothing;
  "api-key.made": Named;
  "api-key.revoked": Named;
  "two-factor.on": Nothing;
  "two-factor.moved": Nothing;
  "two-factor.off": Nothing;
  "two-factor.reset": Named;
  "two-factor.required": { isOn: boolean };
  "recovery-code.used": Nothing;
  "recovery-codes.renewed": Nothing;
  "member.invited": { email: string; group: string };
  "member.uninvited": { email: string };
  "member.joined": Nothing;
  "member.renamed": { before: string; after: string };
  "member.moved": Named & { group: string };
  "member.made-owner": Named;
  "member.left": Named;
  "member.removed": Named;
  "group.added": { group: LoggedGroup };
  "group.changed": { before: LoggedGroup; after: LoggedGroup };
  "group.deleted": Named;
  "client.added": { client: LoggedClient };
  "client.changed": { before: LoggedClient; after: LoggedClient };
  "client.domain-proved": { client: LoggedClient };
  "client.removed": { client: LoggedClient };
  "kit.changed": Named;

  "kit.taken": Named;
  "campaign.copied": { original: string };
  /** The former names are for finding what still has them. The new client's members read this log. */
  "campaign.rebranded": Named & { formerNames: string[] };
  /** A client's name is absent where the campaign was or became the company's own. */
  "campaign.moved": { from?: string; to?: string; endedLinks: boolean };
  "campaign.exported": Nothing;
  "campaign.imported": Nothing;
  "game.replaced": { before: string; after: string };
  "link.chosen": { url: string };
  "link.added": { url: string };
  "link.removed": { url: string };
  "campaign.deleted": Named & { leads: number };
  "period.changed": { before: LoggedPeriod; after: LoggedPeriod };
  "entry-rules.changed": { rules: Campaign["entryRules"] };
  /** By the doors' numbers. `keepsMissedOpen` is there if it has changed. */
  "doors.changed": { changed: number[]; removed: number[]; keepsMissedOpen?: boolean };
  "client-report.shared": { client: string; isOpen: boolean };
  "report-mail.set": { client: string; cadence: "never" | "weekly" | "monthly" | "end"; count: number };
  "report-link.made": Nothing;
  "report-link.revoked": Nothing;
  "kiosk-link.made": Nothing;
  "kiosk-link.revoked": Nothing;
  "screen-link.made": Nothing;
  "screen-link.revoked": Nothing;
  "suspects.decided": { groupId: number; entries: number; verdict: Verdict; before: Verdict };
  "suspect.released": { groupId: number; leadId: number };
  "entry-codes.generated": Named & { count: number };
  "entry-codes.imported": Named & { count: number };
  "entry-codes.exported": Named;
  "entry-codes.withdrawn": Named;
  "entry-codes.restored": Named;

  "prize.added": { prize: LoggedPrize } & Pick<Campaign, "endsAt" | "timeZone">;
  "prize.changed": { before: LoggedPrize; after: LoggedPrize; timeZone: string };
  "prize.removed": Named;
  "pending.scheduled": { dueAt: number | null; timeZone: string };
  "pending.published": Nothing;
  "pending.discarded": Nothing;
  "campaign.archived": { isOn: boolean };
  "revision.restored": { revisionId: number };
  "proof-link.changed": { isOn: boolean };
  "sign-off.required": { isOn: boolean };
  "sign-off.given": { verdict: "approved" | "changes"; revisionId: number };
  "codes.imported": { count: number; prize: string };
  "shop.chosen": Named & { prize: string };
  "shop.left": Named & { prize: string };
  "orders.imported": { count: number };
  "win-limit.changed": { limit?: number };
  "pin.changed": Nothing;
  "approval.changed": { isOn: boolean };
  "beacon.changed": { isOn: boolean };
  "beacon.pasted": { round: number };
  "exclusions.added": { count: number };
  "exclusion.removed": { exclusionId: number };
  "exclusion.erased": { exclusionId: number };
  "award.approved": OfAward;
  "award.revoked": OfAward & { reason: string };
  "award.redeemed": OfAward;
  "award.redeemed-with-pin": OfAward & { branch?: string };
  "branches.added": { count: number };
  "branch.renewed": Named;
  "branch.removed": Named;
  "parcel.sent": OfAward;
  "parcels.exported": Nothing;
  "parcels.imported": { count: number };
  "winner.unlisted": OfAward;
  "winners.exported": Nothing;
  "api-awards.exported": { count: number };

  "leads.exported": { consentedOnly: boolean; isFiltered?: boolean; optIn?: string };
  "opt-in.withdrawn": { leadId: number };
  "api-leads.exported": { count: number };
  "lead.exported": { leadId: number };
  "lead.erased": { leadId: number };
  "lead.readdressed": { leadId: number; awardId: number };
  "leads.expired": { count: number };
  "mail.resent": { mailId: number };

  "integration.added": Named & { provider: string };
  "integration.rekeyed": Named;
  "integration.shared": Named & { isForAllClients: boolean };
  "integration.changed": Named & { target?: string };
  "integration.paused": Named;
  "integration.resumed": Named;
  "integration.sent-leads": Named & { count: number };
  "integration.removed": Named;
  /** By the name of the client or the company. */
  "sender.saved": Named & { address: string; host: string };
  "sender.removed": Named & { address: string };
  "google.signed-in": Nothing;
  "google.account-chosen": { accountId: string };
  "google.set-up": { hasTag: boolean };
  "google.tag-off": Nothing;
  "google.removed": Nothing;
  "google.disconnected": Nothing;
};

export type ActionKind = keyof ActionDetails;
export type Action = { [Kind in ActionKind]: { kind: Kind } & ActionDetails[Kind] }[ActionKind];
