import { describe, expect, test } from "vitest";
import { hashPassword } from "~/domain/companies/accounts/passwords.server";
import { addOwner } from "../support/seed";
import { playfair } from "../support/server";
import { builtSite, placeOf } from "../support/site";

const PASSWORD = "correct horse battery";
const cookieOf = (reply) => ({ cookie: reply.headers.getSetCookie()[0].split(";")[0] });

const registration = (email, more = {}) => ({
  form: "register",
  firstName: "Mia",
  lastName: "Keller",
  email,
  password: PASSWORD,
  company: "Acme",
  contactEmail: email,
  ...more,
});

async function addUser(site) {
  const user = addOwner(site.context);
  site.context.db.$client
    .prepare("update users set password_hash = ? where id = ?")
    .run(await hashPassword(PASSWORD), user.userId);
  return user;
}

const logIn = (client, email, password = PASSWORD, path = "/login") =>
  client.post(path, { form: "login", email, password });

describe("on a local server", () => {
  const site = builtSite();

  test("the first account is the operator, and the second is not", async () => {
    const first = await site.as().post("/register/payment", registration("First@Example.com"));
    const second = await site
      .as()
      .post("/register/payment", registration("second@example.com", { country: "CH" }));
    expect(placeOf(first)).toBe("303 /dashboard");
    expect(first.headers.getSetCookie()[0]).toMatch(/^playfair_session=\w{26};.*HttpOnly; SameSite=Lax/);
    expect((await site.as(cookieOf(first)).get("/admin")).status).toBe(200);
    expect((await site.as(cookieOf(second)).get("/admin")).status).toBe(404);
    expect(site.rows("select email, substr(password_hash, 1, 10) as hash from users")[0]).toEqual({
      email: "first@example.com",
      hash: "$argon2id$",
    });
    expect(site.rows("select time_zone from companies")).toEqual([
      { time_zone: "UTC" },
      { time_zone: "Europe/Zurich" },
    ]);
  });

  test("a wrong registration says why, and keeps all but the password", async () => {
    const { email } = addOwner(site.context);
    const wrong = await (
      await site
        .as()
        .post("/register/payment", registration(email, { company: "", city: "Zürich", phone: "call me" }))
    ).text();
    for (const text of ["You must fill in all required fields!", 'value="Zürich"', "Use digits"])
      expect(wrong).toContain(text);
    expect(wrong).not.toContain(PASSWORD);
    const taken = await site.as().post("/register/payment", registration(email.toUpperCase()));
    expect(await taken.text()).toContain("An account with this e-mail address already exists.");
  });

  test("a wrong password and an unknown address get the same answer", async () => {
    const { email } = await addUser(site);
    for (const reply of [
      await logIn(site.as(), email, "wrong"),
      await logIn(site.as(), "nobody@example.com"),
    ]) {
      expect(reply.status).toBe(400);
      expect(await reply.text()).toContain("Invalid credentials!");
    }
  });

  test("a deep link is returned to after the login, and another site never is", async () => {
    const { email } = await addUser(site);
    const login = (await site.as().get("/campaigns?live=2")).headers.get("location");
    expect(placeOf(await logIn(site.as(), email, PASSWORD, login))).toBe("303 /campaigns?live=2");
    const links = (await (await site.as().get(login)).text()).match(/(?<=href=")\/login[^"]*/g);
    expect(links).toEqual([login, login]);
    for (const returnTo of [
      "https://elsewhere.example",
      "//elsewhere.example",
      "/\\elsewhere.example",
      "/.//elsewhere.example",
      "/\t/x",
    ]) {
      const path = `/login?${new URLSearchParams({ returnTo })}`;
      expect(placeOf(await logIn(site.as(), email, PASSWORD, path))).toBe("303 /dashboard");
    }
  });

  test("logging out revokes the session on the server, and so does its age", async () => {
    const [user, old] = [addOwner(site.context), addOwner(site.context)];
    expect(placeOf(await site.as(user).get("/login"))).toBe("302 /dashboard");
    await site.as(user).post("/logout");
    site.context.db.$client
      .prepare("update sessions set expires_at = ? where membership_id = ?")
      .run(Date.now(), old.membershipId);
    for (const each of [user, old])
      expect(placeOf(await site.as(each).get("/dashboard"))).toMatch(/^302 \/login/);
  });

  test("a new password needs the current one, and ends the other sessions", async () => {
    const elsewhere = await addUser(site);
    const here = site.as(cookieOf(await logIn(site.as(), elsewhere.email)));
    const change = {
      form: "basics",
      firstName: "Mia",
      lastName: "Keller",
      email: elsewhere.email,
      password: "a newer password",
    };
    expect(
      await (await here.post("/account/general", { ...change, currentPassword: "wrong" })).text(),
    ).toContain("This is not your current password.");
    expect((await here.post("/account/general", { ...change, currentPassword: PASSWORD })).status).toBe(303);
    expect((await here.get("/dashboard")).status).toBe(200);
    expect((await site.as(elsewhere).get("/dashboard")).status).toBe(302);
  });

  test("a mailed reset link survives being fetched, works once, and ends every session", async () => {
    const user = await addUser(site);
    const answers = [user.email, "nobody@example.com"].map((email) =>
      site.as().post("/reset-password", { email }),
    );
    expect((await Promise.all(answers)).map(placeOf)).toEqual(["303 /login", "303 /login"]);
    await expect.poll(() => site.smtp.to(user.email), { timeout: 20_000 }).toHaveLength(1);
    const [path, token] = site.smtp.to(user.email)[0].text.match(/\/reset-password\/(\w+)/);
    expect(
      JSON.stringify([site.rows("select * from jobs"), site.rows("select * from password_resets")]),
    ).not.toContain(token);

    expect(await (await site.as().get(path)).text()).toContain("New password");
    expect((await site.as().post(path, { password: "a newer password" })).status).toBe(303);
    expect((await site.as().post(path, { password: "yet another one" })).status).toBe(400);
    expect((await site.as(user).get("/dashboard")).status).toBe(302);
    expect((await logIn(site.as(), user.email)).status).toBe(400);
    expect((await logIn(site.as(), user.email, "a newer password")).status).toBe(303);
  });

  test("the command line makes a reset link, which expires", async () => {
    const { email } = addOwner(site.context);
    const run = playfair(["reset-password", email], { DATA_DIR: site.dataDir });
    expect(await run.exited).toBe(0);
    const [path] = run.output.match(/\/reset-password\/\w+/);
    expect(await (await site.as().get(path)).text()).toContain("New password");
    site.context.db.$client.exec("update password_resets set expires_at = expires_at - 3600000");
    expect(await (await site.as().get(path)).text()).toContain("This link has expired");
  });

  test("the eleventh wrong password is slowed, whatever X-Forwarded-For claims", async () => {
    const { email } = await addUser(site);
    const from = (i) => site.as({}, { "x-forwarded-for": `192.0.2.${i}` });
    for (let i = 0; i < 10; i++) expect((await logIn(from(i), email, "wrong")).status).toBe(400);
    const slowed = await logIn(from(99), email);
    expect(slowed.status).toBe(429);
    expect(await slowed.text()).toContain("Too many attempts. Try again in 15 minutes.");
  });

  test("the sixth reset for one address is slowed", async () => {
    const statuses = [];
    for (let i = 0; i < 6; i++)
      statuses.push((await site.as().post("/reset-password", { email: "often@example.com" })).status);
    expect(statuses).toEqual([303, 303, 303, 303, 303, 429]);
  });

  test("pages carry security headers, and every inline script the page's nonce", async () => {
    const reply = await site.as().get("/login");
    const [, nonce] = reply.headers
      .get("content-security-policy")
      .match(/script-src 'self' 'nonce-([^']+)';.*frame-ancestors 'none'/);
    expect(Object.fromEntries(reply.headers)).toMatchObject({
      "referrer-policy": "same-origin",
      "x-content-type-options": "nosniff",
      "cache-control": "no-store",
    });
    const page = await reply.text();
    expect(page.match(/<script[^>]*>/g).filter((tag) => !tag.includes(nonce))).toEqual([]);
    expect(page).not.toContain("Test End Point");
  });
});

