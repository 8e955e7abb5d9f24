import type { Context } from "~/domain/basics/context";
import { checkServices } from "~/domain/operator/check-services/check-services.server";

const LABELS = { ok: "OK", failed: "FAILED", untried: "NOT TRIED" };

/** Prints each finding as it comes. */
export async function checkServicesCommand(context: Context): Promise<void> {
  const counts = { ok: 0, failed: 0, untried: 0 };
  for await (const { about, result, text } of checkServices(context)) {
    counts[result]++;
    console.log(`${LABELS[result].padEnd(10)} ${about}: ${text}`);
  }
  console.log(`\n${counts.ok} OK, ${counts.failed} failed, ${counts.untried} not tried.`);
  if (counts.ok > 0)
    console.log("Only calls that read were made, so a key may still lack the right to write.");
  if (counts.failed > 0) process.exitCode = 1;
}
