import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { JobError } from "~/domain/basics/jobs/job-errors";
import { asJson, callService, isSuccess, Rejected } from "~/domain/integrations/call-service.server";
import type { Keys } from "~/domain/integrations/providers/provider";
import { HOUR } from "~/platform/clock";
import { jsonOf, type Reply, serviceUrl } from "~/platform/outgoing-http";
import { SCOPES } from "./listing";

const VERSION = "2026-09";
export const CONTACTS = `/crm/objects/${VERSION}/contacts`;
export const PROPERTIES = `/crm/properties/${VERSION}/contacts`;
export const PREFERENCES = `/communication-preferences/${VERSION}`;

const MAX_MESSAGE = 200;

const problem = z
  .object({
    message: z.string().optional(),
    policyName: z.string().optional(),
    errors: z.array(z.object({ message: z.string() })).default([]),
  })
  .catch({ errors: [] });

/** `personal` is what the call says of a person, and so what a refusal must not repeat. */
type Call = { body?: object; personal?: string[]; mayBeMissing?: boolean; maxReplyMegabytes?: number };

export async function callHubSpot(
  context: Context,
  { apiKey }: Keys<"apiKey">,
  path: string,
  { body, personal = [], mayBeMissing, maxReplyMegabytes }: Call = {},
): Promise<Reply> {
  const url = serviceUrl(context.settings, `https://api.hubapi.com${path}`);
  const headers = { authorization: `Bearer ${apiKey}` };
  const request = { url, headers, maxReplyMegabytes, ...(body && asJson(body, headers)) };
  // The daily limit lasts until midnight in the account's zone, which we do not know.
  const reply = await callService(context, "HubSpot", request, (reply) =>
    problem.parse(jsonOf(reply)).policyName === "DAILY" ? HOUR : undefined,
  );
  const { status } = reply;
  const { message = "", errors } = problem.parse(jsonOf(reply));
  // A write can fail inside a 2xx.
  if ((isSuccess(reply) && !(body && errors.length > 0)) || (mayBeMissing && status === 404)) return reply;
  if (status === 401) throw new Rejected("HubSpot does not accept this key (401).");
  if (status === 403) throw new Rejected(`This key needs the scopes ${SCOPES} (403).`);
  if (status === 423) throw new JobError("HubSpot has locked the contact for a moment (423).");
  const said = withoutPerson(errors[0]?.message ?? message, personal);
  throw new JobError(`HubSpot refused the contact (${status}). ${said}`.trim(), { isPermanent: true });
}

/** An account's own validation rules explain themselves only in the message, which may quote any value. */
function withoutPerson(message: string, personal: string[]): string {
  const hidden = new Set(personal.flatMap((value) => value.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []));
  return message
    .replace(/(?<!\S)\S+@\S+/g, "…")
    .replace(/[\p{L}\p{N}]+/gu, (word) => (hidden.has(word.toLowerCase()) ? "…" : word))
    .slice(0, MAX_MESSAGE);
}