describe("on a public server behind a proxy", () => {
  const origin = "https://app-test.acme.example";
  const site = builtSite({ PUBLIC_URL: origin, TRUST_PROXY: "1" });

  test("the first account needs the printed link, and then sign-up is closed until it is opened", async () => {
    await expect.poll(site.output).toContain("setup=");
    const [, setup] = site.output().match(/app-test\.acme\.example\/register\/payment\?setup=(\w+)/);
    const register = (email, token) =>
      site.as({}, { origin }).post("/register/payment", registration(email, { setup: token }));
    expect(await (await site.as().get("/register/payment")).text()).toContain("Sign-up is closed");
    expect((await register("a@example.com", "guess")).status).toBe(400);

    const first = await register("a@example.com", setup);
    expect(first.headers.getSetCookie()[0]).toContain("Secure");
    expect((await register("b@example.com", setup)).status).toBe(400);
    await site.as(cookieOf(first)).post("/admin", { intent: "open-sign-up" });
    expect((await register("b@example.com", "")).status).toBe(303);
  });

  test("the throttle counts by the address that the proxy saw", async () => {
    const { email } = await addUser(site);
    const from = (hops) => site.as({}, { "x-forwarded-for": hops });
    for (let i = 0; i < 10; i++) await logIn(from(`198.51.100.${i}, 192.0.2.1`), email, "wrong");
    expect((await logIn(from("192.0.2.1"), email)).status).toBe(429);
    expect((await logIn(from("192.0.2.2"), email)).status).toBe(303);
  });

  test("mailed links come from PUBLIC_URL", async () => {
    const { email } = addOwner(site.context);
    await site.as({}, { "x-forwarded-host": "elsewhere.example" }).post("/reset-password", { email });
    await expect
      .poll(() => site.smtp.to(email)[0]?.text, { timeout: 20_000 })
      .toContain(`${origin}/reset-password/`);
  });

  test("a test host shows the banner", async () => {
    for (const path of ["/login", "/missing"])
      expect(await (await site.as().get(path)).text(), path).toContain("The app is using Test End Point");
  });
});
