import { expect, onTestFinished, test } from "vitest";
import { createApiKey } from "~/domain/companies/accounts/api-keys.server";
import { startCheckout } from "~/domain/companies/billing/subscribe.server";
import { startStripe } from "../../fakes/stripe";
import { apiAt } from "../../support/api";
import { TYPEFACE_FILES } from "../../support/files";
import { addMember, addOwner } from "../../support/seed";
import { newWorld } from "../../support/world";
import { apiWorld, DRAFT, PNG, PRIZE } from "./api-world";

test("the team, the clients and the account", async () => {
  const { api: other, origin, context } = await apiWorld();
  addOwner(context, { isOperator: true });
  const form = { first_name: "Lea", last_name: "Graf", email: "lea@example.com", password: "long enough" };
  const user = await (await apiAt(origin)).post("/register", {
    ...form,
    company: "Graf AG",
    country: "Germany",
    phone: 4930123,
    selected_plan: "demo",
    stripe_payment_method: {},
  });
  const api = await apiAt(origin, user.Authorization);
  const { company } = await api.get("/account/general");
  expect(company).toMatchObject({
    name: "Graf AG",
    country: "DE",
    phone: "4930123",
    time_zone: "Europe/Berlin",
  });
  expect(await api.put("/account/general_update/company", { ...company, city: "Bonn" })).toEqual({
    ...company,
    city: "Bonn",
  });
  expect(
    await api.put("/account/general_update/user", { ...user, first_name: "Leonie", password: "" }),
  ).toEqual({ ...user, first_name: "Leonie" });
  expect(
    (await api.send("PUT", "/account/general_update/user", { password: "a new password" })).errors,
  ).toMatchObject([{ field: "current_password" }]);

  const client = await api.post("/client", { name: "Bakery", logo: PNG });
  const { id } = await api.post("/campaign", { ...DRAFT, client_id: client.id });
  expect(await api.get("/company_clients")).toEqual({ clients: [client], total_campaigns: 1 });
  expect(await api.get(`/client/${client.id}/campaigns`)).toMatchObject([{ id }]);
  for (const report of [`/client/${client.id}/report`, `/campaign/${id}/report`]) {
    expect(await api.get(report)).toEqual({ url: null, language: "en", cadence: "never", recipients: [] });
    expect((await api.send("PUT", report, { cadence: "weekly" })).errors).toMatchObject([
      { field: "recipients" },
    ]);
    const mailed = await api.put(report, { cadence: "weekly", recipients: ["Eva@example.com"] });
    expect(mailed).toMatchObject({
      url: expect.stringContaining("/report/"),
      recipients: ["eva@example.com"],
    });
    expect(await api.delete(report)).toMatchObject({ url: null, cadence: "never" });
  }
  expect((await other.send("POST", "/campaign", { ...DRAFT, logo: client.logo })).errors).toMatchObject([
    { field: "logo" },
  ]);
  expect((await other.send("POST", "/prize", { ...PRIZE, campaign_id: id })).status).toBe(404);

  const group = await api.post("/group", { name: "Bakers", type: "company", client_id: client.id });
  const guest = await api.post("/addEmployee", {
    ...form,
    email: "eva@example.com",
    user_image: PNG,
    group_id: group.id,
  });
  const { membershipId } = addMember(context, { companyId: company.id }, { type: "deputy" });
  expect((await api.put(`/user/${membershipId}`, { last_name: "Roth" })).role).toBe("deputy");
  expect(await api.post("/group/add_user", { user_id: membershipId, group_id: group.id })).toMatchObject({
    last_name: "Roth",
    groups: [group],
  });
  expect((await api.get("/account/team")).users.map(({ status }) => status)).toEqual([
    "member",
    "member",
    "invited",
  ]);
  for (const each of [guest.id, membershipId]) await api.delete(`/user/${each}`);
  expect((await api.get("/account/team")).users).toHaveLength(1);

  expect((await api.send("DELETE", `/company/${company.id}`, { current_password: "wrong" })).status).toBe(
    400,
  );
  await api.delete(`/company/${company.id}`, { current_password: form.password });
  expect((await api.send("GET", "/user_data")).status).toBe(401);
});

test("without the Enterprise plan, a company can still read its account and pay", async () => {
  const stripe = await startStripe(() => world.context.now());
  onTestFinished(stripe.stop);
  const world = newWorld({ env: stripe.env });
  const { context, owner } = world;
  const origin = await world.serve();
  const api = await apiAt(origin, owner.cookie.split("=")[1]);
  stripe.account.completeCheckout((await startCheckout(context, owner, "basic")).split("/").at(-1));
  await stripe.deliver(origin);
  expect(await api.send("GET", "/dashboard")).toMatchObject({
    status: 402,
    body: "The API needs the Enterprise plan. You are on Basic.",
  });
  expect(() => createApiKey(context, owner, "Test")).toThrow("Enterprise");
  expect(await api.get("/account/plan")).toMatchObject({
    plan: "basic",
    billing: [{ amount: 99, status: "Paid" }],
  });
  expect(await api.get(`/account/plan/${owner.email}/export`)).toContain("Basic plan");
  expect((await api.post("/stripe/update", { stripe_name: "Mia" })).url).toContain("http");

  context.db.$client.exec("update companies set granted_plan = 'enterprise', suspended_at = 1");
  await api.get("/dashboard");
  expect(await api.send("POST", "/campaign", DRAFT)).toMatchObject({
    status: 403,
    body: expect.stringContaining("suspended"),
  });
});

test("a brand kit starts new campaigns, and updates those that are named", async () => {
  const { api, here } = await apiWorld();
  const client = await api.post("/client", { name: "Bakery", logo: PNG });
  const path = `/client/${client.id}/brand_kit`;
  const face = `data:font/woff2;base64,${TYPEFACE_FILES.woff2.toString("base64")}`;
  const kit = await api.put(path, {
    heading_typeface: face,
    page_color: "#fff",
    text_color: "#aaa",
    key_visual: PNG,
  });
  expect(kit).toMatchObject({ logo: client.logo, card_color: null, page_color: { hex: "#ffffff" } });
  expect(kit.warnings[0]).toMatch(/^Text on the page has a contrast of 2.3 to 1.*#767676/);
  expect(await api.put(path, await api.get(path))).toEqual(kit);
  expect((await api.get("/brand_kit")).page_color).toBeNull();
  expect((await api.put("/brand_kit", { layout: "split" })).layout).toBe("split");

  const { id, logo } = await api.post("/campaign", {
    ...DRAFT,
    logo: undefined,
    template_id: "plain",
    client_id: client.id,
  });
  const look = `/campaign/${id}/look`;
  expect([logo, (await api.get(look)).heading_typeface]).toEqual([client.logo.id, kit.heading_typeface]);
  expect((await fetch(here((await api.get(look)).key_visual.url))).status).toBe(200);
  expect((await api.put(path, { text_color: "#111" })).campaigns_behind).toMatchObject([
    { id, uses_kit: true },
  ]);
  expect((await api.put(path, { update_campaigns: [id] })).campaigns_behind).toEqual([]);
  expect(await api.put(look, { layout: "split" })).toMatchObject({
    layout: "split",
    text_color: { hex: "#111111" },
  });
  expect((await api.put(look, { use_kit: true })).layout).toBe("centred");
  expect(await api.send("PUT", look, { css: "@import 'x';" })).toMatchObject({
    status: 400,
    body: expect.stringContaining("@import"),
  });
});
