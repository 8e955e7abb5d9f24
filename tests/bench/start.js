// From spawning the process to the last byte of its first page.
import { SLUG, withCopy } from "./folders.js";
import { medians, ms, report } from "./results.js";
import { asMember, logIn, startBare, startPlayfair } from "./servers.js";

export async function untilFirst(starting, path, cookie) {
  const server = await starting;
  await (await asMember(server, cookie)(path)).arrayBuffer();
  const took = performance.now() - server.spawnedAt;
  await server.stop();
  return took;
}

export const start = () =>
  withCopy(100_000, async ({ dataDir }) => {
    const first = await startPlayfair(dataDir);
    const cookie = await logIn(first);
    await first.stop();
    const m = await medians(async () => ({
      bare: await untilFirst(startBare(), "/"),
      campaign: await untilFirst(startPlayfair(dataDir), `/c/${SLUG}`),
      dashboard: await untilFirst(startPlayfair(dataDir), "/dashboard", cookie),
    }));
    for (const [page, most] of [
      ["campaign", 6],
      ["dashboard", 12],
    ]) {
      report(`Start to first ${page} page`, m[page] / m.bare, "×", {
        most,
        detail: `${ms(m[page])} against ${ms(m.bare)}`,
      });
    }
  });
