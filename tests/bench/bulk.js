// What visitors feel of the heavy jobs. One server does them all in turn, so its peak memory covers them all.
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import sharp from "sharp";
import { SLUG, withCopy } from "./folders.js";
import { get, load, times } from "./load.js";
import { expectStored, medians, ms, report } from "./results.js";
import { asMember, command, logIn, startPlayfair } from "./servers.js";

const CODES = 200_000;
const QUIET_VISITS = 20_000;
const LONGEST_MS = 300_000;

function multipart(fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  return body;
}

/** Fifty megapixels, taken upright, and just under the limit of 25 MB. */
const photo = () =>
  sharp(randomBytes(2040 * 1536 * 3), { raw: { width: 2040, height: 1536, channels: 3 } })
    .resize(8160, 6144)
    .withMetadata({ orientation: 6 })
    .jpeg({ quality: 82 })
    .toBuffer();

async function jobsOf({ dataDir, db, value, campaignId, root }, member, onBackupMemory) {
  const base = `/campaigns/${campaignId}`;
  const addPrize = async (name, fields) => {
    await member(
      `${base}/prizes/new`,
      multipart({
        name,
        description: "Bench",
        image: "art:trophy",
        drawType: "draw",
        quantity: "10",
        ...fields,
      }),
    );
    return value("select id from prizes where name = ?", name);
  };
  const download = (format) => async () => {
    let bytes = 0;
    for await (const chunk of (await member(`${base}/export/leads?format=${format}`)).body)
      bytes += chunk.length;
    if (bytes < 20 * value("select count(*) from leads")) throw new Error("The export is too short.");
  };
  const [drawn, pooled] = [await addPrize("Drawn"), await addPrize("Pooled", { codeSource: "pool" })];
  const codes = new File(
    [Array.from({ length: CODES }, () => randomBytes(8).toString("hex")).join("\n")],
    "codes.csv",
  );

  return {
    timed: {
      "a CSV export": download("csv"),
      "an xlsx export": download("xlsx"),
      async "a draw"() {
        // The screens refuse a date in the past, so it is moved there behind their back.
        db.prepare("update prizes set draw_at = ? where id = ?").run(Date.now() - 120_000, drawn);
        db.prepare("update jobs set run_at = 0 where kind = 'draw' and subject = ?").run(drawn);
        while (value("select state from jobs where kind = 'draw' and subject = ?", drawn) === "waiting")
          await sleep(100);
        expectStored("winners", value("select awarded from prizes where id = ?", drawn), 10);
      },
      async "a code import"() {
        const preview = (
          await member(`${base}/prizes/${pooled}/codes`, multipart({ "upload:sheet:file": codes }))
        ).headers.get("location");
        await (await member(preview)).text();
        await member(preview, new URLSearchParams({ intent: "import" }));
        expectStored("codes", value("select count(*) from codes"), CODES);
      },
      "a backup": () => command(["backup", join(dataDir, "bench.backup")], dataDir, onBackupMemory, root),
    },
    async uploadPhoto(bytes) {
      await addPrize("Pictured", { "upload:image:image": new File([bytes], "photo.jpg") });
      await (await member(`/files/${value("select id from files")}/large.webp`)).arrayBuffer();
    },
  };
}

/** Starts a server on the folder, and gives the steps of a round. */
export async function busyServer(folder) {
  const before = folder.value("select count(*) from visits");
  const server = await startPlayfair(folder.dataDir, {}, folder.root);
  let withBackup = { both: Number.NaN, own: Number.NaN };
  const jobs = await jobsOf(folder, asMember(server, await logIn(server)), (own) => {
    const both = server.memory() + own;
    if (Number.isNaN(withBackup.both) || both > withBackup.both) withBackup = { both, own };
  });
  let acknowledged = 0;
  const visitors = async (goesOn) => {
    const result = await load({ port: server.port, request: () => get(`/c/${SLUG}`), status: 200, goesOn });
    acknowledged += result.count;
    return result;
  };
  await visitors(times(QUIET_VISITS));

  return {
    names: Object.keys(jobs.timed),
    async during(name) {
      const quiet = await visitors(times(QUIET_VISITS));
      let until = performance.now() + LONGEST_MS;
      const working = jobs.timed[name]().finally(() => {
        until = 0;
      });
      const [busy] = await Promise.all([visitors(() => performance.now() < until), working]);
      return { quiet, busy };
    },
    async finishWith(picture) {
      await jobs.uploadPhoto(picture);
      const memory = server.peakMemory();
      await server.stop();
      expectStored("visits", folder.value("select count(*) from visits") - before, acknowledged);
      return { memory, withBackup };
    },
  };
}

export async function bulk() {
  const picture = await photo();
  const peaks = [];
  const m = await medians(() =>
    withCopy(1_000_000, async (folder) => {
      const server = await busyServer(folder);
      const round = {};
      for (const name of server.names) {
        const { quiet, busy } = await server.during(name);
        Object.assign(round, {
          [name]: busy.p99,
          [`quiet ${name}`]: quiet.p99,
          [`max ${name}`]: busy.max,
          [`took ${name}`]: busy.seconds,
        });
      }
      peaks.push(await server.finishWith(picture));
      return round;
    }),
  );
  for (const name of Object.keys(m).filter((each) => `quiet ${each}` in m)) {
    const detail = `${ms(m[name])} against ${ms(m[`quiet ${name}`])}; longest ${ms(m[`max ${name}`])}; took ${m[`took ${name}`].toFixed(0)} s`;
    report(`Visitors' p99 during ${name}`, m[name] / m[`quiet ${name}`], "×", { most: 2, detail });
  }
  const memory = Math.max(...peaks.map((each) => each.memory));
  report("Peak memory with these and a photo upload", memory, "MiB", { most: 250 });
  const withBackup = peaks
    .map((each) => each.withBackup)
    .reduce((most, each) => (each.both > most.both ? each : most));
  report("Peak memory of the server and a backup together", withBackup.both, "MiB", {
    most: 250,
    detail: `the backup held ${withBackup.own.toFixed(0)} MiB`,
  });
}
