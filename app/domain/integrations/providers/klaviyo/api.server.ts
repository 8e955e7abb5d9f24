import { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { JobError } from "~/domain/basics/jobs/job-errors";
import { callService, isSuccess, Rejected, readReply } from "~/domain/integrations/call-service.server";
import type { List } from "~/domain/integrations/mailing-lists/mailing-list";
import type { Keys } from "~/domain/integrations/providers/provider";
import { jsonOf, type Reply, serviceUrl } from "~/platform/outgoing-http";

const NAME = "Klaviyo";
const REVISION = "2026-07-15";
const JSON_API = "application/vnd.api+json";

/** An error's other parts can quote the person. */
const problem = z.object({ errors: z.array(z.object({ code: z.string().regex(/^\w{1,40}$/) })) });

/** With `data` it is a POST. */
export async function callKlaviyo(
  context: Context,
  { apiKey }: Keys<"apiKey">,
  path: string,
  data?: object,
): Promise<Reply> {
  const reply = await callService(context, NAME, {
    url: serviceUrl(context.settings, `https://a.klaviyo.com/api${path}`),
    headers: {
      authorization: `Klaviyo-API-Key ${apiKey}`,
      revision: REVISION,
      accept: JSON_API,
      ...(data && { "content-type": JSON_API }),
    },
    body: data && JSON.stringify({ data }),
  });
  const { status } = reply;
  if (isSuccess(reply)) return reply;
  if (status === 401) throw new Rejected("Klaviyo does not accept this API key (401).");
  if (status === 403)
    throw new Rejected(
      "This API key needs full access to Lists, Profiles, Subscriptions and Data Privacy (403).",
    );
  if (status === 404) throw new Rejected("Klaviyo no longer has this list (404).");
  const code = problem.safeParse(jsonOf(reply)).data?.errors[0]?.code;
  throw new JobError(`Klaviyo refused the contact${code ? `: ${code}` : ""} (${status}).`, {
    isPermanent: true,
  });
}

const lists = z.object({
  data: z.array(z.object({ id: z.string(), attributes: z.object({ name: z.string().nullish() }) })),
  links: z.object({ next: z.url().nullish() }).optional(),
});

export async function readPageOfLists(context: Context, keys: Keys<"apiKey">, cursor?: string) {
  const query = cursor ? `?${new URLSearchParams({ "page[cursor]": cursor })}` : "";
  const { data, links } = readReply(NAME, await callKlaviyo(context, keys, `/lists${query}`), lists);
  return {
    lists: data.map(({ id, attributes }) => ({ id, name: attributes.name ?? id })),
    // Only the cursor is taken from the link, so that the key never goes to another host.
    next: (links?.next && new URL(links.next).searchParams.get("page[cursor]")) || undefined,
  };
}

const listPath = (id: string): string => `/lists/${encodeURIComponent(id)}`;

const list = z.object({ data: z.object({ attributes: z.object({ opt_in_process: z.string().nullish() }) }) });

export async function hasDoubleOptIn(context: Context, { keys, id }: List<"apiKey">): Promise<boolean> {
  const { data } = readReply(NAME, await callKlaviyo(context, keys, listPath(id)), list);
  return data.attributes.opt_in_process !== "single_opt_in";
}

const suppression = z.object({ reason: z.string(), timestamp: z.string() });
const marketing = z.object({
  consent: z.string(),
  consent_timestamp: z.string().nullish(),
  suppression: z.array(suppression).nullish(),
  list_suppressions: z.array(suppression.extend({ list_id: z.string() })).nullish(),
});
const profiles = z.object({
  data: z.array(
    z.object({ attributes: z.object({ subscriptions: z.object({ email: z.object({ marketing }) }) }) }),
  ),
});

export type Marketing = z.infer<typeof marketing>;

/** How the address stands in the account, or with `listId` as a member of that list. Undefined if it is not there. */
export async function findProfile(
  context: Context,
  keys: Keys<"apiKey">,
  email: string,
  listId?: string,
): Promise<Marketing | undefined> {
  const filter = encodeURIComponent(`equals(email,${JSON.stringify(email.toLowerCase())})`);
  const path = `${listId ? listPath(listId) : ""}/profiles?filter=${filter}&additional-fields%5Bprofile%5D=subscriptions`;
  const { data } = readReply(NAME, await callKlaviyo(context, keys, path), profiles);
  return data[0]?.attributes.subscriptions.email.marketing;
}
