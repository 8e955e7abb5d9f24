// A write that names an `Idempotency-Key` has its effect at most once, however often it is sent.
import { createHash } from "node:crypto";
import { ZodError } from "zod";
import { earlierAnswer, forgetAnswer, keepAnswer } from "~/domain/basics/answered-posts.server";
import { Problem } from "~/domain/basics/problems";
import { sha256 } from "~/platform/secrets";
import { hashOf } from "~/platform/spool";
import type { Call, Caller } from "./call";
import { hashOfFile } from "./large-files";
import { type Input, isMultipart } from "./read-request";

export const KEY_HEADER = "Idempotency-Key";

/** `isDone` is false from the start of the work, so that one which a crash has cut short is known. */
type Kept = { request: string; isDone: boolean; result?: unknown };

const running = new Set<string>();

/** A list that is asked for by a post changes nothing. */
export const takesKey = (call: Call): boolean => call.method !== "get" && !call.isOpen && !call.beside;

/** Keys are each member's own. */
export function recordIdOf({ actor }: Caller, key: string): string {
  if (!/^[ -~]{1,255}$/.test(key))
    throw new Problem(`An ${KEY_HEADER} has 1 to 255 plain characters, such as a UUID.`, 400);
  return sha256(`api ${actor.membershipId} ${key}`);
}

export const isKnown = ({ context }: Caller, id: string): boolean => earlierAnswer(context, id) !== undefined;

/** Does the work, or gives what it gave before. A request that was refused leaves its key free. */
export async function answerOnce(
  call: Call,
  request: Caller & Input,
  id: string,
  work: () => unknown,
): Promise<{ result: unknown; isReplayed: boolean }> {
  const { context } = request;
  const again = call.isOpen ? undefined : call.answerAgain;
  const fingerprint = await fingerprintOf(call, request);
  const kept = earlierAnswer<Kept>(context, id);
  if (kept) {
    refuseUnlessRepeat(kept, fingerprint, id);
    return { result: again ? again(request) : kept.result, isReplayed: true };
  }
  keepAnswer(context, id, { request: fingerprint, isDone: false });
  running.add(id);
  try {
    const result = await work();
    keepAnswer(context, id, { request: fingerprint, isDone: true, result: again ? undefined : result });
    return { result, isReplayed: false };
  } catch (error) {
    if (error instanceof Problem || error instanceof ZodError) forgetAnswer(context, id);
    throw error;
  } finally {
    running.delete(id);
  }
}

function refuseUnlessRepeat(kept: Kept, fingerprint: string, id: string): void {
  if (kept.request !== fingerprint)
    throw new Problem(`This ${KEY_HEADER} was used for another request. Make a new one for each.`, 422);
  if (running.has(id)) throw new Problem("This request is still being worked on. Send it again later.", 409);
  if (!kept.isDone)
    throw new Problem(
      "This request broke off, and may have had its effect. Check that, and use a new key to send it again.",
      409,
    );
}

async function fingerprintOf(call: Call, { params, query, body, file }: Caller & Input): Promise<string> {
  const withHashes = (_: string, value: unknown) =>
    typeof value === "string" && value.startsWith("data:") ? hashOfFile(value) : value;
  return createHash("sha256")
    .update(JSON.stringify([call.method, call.path, params, query, body], withHashes))
    .update(isMultipart(call) ? hashOf(await file()) : "")
    .digest("hex");
}
