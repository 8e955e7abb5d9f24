import { spawnSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { GAMES } from "~/games/rules";
import { newFolder, playfair, ROOT, removeFolder, startServer } from "../support/server";
import { startSmtp } from "../support/smtp";
import { post, startPlay } from "../support/visitor";

function dataFolder() {
  const folder = newFolder();
  onTestFinished(() => removeFolder(folder));
  return join(folder, "data");
}

async function serve(env) {
  const server = await startServer(env);
  onTestFinished(server.stop);
  return server;
}

test("the first start makes its data folder, logs JSON, answers /healthz and stops cleanly", async () => {
  const DATA_DIR = dataFolder();
  const servers = await Promise.all([serve({ DATA_DIR }), serve({ DATA_DIR })]);
  expect(statSync(join(DATA_DIR, "secret")).mode & 0o777).toBe(0o600);
  for (const server of servers) {
    expect(await (await fetch(`${server.url}/healthz`)).json()).toEqual({ status: "ok" });
    expect(await server.stop()).toBe(0);
    const lines = server.output().trim().split("\n").map(JSON.parse);
    expect(lines[0]).toMatchObject({ level: "info", url: server.url });
  }
});

test("an idle connection stays open for longer than Caddy's two minutes", async () => {
  const { url } = await serve({ DATA_DIR: dataFolder() });
  expect((await fetch(`${url}/healthz`)).headers.get("keep-alive")).toBe("timeout=125");
});

test.each([
  [{ PORT: "http" }, "PORT must be a whole number from 1 to 65535."],
  [{ PUBLIC_URL: "play.example.com" }, "PUBLIC_URL must look like https://play.example.com."],
  [{ SMTP_URL: "mail.example.com:25" }, "SMTP_URL must look like smtp://user:password@host:587."],
  [{ TRUST_PROXY: "true" }, "TRUST_PROXY must be a whole number from 0 to 10."],
])("%o stops the start with one line", async (env, line) => {
  const run = playfair(["serve"], { DATA_DIR: dataFolder(), ...env });
  expect(await run.exited).toBe(1);
  expect(run.output).toBe(`playfair: ${line}\n`);
});

test("a port that is taken stops the start with one line", async () => {
  const DATA_DIR = dataFolder();
  const run = playfair(["serve"], { DATA_DIR, PORT: new URL((await serve({ DATA_DIR })).url).port });
  expect(await run.exited).toBe(1);
  expect(run.output).toMatch(/^playfair: Cannot listen on .*already in use.*\n$/);
});

test("the demo has a live campaign for each game, marked as sample data, and can be run twice", async () => {
  const DATA_DIR = dataFolder();
  const first = playfair(["demo", "--visits", "120"], { DATA_DIR });
  expect(await first.exited, first.output).toBe(0);
  expect(first.output).toMatch(/Password: \w{12}/);
  expect(await playfair(["demo"], { DATA_DIR, DEMO_PASSWORD: "chosen password" }).exited).toBe(0);

  const { url } = await serve({ DATA_DIR });
  for (const game of Object.keys(GAMES)) {
    expect(await (await fetch(`${url}/c/demo-${game}`)).text()).toMatch(/Sample data.*>(Start|Take part)</);
  }
  expect(await (await fetch(`${url}/c/demo-calendar`)).text()).toMatch(
    /door \w+ closed.*door \w+ today.*door \w+ locked/,
  );
  const withWord = await (await startPlay(`${url}/c/demo-entry-codes`)).enter("ana@example.com", {
    code: "sample",
  });
  expect(withWord.status).toBe(303);
  const branded = await (await fetch(`${url}/c/demo-brand`)).text();
  expect(branded).toMatch(
    /@font-face[^}]*url\(\/files\/.*Sample data.*class="visual".*name="email".*section-partners/s,
  );
  const login = await post(`${url}/login`, { email: "demo@example.com", password: "chosen password" });
  const dashboard = await fetch(`${url}/dashboard`, {
    headers: { cookie: login.headers.get("set-cookie").split(";")[0] },
  });
  const campaigns = [...Object.keys(GAMES), "brand", "calendar", "entry-codes"];
  expect(await dashboard.text()).toMatch(
    new RegExp(`Sample data.*You have ${campaigns.length} campaigns running great!`),
  );
});

test("a # that .env would cut the SMTP password at stops the start, with what to do", () => {
  const cwd = join(dataFolder(), "..");
  writeFileSync(join(cwd, ".env"), "SMTP_URL=smtp://games:123#abc@127.0.0.1:2525\n");
  const run = spawnSync(process.execPath, [join(ROOT, "bin/playfair.js"), "backup", "x"], { cwd, env: {} });
  expect([run.status, `${run.stderr}`]).toEqual([
    1,
    expect.stringMatching(/SMTP_URL has a # .* single quotes/),
  ]);
});

test("check-services says what it could not try, and fails only if an account does", async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const DATA_DIR = dataFolder();
  for (const [password, code, line] of [
    [smtp.password, 0, /^OK +SMTP_URL: /m],
    ["wrong", 1, /^FAILED +SMTP_URL: .*refused the login/m],
  ]) {
    const run = playfair(["check-services"], {
      DATA_DIR,
      SMTP_URL: smtp.url.replace("//", `//me:${password}@`),
    });
    expect([await run.exited, run.output]).toEqual([code, expect.stringMatching(line)]);
    expect(run.output).toMatch(/^NOT TRIED +Stripe: Billing is off/m);
  }
});
