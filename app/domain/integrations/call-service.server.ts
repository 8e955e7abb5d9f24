import type { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { JobError } from "~/domain/basics/jobs/job-errors";
import { Refused } from "~/domain/basics/problems";
import { createThrottle } from "~/domain/basics/throttle.server";
import {
  jsonOf,
  NoReply,
  type Outgoing,
  type Reply,
  sendRequest,
  waitAskedBy,
} from "~/platform/outgoing-http";

/** The service turns down the connection itself, so nothing can be sent until a member mends it. */
export class Rejected extends JobError {
  constructor(message: string) {
    super(message, { isPermanent: true });
  }
}

const TOO_MANY_WAIT = 30_000;

export const isSuccess = ({ status }: Reply): boolean => status >= 200 && status < 300;

/**
 * Throws for whatever may pass by itself: no reply, a rate limit or a server's error.
 * `waitOf` reads a rate limit of a service that has its own way to say how long it lasts.
 */
export async function callService(
  context: Context,
  name: string,
  request: Outgoing,
  waitOf?: (reply: Reply) => number | undefined,
): Promise<Reply> {
  const reply = await sendRequest(context.settings, request).catch((error) => {
    throw error instanceof NoReply ? new JobError(`${name} ${error.message}.`) : error;
  });
  const { status } = reply;
  const retryAfter = waitAskedBy(reply, context.now());
  if (status === 429) {
    throw new JobError(`${name} is getting too many requests (429).`, {
      retryAfter: retryAfter ?? waitOf?.(reply) ?? TOO_MANY_WAIT,
    });
  }
  if (status >= 500 || status === 408)
    throw new JobError(`${name} has a problem of its own (${status}).`, { retryAfter });
  if (status >= 300 && status < 400)
    throw new JobError(`${name} answered with a redirect (${status}), which is not followed.`);
  return reply;
}

export const asJson = (value: unknown, headers: Record<string, string> = {}) => ({
  body: JSON.stringify(value),
  headers: { ...headers, "content-type": "application/json" },
});

export function readReply<Shape extends z.ZodType>(
  name: string,
  reply: Reply,
  shape: Shape,
): z.output<Shape> {
  const parsed = shape.safeParse(jsonOf(reply));
  if (!parsed.success) throw new JobError(`${name} sent a reply that could not be read.`);
  return parsed.data;
}

const MAX_PAGES = 50;

/** Reads a list that is paged by offset, until it has the total or a page is empty. */
export async function readAllPages<Item>(
  readPage: (offset: number) => Promise<{ items: Item[]; total: number }>,
): Promise<Item[]> {
  const all: Item[] = [];
  for (let page = 0; page < MAX_PAGES; page++) {
    const { items, total } = await readPage(all.length);
    all.push(...items);
    if (items.length === 0 || all.length >= total) break;
  }
  return all;
}

const perCompany = createThrottle(120, 10);

/** For calls that a member waits for. A failure becomes a refusal, shown at `field` if the keys are its cause. */
export async function askNow<Answer>(
  context: Context,
  companyId: string,
  ask: () => Promise<Answer>,
  field?: string,
): Promise<Answer> {
  await perCompany.count(context, companyId);
  try {
    return await ask();
  } catch (error) {
    if (!(error instanceof JobError)) throw error;
    throw new Refused(error.message, error instanceof Rejected ? field : undefined);
  }
}
