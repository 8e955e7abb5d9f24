// The link to a client's report, and who is mailed it. A mail holds the link, so it ends with it.
import { and, desc, eq, like } from "drizzle-orm";
import { DateTime } from "luxon";
import type { Context } from "~/domain/basics/context";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { Refused } from "~/domain/basics/problems";
import { canMail } from "~/domain/basics/sender-of.server";
import { getClient } from "~/domain/campaigns/manage-clients.server";
import type { Actor } from "~/domain/companies/access/actor";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { newId, newToken } from "~/platform/random";
import { transact } from "~db/connection";
import { clients, jobs, reportMails } from "~db/schema";
import { clientAsHolder, type ReportHolder } from "./report-holder.server";
import type { ReportMailForm } from "./report-mail-schema";

const HOUR_OF_MAIL = 8;

export const clientsReport = (context: Context, actor: Actor, id: string): ReportHolder =>
  clientAsHolder(context, getClient(context, actor, id, "manage-company"));

export function setClientReportLink(context: Context, actor: Actor, id: string, isOpen: boolean): void {
  const { db, random } = context;
  transact(db, () => {
    const { name, reportToken } = getClient(context, actor, id, "manage-company");
    if (isOpen === Boolean(reportToken)) return;
    db.update(clients)
      .set({ reportToken: isOpen ? newToken(random) : null })
      .where(eq(clients.id, id))
      .run();
    if (!isOpen) db.delete(reportMails).where(eq(reportMails.clientId, id)).run();
    recordAction(context, actor, null, { kind: "client-report.shared", client: name, isOpen });
  });
}

export function stopReportMail({ db }: Context, { campaignId }: { campaignId: string }): void {
  db.delete(reportMails).where(eq(reportMails.campaignId, campaignId)).run();
}

const mailOf = ({ campaignId, clientId }: ReportHolder) =>
  campaignId ? eq(reportMails.campaignId, campaignId) : eq(reportMails.clientId, clientId ?? "");

export const reportUrl = ({ settings }: Context, { token }: ReportHolder): string | null =>
  token && `${settings.publicUrl}/report/${token}`;

export type Sharing = ReturnType<typeof sharingOf>;

export function sharingOf(context: Context, holder: ReportHolder) {
  const { db } = context;
  const mail = db.select().from(reportMails).where(mailOf(holder)).get();
  const latest = db
    .select()
    .from(jobs)
    .where(and(eq(jobs.kind, "report-mail"), like(jobs.subject, `${mail?.id ?? ""}:%`)))
    .orderBy(desc(jobs.id))
    .limit(mail?.recipients.length ?? 0)
    .all();
  return {
    link: reportUrl(context, holder),
    language: holder.language,
    cadence: mail?.cadence ?? ("never" as const),
    recipients: mail?.recipients ?? [],
    canMail: canMail(context, holder),
    failure:
      latest.find(({ state, lastError }) => lastError && ["waiting", "failed"].includes(state))?.lastError ??
      null,
  };
}

/** For a holder that the actor may change. The first mail is for the first period that ends after now. */
export function setReportMail(
  context: Context,
  actor: Actor,
  holder: ReportHolder,
  form: ReportMailForm,
): void {
  const { db, now, random } = context;
  const { cadence, recipients } = form;
  const { companyId, campaignId } = holder;
  transact(db, () => {
    const before = db.delete(reportMails).where(mailOf(holder)).returning().get();
    if (cadence !== "never") {
      if (!holder.token) throw new Refused("The report's link has been revoked. Create a new one first.");
      const id = before?.id ?? newId(random);
      const reportedUntil = before?.cadence === cadence ? before.reportedUntil : now();
      const clientId = campaignId ? null : holder.clientId;
      db.insert(reportMails)
        .values({ id, companyId, clientId, campaignId, cadence, recipients, reportedUntil })
        .run();
      scheduleReports(context, id, holder.timeZone);
    } else if (!before) return;
    const count = cadence === "never" ? 0 : recipients.length;
    recordAction(context, actor, campaignId, {
      kind: "report-mail.set",
      client: holder.name,
      cadence,
      count,
    });
  });
}

/** Every morning asks what has ended, so a changed date or zone needs no new plan. */
export function scheduleReports(context: Context, id: string, zone: string): void {
  const now = DateTime.fromMillis(context.now(), { zone });
  const next = now
    .plus({ days: now.hour < HOUR_OF_MAIL ? 0 : 1 })
    .set({ hour: HOUR_OF_MAIL })
    .startOf("hour");
  enqueueJob(context, { kind: "reports-due", subject: id, runAt: next.toMillis() });
}
