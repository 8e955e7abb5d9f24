import type { Context } from "~/domain/basics/context";
import type { Exchange } from "~/play/exchange";

/** The API and its schemas load at the first request for it, so campaigns are up sooner. */
export function lazyApi(context: Context) {
  const load = async () => (await import("~/api/api")).createApi(context);
  let api: ReturnType<typeof load> | undefined;
  return async (c: Exchange): Promise<Response> => {
    api ??= load();
    return (await api).fetch(c.req.raw, c.env);
  };
}
