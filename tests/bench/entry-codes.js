// Entries among a thousand codes and among a million, and what making, reading and importing those takes.
import { setTimeout as sleep } from "node:timers/promises";
import { withCopy } from "./folders.js";
import { load, times } from "./load.js";
import { expectStored, medians, perSecond, report, timed } from "./results.js";
import { asMember, logIn, startPlayfair } from "./servers.js";
import { prepareEntries } from "./throughput.js";

const SLUG = "demo-entry-codes";
const FEW = 1000;
const MANY = Number(process.env.CODES ?? 1_000_000);
const PASSES = { warmUp: 2, measured: 6 };
const LONGEST_MS = 900_000;

/** Each pass spends a thousand codes, picked at random. They are made unspent again behind the server's back. */
async function entryRate(server, { db, value }) {
  const pick = db.prepare("select code from entry_codes order by random() limit ?").pluck();
  const spent = "from entry_codes where play_id is not null";
  let seconds = 0;
  for (let pass = -PASSES.warmUp; pass < PASSES.measured; pass++) {
    db.exec(`update entry_codes set play_id = null where id in (select id ${spent})`);
    const codes = pick.all(FEW);
    const forms = await prepareEntries(server, FEW, SLUG, (i) => `&code=${codes[i]}`);
    const result = await load({
      port: server.port,
      request: (i) => forms[i],
      status: 303,
      goesOn: times(FEW),
    });
    expectStored("spent codes", value(`select count(*) ${spent}`), FEW);
    if (pass >= 0) seconds += result.seconds;
  }
  return (PASSES.measured * FEW) / seconds;
}

const withServer = (work) =>
  withCopy(FEW, async (folder) => {
    const { value } = folder;
    const server = await startPlayfair(folder.dataDir);
    const member = asMember(server, await logIn(server));
    const base = `/campaigns/${value("select id from campaigns where slug = ?", SLUG)}`;
    const stored = () => value("select count(*) from entry_codes");
    expectStored("sample codes", stored(), FEW);
    async function untilWritten(total) {
      const began = performance.now();
      while (value("select count(*) from entry_code_batches where state = 'filling'") > 0) {
        if (performance.now() > began + LONGEST_MS) throw new Error("The codes were not written in time.");
        await sleep(100);
      }
      expectStored("codes", stored(), total);
    }
    try {
      return await work({ ...folder, server, member, base, untilWritten });
    } finally {
      await server.stop();
    }
  });

async function amongMany({ server, member, base, untilWritten, ...folder }) {
  const generating = await timed(async () => {
    await member(`${base}/entries/codes/generate`, new URLSearchParams({ size: MANY - FEW }));
    await untilWritten(MANY);
  });
  const rate = await entryRate(server, folder);
  const exporting = await timed(async () => {
    const batchId = folder.value("select max(id) from entry_code_batches");
    let lines = 0;
    for await (const chunk of (await member(`${base}/entry-codes/${batchId}`)).body)
      lines += chunk.filter((byte) => byte === 10).length;
    expectStored("exported codes", lines - 1, MANY - FEW);
  });
  // Nine signs each, in no order, which just fits the limit of 10 MB.
  const list = Array.from({ length: MANY }, (_, i) => Math.imul(i, 2_654_435_761) >>> 0)
    .map((number) => `K${number.toString(24).toUpperCase().padStart(7, "0")}7`)
    .join("\n");
  const importing = await timed(async () => {
    const body = new FormData();
    body.set("upload:sheet:file", new File([list], "codes.csv"));
    const preview = (await member(`${base}/entries/codes/import`, body)).headers.get("location");
    await (await member(preview)).text();
    await member(preview, new URLSearchParams({ intent: "import" }));
    await untilWritten(2 * MANY);
  });
  return { rate, generating, exporting, importing, memory: server.peakMemory() };
}

export async function entryCodes() {
  let memory = 0;
  const m = await medians(async () => {
    const few = await withServer(({ server, ...folder }) => entryRate(server, folder));
    const many = await withServer(amongMany);
    memory = Math.max(memory, many.memory);
    return { few, ...many };
  });
  const count = MANY.toLocaleString("en");
  report(`Entry among ${count} codes`, m.rate / m.few, "%", {
    least: 0.75,
    detail: `${perSecond(m.rate)} against ${perSecond(m.few)} among a thousand`,
  });
  report("Generating them", m.generating / 1000, "s");
  report("Exporting them", m.exporting / 1000, "s");
  report("Importing as many, with the preview", m.importing / 1000, "s");
  report("Peak memory during all this", memory, "MiB", { most: 250 });
}
