import { expect, test } from "vitest";
import { setRequirement } from "~/domain/companies/accounts/two-factor/requirement.server";
import { addCampaign, addMember, addOwner, setPassword } from "../support/seed";
import { playfair } from "../support/server";
import { builtSite, placeOf } from "../support/site";
import { addFactor, appCode, PASSWORD, tokenIn } from "../support/two-factor";
import { AUTHOR, CAMPAIGN, COMPANY, MEMBER, OPERATOR, PREVIEW } from "./routes-table";
import { setScene } from "./scene";
import { routeTester } from "./try-routes";

const site = builtSite({}, { withMail: false });
const { tryRoutes, call } = routeTester(site);

const FIREFOX = "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:130.0) Gecko/20100101 Firefox/130.0";
const cookieOf = (reply) => ({ cookie: reply.headers.getSetCookie()[0].split(";")[0] });
const apiLogin = ({ email }, more = {}) =>
  fetch(`${site.url}/api/login`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ email, password: PASSWORD, ...more }),
  });

test("a deep link survives the second step, and the session is listed by its browser", async () => {
  const owner = addOwner(site.context);
  const { key } = await addFactor(site.context, owner);
  const link = "/campaigns?status=draft";
  const login = (await site.as().get(link)).headers.get("location");
  const first = await site.as().post(login, { email: owner.email, password: PASSWORD });
  expect(placeOf(first)).toBe(`303 ${login}`);
  const waiting = site.as(cookieOf(first), { "user-agent": FIREFOX });
  for (const path of [link, "/account/security"])
    expect(placeOf(await waiting.get(path))).toContain("/login?");
  expect(await (await waiting.get(login)).text()).toContain("Enter your code");
  expect((await waiting.post(login, { form: "code", code: "12345" })).status).toBe(400);
  const second = await waiting.post(login, { form: "code", code: appCode(key, Date.now() + 30_000) });
  expect(placeOf(second)).toBe(`303 ${link}`);
  expect(await (await site.as(cookieOf(second)).get("/account/security")).text()).toContain(
    "Firefox on Windows",
  );
});

test("a member without the required factor reaches nothing until they have set it up", async () => {
  const { context } = site;
  const { owner, ids } = await setScene(site, { isOperator: true, isOneCampaign: true });
  await addFactor(context, owner);
  await setRequirement(context, owner, true, PASSWORD);
  const member = addMember(context, owner, { type: "administrator" });
  await setPassword(context, member, PASSWORD);
  const closed = [MEMBER, OPERATOR, AUTHOR, PREVIEW, Object.values(COMPANY), Object.values(CAMPAIGN)]
    .flat(2)
    .filter((pattern) => !["/account/security", "/account/switch"].includes(pattern));
  await tryRoutes(closed, ids, member, ({ goesTo, what }) =>
    expect(goesTo, what).toMatch(/^\/(account\/security|login)\?returnTo=/),
  );
  expect((await call("GET", "/api/dashboard", { bearer: tokenIn(member) })).status).toBe(403);
  expect((await apiLogin(member)).status).toBe(403);

  const browser = site.as(member);
  const link = `/preview/${addCampaign(context, owner).id}`;
  const next = async (path) => (await browser.get(path)).headers.get("location");
  const setUp = await next(await next(link));
  const drawnFor = member.membershipId;
  await browser.post(setUp, { form: "start", currentPassword: PASSWORD, drawnFor });
  const [, key] = /secret=(\w+)/.exec(await (await browser.get(setUp)).text());
  const done = await browser.post(setUp, { form: "confirm", code: appCode(key, Date.now()), drawnFor });
  expect(placeOf(done)).toBe(`303 ${link}`);
  expect((await browser.get(link)).status).toBe(200);
}, 60_000);

test("the API's login takes the code, and needs none after the operator's reset", async () => {
  const owner = addOwner(site.context);
  const { recoveryCodes } = await addFactor(site.context, owner);
  const refused = await apiLogin(owner);
  expect([refused.status, await refused.text()]).toEqual([401, expect.stringContaining("Send code too")]);
  expect((await apiLogin(owner, { code: "12345" })).status).toBe(401);
  expect((await apiLogin(owner, { code: recoveryCodes[0] })).status).toBe(200);
  const devices = site.rows(
    "select device from sessions where membership_id = ? order by 1",
    owner.membershipId,
  );
  expect(devices).toEqual([{ device: "" }, { device: "API login" }]);

  const reset = () => playfair(["reset-two-factor", owner.email], { DATA_DIR: site.dataDir }).exited;
  expect([await reset(), await reset()]).toEqual([0, 1]);
  expect((await apiLogin(owner)).status).toBe(200);
}, 30_000);
