// A program written against a release runs on every later one. Here things may be added, but never changed.
// Webhooks' fields are held by releases-shown.test.ts, and the embed by e2e/releases-embed.spec.ts.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { readSettings } from "~/platform/settings";
import { breaksBetween } from "../releases/compare-openapi";
import { FOLDER } from "../releases/open-fixture";
import { readSurface } from "../releases/read-surface";
import { newFolder, playfair, ROOT, removeFolder } from "../support/server";

const stored = (name) => JSON.parse(readFileSync(join(FOLDER, name), "utf8"));
const versions = readdirSync(FOLDER).flatMap((name) => name.match(/.*(?=\.openapi\.json$)/) ?? []);

let today = null;
beforeAll(async () => {
  today = await readSurface();
});

test("this version's API and routes are stored", () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(versions, "Store them with: npm run fixture").toContain(version);
});

test.each(versions)("the API of %s is kept", (version) => {
  expect(breaksBetween(stored(`${version}.openapi.json`), today.openapi)).toEqual([]);
});

test.each(versions)("the routes of %s are served, with their methods", (version) => {
  const unnamed = (route) => route.replace(/:\w+/g, ":");
  const served = new Set(today.routes.map(unnamed));
  expect(stored(`${version}.routes.json`).filter((route) => !served.has(unnamed(route)))).toEqual([]);
});

const STRIPE = {
  STRIPE_SECRET_KEY: "sk_test_a",
  STRIPE_WEBHOOK_SECRET: "whsec_a",
  STRIPE_PRICE_BASIC: "price_a",
  STRIPE_PRICE_PROFESSIONAL: "price_b",
};
const GOOGLE = { GOOGLE_CLIENT_ID: "a", GOOGLE_CLIENT_SECRET: "b" };

/** `takes` has the ends of a range. `beside` are the settings without which it cannot be given. */
const SETTINGS = {
  PORT: { usual: "3000", takes: ["1", "65535"], refuses: "http" },
  HOST: { usual: "127.0.0.1", takes: ["0.0.0.0", "::", "play.example.com"], refuses: "a b" },
  DATA_DIR: { usual: "./data", takes: ["/srv/playfair", "here"] },
  PUBLIC_URL: {
    usual: "http://127.0.0.1:3000",
    takes: ["https://example.com", "http://a.example:8080/"],
    refuses: "example.com",
  },
  TRUST_PROXY: { usual: "0", takes: ["1", "10"], refuses: "true" },
  ENTRIES_PER_MINUTE: { usual: "60", takes: ["1", "1000000"], refuses: "1.5" },
  COUNTRY_DATABASE: { takes: [join(ROOT, "package.json")], refuses: "/no/such.mmdb" },
  SMTP_URL: {
    takes: ["smtp://user:password@example.com:587", "smtps://example.com"],
    refuses: "example.com",
  },
  MAIL_FROM: {
    usual: "playfair@localhost",
    takes: ["a@example.com", "Games <b@example.com>"],
    refuses: "Games",
  },
  BACKUP_EVERY_HOURS: { usual: "24", takes: ["0", "720"], refuses: "daily" },
  BACKUP_KEEP: { usual: "7", takes: ["1", "1000"], refuses: "all" },
  BACKUP_DIR: { usual: "./data/backups", takes: ["/srv/backups"] },
  MAIL_PER_HOUR: { usual: "5000", takes: ["1", "10000000"], refuses: "many" },
  STRIPE_SECRET_KEY: { beside: STRIPE, takes: ["sk_live_b", "rk_test_b"], refuses: "pk_test_b" },
  STRIPE_WEBHOOK_SECRET: { beside: STRIPE, takes: ["whsec_b"], refuses: "b" },
  STRIPE_PRICE_BASIC: { beside: STRIPE, takes: ["price_c", "price_c, price_d"], refuses: "99" },
  STRIPE_PRICE_PROFESSIONAL: { beside: STRIPE, takes: ["price_c", "price_c,price_d"], refuses: "299" },
  STRIPE_API_URL: { beside: STRIPE, takes: ["http://127.0.0.1:12111"], refuses: "12111" },
  ALLOW_PRIVATE_ADDRESSES: { takes: ["10.0.0.5", "10.0.0.5,192.168.1.0/24 fd00::/8"], refuses: "yes" },
  OUTGOING_TIMEOUT_MS: { usual: "15000", takes: ["100", "60000"], refuses: "15s" },
  DNS_SERVER: { takes: ["127.0.0.1", "127.0.0.1:5353", "::1"], refuses: "dns.example" },
  SERVICES_URL: { takes: ["http://127.0.0.1:4000"], refuses: "4000" },
  GOOGLE_CLIENT_ID: { beside: GOOGLE, takes: ["1-a.apps.example"] },
  GOOGLE_CLIENT_SECRET: { beside: GOOGLE, takes: ["another"] },
  HERO_VIDEO_URL: { takes: ["https://example.com/film.mp4"], refuses: "film.mp4" },
  DEMO_PASSWORD: { takes: ["12345678"], refuses: "short" },
  LOG_LEVEL: { usual: "info", takes: ["debug", "warn", "error", "silent"], refuses: "3" },
};

describe("the released settings", () => {
  // Results are compared with each other, so the names that the code gives them are free to change.
  test.each(Object.entries(SETTINGS))("%s has its effect, type and default", (name, setting) => {
    const { usual = "", takes, refuses, beside } = setting;
    const given = (value) => readSettings({ ...beside, [name]: value });
    for (const value of takes) expect(given(value), value).not.toEqual(readSettings({ ...beside }));
    if (refuses) expect(() => given(refuses)).toThrow(name);
    if (!beside) expect(given(usual)).toEqual(readSettings({}));
  });
});

test("the released commands run, with their options", async () => {
  const folder = newFolder();
  onTestFinished(() => removeFolder(folder));
  async function run(...args) {
    const command = playfair(args, { DATA_DIR: join(folder, "data") });
    expect(await command.exited, `${args.join(" ")}: ${command.output}`).toBe(0);
    return command.output;
  }
  const [backup, record] = [join(folder, "backup.tar.gz"), join(folder, "record.json")];
  writeFileSync(record, JSON.stringify(Object.values(stored("0.1.0-full.json").shown.records)[0]));

  // Every other test starts its server with `serve`.
  // `check-services` and `reset-two-factor` are run by command.test.ts and two-factor.test.ts.
  expect(await run("--help")).toMatch(/^ +serve /m);
  expect(await run("demo", "--visits", "0")).toMatch(/^Login: +demo@example\.com\nPassword: \S+/m);
  await run("backup", backup);
  await run("restore", backup, "--replace");
  expect(await run("clean-up")).toMatch(/^Removed .+: \d+$/m);
  expect(await run("reset-password", "demo@example.com")).toMatch(/^http\S+\/reset-password\/\S+$/m);
  expect(await run("verify-draw", record)).toContain('Verified: "Vélo de ville"');
  removeFolder(join(folder, "data"));
  expect(await run("demo", "--agency", "--visits", "0")).toMatch(/^Login: /m);
});
