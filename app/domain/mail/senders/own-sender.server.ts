// Sending through a company's or a client's own SMTP account.
import { and, eq, isNotNull, sql } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { MailError } from "~/platform/mail-error";
import { seal, unseal } from "~/platform/sealed";
import { openOwnSmtp, type Smtp } from "~/platform/smtp";
import { type Sender, senders } from "~db/schema";

export const sealPassword = ({ secret }: Context, id: string, password: string): string =>
  seal(secret, `sender ${id}`, password);

export const storedPassword = ({ secret }: Context, { id, password }: Sender): string | undefined =>
  unseal(secret, `sender ${id}`, password);

export function smtpOf(context: Context, sender: Sender): Smtp {
  const password = storedPassword(context, sender);
  if (password === undefined)
    throw new MailError("The password cannot be read, because the server's secret has changed.", "held");
  return openOwnSmtp({ ...sender, password }, context.settings);
}

/** Notes on the sender whether it works. `lastErrorAt` stays the time at which the trouble began. */
export async function watchSender(
  { db, now }: Context,
  { id }: Sender,
  send: () => Promise<void>,
): Promise<void> {
  try {
    await send();
  } catch (error) {
    if (error instanceof MailError && error.fate === "held") {
      const lastErrorAt = sql`coalesce(${senders.lastErrorAt}, ${now()})`;
      db.update(senders).set({ lastError: error.message, lastErrorAt }).where(eq(senders.id, id)).run();
    }
    throw error;
  }
  const wasFailing = and(eq(senders.id, id), isNotNull(senders.lastError));
  if (db.select().from(senders).where(wasFailing).get())
    db.update(senders).set({ lastError: null, lastErrorAt: null }).where(wasFailing).run();
}
