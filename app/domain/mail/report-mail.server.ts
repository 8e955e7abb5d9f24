import { eq } from "drizzle-orm";
import { formatsOf } from "~/domain/analytics/client-report/formats";
import {
  campaignAsHolder,
  clientAsHolder,
  type ReportHolder,
} from "~/domain/analytics/client-report/report-holder.server";
import { REPORT_WORDS } from "~/domain/analytics/client-report/report-words";
import { reportUrl, scheduleReports } from "~/domain/analytics/client-report/share-report.server";
import { daysOf, type Summary, summaryOf } from "~/domain/analytics/client-report/summary.server";
import { keyFigures } from "~/domain/analytics/client-report/word-summary";
import { hasHeavyReports } from "~/domain/analytics/heavy-reads.server";
import { periodBefore } from "~/domain/analytics/range";
import type { Context } from "~/domain/basics/context";
import { mailLane } from "~/domain/basics/jobs/destinations.server";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { WORDS } from "~/domain/basics/languages/words";
import { dayOf, firstOfMonth, isoDay, mondayOf, type Range, startOfDay } from "~/domain/basics/places/days";
import { readAside } from "~/domain/basics/read-aside.server";
import { canMail, senderOf } from "~/domain/basics/sender-of.server";
import { escapeHtml } from "~/domain/basics/text/rich-text.server";
import { campaignById } from "~/domain/campaigns/get-campaign.server";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { keyedHash } from "~/platform/secrets";
import { transact } from "~db/connection";
import { clients, type Job, type ReportMail, reportMails } from "~db/schema";
import { agencyLetter } from "./agency-letter";
import { withinMailCap } from "./mail-cap.server";
import type { Letter } from "./mail-layout";
import { sendLetter } from "./send-letter.server";

type Period = Range & { campaign?: string };

/** A job holds no address. */
const markOf = ({ secret }: Context, address: string): string =>
  keyedHash(secret, `report:${address}`).slice(0, 12);

function mailById(context: Context, id: string) {
  const mail = context.db.select().from(reportMails).where(eq(reportMails.id, id)).get();
  if (!mail) return undefined;
  const client = context.db
    .select()
    .from(clients)
    .where(eq(clients.id, mail.clientId ?? ""))
    .get();
  const holder = client
    ? clientAsHolder(context, client)
    : campaignAsHolder(context, campaignById(context, mail.campaignId ?? ""));
  return { mail, holder };
}

/** After an outage, only the latest week or month. One in which no campaign ran is not reported. */
function periodsDue({ cadence, reportedUntil }: ReportMail, holder: ReportHolder, today: number): Period[] {
  const ran = holder.campaigns
    .filter(({ state }) => state !== "draft")
    .map((campaign) => ({ ...daysOf(campaign), campaign: campaign.id }));
  const hasJustEnded = ({ to }: Range) => to < today && startOfDay(to + 1, holder.timeZone) > reportedUntil;
  if (cadence === "end") return ran.filter(hasJustEnded);
  const firstOf = cadence === "weekly" ? mondayOf : firstOfMonth;
  const last = { from: firstOf(firstOf(today) - 1), to: firstOf(today) - 1 };
  return hasJustEnded(last) && ran.some(({ from, to }) => from <= last.to && to >= last.from) ? [last] : [];
}

/** Queues a mail for each recipient and each period that has ended, and itself for the next morning. */
export function queueReports(context: Context, id: string): boolean {
  return transact(context.db, () => {
    const { mail, holder } = mailById(context, id) ?? {};
    if (!mail || !holder) return false;
    const today = dayOf(context.now(), holder.timeZone);
    const periods = canMail(context, holder) ? periodsDue(mail, holder, today) : [];
    const destination = mailLane(context, holder, "report-mail");
    for (const { from, to, campaign = "" } of periods)
      for (const address of mail.recipients) {
        const subject = [id, markOf(context, address), from, to, campaign].join(":");
        enqueueJob(context, { kind: "report-mail", subject, destination });
      }
    context.db.update(reportMails).set({ reportedUntil: context.now() }).where(eq(reportMails.id, id)).run();
    scheduleReports(context, id, holder.timeZone);
    return periods.length > 0;
  });
}

/** Resolves to false if the recipient, the link or the campaign has gone in the meantime. */
export async function deliverReport(context: Context, job: Job): Promise<boolean> {
  const [id = "", mark, from, to, campaign] = job.subject.split(":");
  const { mail, holder } = mailById(context, id) ?? {};
  const address = mail?.recipients.find((each) => markOf(context, each) === mark);
  if (!holder?.token || !address) return false;
  const asked = { start: isoDay(Number(from)), end: isoDay(Number(to)), ...(campaign && { campaign }) };
  const summary = await readAside(context, hasHeavyReports(context, holder), summaryOf, holder, asked);
  if (campaign && !summary.only) return false;
  const letter = reportLetter(
    context,
    summary,
    address,
    `${reportUrl(context, holder)}?${new URLSearchParams(asked)}`,
  );
  const sender = senderOf(context, holder);
  return withinMailCap(context, { companyId: holder.companyId, sender }, async () => {
    await sendLetter(context, letter, `${job.id}:${job.resends}`, sender);
    return true;
  });
}

function reportLetter(context: Context, summary: Summary, to: string, url: string): Letter {
  const { holder, only, range, before } = summary;
  const [words, { labelled }] = [REPORT_WORDS[holder.language], WORDS[holder.language]];
  const { period } = formatsOf(holder.language);
  const agency = getCompany(context, holder);
  const heading = labelled({ label: words.title, value: only?.name ?? holder.name });
  const when = [period(range), before && words.against({ period: period(periodBefore(range)) })].filter(
    Boolean,
  );
  const figures = keyFigures(summary);
  const cell = (text = "", style = "") =>
    `<td style="padding:8px 4px;border-top:1px solid #e7e5e4;${style}">${escapeHtml(text)}</td>`;
  const rows = figures.map(
    ({ label, value, change }) =>
      `<tr>${cell(label)}${cell(value, "text-align:right;font-weight:bold;white-space:nowrap")}${cell(change, "text-align:right;color:#57534e;white-space:nowrap")}</tr>`,
  );
  const lines = figures.map(({ label, value, change }) =>
    labelled({ label, value: change ? `${value} (${change})` : value }),
  );
  return agencyLetter(agency, holder, {
    to,
    subject: `${heading}, ${period(range)}`,
    heading,
    html: `<p>${when.join("<br>")}</p><table width="100%" cellspacing="0">${rows.join("")}</table>`,
    text: `${when.join("\n")}\n\n${lines.join("\n")}`,
    button: { label: words.mail.button, url },
    footer: words.mail.reason({ agency: agency.name, address: agency.contactEmail }),
  });
}
