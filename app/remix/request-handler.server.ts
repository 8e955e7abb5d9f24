import type { AppLoadContext, RequestHandler, ServerBuild } from "@remix-run/node";
import type { Wrappers } from "./page-handlers.server";

export type RemixSource = { load(): Promise<ServerBuild>; isDevelopment: boolean };

/** Remix loads at the first request for it, so campaigns are up sooner. */
export function requestHandler(
  { load, isDevelopment }: RemixSource,
  publicUrl: string,
  loadWrappers: () => Promise<Wrappers>,
) {
  const publicHost = new URL(publicUrl).host;
  let handler: Promise<RequestHandler> | undefined;

  async function createHandler(): Promise<RequestHandler> {
    const { pageHandlers } = await import("./page-handlers.server");
    return pageHandlers(await load(), await loadWrappers(), isDevelopment ? "development" : "production");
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
