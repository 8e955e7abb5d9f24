// Large files are received and read a few at a time. Each company queues by itself, so that one on a
// slow line holds up no other, and so do all who are not logged in.
import { Problem } from "~/domain/basics/problems";

const AT_ONCE = 3;
const MAX_WAITING = 100;
const SMALL_BODY = 1024 * 1024;

const queues = new Map<string | undefined, { running: number; waiting: (() => void)[] }>();

/** A body that does not state its length may be large. */
export const isLargeBody = ({ headers, body }: Request): boolean =>
  body !== null && Number(headers.get("content-length") ?? Number.POSITIVE_INFINITY) > SMALL_BODY;

export async function inUploadTurn<T>(companyId: string | undefined, work: () => Promise<T>): Promise<T> {
  const queue = queues.get(companyId) ?? { running: 0, waiting: [] };
  queues.set(companyId, queue);
  if (queue.waiting.length >= MAX_WAITING)
    throw new Problem(`${MAX_WAITING} uploads are waiting already. Send this one again in a minute.`, 429);
  if (queue.running < AT_ONCE) queue.running++;
  else await new Promise<void>((start) => queue.waiting.push(start));
  try {
    return await work();
  } finally {
    const next = queue.waiting.shift();
    if (next) next();
    else if (--queue.running === 0) queues.delete(companyId);
  }
}
