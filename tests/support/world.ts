import { once } from "node:events";
import { serve } from "@hono/node-server";
import { onTestFinished } from "vitest";
import { seededRandom } from "~/platform/random";
import { createApp } from "~/server/app";
import { closeAfterEarlyAnswer } from "~/server/lingering-close";
import { openDataFolder } from "./data-folder";
import { addOwner } from "./seed";

/** One test's own database, with an owner, seeded chance, and a clock that the test moves. */
export function newWorld({ at = "2027-01-15T10:00:00Z", seed = 1, env = {} } = {}) {
  const folder = openDataFolder(env);
  onTestFinished(folder.remove);
  let now = Date.parse(at);
  const context = { ...folder.context, now: () => now, random: seededRandom(seed) };
  return {
    context,
    rows: folder.rows,
    owner: addOwner(context),
    setClock(time) {
      now = Date.parse(time);
    },
    pass(milliseconds) {
      now += milliseconds;
    },
    /** Serves the visitors' routes from this process, so that they run on the test's clock. */
    async serve() {
      const app = createApp(context, { load: () => Promise.reject(new Error("No dashboard here")) });
      const server = serve({
        fetch: app.fetch,
        port: 0,
        hostname: "127.0.0.1",
        overrideGlobalObjects: false,
      });
      await once(server.prependListener("request", closeAfterEarlyAnswer), "listening");
      onTestFinished(() => server.close().closeAllConnections());
      return `http://127.0.0.1:${server.address().port}`;
    },
  };
}
