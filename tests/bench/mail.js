// What a winner's mail costs the server, and what a backlog costs while the mail server is down.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { SMTPServer } from "smtp-server";
import { withCopy } from "./folders.js";
import { bareCpu } from "./journeys.js";
import { get, load, times } from "./load.js";
import { medians, ms, report } from "./results.js";
import { startPlayfair } from "./servers.js";
import { prepareEntries } from "./throughput.js";

const [WARM_UP, MEASURED] = [300, 500];
const ENTRIES = 4000;
const OUTAGE_MS = 5000;
const PATIENCE_MS = 120_000;

async function startSink() {
  const sink = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData: (stream, _, done) => stream.resume().on("end", () => done(null, `${++sink.mails}`)),
  });
  sink.mails = 0;
  sink.on("error", () => {});
  await once(sink.listen(0, "127.0.0.1"), "listening");
  return sink;
}

async function cpuAt(server, sink, mails) {
  for (const began = Date.now(); sink.mails < mails; await sleep(5))
    if (Date.now() > began + PATIENCE_MS) throw new Error(`Only ${sink.mails} mails came.`);
  return server.cpuTime();
}

async function round({ dataDir, db }) {
  db.exec("delete from jobs; update companies set is_sample = 0");
  const entering = await startPlayfair(dataDir);
  const forms = await prepareEntries(entering, ENTRIES);
  await load({ port: entering.port, request: (i) => forms[i], status: 303, goesOn: times(ENTRIES) });
  await entering.stop();
  db.exec("update jobs set run_at = 0 where kind = 'winner-mail'");

  const sink = await startSink();
  const env = {
    SMTP_URL: `smtp://127.0.0.1:${sink.server.address().port}`,
    MAIL_FROM: "games@bench.example",
  };
  const server = await startPlayfair(dataDir, { ...env, LOG_LEVEL: "silent" });
  const warm = await cpuAt(server, sink, WARM_UP);
  const sent = await cpuAt(server, sink, WARM_UP + MEASURED);
  await new Promise((closed) => sink.close(closed));
  await sleep(1000);
  const before = server.cpuTime();
  await sleep(OUTAGE_MS);
  const down = (server.cpuTime() - before) / OUTAGE_MS;
  await server.stop();
  const bare = await bareCpu([
    { request: get("/"), reply: Buffer.from("HTTP/1.1 200 OK\r\ncontent-length: 0\r\n\r\n") },
  ]);
  const cpu = (sent - warm) / MEASURED;
  return { cpu, ratio: cpu / bare, down };
}

export async function mail() {
  const { cpu, ratio, down } = await medians(() => withCopy(100_000, round));
  // Version 0.1.0 took 45 ms where a bare request took 0.04.
  report("A winner's mail, in bare requests", ratio, "×", { most: 225, detail: `${ms(cpu)} of CPU` });
  report("CPU with a backlog and no mail server", down, "%", { most: 0.05, detail: "of one core" });
}
