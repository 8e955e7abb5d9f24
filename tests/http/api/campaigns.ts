import { expect, test } from "vitest";
import { updateTexts } from "~/domain/builder/editor/edit-page.server";
import { createApiKey } from "~/domain/companies/accounts/api-keys.server";
import { apiAt } from "../../support/api";
import { addCampaign, addClient } from "../../support/seed";
import { enterAndSpin, pageAt, post } from "../../support/visitor";
import { newWorld } from "../../support/world";
import { apiWorld, DRAFT, PNG, PRIZE } from "./api-world";

test("a program registers, creates and publishes a campaign, and reads its leads", async () => {
  const { origin, here, rows } = await apiWorld();
  const stranger = await apiAt(origin);
  const login = { email: "lea@example.com", password: "long enough" };
  await stranger.post("/register", { ...login, first_name: "Lea", last_name: "Graf" });
  const user = await stranger.post("/login", login);
  const api = await apiAt(origin, user.Authorization);
  expect(await api.get("/user_data")).toEqual(user);

  const [[template], [game]] = [await api.get("/templates"), await api.get("/games")];
  const logo = await api.post("/image", { image: PNG });
  for (const { thumbnail_url } of [template, game, logo])
    expect((await fetch(here(thumbnail_url))).headers.get("content-type")).toMatch(/^image\//);
  const { id, ...made } = await api.post("/campaign", {
    ...{ name: "Spring wheel", type: "fullscreen", template_id: template.id, game_id: game.id, logo },
    ...{ time_zone: "Europe/Zurich", start_date: "01-15-2027 00:00", end_date: "2027-03-31T21:59:00Z" },
    primary_color: { hex: "#0A7D5A", rgb: { r: 10, g: 125, b: 90, a: 1 } },
    secondary_color: '{"rgb":{"r":255,"g":0,"b":16}}',
    legal_country: "Switzerland",
    not_a_field: true,
  });
  expect(made).toMatchObject({
    ...{ status: "draft", start_date: "2027-01-14T23:00:00.000Z", end_date: "2027-03-31T21:59:00.000Z" },
    ...{ primary_color: { hex: "#0a7d5a" }, secondary_color: { hex: "#ff0010" }, logo_object: logo },
    ...{ legal_country: "CH", legal_company: "Lea Graf", user: { first_name: "Lea" } },
  });
  expect(await api.get(`/dashboard/${id}/check_valid`)).toMatchObject({
    campaign: true,
    prize: false,
    email: true,
  });
  expect((await api.send("PUT", `/campaign/${id}`, { id, name: "Lost", status: "active" })).status).toBe(400);
  await api.post("/prize", { ...PRIZE, campaign_id: id, image: PNG, value: "2", percentage: "1/1" });
  const live = await api.put(`/campaign/${id}`, { id, status: "active" });
  expect(live).toEqual({ ...made, id, status: "active", active: true });

  for (const name of ["ana", "ben", "cem"])
    await enterAndSpin(here(live.campaign_url), `${name}@example.com`);
  const status = await api.get(
    `/dashboard/${id}/status?start_date=01-14-2027 00:00&end_date=01-15-2027 23:59`,
  );
  expect(status.leads_count).toBe(3);
  expect(status.leads_distribution.map(({ date, leads }) => [date, leads])).toEqual([
    ["2027-01-14", 0],
    ["2027-01-15", 3],
  ]);
  expect(status.leads.map(({ email }) => email[0])).toEqual(["c", "b", "a"]);
  const day = { start_date: "01-15-2027 00:00", end_date: "01-15-2027 23:59" };
  expect((await api.post("/dashboard/leads_total", day)).total_leads).toBe(3);
  expect(await api.get("/dashboard")).toMatchObject({ active: 1, latestCampaigns: [{ id, leads_count: 3 }] });
  expect(await api.get(`/dashboard/${id}/status/export_leads`)).toContain(
    '"Ana Roth","ben@example.com","Coffee"',
  );

  const first = await api.send("GET", `/campaign/${id}/leads?limit=2`);
  const second = await api.send("GET", `/campaign/${id}/leads?after=${first.next_cursor}`);
  expect([first, second].map(({ body, has_more }) => [body.length, has_more])).toEqual([
    [2, true],
    [1, false],
  ]);
  expect(await api.send("GET", `/campaign/${id}/leads?after=${second.next_cursor}`)).toMatchObject({
    body: [],
    next_cursor: second.next_cursor,
  });

  const [, won] = await api.post(`/dashboard/${id}/leads_prizes`);
  expect(await api.get(`/campaign/${id}/awards?code=${won.code.toLowerCase()}`)).toEqual([won]);
  expect((await api.post(`/campaign/${id}/awards/${won.id}/redeem`)).state).toBe("redeemed");
  expect((await api.send("POST", `/campaign/${id}/awards/${won.id}/redeem`)).status).toBe(409);
  expect(await api.get(`/dashboard/${id}/prizes`)).toMatchObject([{ winners_count: 2, status: "sold_out" }]);
  await api.delete(`/campaign/${id}/leads/${won.lead.id}`);
  expect(await api.post("/leads/erase", { email: "Ana@example.com" })).toEqual({ erased: 1 });
  expect((await api.get(`/campaign/${id}/leads`)).map(({ email }) => email)).toEqual(["cem@example.com"]);
  expect(JSON.stringify(rows("select * from leads"))).not.toMatch(/(ana|ben)@/);

  expect(await api.post("/dashboard/pauseAll")).toEqual({ paused: 1 });
  await api.post("/logout");
  expect((await api.send("GET", "/user_data")).status).toBe(401);
});

test("the wizard's draft is taken with its untouched defaults, and can be published", async () => {
  const { api, owner } = await apiWorld();
  const today = "01-15-2027 00:00";
  const { id, end_date, policy } = await api.post("/campaign", {
    ...{
      ...DRAFT,
      description: "",
      game_settings: {},
      client_id: owner.companyId,
      start_date: today,
      end_date: today,
    },
    ...{ seo_image: null, legal_phone: 41441234567, legal_data_source: "", winner_email_subject: "You won" },
    policy: { source: "attachments", background: null, privacy_policy: "", terms_of_use: "" },
    prizes: [{ ...PRIZE, value_type: "Discount(%)", draw_type: "", draw_date: today }],
  });
  expect([end_date, policy.source]).toEqual(["2027-02-14T22:59:00.000Z", "text"]);
  expect(await api.get(`/dashboard/${id}/prizes`)).toMatchObject([{ draw_type: "draw", draw_date: null }]);
  expect((await api.get(`/dashboard/${id}/emails`)).email_subject).toBe("You won");
  expect((await api.put(`/campaign/${id}`, { id, status: "active" })).status).toBe("active");
  expect((await api.put(`/campaign/${id}`, { id, status: "paused" })).status).toBe("paused");
});

test("a change keeps what it does not name", async () => {
  const { api, here } = await apiWorld();
  const { id, ...before } = await api.post("/campaign", { ...DRAFT, seo_title: "Play", prizes: [PRIZE] });
  const changes = { name: "Pairs", template_id: "winter", instagram: "https://instagram.com/acme" };
  expect(await api.put(`/campaign/${id}`, { ...changes, status: "active" })).toEqual({
    ...before,
    ...changes,
    id,
    status: "active",
    active: true,
  });
  const settings = {
    gameTitle: "Find the beans",
    numberOfCards: "4",
    front_images: [PNG],
    memoryCardColor: "#123",
  };
  expect(await api.put(`/campaign/${id}/update_game`, settings)).toMatchObject({
    ...{ numberOfCards: 4, time_limit: 100, ownColors: true, memoryCardColor: { hex: "#112233" } },
    front_images: [{ id: expect.stringMatching(/^image:/) }],
  });
  expect(await pageAt(here(before.campaign_url))).toContain("Find the beans");

  const [prize] = await api.get(`/dashboard/${id}/prizes`);
  const redated = await api.put(`/prize/${prize.id}`, {
    campaign_id: id,
    value: 9,
    draw_date: "02-01-2027 12:00",
  });
  expect(redated).toMatchObject({
    ...PRIZE,
    image: prize.image,
    value: 9,
    draw_date: "2027-02-01T11:00:00.000Z",
  });
  const copy = await api.post(`/prize/${prize.id}/copy`);
  expect(copy.name).toBe("Coffee (copy)");
  await api.delete(`/prize/${copy.id}`);

  const twin = await api.post(`/campaign/${id}/copy`);
  expect(await api.put(`/campaign/${twin.id}/archive`, { archived: true })).toMatchObject({ archived: true });
  expect(await api.get("/dashboard/inactive_campaigns/0")).toContainEqual(
    expect.objectContaining({ id: twin.id, archived: true }),
  );
  const form = new FormData();
  form.set("file", new Blob([await api.get(`/dashboard/${id}/prizes/export`)]), "prizes.csv");
  expect(await api.post(`/dashboard/${twin.id}/prizes/import`, form)).toMatchObject({ imported: 1 });
  expect(await api.get(`/dashboard/${twin.id}/prizes`)).toMatchObject([{ value: 9 }, { value: 9 }]);
  await api.delete(`/campaign/${twin.id}`);
  expect((await api.send("GET", `/dashboard/${twin.id}/general`)).status).toBe(404);
});

test("a program adds, changes, orders, translates and removes page sections", async () => {
  const { context, owner, serve } = newWorld();
  const origin = await serve();
  const api = await apiAt(origin, createApiKey(context, owner, "Key"));
  const { id, slug } = addCampaign(context, owner);
  const [sections, listed] = [`/campaign/${id}/sections`, `/campaign/${id}/listed_winners`];
  const story = await api.post(sections, { kind: "text", title: "Our story", text: "**Hi**", picture: PNG });
  await api.post(sections, {
    kind: "partners",
    items: [{ name: "Dairy", logo: PNG, link: "dairy.example" }],
  });
  await api.post(sections, { kind: "winners", position: 1 });
  const all = await api.get(sections);
  expect(all.map(({ kind }) => kind)).toEqual(["winners", "text", "partners"]);
  expect(all[2].items[0].link).toBe("https://dairy.example");
  for (const section of all) expect(await api.put(`${sections}/${section.id}`, section)).toEqual(section);
  expect(await api.put(`${sections}/${story.id}`, { picture_text: "A hill" })).toEqual({
    ...all[1],
    picture_text: "A hill",
  });
  expect(
    await api.send("POST", sections, { kind: "questions", items: [{ question: "Why?" }] }),
  ).toMatchObject({
    status: 400,
    body: "items[0].answer: This field is required.",
  });

  const german = `/campaign/${id}/translations/de`;
  const title = `section.${story.id}.title`;
  expect((await api.get(german)).texts).toContainEqual(
    expect.objectContaining({ id: title, state: "missing" }),
  );
  await api.put(german, { is_offered: true, texts: { [title]: "Unsere Geschichte" } });
  expect(await pageAt(`${origin}/c/${slug}?lang=de`)).toContain("Unsere Geschichte");
  expect((await api.send("PUT", german, { texts: { nothing: "Nichts" } })).status).toBe(400);

  const [win] = /\/c\/[\w-]+\/win\/\w+\?key=\w+/.exec(
    await (await enterAndSpin(`${origin}/c/${slug}`, "a@example.com")).html(),
  );
  await post(origin + win, { name: "Ana", agrees: "on" });
  const [winner] = await api.get(listed);
  expect(winner).toMatchObject({ name: "Ana", prize: "Free coffee" });
  expect(await api.delete(`${listed}/${winner.award_id}`)).toEqual([]);
  expect(await api.delete(`${sections}/${story.id}`)).toHaveLength(2);
  expect((await api.send("PUT", `${sections}/${story.id}`, {})).status).toBe(404);
});

test("a pending change is read and put live, and a required approval is a reason to refuse", async () => {
  const { api, context, owner } = await apiWorld();
  const { id, revisionId } = addCampaign(context, owner);
  const at = `/campaign/${id}`;
  const keep = (startButton) => updateTexts(context, { ...owner, editsPending: true }, id, { startButton });
  keep("Go");
  expect((await api.get(`${at}/pending_change`)).differences).toMatchObject([{ was: "", is: "Go" }]);
  await api.post(`${at}/pending_change/publish`);
  await api.post(`${at}/history/${revisionId}/restore`);
  expect((await api.get(`${at}/history`)).map(({ differences }) => differences[0]?.is)).toEqual([
    "",
    "Go",
    undefined,
  ]);

  expect((await api.put(`${at}/sign_off`, { is_required: true, has_link: true })).url).toContain("/proof/");
  keep("Play");
  for (const [method, path, body] of [
    ["POST", "pending_change/publish"],
    ["PUT", "look", { primary_color: "#112233" }],
  ])
    expect(await api.send(method, `${at}/${path}`, body)).toMatchObject({
      status: 409,
      body: expect.stringContaining("client's approval"),
    });
  await api.delete(`${at}/pending_change`);
  expect(await api.get(`${at}/sign_off`)).toMatchObject({
    is_required: true,
    is_approved: false,
    answers: [],
  });
});

test("a campaign is copied for another client, and what names the former one is listed", async () => {
  const { api, context, owner } = await apiWorld();
  const [clientId, client_id] = ["Nordlicht", "Alpina"].map((name) => addClient(context, owner, name));
  const { id } = addCampaign(context, owner, { name: "Nordlicht wheel", clientId });
  const path = `/campaign/${id}/copy_for_client`;
  const { errors } = await api.send("POST", path, { client_id, first_day: "2020-01-01" });
  expect(errors).toMatchObject([{ field: "first_day" }]);
  const copy = await api.post(path, { client_id, first_day: "2027-07-01" });
  expect(copy).toMatchObject({ legal_company: "Alpina", start_date: "2027-06-30T22:00:00.000Z" });
  expect((await api.get(`/campaign/${copy.id}/leftovers`)).named[0].text).toBe("Nordlicht wheel");
});

test("a draft gets another game and other links", async () => {
  const { api, context, owner } = await apiWorld();
  const { id, slug } = addCampaign(context, owner, { publish: false });
  const at = `/campaign/${id}`;
  const gameId = async () => (await api.get(`/dashboard/${id}/general`)).game_id;
  const { effects } = await api.post(`${at}/change_game`, { game_id: "memory", dry_run: true });
  expect([effects[0], await gameId()]).toEqual([expect.stringContaining("deleted"), "wheel-of-fortune"]);
  await api.post(`${at}/change_game`, { game_id: "memory" });
  expect(await gameId()).toBe("memory");

  await api.put(`${at}/main_link`, { slug: "Summer" });
  await api.post(`${at}/links`, { slug: "poster" });
  await api.put(`${at}/links/poster`, { name: "Poster" });
  await api.delete(`${at}/links/${slug}`);
  expect((await api.send("POST", `${at}/links`, { slug })).errors).toMatchObject([{ field: "slug" }]);
  expect(await api.get(`${at}/links`)).toMatchObject({
    main: { slug: "summer" },
    further: [{ name: "Poster" }],
  });
});

test("a campaign and its texts leave as files, and come back", async () => {
  const { api, context, owner } = await apiWorld();
  const { id } = addCampaign(context, owner, { name: "Spring" });
  const formWith = (blob, name) => {
    const form = new FormData();
    form.set("file", blob, name);
    return form;
  };
  const zip = formWith(await api.get(`/campaign/${id}/file`), "spring.zip");
  const made = await api.post("/campaign_file?first_day=2028-01-15", zip);
  expect(await api.get(`/dashboard/${made.id}/general`)).toMatchObject({
    ...{ name: "Spring", status: "draft", start_date: "2028-01-14T23:00:00.000Z" },
  });
  const at = `/campaign/${made.id}/translations/de`;
  const sheet = (await api.get(`${at}/export`)).replace('"Spring",""', '"Spring","Frühling"');
  expect(await api.post(`${at}/import`, formWith(new Blob([sheet]), "de.csv"))).toMatchObject({
    imported: 1,
  });
  expect((await api.get(at)).texts[0]).toMatchObject({ translation: "Frühling", state: "done" });
});
