import { request } from "node:http";
import { beforeAll, expect, test } from "vitest";
import { addClient, removeClient, updateClient } from "~/domain/campaigns/manage-clients.server";
import { clientSchema } from "~/domain/companies/clients/client-schema";
import { storeUpload } from "~/domain/companies/uploads/store-upload.server";
import { proven } from "../support/domains";
import { addCampaign, addMember, addOwner } from "../support/seed";
import { builtSite } from "../support/site";
import { enterAndSpin } from "../support/visitor";
import { newWorld } from "../support/world";
import * as table from "./routes-table";

const PUBLIC_URL = "https://play.agency.example";
const DOMAIN = "win.bakery.example";
const site = builtSite({ PUBLIC_URL, TRUST_PROXY: "1" });
const client = (name, domain) => clientSchema.parse({ name, logo: "initials", domain });

/** To the test's own server on loopback, under another name. */
const ask = (host, path, { method = "GET", ...headers } = {}) =>
  new Promise((resolve, reject) => {
    request(site.url, { path, method, headers: { host, ...headers } }, async (reply) => {
      const body = Buffer.concat(await reply.toArray()).toString();
      resolve({ status: reply.statusCode, location: reply.headers.location, body });
    })
      .on("error", reject)
      .end();
  });

const [owner, own, others] = [{}, {}, []];

beforeAll(async () => {
  const { context } = site;
  Object.assign(owner, addOwner(context, { isOperator: true }));
  Object.assign(
    own,
    addCampaign(context, owner, {
      clientId: await proven(context, owner, addClient(context, owner, client("Bakery", DOMAIN))),
    }),
  );
  const florist = await proven(
    context,
    owner,
    addClient(context, owner, client("Florist", "win.florist.example")),
  );
  others.push(addCampaign(context, owner, { clientId: florist }), addCampaign(context, owner));
});

test("a client's domain serves their campaign and what it loads, and no other", async () => {
  const upload = async (actor) => {
    const file = { kind: "pdf", name: "a.pdf", bytes: Buffer.from("%PDF-1.4") };
    return `/files/${(await storeUpload(site.context, actor, file)).slice("pdf:".length)}`;
  };
  const base = `/c/${own.slug}`;
  const { location: play } = await ask(DOMAIN, base, { method: "POST" });
  for (const path of [
    base,
    play,
    `${base}/terms`,
    `${base}/embed.json`,
    "/embed.js",
    `${base}/embed/pop-up.delay.5.js`,
    "/google-consent.js",
    "/art/fox.svg",
    await upload(owner),
  ]) {
    expect((await ask(DOMAIN, path)).status, path).toBe(200);
  }
  expect((await ask(DOMAIN, base)).body).toContain(`<link rel="canonical" href="https://${DOMAIN}${base}"`);
  for (const path of [
    ...others.flatMap(({ slug }) => [`/c/${slug}`, `/%63/${slug}`, `${base}/../${slug}`, `/c/${slug}/terms`]),
    await upload(addOwner(site.context)),
  ]) {
    expect((await ask(DOMAIN, path)).status, path).toBe(404);
  }
  expect((await ask("play.agency.example", base)).status, "links printed before still work").toBe(200);
});

test("no other route answers there, even with a session", async () => {
  const patterns = Object.values(table).flatMap((each) => Object.values(each).flat());
  const paths = patterns
    .map((pattern) => pattern.replace(/^[A-Z]+ /, "/api"))
    .filter((pattern) => !/^\/(c|art|files)\/|^\/(embed\.js|google-consent\.js|robots\.txt)$/.test(pattern))
    .map((pattern) => pattern.replace(":campaignId", own.id).replace(":template/:game", "spotlight/memory"));
  for (const path of [...paths, `/c/${own.slug}/nothing`, "/art/a/b"]) {
    for (const method of ["GET", "POST"]) {
      const { status, body } = await ask(DOMAIN, path, { method, cookie: owner.cookie });
      expect([status, body.includes("Playfair")], `${method} ${path}`).toEqual([404, false]);
    }
  }
  for (const host of ["WIN.Bakery.example", `${DOMAIN}.`, `${DOMAIN}:443`]) {
    expect((await ask(host, "/login")).status, host).not.toBe(200);
  }
  expect((await ask("127.0.0.1", "/login", { "x-forwarded-host": DOMAIN })).status).toBe(404);
  expect((await ask(DOMAIN, "/login", { "x-forwarded-host": "play.agency.example" })).status).toBe(404);
  expect((await ask("play.agency.example", "/login")).status).toBe(200);
  expect((await ask(DOMAIN, "/api/openapi.json")).status).toBe(404);
  expect((await ask("play.agency.example", "/api/openapi.json")).status).toBe(200);
});

