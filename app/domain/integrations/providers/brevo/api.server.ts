import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { JobError } from "~/domain/basics/jobs/job-errors";
import { asJson, callService, isSuccess, Rejected } from "~/domain/integrations/call-service.server";
import type { Keys } from "~/domain/integrations/providers/provider";
import { jsonOf, type Outgoing, type Reply, serviceUrl, waitAskedBy } from "~/platform/outgoing-http";

/** Its message can quote the person. */
const problem = z.object({ code: z.string().regex(/^\w{1,40}$/) });

/** `accepts` is a status that is no failure for this call. */
type Call = { method?: Outgoing["method"]; body?: object; accepts?: number };

export async function callBrevo(
  context: Context,
  { apiKey }: Keys<"apiKey">,
  path: string,
  { method, body, accepts }: Call = {},
): Promise<Reply> {
  const url = serviceUrl(context.settings, `https://api.brevo.com/v3/contacts${path}`);
  const headers = { "api-key": apiKey, accept: "application/json" };
  const request = { url, method, headers, ...(body && asJson(body, headers)) };
  const reply = await callService(context, "Brevo", request, (reply) =>
    waitAskedBy({ retryAfter: String(reply.headers["x-sib-ratelimit-reset"]) }, context.now()),
  );
  const { status } = reply;
  if (isSuccess(reply) || status === accepts) return reply;
  if (status === 425) throw new JobError("Brevo is not ready for this change yet (425).");
  if (status === 401)
    throw new Rejected(
      "Brevo does not accept this API key, or has not authorised this server's IP address (401).",
    );
  if (status === 402 || status === 403) throw new Rejected(`Brevo refuses this account (${status}).`);
  if (status === 404) throw new Rejected("Brevo no longer has this list (404).");
  const code = problem.safeParse(jsonOf(reply)).data?.code;
  throw new JobError(`Brevo refused the contact${code ? `: ${code}` : ""} (${status}).`, {
    isPermanent: true,
  });
}
