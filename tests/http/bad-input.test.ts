// A seeded run of bad input over every route. FUZZ_SEED=n tries another.
import { afterAll, expect, test } from "vitest";
import { createApiKey } from "~/domain/companies/accounts/api-keys.server";
import { startServices } from "../fakes/services";
import { builtSite } from "../support/site";
import { BROKEN_BODIES, bodyFor, FILES, formsOn, NAMES, picker, TEXTS } from "../support/spoil";
import { startPlay } from "../support/visitor";
import { API, API_OPEN, AUTHOR, CAMPAIGN, COMPANY, MEMBER, OPERATOR, PREVIEW, PUBLIC } from "./routes-table";
import { setScene } from "./scene";
import { urlOf } from "./try-routes";

// Outside services are fakes on loopback, and none of the spoilt texts is an address.
const services = await startServices();
const site = builtSite({ ...services.env, ENTRIES_PER_MINUTE: "100000" });
afterAll(services.stop);

const SEED = Number(process.env.FUZZ_SEED ?? 1) * 1000;
const HANG_MS = 30_000;
const OF_MEMBERS = [...MEMBER, ...OPERATOR, ...AUTHOR, ...Object.values(COMPANY).flat()];
const PATTERNS = [...PUBLIC, ...OF_MEMBERS, ...Object.values(CAMPAIGN).flat(), ...PREVIEW];

const scenes = { latest: undefined, isTouched: true };

/** A new company after each post that was taken, since that may have closed it. */
async function sceneFor(pattern) {
  if (scenes.isTouched) scenes.latest = await setScene(site, { isOperator: true });
  scenes.isTouched = false;
  const { owner, ids } = scenes.latest;
  const [{ slug }] = site.rows("select slug from campaigns where id = ?", ids.campaignId);
  const [award] = site.rows("select token from awards where id = ?", ids.awardId);
  const values = {
    ...ids,
    slug,
    template: "spotlight",
    game: "memory",
    gameId: "memory",
    token: award.token,
  };
  const [stage, isPlay] = pattern.split("/play/:token").map((part, index) => index > 0 || part);
  if (isPlay && !/^\/(shared|proof)\//.test(pattern)) {
    const play = await startPlay(site.url + urlOf(stage, values), { cookie: owner.cookie });
    values.token = new URL(play.url).pathname.split("/").at(-1);
  }
  return { owner, ids: values };
}

/** Notes a reply of 500 or more, or none at all, in `faults`. */
const sender = (faults, headers) =>
  async function send(method, path, body = undefined, type = undefined) {
    const what = `${method} ${path.slice(0, 200)} ${body instanceof FormData ? "(files)" : String(body).slice(0, 600)}`;
    try {
      const reply = await fetch(site.url + path, {
        method,
        body,
        headers: { ...headers, ...(type && { "content-type": type }) },
        redirect: "manual",
        signal: AbortSignal.timeout(HANG_MS),
      });
      const text = await reply.text();
      if (!["GET", "HEAD", "OPTIONS"].includes(method) && reply.status < 400) scenes.isTouched = true;
      if (reply.status >= 500) faults.push(`${reply.status} ${what}`);
      return { status: reply.status, text };
    } catch (error) {
      faults.push(`${error.cause ?? error} ${what}`);
      return { text: "" };
    }
  };

function withFile(fields, name, pick) {
  const body = new FormData();
  for (const entry of Object.entries(fields)) body.set(...entry);
  body.set(name, new Blob([pick(FILES)]), pick(["a.png", "a.csv", "a.xlsx", "../\0.pdf"]));
  return body;
}

const garbled = (pattern, ids, pick) =>
  pattern.replace(/:(\w+)|\*/g, (_, name) =>
    pick([ids[name] ?? "none", "%E0%A4%A", "%00", "__proto__", "1e309"]),
  );

