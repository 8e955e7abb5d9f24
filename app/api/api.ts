import type { HttpBindings } from "@hono/node-server";
import { Hono, type Context as HonoContext } from "hono";
import { routePath } from "hono/route";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Context } from "~/domain/basics/context";
import { CANNOT_SAVE, isOutage, RETRY_AFTER } from "~/domain/basics/outage.server";
import { Problem } from "~/domain/basics/problems";
import { actorOfBearer } from "~/domain/companies/accounts/api-keys.server";
import { loginOf } from "~/domain/companies/accounts/sessions.server";
import { requireFeature } from "~/domain/companies/billing/plan-guards.server";
import { inUploadTurn, isLargeBody } from "~/domain/companies/uploads/upload-turns.server";
import { clientAddress, networkOf } from "~/platform/client-address";
import { SECOND } from "~/platform/clock";
import { createRateLimit, perMinute } from "~/platform/rate-limit";
import { openSpool } from "~/platform/spool";
import { gzipReplies } from "~/web/gzip-replies.server";
import { type Call, type Caller, Listing, type MemberCall } from "./call";
import { CALLS } from "./calls";
import { BadInput, type Fault, inOwnNames, LACKS_FACTOR, Unauthenticated } from "./faults";
import { answerOnce, isKnown, KEY_HEADER, recordIdOf, takesKey } from "./idempotency";
import { type LargeFiles, largeFiles } from "./large-files";
import { readInput } from "./read-request";

const PER_MINUTE = 120;

type Served = { Bindings: HttpBindings };

const fail = (c: HonoContext, status: ContentfulStatusCode, body: string, errors: Fault[] = []): Response =>
  c.json({ message: "error", body, errors }, status);

/** It never reads a cookie, so no other site can act through a member's browser. */
export function createApi(context: Context) {
  const api = new Hono<Served>({ strict: false }).basePath("/api");
  const rateLimit = createRateLimit();
  let document: Promise<object> | undefined;

  /** Finds who is calling, and counts the request against them, or else against their network. */
  function admit(c: HonoContext<Served>) {
    const socket = c.env.incoming.socket.remoteAddress ?? "";
    const address = clientAddress(socket, c.req.header("x-forwarded-for"), context.settings.trustedProxies);
    const token = (c.req.header("authorization") ?? "").replace(/^Bearer\s+/i, "");
    const actor = actorOfBearer(context, token);
    const wait = rateLimit.take(
      actor?.membershipId ?? networkOf(address),
      perMinute(PER_MINUTE),
      context.now(),
    );
    if (wait === 0) return { address, token, actor };
    c.header("retry-after", String(Math.ceil(wait / SECOND)));
    throw new Problem(`Too many requests. The limit is ${PER_MINUTE} a minute.`, 429);
  }

  async function answer(call: Call, c: HonoContext<Served>, files: LargeFiles): Promise<unknown> {
    const { address, token, actor } = admit(c);
    const stranger = { context, address, params: c.req.param() };
    if (call.isOpen) return call.answer({ ...stranger, ...(await readInput(call, c.req.raw, files)) });
    if (!token) throw new Unauthenticated("Send a token or an API key in the header Authorization: Bearer.");
    if (!actor && loginOf(context, token)) throw new Problem(LACKS_FACTOR, 403);
    if (!actor) throw new Unauthenticated("This token is unknown, has expired or was revoked.");
    if (!call.onAnyPlan) requireFeature(context, actor, "api");
    const caller = { ...stranger, actor, token };
    const key = takesKey(call) ? c.req.header(KEY_HEADER) : undefined;
    const id = key === undefined ? undefined : recordIdOf(caller, key);
    // What a repeat is about may be gone by its own first sending.
    if (!id || !isKnown(caller, id)) call.on(caller);
    const carryOut = () => answerMember(call, c, files, caller, id);
    return call.carries && isLargeBody(c.req.raw) ? inUploadTurn(actor.companyId, carryOut) : carryOut();
  }

  /** `id` is that of its idempotency key's record. */
  async function answerMember(
    call: MemberCall,
    c: HonoContext<Served>,
    files: LargeFiles,
    caller: Caller,
    id?: string,
  ) {
    const request = { ...caller, ...(await readInput(call, c.req.raw, files)) };
    // Found again, since it may have changed while the body was on its way.
    const work = () => call.answer(request, call.on(caller));
    if (!id) return work();
    const { result, isReplayed } = await answerOnce(call, request, id, work);
    if (isReplayed) c.header("idempotent-replayed", "true");
    return result;
  }

  api.use(gzipReplies, async (c, next) => {
    await next();
    c.header("cache-control", "no-store");
    c.header("x-content-type-options", "nosniff");
  });

  api.get("/openapi.json", async (c) => {
    admit(c);
    document ??= import("./openapi").then(({ describeApi }) => describeApi(context));
    return c.json(await document);
  });

  for (const call of CALLS) {
    api.on(call.method, call.path, async (c) => {
      const files = largeFiles(openSpool(context.settings.dataDir));
      const result = await answer(call, c, files)
        .catch((error) => Promise.reject(inOwnNames(error, call.names)))
        .finally(files.forget);
      if (result instanceof Response) return result;
      const rest =
        result instanceof Listing ? { body: result.body, ...result.beside } : { body: result ?? null };
      return c.json({ message: "success", ...rest });
    });
  }

  const endpoints = [...CALLS, { method: "get", path: "/openapi.json" }];
  for (const path of new Set(endpoints.map((each) => each.path))) {
    const allowed = endpoints
      .flatMap((each) => (each.path === path ? each.method.toUpperCase() : []))
      .join(", ");
    api.all(path, (c) => {
      c.header("allow", allowed);
      return fail(c, 405, `This path takes ${allowed}.`);
    });
  }

  api.notFound((c) => fail(c, 404, "There is no such call. /api/openapi.json lists them all."));

  api.onError((err, c) => {
    if (err instanceof Problem)
      return fail(c, err.status, err.message, err instanceof BadInput ? err.faults : []);
    if (err instanceof Unauthenticated) {
      c.header("www-authenticate", "Bearer");
      return fail(c, 401, err.message);
    }
    if (isOutage(context, err)) {
      c.header("retry-after", RETRY_AFTER["retry-after"]);
      return fail(c, 503, CANNOT_SAVE);
    }
    context.log.error({ err, method: c.req.method, route: routePath(c) }, "A request failed.");
    return fail(c, 500, "The server could not finish this. Please try again.");
  });

  return api;
}
