// How long a visitor of another campaign waits while the server gets its worst inputs and jobs.
import { setTimeout as sleep } from "node:timers/promises";
import { SLUG, withCopy } from "../folders.js";
import { medians, ms, report, timed } from "../results.js";
import { asMember, logIn, PASSWORD, startPlayfair } from "../servers.js";
import { SHEETS, UPLOADS } from "./files.js";
import { addRecords, READS, WRITES } from "./records.js";
import { startVisitor } from "./visitor.js";

const SCALE = Number(process.env.SCALE ?? 1);
const IDLE_MS = { warmUp: 2000, measured: 5000 };

const CASES = Object.entries({ ...SHEETS, ...UPLOADS, ...READS, ...WRITES }).filter(([name]) =>
  new RegExp(process.env.CASES ?? "").test(name),
);

async function tokenOf({ url }) {
  const reply = await fetch(`${url}/api/login`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ email: "demo@example.com", password: PASSWORD }),
  });
  return (await reply.json()).body.Authorization;
}

/** One server takes all the cases in turn, so its peak memory covers what each leaves behind. */
const measure = (scale) =>
  withCopy(1000, async (folder) => {
    const scaled = (count) => Math.max(1, Math.round(count * scale));
    addRecords({ ...folder, scaled });
    const server = await startPlayfair(folder.dataDir);
    const member = asMember(server, await logIn(server));
    const scene = { ...folder, scaled, server, member, token: await tokenOf(server) };
    // The dashboard's and the readers' code loads at its first use, once in a server's life.
    await (await member(`/campaigns/${folder.campaignId}/status`)).text();
    for (const prepare of Object.values(SHEETS)) await prepare({ ...scene, scaled: () => 1 })();

    const visitor = startVisitor(`${server.url}/c/${SLUG}`);
    await visitor.waitsDuring(() => sleep(IDLE_MS.warmUp));
    const idle = await visitor.waitsDuring(() => sleep(IDLE_MS.measured));
    const cases = {};
    for (const [name, prepare] of CASES) {
      const work = await prepare(scene);
      const round = await medians(async () => {
        let took = 0;
        const waits = await visitor.waitsDuring(async () => {
          took = await timed(work);
        });
        return { took, longest: waits.at(-1) };
      });
      cases[name] = { ...round, memory: server.peakMemory() };
    }
    await Promise.all([visitor.stop(), server.stop()]);
    return { cases, p99: idle[Math.floor(idle.length * 0.99)] };
  });

export async function stalls() {
  const tenth = await measure(SCALE / 10);
  const { cases, p99 } = await measure(SCALE);
  if (SCALE !== 1) console.log(`The cases have ${SCALE} of their size.`);
  for (const [name, { took, longest, memory }] of Object.entries(cases)) {
    const small = tenth.cases[name].took;
    console.log(name);
    report("  Longest wait against the idle p99", longest / p99, "×", {
      most: 20,
      detail: `${ms(longest)} against ${ms(p99)}`,
    });
    report("  Its time against a tenth's", took / small, "×", {
      most: 15,
      detail: `${ms(took)} against ${ms(small)}`,
    });
    if (name in SHEETS) report("  Refused in", took / 1000, "s", { most: 1 });
    report("  Peak memory so far", memory, "MiB", { most: 300 });
  }
}
