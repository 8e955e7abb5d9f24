// One visitor who opens a campaign's page again and again. In a thread of its own, so that sending a
// case's megabytes does not delay its clock.
import { once } from "node:events";
import { Agent, get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";

const PAUSE_MS = 5;
const BROWSER = "Mozilla/5.0 (X11; Linux x86_64; rv:133.0) Gecko/20100101 Firefox/133.0";

export function startVisitor(url) {
  const worker = new Worker(new URL(import.meta.url), { workerData: url });
  return {
    /** Its waits while `work` lasts, in milliseconds and the shortest first. */
    async waitsDuring(work) {
      const reported = once(worker, "message");
      worker.postMessage("start");
      await work().finally(() => worker.postMessage("stop"));
      return (await reported)[0].sort((a, b) => a - b);
    },
    stop: () => worker.terminate(),
  };
}

if (!isMainThread) {
  const options = {
    agent: new Agent({ keepAlive: true }),
    headers: { "user-agent": BROWSER, "accept-encoding": "br" },
  };
  let isOn = false;
  parentPort.on("message", async (order) => {
    isOn = order === "start";
    if (!isOn) return;
    const waits = [];
    do {
      const began = performance.now();
      const [reply] = await once(get(workerData, options), "response");
      if (reply.statusCode !== 200) throw new Error(`The visitor got ${reply.statusCode}.`);
      await once(reply.resume(), "end");
      waits.push(performance.now() - began);
      await sleep(PAUSE_MS);
    } while (isOn);
    parentPort.postMessage(waits);
  });
}
