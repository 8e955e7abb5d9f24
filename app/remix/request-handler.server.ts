import type { ActionFunctionArgs, AppLoadContext, RequestHandler, ServerBuild } from "@remix-run/node";

export type RemixSource = { load(): Promise<ServerBuild>; isDevelopment: boolean };

/** A route's loader or action. */
export type Handle = (args: ActionFunctionArgs) => unknown;

/** What a route says of itself, in its export `handle`. */
export type Traits = { takesFiles?: boolean };

/** What is put around every loader, and around every action. */
type Wrappers = Record<"loader" | "action", (handle: Handle, traits: Traits) => Handle>;

/** Remix loads at the first request for it, so campaigns are up sooner. */
export function requestHandler(
  { load, isDevelopment }: RemixSource,
  publicUrl: string,
  loadWrappers: () => Promise<Wrappers>,
) {
  const publicHost = new URL(publicUrl).host;
  let handler: Promise<RequestHandler> | undefined;

  async function createHandler(): Promise<RequestHandler> {
    const { createRequestHandler } = await import("@remix-run/node");
    const build = async () => wrapRoutes(await load(), await loadWrappers());
    return isDevelopment
      ? createRequestHandler(build, "development")
      : createRequestHandler(await build(), "production");
  }

  /** Undefined for a path that cannot be a page's. */
  return async (request: Request, context: AppLoadContext): Promise<Response | undefined> => {
    if (!isDecodable(new URL(request.url).pathname)) return undefined;
    handler ??= createHandler();
    // Remix compares Origin with this header, or else with a Host that a proxy may have rewritten.
    if (request.headers.get("origin") === publicUrl) request.headers.set("x-forwarded-host", publicHost);
    // It would refuse a hidden origin, which our own guard has judged by now.
    if (request.headers.get("origin") === "null") request.headers.delete("origin");
    return (await handler)(request, context);
  };
}

/** The router would carry on with a broken path, and complain outside the log. */
function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}

/** Remix has no middleware, so the build's own list of routes is rewritten. */
function wrapRoutes(build: ServerBuild, wrap: Wrappers): ServerBuild {
  const routes = Object.entries(build.routes).map(([id, route]) => {
    const { loader, action } = route.module;
    const traits: Traits = route.module.handle ?? {};
    const module = {
      ...route.module,
      loader: loader && wrap.loader(loader, traits),
      action: action && wrap.action(action, traits),
    };
    return [id, { ...route, module }];
  });
  return { ...build, routes: Object.fromEntries(routes) };
}
