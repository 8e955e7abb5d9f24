import assert from "node:assert";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PASSWORD = "bench-password";

const running = new Set();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

function launch(script, args, env) {
  const child = spawn(process.execPath, [script, ...args], {
    cwd: tmpdir(),
    env: { PATH: process.env.PATH, LOG_LEVEL: "error", ...env },
    stdio: ["ignore", args[0] === "serve" ? "inherit" : "ignore", "inherit"],
  });
  running.add(child);
  child.on("exit", () => running.delete(child));
  return child;
}

/** A line of the process's status, in MiB. Only Linux tells, and a process that has ended has none. */
function memoryOf({ pid }, line) {
  if (process.platform !== "linux") return Number.NaN;
  const found = new RegExp(`${line}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"));
  return found ? Number(found[1]) / 1024 : undefined;
}

/** Of all the process's threads, in the system too, in milliseconds. Only Linux tells. */
function cpuTimeOf({ pid }) {
  if (process.platform !== "linux") return Number.NaN;
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13);
  return 10 * (Number(user) + Number(system));
}

/**
 * Runs a command of the built product to its end. `onMemory` hears what it holds apart from Node's
 * own code, which it shares with the server.
 */
export async function command(args, dataDir, onMemory, root = ROOT) {
  const child = launch(join(root, "bin/playfair.js"), args, { DATA_DIR: dataDir, DEMO_PASSWORD: PASSWORD });
  const look = () => {
    const held = memoryOf(child, "RssAnon");
    if (held !== undefined) onMemory(held);
  };
  const watch = onMemory && setInterval(look, 50);
  const [code] = await once(child, "exit").finally(() => clearInterval(watch));
  if (code !== 0) throw new Error(`playfair ${args[0]} failed.`);
}

async function start(script, args, env) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));

  const spawnedAt = performance.now();
  const child = launch(script, args, { ...env, PORT: String(port) });
  const exited = once(child, "exit");
  for (let isUp = false; !isUp; await sleep(isUp ? 0 : 2)) {
    if (!running.has(child) || performance.now() > spawnedAt + 60_000)
      throw new Error(`${script} did not start.`);
    const socket = connect(port, "127.0.0.1");
    isUp = await once(socket, "connect").then(Boolean, () => false);
    socket.destroy();
  }
  const memory = (line) => memoryOf(child, line) ?? assert.fail(`${script} has ended.`);
  return {
    port,
    spawnedAt,
    url: `http://127.0.0.1:${port}`,
    memory: () => memory("VmRSS"),
    peakMemory: () => memory("VmHWM"),
    cpuTime: () => cpuTimeOf(child),
    stop: () => child.kill("SIGTERM") && exited,
  };
}

export const startPlayfair = (dataDir, env = {}, root = ROOT) =>
  start(join(root, "bin/playfair.js"), ["serve"], { DATA_DIR: dataDir, TRUST_PROXY: "1", ...env });

/** A bare server that repeats Playfair's replies, on each connection in this order. */
export function startBare(...replies) {
  const all = replies.length > 0 ? replies : [Buffer.from("HTTP/1.1 200 OK\r\n\r\n")];
  // One variable holds only 128 KB.
  return start(
    join(ROOT, "tests/bench/bare.js"),
    [],
    Object.fromEntries(all.map((each, i) => [`REPLY_${i}`, described(each)])),
  );
}

function described(reply) {
  const bodyAt = reply.indexOf("\r\n\r\n") + 4;
  const [first, ...lines] = reply.toString("latin1", 0, bodyAt).trim().split("\r\n");
  const all = lines.map((line) => line.split(/: (.*)/, 2));
  const headers = Object.fromEntries(all.filter(([name]) => !/^(date|connection|keep-alive)$/i.test(name)));
  const base64 = /chunked/.test(lines.join()) ? "" : reply.toString("base64", bodyAt);
  return JSON.stringify({ status: Number(first.split(" ")[1]), headers, base64 });
}

/** Requests as the sample account's owner. A reply of 400 or more fails the run. */
export function asMember({ url }, cookie = "") {
  return async (path, body) => {
    const response = await fetch(url + path, {
      method: body ? "POST" : "GET",
      body,
      headers: { cookie },
      redirect: "manual",
    });
    if (response.status >= 400) throw new Error(`${path} answered ${response.status}.`);
    if (response.headers.get("location")?.startsWith("/login")) throw new Error(`${path} asked for a login.`);
    return response;
  };
}

export async function logIn(server) {
  const response = await asMember(server)(
    "/login",
    new URLSearchParams({ email: "demo@example.com", password: PASSWORD }),
  );
  return response.headers.getSetCookie()[0].split(";")[0];
}
