// Which rows of each table are a company's. A test fails if a table is in neither list.

import { type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Right } from "~/domain/companies/access/actor";
import { wordAction } from "~/domain/operator/audit-log/word-action";
import type { Database } from "~db/connection";
import * as t from "~db/schema";

export type Parent = "company" | "campaign" | "prize" | "member" | "user" | "integration";

export type ArchivedTable = {
  table: SQLiteTable;
  of: Parent;
  /** The column that holds the parent's id. */
  by: SQLiteColumn;
  /** The rest of an index that starts with `by`, so that each batch is read without sorting. */
  order?: SQLiteColumn[];
  through?: [SQLiteTable, SQL];
  /** Secrets, and whatever opens a door by being known. */
  without?: SQLiteColumn[];
  /** Columns that are read as something else. */
  instead?: Record<string, SQL>;
  /** What is worked out from a row, and added to it. */
  add?(row: never, db: Database): object;
  needs?: Right;
};

type Details = Partial<ArchivedTable>;

const ofCompany = (table: SQLiteTable & { companyId: SQLiteColumn }, details?: Details): ArchivedTable => ({
  table,
  of: "company",
  by: table.companyId,
  ...details,
});

const ofCampaign = (table: SQLiteTable & { campaignId: SQLiteColumn }, details?: Details): ArchivedTable => ({
  table,
  of: "campaign",
  by: table.campaignId,
  ...details,
});

const { campaigns, dailyReturns: returns, dailyTotals: totals, visitorSessions: sessions } = t;

export const ARCHIVED: ArchivedTable[] = [
  { table: t.companies, of: "company", by: t.companies.id },
  { table: t.users, of: "user", by: t.users.id, without: [t.users.passwordHash] },
  ofCompany(t.memberships),
  ofCompany(t.groups),
  ofCompany(t.invitations),
  ofCompany(t.clients, { without: [t.clients.reportToken] }),
  ofCompany(t.reportMails),
  ofCompany(t.files),
  ofCompany(t.customTemplates),
  ofCompany(t.auditLog, { add: (row: t.AuditRow, db) => ({ text: wordAction({ db }, row) }) }),
  ofCompany(t.monthlyUsage),
  ofCompany(t.subscriptions, { without: [t.subscriptions.checkoutId], needs: "manage-billing" }),
  ofCompany(t.connections, { without: [t.connections.secrets] }),
  ofCompany(t.senders, { without: [t.senders.password] }),
  ofCompany(t.googleAccounts, { without: [t.googleAccounts.secrets] }),
  { table: t.apiKeys, of: "member", by: t.apiKeys.membershipId, without: [t.apiKeys.hash] },
  { table: t.drafts, of: "member", by: t.drafts.membershipId },
  ofCompany(campaigns, {
    without: [
      campaigns.entrySecret,
      campaigns.visitorSalt,
      campaigns.clientToken,
      campaigns.reportToken,
      campaigns.kioskToken,
      campaigns.screenToken,
      campaigns.proofToken,
    ],
  }),
  ofCampaign(t.revisions),
  {
    table: t.sellOuts,
    of: "campaign",
    by: t.revisions.campaignId,
    through: [t.revisions, sql`${t.revisions.id} = ${t.sellOuts.revisionId}`],
    order: [t.revisions.id, t.sellOuts.number],
  },
  ofCampaign(t.links),
  ofCampaign(t.pendingChanges),
  ofCampaign(t.signOffs),
  ofCampaign(t.prizes),
  ofCampaign(t.codes, { order: [t.codes.code] }),
  ofCampaign(t.entryCodeBatches),
  ofCampaign(t.entryCodes, { order: [t.entryCodes.code] }),
  ofCampaign(t.plays, {
    order: [t.plays.startedAt, t.plays.id],
    without: [t.plays.token, t.plays.state, t.plays.networkMark],
  }),
  ofCampaign(t.leads, { without: [t.leads.personHash] }),
  {
    table: t.consents,
    of: "campaign",
    by: t.leads.campaignId,
    through: [t.leads, sql`${t.leads.id} = ${t.consents.leadId}`],
    order: [t.leads.id, t.consents.kind],
  },
  ofCampaign(t.awards, { without: [t.awards.token, t.awards.redemptionKey] }),
  ofCampaign(t.suspectGroups, {
    order: [t.suspectGroups.mark, t.suspectGroups.id],
    without: [t.suspectGroups.mark],
  }),
  ofCampaign(t.awardSettings, { without: [t.awardSettings.pin] }),
  ofCampaign(t.branches, { without: [t.branches.pin] }),
  ofCampaign(t.orders, { order: [t.orders.orderedAt, t.orders.id] }),
  ofCompany(t.refunds),
  { table: t.shopPools, of: "prize", by: t.shopPools.prizeId },
  ofCampaign(t.exclusions, { without: [t.exclusions.personHash] }),
  {
    table: t.draws,
    of: "prize",
    by: t.draws.prizeId,
    // Whoever knows a seed before its draw can tell the winners.
    instead: { seed: sql`iif(${t.draws.ranAt} is null, null, ${t.draws.seed})` },
  },
  {
    table: t.drawTickets,
    of: "prize",
    by: t.drawTickets.prizeId,
    // The ranks of a draw that is still being written would tell them too.
    through: [
      t.draws,
      sql`${t.draws.prizeId} = ${t.drawTickets.prizeId} and ${t.draws.ranAt} is not null and ${t.drawTickets.rank} > 0`,
    ],
    order: [t.drawTickets.rank],
  },
  ofCampaign(t.visits, { order: [t.visits.at, t.visits.id] }),
  ofCampaign(sessions, { order: [sessions.startedAt, sessions.id], without: [sessions.visitor] }),
  ofCampaign(totals, { order: [totals.dimension, totals.value, totals.day] }),
  ofCampaign(returns, {
    order: [returns.who, returns.previousDay, returns.day, returns.device, returns.country],
  }),
  ofCampaign(t.jobs),
  ofCampaign(t.integrations),
  ofCampaign(t.googleStreams),
  { table: t.deliveries, of: "integration", by: t.deliveries.integrationId },
];

/** Secret as a whole, or the server's and no company's. */
export const LEFT_OUT: SQLiteTable[] = [
  t.sessions,
  t.secondFactors,
  t.passwordResets,
  t.moments,
  t.entrants,
  t.instance,
  t.slugs,
  t.enquiries,
  t.stripeEvents,
  t.mailBudgets,
  t.answeredPosts,
  t.waitingFiles,
  t.waitingPieces,
  t.sealedAddresses,
];
