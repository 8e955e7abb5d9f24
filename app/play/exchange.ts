import type { HttpBindings } from "@hono/node-server";
import type { Context as HonoContext } from "hono";

/** A visitor's request with its reply. */
export type Exchange = HonoContext<{ Bindings: HttpBindings }>;

export const seeOther = (location: string): Response =>
  new Response(null, { status: 303, headers: { location } });