test("the share link, the snippets and the winner's mail use it", async () => {
  const page = await (await site.as(owner).get(`/campaigns/${own.id}/publishing`)).text();
  expect(page).toContain(`value="https://${DOMAIN}/c/${own.slug}"`);
  expect(page).toContain(`https://${DOMAIN}/c/${own.slug}/embed/`);
  expect(page).not.toContain(PUBLIC_URL);
  await enterAndSpin(`${site.url}/c/${own.slug}`, "ana@example.com");
  site.rows("update jobs set run_at = 0 where kind = 'winner-mail' returning id");
  const mail = await site.smtp.waitFor("ana@example.com");
  expect(mail.text).toContain(`https://${DOMAIN}/c/${own.slug}/win/`);
});

test("the proxy is told which names deserve a certificate, and pages follow a change at once", async () => {
  const { context } = site;
  const isKnown = async (name) => (await fetch(`${site.url}/domain-check?domain=${name}`)).ok;
  const id = addClient(context, owner, client("Gym", "old.gym.example"));
  const path = `/c/${addCampaign(context, owner, { clientId: id }).slug}`;
  expect(await isKnown("old.gym.example"), "before its proof").toBe(false);
  expect((await ask("play.agency.example", path)).body).not.toContain("old.gym.example");
  await proven(context, owner, id);
  expect((await ask("old.gym.example", path)).body).toContain("https://old.gym.example");
  updateClient(context, owner, id, client("Gym", "new.gym.example"));
  await proven(context, owner, id);
  expect((await ask("new.gym.example", path)).body).not.toContain("old.gym.example");
  const names = ["new.gym.example", "play.agency.example", "old.gym.example", ""];
  expect(await Promise.all(names.map(isKnown))).toEqual([true, true, false, false]);
  removeClient(context, owner, id);
  expect(await isKnown("new.gym.example")).toBe(false);
  expect((await ask("play.agency.example", path)).body).toContain(`href="${PUBLIC_URL}${path}"`);
});

test("a domain is taken as people paste it, and must be free and not the server's own", async () => {
  const read = (domain) => clientSchema.safeParse({ name: "A", logo: "initials", domain }).data?.domain;
  expect(read(" https://Win.Example.com/ ")).toBe("win.example.com");
  expect(read("spiel.bäckerei.example.")).toBe("spiel.xn--bckerei-5wa.example");
  for (const bad of [
    "localhost",
    "10.0.0.1",
    "a.example/win",
    "a.example:8080",
    "*.a.example",
    "me@a.example",
    "a b.example",
  ]) {
    expect(read(bad), bad).toBeUndefined();
  }

  const { context, owner } = newWorld({ env: { PUBLIC_URL } });
  for (const name of ["play.agency.example", "www.play.agency.example", "inside.example"]) {
    expect(() => addClient(context, owner, client("A", name), "inside.example")).toThrow("server's own");
  }
  const other = addOwner(context);
  await proven(context, other, addClient(context, other, client("A", DOMAIN)));
  expect(() => addClient(context, owner, client("A", DOMAIN))).toThrow("already has this domain");
  const barred = addMember(context, owner, { type: "deputy", seesPersonalData: false });
  expect(() => addClient(context, barred, client("A", "mine.example"))).toThrow("personal data");
});
