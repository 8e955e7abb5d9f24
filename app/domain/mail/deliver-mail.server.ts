import { eq, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { senderOf } from "~/domain/basics/sender-of.server";
import { signedLink } from "~/domain/leads/lead-links.server";
import { perDatabase } from "~db/connection";
import { campaigns, companies, type Job, type Sender } from "~db/schema";
import { campaignLetter, isSpent, mailOf } from "./campaign-mail.server";
import { withinMailCap } from "./mail-cap.server";
import { sendLetter } from "./send-letter.server";

/** Any of a campaign's mail. Resolves to false if there is no longer anything to send. */
export async function deliverCampaignMail(context: Context, job: Job): Promise<boolean> {
  mailOf(job)?.onTry?.(context, Number(job.subject));
  if (isSpent(context, job)) return false;
  const company = companyOf(context.db).get(job);
  const sender = job.campaignId ? senderOf(context, job.campaignId) : undefined;
  const send = () => composeAndSend(context, job, company?.isSample ?? false, sender);
  return company ? withinMailCap(context, { companyId: company.id, sender }, send, job) : send();
}

async function composeAndSend(
  context: Context,
  job: Job,
  isSample: boolean,
  sender?: Sender,
): Promise<boolean> {
  mailOf(job)?.onSend?.(context, job);
  const letter = campaignLetter(context, job, signedLink);
  // The sample data's addresses would only bounce, and bounces harm the sender's standing.
  if (!letter || (letter.to.endsWith(".example") && isSample)) return false;
  await sendLetter(context, letter, `${job.id}:${job.resends}`, sender);
  return true;
}

const companyOf = perDatabase((db) =>
  db
    .select({ id: companies.id, isSample: companies.isSample })
    .from(campaigns)
    .innerJoin(companies, eq(companies.id, campaigns.companyId))
    .where(eq(campaigns.id, sql.placeholder("campaignId")))
    .prepare(),
);
