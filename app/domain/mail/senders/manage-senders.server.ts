import { and, eq, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { formatTime } from "~/domain/basics/places/time-zones";
import { Refused } from "~/domain/basics/problems";
import { senderOf } from "~/domain/basics/sender-of.server";
import { createThrottle } from "~/domain/basics/throttle.server";
import { getClient } from "~/domain/campaigns/manage-clients.server";
import { type Actor, authorize, can } from "~/domain/companies/access/actor";
import { getCompany, getMember } from "~/domain/companies/accounts/account.server";
import { recordAction } from "~/domain/companies/audit/record-action.server";
import { clientOptions } from "~/domain/companies/clients/find-client.server";
import { notice } from "~/domain/mail/member-mail.server";
import { sendLetterThrough } from "~/domain/mail/send-letter.server";
import { MailError } from "~/platform/mail-error";
import { newId } from "~/platform/random";
import { openOwnSmtp } from "~/platform/smtp";
import { transact } from "~db/connection";
import { campaigns, type Sender, senders } from "~db/schema";
import { sealPassword, storedPassword } from "./own-sender.server";
import { rerouteMail } from "./reroute-mail.server";
import type { SenderForm } from "./sender-schema";

const testMails = createThrottle(20, 15);

/** Whoever names the mail server can read there all that entrants are sent. */
export const mayChangeSenders = (actor: Actor): boolean =>
  can(actor, "manage-company") && can(actor, "see-personal-data");

/** A client, or without `clientId` the company itself, with its own sender if it has one. */
export function getSenderHolder(
  context: Context,
  actor: Actor,
  clientId: string | undefined,
  to: "view" | "change",
) {
  const right = to === "view" ? "view-company" : "manage-company";
  const { name } = clientId ? getClient(context, actor, clientId, right) : getCompany(context, actor);
  authorize(actor, right);
  if (to === "change") authorize(actor, "see-personal-data");
  const own = and(eq(senders.companyId, actor.companyId), sql`${senders.clientId} is ${clientId ?? null}`);
  return { name, sender: context.db.select().from(senders).where(own).get() };
}

/** The address from which mail leaves without a sender of the holder's own. Null if it cannot leave then. */
export function fallbackAddress(context: Context, { companyId }: Actor, clientId?: string): string | null {
  const ofCompany = clientId ? senderOf(context, { companyId }) : undefined;
  return ofCompany?.address ?? (context.sendMail ? context.settings.mailFrom : null);
}

/** The company and each of its clients, with the address from which their campaigns' mail leaves. */
export function listSenders(context: Context, actor: Actor) {
  authorize(actor, "view-company");
  const { timeZone } = getCompany(context, actor);
  const all = context.db.select().from(senders).where(eq(senders.companyId, actor.companyId)).all();
  return clientOptions(context, actor).map(({ value: clientId, label: name }) => {
    const own = all.find((sender) => sender.clientId === (clientId || null));
    return {
      id: clientId || "own",
      name,
      isClient: clientId !== "",
      address: own?.address ?? fallbackAddress(context, actor, clientId),
      host: own?.host ?? null,
      error: own?.lastError
        ? { text: own.lastError, since: formatTime(own.lastErrorAt ?? 0, timeZone) }
        : null,
    };
  });
}

/** Stores nothing unless the account takes a test mail to the member. Resolves to the member's address. */
export async function saveSender(
  context: Context,
  actor: Actor,
  clientId: string | undefined,
  form: SenderForm,
): Promise<string> {
  const { db, now, random } = context;
  const admit = () => getSenderHolder(context, actor, clientId, "change");
  const { name, sender: before } = admit();
  const account = { ...form, password: passwordFor(context, form, before) };
  const { email } = getMember(context, actor);
  await testMails.count(context, actor.companyId);
  const letter = notice(email, {
    subject: `Test of the sender for ${name}`,
    message: `The mail of ${name}'s campaigns will come from this address. If this test is in your spam folder, check the domain's SPF and DKIM records.`,
    button: { label: "Open the senders", url: `${context.settings.publicUrl}/account/senders` },
  });
  const way = { from: form.address, send: openOwnSmtp(account, context.settings).send };
  await sendLetterThrough(context, way, letter, newId(random)).catch((error) => {
    throw error instanceof MailError
      ? new Refused(`The test mail was not sent, so nothing is saved. ${error.message}`)
      : error;
  });

  transact(db, () => {
    // The mail server may have taken seconds to answer.
    const id = admit().sender?.id ?? newId(random);
    const password = sealPassword(context, id, account.password);
    const row = { ...form, password, checkedAt: now(), lastError: null, lastErrorAt: null };
    db.insert(senders)
      .values({ ...row, id, companyId: actor.companyId, clientId })
      .onConflictDoUpdate({ target: senders.id, set: row })
      .run();
    rerouteAll(context, actor, clientId);
    recordAction(context, actor, null, {
      kind: "sender.saved",
      name,
      address: form.address,
      host: form.host,
    });
  });
  return email;
}

/** The saved password goes only where it went before, or changing the host would be a way to read it. */
function passwordFor(
  context: Context,
  { host, port, username, password }: SenderForm,
  before?: Sender,
): string {
  if (password && !username) throw new Refused("A password needs its user name.", "username");
  if (password || !username) return password;
  const isSameAccount = before?.host === host && before.port === port && before.username === username;
  const kept = isSameAccount && storedPassword(context, before);
  if (kept) return kept;
  throw new Refused(
    before?.username ? "Enter the password again." : "Enter this user's password.",
    "password",
  );
}

/** Mail that is still waiting leaves through the company's sender or the server's. */
export function removeSender(context: Context, actor: Actor, clientId: string | undefined): void {
  transact(context.db, () => {
    const { name, sender } = getSenderHolder(context, actor, clientId, "change");
    if (!sender) return;
    const { id, address } = sender;
    context.db.delete(senders).where(eq(senders.id, id)).run();
    rerouteAll(context, actor, clientId);
    recordAction(context, actor, null, { kind: "sender.removed", name, address });
  });
}

function rerouteAll(context: Context, { companyId }: Actor, clientId?: string): void {
  const affected = and(
    eq(campaigns.companyId, companyId),
    clientId ? eq(campaigns.clientId, clientId) : undefined,
  );
  for (const campaign of context.db
    .select({ campaignId: campaigns.id })
    .from(campaigns)
    .where(affected)
    .all())
    rerouteMail(context, campaign);
}
