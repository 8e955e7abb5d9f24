import type { HttpBindings } from "@hono/node-server";
import type { Exchange } from "~/play/exchange";

type App = { fetch(request: Request, env: HttpBindings): Response | Promise<Response> };

/** A part that visitors do not need loads at the first request for it, so campaigns are up sooner. */
export function lazyApp(load: () => Promise<App>) {
  let app: ReturnType<typeof load> | undefined;
  return async (c: Exchange): Promise<Response> => {
    app ??= load();
    return (await app).fetch(c.req.raw, c.env);
  };
}
