// A post that arrives after its login has ended, or after a switch of company, waits here. Its large
// files stay on disk.

import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { parse, serialize } from "hono/utils/cookie";
import { LRUCache } from "lru-cache";
import { maxBytes } from "~/domain/basics/files/pictures";
import { Problem } from "~/domain/basics/problems";
import { HOUR } from "~/platform/clock";
import { newId, newToken } from "~/platform/random";
import { sizeOf } from "~/platform/spool";
import type { Parts } from "./read-parts.server";

type HeldPost = { action: string; drawnFor: string; parts: Parts };

/** Only the browser that sent a post finds it again, so nobody can have another person send theirs. */
const COOKIE = "playfair_held";

const held = new LRUCache<string, HeldPost>({
  ttl: HOUR,
  ttlAutopurge: true,
  max: 500,
  maxSize: 32 * 1024 * 1024,
  sizeCalculation: ({ parts: { fields, uploads } }) =>
    // Of a file that is too large, only the start is left.
    uploads.reduce(
      (sum, file) => sum + (sizeOf(file) > maxBytes(file.kind) ? file.bytes.length : sizeOf(file)),
      JSON.stringify(fields).length,
    ),
  onInsert: ({ parts }) => parts.spool?.keep(),
  dispose: ({ parts }) => parts.spool?.clear(),
});

const senderOf = (request: Request): string | undefined =>
  parse(request.headers.get("cookie") ?? "", COOKIE)[COOKIE];

/** Keeps the post, and leads to the page that says what stands in its way. */
export function holdPost({ context, request }: LoaderFunctionArgs, drawnFor: string, parts: Parts): Response {
  const [sender, id] = [senderOf(request) ?? newToken(context.random), newId(context.random)];
  const { pathname, search } = new URL(request.url);
  held.set(`${sender} ${id}`, { action: pathname + search, drawnFor, parts });
  const cookie = serialize(COOKIE, sender, {
    path: "/",
    httpOnly: true,
    sameSite: "Lax",
    secure: context.settings.publicUrl.startsWith("https:"),
    maxAge: HOUR / 1000,
  });
  return redirect(`/not-sent?post=${id}`, { status: 303, headers: { "set-cookie": cookie } });
}

export const findHeldPost = ({ request }: LoaderFunctionArgs, id: string): HeldPost | undefined =>
  held.get(`${senderOf(request)} ${id}`);

/** The caller clears its spool. */
export function takeHeldPost(args: LoaderFunctionArgs, id: string): Parts {
  const post = findHeldPost(args, id);
  if (!post) throw new Problem("This form has been sent already, or has waited for more than an hour.", 409);
  post.parts.spool?.keep();
  held.delete(`${senderOf(args.request)} ${id}`);
  return post.parts;
}
