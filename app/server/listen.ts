import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { flushActivity } from "~/domain/analytics/note-activity.server";
import type { Context } from "~/domain/basics/context";
import { setupLink } from "~/domain/companies/accounts/sign-up.server";
import { closeAfterEarlyAnswer } from "./lingering-close";
import { scheduleCleanUp } from "./scheduled-clean-up";

const DRAIN_MS = 10_000;
/** A write outside a group that meets another process's lock stops the server for this long at most. */
const LONGEST_BLOCK_MS = 1000;
const JOBS_START_MS = 400;
/** Longer than Caddy's two minutes. A proxy that posts into a connection as we close it answers 502. */
const KEEP_ALIVE_MS = 125_000;

/** Serves requests and runs jobs until a signal comes, then lets both finish. */
export async function listen(context: Context, listener: RequestListener): Promise<void> {
  const { settings, log } = context;
  context.db.$client.pragma(`busy_timeout = ${LONGEST_BLOCK_MS}`);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, listener);
  server.prependListener("request", closeAfterEarlyAnswer);
  server.listen(settings.port, settings.host);
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "it is already in use" : error.code;
    throw new Error(`Cannot listen on ${settings.host}:${settings.port}: ${cause}. Set PORT or HOST.`);
  });
  // Visitors who were waiting for the server to come up are served before the jobs' code is loaded.
  const jobs = sleep(JOBS_START_MS)
    .then(() => import("~/domain/worker/job-runner.server"))
    .then(({ startJobRunner }) => startJobRunner(context));
  const stopJobs = async () => (await jobs)();
  const stopCleanUp = scheduleCleanUp(context);

  log.info(
    { url: settings.publicUrl, dataDir: settings.dataDir },
    `Playfair is ready at ${settings.publicUrl}`,
  );
  if (!context.sendMail) log.warn("SMTP_URL is not set, so mail waits in the delivery log.");
  const link = setupLink(context);
  if (link) log.warn({ url: link }, `Create the first account at ${link}`);

  await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  log.info("Stopping.");
  setTimeout(() => process.exit(0), DRAIN_MS).unref();
  stopCleanUp();
  server.close();
  // A connection that was busy at the signal is closed as soon as it falls idle.
  const sweep = setInterval(() => server.closeIdleConnections(), 100);
  await Promise.all([once(server, "close"), stopJobs()]);
  clearInterval(sweep);
  await flushActivity(context);
  // A write that was under way took only what had come before it.
  await flushActivity(context);
}
