import { eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { formatTime } from "~/domain/basics/places/time-zones";
import {
  type FactorChange,
  factorChangeIn,
} from "~/domain/companies/accounts/two-factor/factor-change.server";
import { type Job, users } from "~db/schema";
import { notice } from "./member-mail.server";
import { sendLetter } from "./send-letter.server";

const IF_NOT_YOU =
  "If that was not you, someone else has your password. Change it, and tell your company's administrator or the operator of this server at once.";

const TEXTS: Record<FactorChange, { subject: string; what: string; advice?: string }> = {
  on: {
    subject: "Your Playfair two-factor login was turned on",
    what: "two-factor login was turned on for your account.",
  },
  moved: {
    subject: "Your Playfair two-factor login was moved",
    what: "your two-factor login was moved to a new phone. The former phone's codes and the former recovery codes no longer work.",
  },
  off: {
    subject: "Your Playfair two-factor login was turned off",
    what: "two-factor login was turned off for your account.",
  },
  reset: {
    subject: "Your Playfair two-factor login was reset",
    what: "the operator of this server turned off your two-factor login and logged you out everywhere. Log in with your password, and set it up again.",
    advice: "If you did not ask for that, change your password and tell the operator at once.",
  },
  renewed: {
    subject: "Your Playfair recovery codes were replaced",
    what: "new recovery codes were made for your account. The former ones no longer work.",
  },
};

/** Resolves to false if the user has gone. */
export async function deliverFactorChange(context: Context, job: Job): Promise<boolean> {
  const { userId, change } = factorChangeIn(job);
  const user = context.db.select().from(users).where(eq(users.id, userId)).get();
  if (!user) return false;
  const { subject, what, advice = IF_NOT_YOU } = TEXTS[change];
  const letter = notice(user.email, {
    subject,
    message: `On ${formatTime(job.createdAt, "UTC")} (UTC), ${what}\n${advice}`,
    button: { label: "Check your security settings", url: `${context.settings.publicUrl}/account/security` },
  });
  await sendLetter(context, letter, `${job.id}:${job.resends}`);
  return true;
}
