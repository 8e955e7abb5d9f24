// Runs what `readAside` hands over, on a connection that can only read.
import { join } from "node:path";
import { parentPort } from "node:worker_threads";
import { summaryOf } from "~/domain/analytics/client-report/summary.server";
import { detailReport } from "~/domain/analytics/detail-report.server";
import { miscounts } from "~/domain/analytics/rebuild-totals.server";
import { sharedReport } from "~/domain/analytics/report-link.server";
import { campaignReport, companyReport, companyState } from "~/domain/analytics/reports.server";
import type { Context } from "~/domain/basics/context";
import { Problem } from "~/domain/basics/problems";
import { leadsFound } from "~/domain/leads/export-leads.server";
import { listLeads } from "~/domain/leads/list-leads.server";
import { openFileStore } from "~/platform/file-store";
import { createLog } from "~/platform/log";
import { secureRandom } from "~/platform/random";
import { loadSecret } from "~/platform/secrets";
import { readSettings } from "~/platform/settings";
import { loadLists } from "~/screens/campaigns/campaign-lists.server";
import { editableCampaigns } from "~/screens/campaigns/campaign-rows.server";
import { readOverview } from "~/screens/dashboard/overview.server";
import { loadSearch } from "~/screens/search/search.server";
import { openForReading } from "~db/connection";
import type { Answer, Question } from "./reader";

const READS: ((context: Context, ...args: never[]) => unknown)[] = [
  campaignReport,
  companyReport,
  companyState,
  detailReport,
  editableCampaigns,
  leadsFound,
  listLeads,
  loadLists,
  loadSearch,
  miscounts,
  readOverview,
  sharedReport,
  summaryOf,
];

const settings = readSettings(process.env);

const context: Context = {
  db: openForReading(join(settings.dataDir, "playfair.db")),
  now: Date.now,
  random: secureRandom,
  settings,
  secret: loadSecret(settings.dataDir),
  files: openFileStore(settings.dataDir),
  log: createLog(settings),
  // Reads only ask whether there is one.
  sendMail: settings.smtpUrl ? () => Promise.reject(new Error("A read sends no mail.")) : undefined,
  listeners: {},
};

parentPort?.on("message", ({ name, args }: Question) => {
  try {
    const read = READS.find((each) => each.name === name);
    if (!read) throw new Error(`${name} is not listed among the heavy reads.`);
    parentPort?.postMessage({ result: read(context, ...(args as never[])) } satisfies Answer);
  } catch (thrown) {
    // SQLite's own errors lose their message on the way.
    const { message, stack } = thrown as Error;
    const error = Object.assign(new Error(message), { stack });
    parentPort?.postMessage({
      error,
      status: thrown instanceof Problem ? thrown.status : undefined,
    } satisfies Answer);
  }
});
