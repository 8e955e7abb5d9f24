// Tries every outside account with calls that only read, so nothing is sent or changed there.
import { eq, isNotNull, isNull } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { PROVIDERS, type ProviderId } from "~/domain/integrations/catalog";
import { keysOf } from "~/domain/integrations/connections.server";
import { listAccounts } from "~/domain/integrations/google/google-api.server";
import type { Options } from "~/domain/integrations/integration-schema";
import { providerOf } from "~/domain/integrations/providers/index.server";
import { smtpOf } from "~/domain/mail/senders/own-sender.server";
import { openSmtp, type Smtp } from "~/platform/smtp";
import { readSmtpUrl } from "~/platform/smtp-url";
import { campaigns, companies, connections, googleAccounts, integrations, senders } from "~db/schema";
import { checkStripe } from "./check-stripe.server";
import { attempt, type Finding, untried } from "./finding";

export async function* checkServices(context: Context): AsyncGenerator<Finding> {
  yield* checkMail(context);
  yield* checkStripe(context);
  yield* checkConnections(context);
  yield* checkGoogle(context);
}

async function logIn(smtp: Smtp, hasLogin: boolean): Promise<string> {
  await smtp.logIn();
  return `The mail server ${hasLogin ? "accepts the login" : "answers"}. Only a mail can show whether it takes the From address.`;
}

async function* checkMail(context: Context): AsyncGenerator<Finding> {
  const { db, settings } = context;
  const { smtpUrl } = settings;
  yield smtpUrl
    ? attempt("SMTP_URL", () => logIn(openSmtp(smtpUrl, settings), Boolean(readSmtpUrl(smtpUrl)?.user)))
    : untried("SMTP_URL", "It is not set.");
  const all = db
    .select({ sender: senders, company: companies.name })
    .from(senders)
    .innerJoin(companies, eq(companies.id, senders.companyId))
    .orderBy(companies.name, senders.address)
    .all();
  for (const { sender, company } of all)
    yield attempt(`${company}, sender ${sender.address}`, async () =>
      logIn(smtpOf(context, sender), sender.username !== ""),
    );
}

/** Each connection once for every list or segment to which it sends. */
async function* checkConnections(context: Context): AsyncGenerator<Finding> {
  const uses = context.db
    .select({
      connection: connections,
      options: integrations.options,
      campaign: campaigns,
      company: companies.name,
    })
    .from(connections)
    .innerJoin(companies, eq(companies.id, connections.companyId))
    .innerJoin(integrations, eq(integrations.connectionId, connections.id))
    .innerJoin(campaigns, eq(campaigns.id, integrations.campaignId))
    .where(isNull(campaigns.deletedAt))
    .orderBy(companies.name, connections.createdAt, integrations.createdAt)
    .all()
    .map((use) => ({ ...use, options: use.options as Options }));
  const distinct = new Map(uses.map((use) => [`${use.connection.id} ${use.options.target?.id}`, use]));
  for (const { connection, options, campaign, company } of distinct.values()) {
    const { name } = PROVIDERS[connection.provider as ProviderId];
    const named = connection.name === name ? name : `${name} "${connection.name}"`;
    const about = `${company}, ${named}${options.target ? ` to "${options.target.name}"` : ""} in "${campaign.name}"`;
    const provider = providerOf(connection.provider);
    const finding = await attempt(about, async () => {
      const keys = keysOf(context, connection);
      return provider.checksBySending ? "" : provider.check(context, keys, { campaign, options });
    });
    yield provider.checksBySending && finding.result === "ok"
      ? untried(
          about,
          "It can only be tried by sending something. Press Test on the campaign's Integrations tab.",
        )
      : finding;
  }
}

async function* checkGoogle(context: Context): AsyncGenerator<Finding> {
  if (!context.settings.google) return;
  const signedIn = context.db
    .select({ id: companies.id, name: companies.name })
    .from(googleAccounts)
    .innerJoin(companies, eq(companies.id, googleAccounts.companyId))
    .where(isNotNull(googleAccounts.secrets))
    .orderBy(companies.name)
    .all();
  if (signedIn.length === 0) yield untried("GOOGLE_CLIENT_ID", "No company has signed in at Google yet.");
  for (const { id, name } of signedIn)
    yield attempt(`${name}, Google Analytics`, async () => {
      await listAccounts(context, id);
      return "Google accepts the sign-in.";
    });
}
