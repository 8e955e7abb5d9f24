// The calendar's page, in turn with the wheel's on the same server.
import { SLUG, withCopy } from "./folders.js";
import { get, load, times } from "./load.js";
import { expectStored, medians, perSecond, report } from "./results.js";
import { startPlayfair } from "./servers.js";

const WARM_UP = 5000;
const MEASURED = 30_000;

async function ratesOf(server) {
  const visits = (slug, count) =>
    load({ port: server.port, request: () => get(`/c/${slug}`), status: 200, goesOn: times(count) });
  for (const slug of [SLUG, "demo-calendar"]) await visits(slug, WARM_UP);
  const wheel = await visits(SLUG, MEASURED);
  const doors = await visits("demo-calendar", MEASURED);
  return { wheel: wheel.rate, doors: doors.rate };
}

export async function calendar() {
  const { wheel, doors } = await medians(() =>
    withCopy(100_000, async ({ dataDir, value }) => {
      const before = value("select count(*) from visits");
      const server = await startPlayfair(dataDir);
      const rates = await ratesOf(server);
      await server.stop();
      expectStored("visits", value("select count(*) from visits") - before, 2 * (WARM_UP + MEASURED));
      return rates;
    }),
  );
  report("Calendar page, visit recorded", doors / wheel, "%", {
    least: 0.75,
    detail: `${perSecond(doors)} against the wheel's ${perSecond(wheel)}`,
  });
}
