// The npm scripts. Each does its own set-up, and skips what is up to date.
import { alongside, build, install, run } from "./steps.js";

const tasks = {
  build,

  async start() {
    build();
    await playfair("serve");
  },

  async demo() {
    build();
    process.env.DATA_DIR = "./data-demo";
    run("node", ["bin/playfair.js", "demo", ...process.argv.slice(3)]);
    await playfair("serve");
  },

  async dev() {
    const { createServer } = await import("vite");
    const vite = await createServer({ server: { middlewareMode: true } });
    const { serveForDevelopment } = await vite.ssrLoadModule("/app/server/development.ts");
    await serveForDevelopment(vite);
  },

  bench() {
    build();
    run("node", ["tests/bench/run.js", ...process.argv.slice(3)]);
  },

  async review() {
    (await import("./chromium.js")).ensureChromium();
    build();
    run("playwright", ["test", "--config", "tests/review"]);
  },

  engines() {
    build();
    run("playwright", ["test", "--config", "tests/engines", ...process.argv.slice(3)]);
  },

  async fixture() {
    build();
    const { createServer, runnerImport } = await import("vite");
    const plugins = (await runnerImport("./tooling/vite-plugins.ts")).module.sourcePlugins();
    const server = { middlewareMode: true, ws: false, watch: null };
    const vite = await createServer({
      configFile: false,
      plugins,
      server,
      optimizeDeps: { noDiscovery: true },
    });
    const { makeFixture } = await vite.ssrLoadModule("/tests/releases/make-fixture.ts");
    await makeFixture(process.argv.slice(3)).finally(() => vite.close());
    run("biome", ["format", "--write", "tests/releases"]);
  },

  words() {
    // Lingui cannot order a sentence that is no longer in the source, so none is kept.
    run("lingui", ["extract", "--clean", "--workers", "1", ...process.argv.slice(3)]);
  },

  async test() {
    const chromium = alongside("node", ["tooling/install-chromium.js"]);
    run("biome", ["check", "--error-on-warnings"]);
    const types = alongside("tsc", []);
    build();
    await types();
    run("vitest", ["run"]);
    await chromium();
    run("playwright", ["test"]);
  },
};

/** Runs in this process, so that a signal reaches the server itself. */
async function playfair(command) {
  if (process.env.npm_lifecycle_event) stopWithParent();
  process.argv.splice(2, Number.POSITIVE_INFINITY, command);
  await import("../bin/playfair.js");
}

/** npm hands a signal to its shell only, and Debian's shell ends without passing it on. */
function stopWithParent() {
  const parent = process.ppid;
  // Emitted, not sent: a second real signal would cut short a stop that is under way.
  setInterval(() => process.ppid !== parent && process.emit("SIGTERM"), 500).unref();
}

install();
await tasks[process.argv[2]]();
