import type { ActionFunctionArgs } from "@remix-run/node";
import { isOutage } from "~/domain/basics/outage.server";
import { actorOfSession } from "~/domain/companies/accounts/sessions.server";
import { inUploadTurn, isLargeBody } from "~/domain/companies/uploads/upload-turns.server";
import { openSpool } from "~/platform/spool";
import type { Handle, Traits } from "~/remix/page-handlers.server";
import { requireDrawnCompany } from "./drawn-for.server";
import { takeHeldPost } from "./held-posts.server";
import { postOnce } from "./post-once.server";
import { fieldOf, type Parts, readParts } from "./read-parts.server";
import { sessionToken } from "./session-cookie.server";

type Posting = { parts: Promise<Parts>; isOutage(error: unknown): boolean };

const postings = new WeakMap<Request, Posting>();

export const admitted = (request: Request): Posting | undefined => postings.get(request);

/** Stands before every action: a post is carried out once, and only in the company that it was drawn for. */
export function admitPost(action: Handle, { takesFiles }: Traits): Handle {
  async function admit(args: ActionFunctionArgs): Promise<unknown> {
    const { context, request } = args;
    const run = async (parts: Promise<Parts>): Promise<unknown> => {
      postings.set(request, { parts, isOutage: (error) => isOutage(context, error) });
      return action(args);
    };
    const spool = takesFiles ? openSpool(context.settings.dataDir) : undefined;
    try {
      const reading = readParts(request, spool);
      const parts = await reading.catch(() => undefined);
      // The action says first whether its sender may be here at all. `readPost` then names the fault.
      if (!parts) return await run(reading);
      return await postOnce(args, parts, async () => {
        requireDrawnCompany(args, parts);
        // The button that sends a held post again carries only its id.
        const id = fieldOf(parts, "held");
        const held = id ? takeHeldPost(args, id) : undefined;
        return run(Promise.resolve(held ?? parts)).finally(() => held?.spool?.clear());
      });
    } finally {
      spool?.clear();
    }
  }

  return (args) =>
    takesFiles && isLargeBody(args.request)
      ? inUploadTurn(actorOfSession(args.context, sessionToken(args.request))?.companyId, () => admit(args))
      : admit(args);
}
