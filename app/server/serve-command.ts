import { fileURLToPath } from "node:url";
import { getRequestListener } from "@hono/node-server";
import type { Context } from "~/domain/basics/context";
import { SECOND } from "~/platform/clock";
import { builtSource } from "~/remix/build.server";
import { createApp } from "./app";
import { listen } from "./listen";
import { lazyReader } from "./reader";
import { scheduleBackups } from "./scheduled-backups";

export async function serveCommand(opened: Context, root: URL): Promise<void> {
  const context = { ...opened, reader: lazyReader(new URL("build/server/reader.js", root)) };
  // On a large machine V8 lets garbage pile up to four times what is alive. The flag is set late,
  // because any change of flags makes Node compile its own modules anew.
  setTimeout(
    async () => (await import("node:v8")).setFlagsFromString("--heap-growing-percent=25"),
    SECOND,
  ).unref();
  const app = createApp(context, builtSource, fileURLToPath(new URL("build/client", root)));
  const stopBackups = scheduleBackups(context, root);
  await listen(context, getRequestListener(app.fetch)).finally(stopBackups);
}