test("no spoilt form, query, upload, body, method or address gives a 500 or hangs", async () => {
  const faults = [];
  let accepted = 0;
  for (const [index, pattern] of PATTERNS.entries()) {
    const pick = picker(SEED + index);
    const { owner, ids } = await sceneFor(pattern);
    const send = sender(faults, { cookie: `${owner.cookie}; playfair_toast=%E0{` });
    const path = urlOf(pattern, ids);
    const spoilt = (fields) => ({ ...fields, [pick([...Object.keys(fields), pick(NAMES)])]: pick(TEXTS) });

    const forms = formsOn((await send("GET", path)).text, pick);
    await Promise.all([
      send("GET", `${path}?${new URLSearchParams(spoilt(spoilt({})))}`),
      send("GET", garbled(pattern, ids, pick)),
      send(pick(["HEAD", "OPTIONS"]), path),
      ...["PUT", "PATCH", "DELETE"].map(
        (method) => pattern === "/logout" || send(method, path, "a", "text/plain"),
      ),
    ]);
    // The last are the page's own: a dialog follows the page that it covers.
    for (const form of forms.filter(({ action }) => action !== "/logout").slice(-3)) {
      const target = new URL(form.action ?? path, site.url + path).pathname;
      for (let round = 0; round < 3; round++) {
        const fields = new URLSearchParams(spoilt(form.fields()));
        if (form.method !== "post") await send("GET", `${target}?${fields}`);
        else if ((await send("POST", target, fields)).status === 303) accepted++;
      }
      if (form.files.length > 0) await send("POST", target, withFile(form.fields(), pick(form.files), pick));
    }
    await Promise.all(BROKEN_BODIES.map(([type, body]) => send("POST", path, body, type)));
    await send("POST", path, new URLSearchParams(spoilt({ turn: "0", intent: "pause" })));
    await send("GET", path);
  }
  expect([...faults, ...site.errors()]).toEqual([]);
  // Input that never got past the schemas would prove little.
  expect(accepted).toBeGreaterThan(50);
}, 900_000);

test("nor does any call of the API", async () => {
  const document = await (await fetch(`${site.url}/api/openapi.json`)).json();
  const shapeOf = (path) => path.replace(/:\w+|\{\w+\}/g, "*");
  const faults = [];
  let accepted = 0;
  for (const [index, call] of [...API_OPEN, ...Object.values(API).flat()].entries()) {
    const [method, pattern] = call.split(" ");
    const pick = picker(SEED + index);
    const { owner, ids } = await sceneFor(pattern);
    scenes.latest.key ??= createApiKey(site.context, owner, "Fuzz");
    const send = sender(faults, { authorization: `Bearer ${scenes.latest.key}` });
    const path = `/api${urlOf(pattern, ids)}`;
    const [, methods] = Object.entries(document.paths).find(
      ([each, has]) => shapeOf(each) === shapeOf(pattern) && has[method.toLowerCase()],
    );
    const { parameters = [], requestBody } = methods[method.toLowerCase()];
    const [type, { schema } = {}] = Object.entries(requestBody?.content ?? {})[0] ?? [];

    await send(method, `/api${garbled(pattern, ids, pick)}`);
    for (const { name } of parameters.filter((each) => each.in === "query"))
      await send(method, `${path}?${new URLSearchParams({ [name]: pick(TEXTS) })}`);
    if (method !== "GET")
      await Promise.all(BROKEN_BODIES.map(([kind, body]) => send(method, path, body, kind)));
    for (let round = 0; schema && round < 12; round++) {
      const reply =
        type === "application/json"
          ? await send(
              method,
              path,
              JSON.stringify(bodyFor(document, schema, { pick, ids, oneIn: 10 })),
              type,
            )
          : await send(method, path, withFile({}, Object.keys(schema.properties ?? { file: 1 })[0], pick));
      if (reply.status === 200) accepted++;
    }
    await send("GET", `/api/dashboard/${ids.campaignId}/general`);
  }
  expect([...faults, ...site.errors()]).toEqual([]);
  expect(accepted).toBeGreaterThan(30);
}, 900_000);
