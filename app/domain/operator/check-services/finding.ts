import { JobError } from "~/domain/basics/jobs/job-errors";
import { MailError } from "~/platform/mail-error";

/** `untried` is no failure: it is not set up, or cannot be tried without changing something. */
export type Finding = { about: string; result: "ok" | "failed" | "untried"; text: string };

/** `work` resolves to what it has seen. What a service refuses is a finding, and any other error a fault of ours. */
export async function attempt(about: string, work: () => Promise<string>): Promise<Finding> {
  try {
    return { about, result: "ok", text: await work() };
  } catch (error) {
    if (!(error instanceof JobError || error instanceof MailError)) throw error;
    return { about, result: "failed", text: error.message };
  }
}

export const untried = (about: string, text: string): Finding => ({ about, result: "untried", text });
