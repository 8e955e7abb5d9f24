import type { Context } from "~/domain/basics/context";
import { enqueueJob } from "~/domain/basics/jobs/enqueue-job.server";
import { newId } from "~/platform/random";
import type { Job } from "~db/schema";

export type FactorChange = "on" | "moved" | "off" | "reset" | "renewed";

/** Joins the caller's transaction. Each change has its own mail, so that a later one cannot hide it. */
export function queueFactorChange(context: Context, userId: string, change: FactorChange): void {
  if (context.sendMail)
    enqueueJob(context, { kind: "two-factor-mail", subject: `${userId}:${change}:${newId(context.random)}` });
}

export function factorChangeIn({ subject }: Job): { userId: string; change: FactorChange } {
  const [userId = "", change] = subject.split(":");
  return { userId, change: change as FactorChange };
}
