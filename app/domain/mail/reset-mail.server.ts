import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { issueResetLink } from "~/domain/companies/accounts/reset-password.server";
import { type Job, users } from "~db/schema";
import { notice } from "./member-mail.server";
import { sendLetter } from "./send-letter.server";

/** Resolves to false if the user has gone. */
export async function deliverResetLink(context: Context, job: Job): Promise<boolean> {
  const [userId = ""] = job.subject.split(":");
  const user = context.db.select().from(users).where(eq(users.id, userId)).get();
  if (!user) return false;
  const letter = notice(user.email, {
    subject: "Reset your Playfair password",
    message:
      "This link works once, for an hour. If you did not ask for it, ignore this mail: your password stays as it is.",
    button: { label: "Choose a new password", url: issueResetLink(context, user.id) },
  });
  await sendLetter(context, letter, `${job.id}:${job.resends}`);
  return true;
}
