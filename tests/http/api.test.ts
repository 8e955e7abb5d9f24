// Every call of the JSON API, with each reply checked against its OpenAPI document.
import { expect, onTestFinished, test } from "vitest";
import { writeStatistics } from "~/api/shapes/report";
import { updateTexts } from "~/domain/builder/editor/edit-page.server";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { createApiKey } from "~/domain/companies/accounts/api-keys.server";
import { startCheckout } from "~/domain/companies/billing/subscribe.server";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { rulesOf } from "~/games/rules";
import { DAY } from "~/platform/clock";
import { MailError } from "~/platform/mail-error";
import { startStripe } from "../fakes/stripe";
import { answered, apiAt, documented } from "../support/api";
import { connectGoogle, keysFor } from "../support/connect";
import { image, PDF, TYPEFACE_FILES } from "../support/files";
import { connectedWorld } from "../support/integrations";
import { addCampaign, addClient, addMember, addOwner, prize as seededPrize } from "../support/seed";
import { startSmtp } from "../support/smtp";
import { enterAndSpin, pageAt, post } from "../support/visitor";
import { newWorld } from "../support/world";

const PNG = `data:image/png;base64,${(await image().png().toBuffer()).toString("base64")}`;
const DRAFT = { name: "Quiz", type: "pop_up", template_id: "spotlight", game_id: "memory", logo: "initials" };
const PRIZE = { name: "Coffee", description: "Any size.", value: 5, image: "art:hot-beverage" };

// Other files use the same client, and may have run in this process.
answered.clear();

async function apiWorld(world = newWorld()) {
  const origin = await world.serve();
  const api = await apiAt(origin, createApiKey(world.context, world.owner, "Test"));
  return { ...world, origin, api, here: (url) => origin + new URL(url).pathname };
}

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

test("for every game, what a GET gives can be sent back and changes nothing", async () => {
  const { api, rows } = await apiWorld();
  const stored = () => ["campaigns", "prizes", "revisions"].map((table) => rows(`select * from ${table}`));
  const pdf = await api.post("/pdf", { pdf: `data:application/pdf;base64,${PDF.toString("base64")}` });
  const games = await api.get("/games");
  for (const game of games) {
    const policy = { source: "attachments", privacy_policy: pdf, terms_of_use: pdf.url };
    const { id } = await api.post("/campaign", { ...DRAFT, game_id: game.id, policy, prizes: [PRIZE] });
    const before = stored();
    const campaign = await api.get(`/dashboard/${id}/general`);
    expect(campaign.policy).toMatchObject({ privacy_policy: pdf.url, terms_of_use: pdf.url });
    expect(await api.put(`/campaign/${id}`, campaign)).toEqual(campaign);
    await api.put(`/campaign/${id}/update_game`, campaign.game_settings);
    await api.post(`/dashboard/${id}/emails`, await api.get(`/dashboard/${id}/emails`));
    const [prize] = await api.get(`/dashboard/${id}/prizes`);
    await api.put(`/prize/${prize.id}`, prize);
    expect(stored(), game.id).toEqual(before);
  }
  const second = await api.send("GET", "/dashboard/inactive_campaigns/1");
  expect([second.body.length, second.total]).toEqual([games.length - 5, games.length]);
  expect(await api.get("/dashboard/active_campaigns/0")).toEqual([]);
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

test("trivia's questions are imported and changed, and a prize draw is given its question", async () => {
  const { api, context, owner } = await apiWorld();
  const [trivia, draw] = ["trivia", "prize-draw"].map((gameId) => addCampaign(context, owner, { gameId }).id);
  const form = new FormData();
  form.set("file", new Blob(["Question,Right answer,Wrong answer\nOne?,x,y\nTwo?,x,y"]), "quiz.csv");
  expect(await api.post(`/dashboard/${trivia}/questions/import`, form)).toMatchObject({ imported: 2 });
  const { questions } = await api.put(`/campaign/${trivia}/update_game`, { time_limit: 60 });
  questions[1].picture = "art:fox";
  expect(await api.put(`/campaign/${trivia}/update_game`, { questions, questionsPerPlay: 1 })).toMatchObject({
    questions: [{ text: "One?", answers: [{ isRight: true }, { isRight: false }] }, { picture: "art:fox" }],
    questionsPerPlay: 1,
    time_limit: 60,
  });
  expect((await api.send("POST", `/dashboard/${draw}/questions/import`, form)).status).toBe(400);
  const asking = { asksQuestion: true, question: "How many legs has a dog?" };
  expect(await api.put(`/campaign/${draw}/update_game`, asking)).toMatchObject(asking);
});

test("an import refuses where the screen would ask, and takes the answer as a parameter", async () => {
  const { api, context, owner, rows } = await apiWorld();
  const { id } = addCampaign(context, owner, {
    publish: false,
    prizes: [seededPrize({ odds: "10", codeSource: "pool" })],
  });
  const [{ id: prizeId }] = await api.get(`/dashboard/${id}/prizes`);
  const formWith = (text) => {
    const form = new FormData();
    form.set("file", new Blob([text]), "list.csv");
    return form;
  };

  const [prizes, kites] = [`/dashboard/${id}/prizes/import`, formWith("Name,Quantity,Chance\nKite,9,0.5")];
  expect(await api.send("POST", prizes, kites)).toMatchObject({
    status: 400,
    errors: [{ field: "chance_unit", message: expect.stringMatching(/Row 2: 0.5.*percent.*or share/) }],
  });
  expect(await api.post(`${prizes}?chance_unit=percent`, kites)).toEqual({
    imported: 1,
    notes: [expect.any(String)],
  });
  expect(rows("select odds_of from prizes where name = 'Kite'")).toEqual([{ odds_of: 200 }]);

  const [codes, cards] = [`/prize/${prizeId}/codes/import`, formWith("Code,PIN\nK-1,0412\n#REF!,7733")];
  for (const query of ["", "?error_cells=whatever"])
    expect((await api.send("POST", codes + query, cards)).errors).toMatchObject([{ field: "error_cells" }]);
  expect(await api.post(`${codes}?error_cells=leave-out`, cards)).toEqual({
    imported: 1,
    notes: [expect.stringContaining('Row 3: "#REF!"')],
  });
  expect(rows("select code, pin from codes")).toEqual([{ code: "K-1", pin: "0412" }]);
});

test("a game's statistics come as counts", async () => {
  const { api, context, owner, here } = await apiWorld();
  const { id, slug } = addCampaign(context, owner);
  await enterAndSpin(here(`http://any/c/${slug}`), "ana@example.com");
  expect((await api.get(`/dashboard/${id}/status`)).game_analytics).toMatchObject([
    { name: "Free coffee", occurrences: 1, percentage: 100 },
    { name: "No win", occurrences: 0, percentage: 0 },
  ]);
});

test("the first entry of a quiz's statistics holds its lists", () => {
  const facts = { countOf: () => 3, bestTimes: () => [{ name: "Ana", durationMs: 12_500 }] };
  const [[guess], [quiz]] = ["guess-the-picture", "personality-quiz"]
    .map(rulesOf)
    .map((rules) => writeStatistics(rules.statistics.describe(rules.defaults("en"), facts)));
  expect(guess.best_times).toMatchObject([{ name: "Ana", value: 12.5 }]);
  expect(guess.correct_analytics[0].occurrences).toBe(3);
  expect(guess.answer_distribution).toHaveLength(guess.correct_analytics.length);
  const { results, questions } = rulesOf("personality-quiz").defaults("en");
  expect(quiz.personality_distribution).toMatchObject(
    results.map(({ title }) => ({ name: title, occurrences: 3 })),
  );
  expect(quiz.question_analytics).toMatchObject(questions.map(({ text }) => ({ question: text })));
});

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

test("mail, Mailchimp and Google", async () => {
  const { api, context, owner, campaign, services, rows } = await apiWorld(await connectedWorld());
  const sent = [];
  context.sendMail = async (mail) => sent.push(mail);
  const emails = `/dashboard/${campaign.id}/emails`;
  const { apiKey } = keysFor(services, "mailchimp");
  const saved = await api.post(emails, { sender_name: "Bakery", mailchimp_api_key: apiKey });
  expect(saved).toMatchObject({ sender_name: "Bakery", mailchimp_api_key: "" });
  expect(rows("select provider from connections")).toEqual([{ provider: "mailchimp" }]);
  expect(await api.post(`${emails}/test`, { email_subject: "Trial" })).toEqual({ sent_to: owner.email });
  expect(sent).toMatchObject([{ subject: "[Test] Trial" }]);
  expect(await api.get(emails)).toEqual(saved);

  await connectGoogle(context, owner);
  await api.post(`/company/${owner.companyId}/analytics`, { defaultViewId: 7 });
  expect(await api.get(`/company/${owner.companyId}/analytics`)).toMatchObject({
    accountId: "100",
    defaultViewId: "7",
  });
  await api.post(`/campaign/${campaign.id}/analytics`, {});
  await runDueJobs(context);
  const stream = await api.get(`/campaign/${campaign.id}/analytics`);
  expect(stream.viewId).toMatch(/^\d+$/);
  expect(await api.post(`/campaign/${campaign.id}/analytics`, stream)).toEqual(stream);
});

test("a program connects a list once, maps its fields, sends earlier leads, and reuses the connection", async () => {
  const { api, context, owner, campaign, services, enter, runAfter } = await apiWorld(await connectedWorld());
  const all = `/campaign/${campaign.id}/integrations`;
  const faults = async (...request) => (await api.send(...request)).errors.map(({ field }) => field);
  await enter();
  expect(await faults("POST", all, { provider: "brevo", api_key: "wrong" })).toEqual(["api_key"]);
  const { apiKey } = keysFor(services, "brevo");
  const made = await api.post(all, { provider: "brevo", api_key: apiKey });
  expect(made).toMatchObject({
    status: "unfinished",
    connection: { provider: "brevo", for_all_clients: false },
  });
  const one = `${all}/${made.id}`;
  expect((await api.get(`${one}/choices`)).targets).toContainEqual({ id: "3", name: "Customers" });
  expect(await faults("PUT", one, { target_id: 3, fields: [{ tag: "NONE", source: "code" }] })).toEqual([
    "fields[0].tag",
  ]);
  const fields = [{ tag: "COUPON", source: "source" }];
  await api.put(one, { target_id: 3, fields });
  expect(await api.put(one, {})).toMatchObject({ status: "running", target: { id: "3" }, fields });
  expect((await api.post(`${one}/pause`)).status).toBe("paused");
  expect(await api.post(`${one}/send_existing`)).toEqual({ queued: 1 });
  expect((await api.post(`${one}/resume`)).waiting).toBe(1);
  await runAfter();
  expect(services.brevo.contact("ana.roth@example.com").attributes).toEqual({ COUPON: "direct" });
  expect(await api.post(`${one}/test`)).toEqual({ result: "Brevo accepts the key." });

  const other = `/campaign/${addCampaign(context, owner, { clientId: addClient(context, owner) }).id}`;
  const reuse = { provider: "brevo", connection_id: made.connection.id };
  expect(await faults("POST", `${other}/integrations`, reuse)).toEqual(["connection_id"]);
  const { connection } = await api.put(`${one}/connection`, { name: "Ours", for_all_clients: true });
  expect(await api.get(`${other}/connections`)).toEqual([connection]);
  await api.post(`${other}/integrations`, reuse);
  expect(JSON.stringify(await api.get(all))).not.toContain(apiKey);
  await api.delete(one);
  expect(await api.get(all)).toEqual([]);
});

test("a program sets a sender for the company and for a client, and names who is notified", async () => {
  const { api, context, owner, campaign } = await apiWorld(await connectedWorld());
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const account = { from_address: "win@example.com", host: "127.0.0.1", port: smtp.port, username: "shop" };
  for (const path of ["/sender", `/client/${addClient(context, owner)}/sender`]) {
    expect((await api.send("PUT", path, account)).errors).toMatchObject([{ field: "password" }]);
    await api.put(path, { ...account, password: smtp.password });
    const changed = await api.put(path, { from_address: "news@example.com" });
    expect(changed).toEqual({
      ...account,
      from_address: "news@example.com",
      checked_at: expect.any(String),
      error: null,
    });
    expect(await api.get(path)).toEqual(changed);
    const team = { notify_team: true, notify_members: [owner.membershipId] };
    expect(await api.post(`/dashboard/${campaign.id}/emails`, team)).toMatchObject(team);
    await api.delete(path);
    expect(await api.get(path)).toBeNull();
  }
  expect(smtp.to(owner.email)).toHaveLength(4);
});

test("a program corrects a winner's address, and hurries what an error has put off", async () => {
  const { api, context, campaign, services, connect, enter, runAfter, log } = await apiWorld(
    await connectedWorld(),
  );
  const slack = await connect("slack", { events: ["award.won"] });
  const sent = [];
  context.sendMail = () => Promise.reject(new MailError("The mail server asked to try later.", "later"));
  await enter("ana@exmaple.com");
  for (let attempt = 0; attempt < 6; attempt++) {
    services.answerNext({ status: 503 });
    await runAfter(DAY);
  }
  context.sendMail = async (mail) => sent.push(mail.to);
  for (const which of ["emails", "integrations"])
    expect(await api.post(`/campaign/${campaign.id}/${which}/send_waiting`), which).toEqual({ queued: 1 });
  await runAfter();
  expect([sent, log(slack)[0].state]).toEqual([["ana@exmaple.com"], "done"]);

  const address = `/campaign/${campaign.id}/awards/1/address`;
  expect((await api.send("POST", address, { email: "ana" })).errors).toMatchObject([{ field: "email" }]);
  expect((await api.post(address, { email: "ana@example.com" })).lead.email).toBe("ana@example.com");
  await runAfter();
  expect(sent).toContain("ana@example.com");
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

test("a program lets players return, and reads a lead's plays", async () => {
  const { context, owner, serve } = newWorld();
  const origin = await serve();
  const api = await apiAt(origin, createApiKey(context, owner, "Key"));
  const { id, slug } = addCampaign(context, owner);
  const path = `/campaign/${id}/entry_rules`;
  const rules = await api.put(path, { limit: "returning", plays: 2, per: "week" });
  expect(rules).toMatchObject({ limit: "returning", plays: 2, per: "week", reminder_hour: null });
  expect(await api.put(path, await api.get(path))).toEqual(rules);
  expect(await api.send("PUT", path, { reminder_hour: 8 })).toMatchObject({
    status: 400,
    body: expect.stringMatching(/^reminder_hour: This needs mail/),
  });

  for (let i = 0; i < 2; i++) await enterAndSpin(`${origin}/c/${slug}`, "ana@example.com");
  const leads = await api.get(`/campaign/${id}/leads`);
  expect(leads).toMatchObject([{ plays: 2 }]);
  const plays = await api.get(`/campaign/${id}/leads/${leads[0].id}/plays`);
  expect(plays).toMatchObject([1, 2].map((number) => ({ number, door: null })));
  const other = addCampaign(context, owner);
  expect((await api.send("GET", `/campaign/${other.id}/leads/${leads[0].id}/plays`)).status).toBe(404);
});

test("a program limits networks, and decides about suspicious entries", async () => {
  const { context, owner, origin, api } = await apiWorld();
  const { id, slug } = addCampaign(context, owner);
  const rules = await api.put(`/campaign/${id}/entry_rules`, { network_wins: 1 });
  expect(rules).toMatchObject({ networks: "limited", network_wins: 1, ranked_tries: 5 });
  for (const name of ["ana", "ben", "cem"]) await enterAndSpin(`${origin}/c/${slug}`, `${name}@example.com`);

  const [group] = await api.get(`/campaign/${id}/suspicious_groups`);
  expect(group).toMatchObject({ verdict: "none", reasons: ["wins"], unreserved_wins: 1 });
  const path = `/campaign/${id}/suspicious_groups/${group.id}`;
  const [entry] = await api.get(`${path}/entries`);
  expect(entry).toMatchObject({ lead: { email: "ben@example.com" }, prize: "Free coffee" });
  await api.post(`${path}/entries/${entry.id}/release`);
  expect(await api.put(path, { verdict: "disqualified" })).toMatchObject({
    entries: 2,
    awards: { revoked: 1 },
  });
  expect((await api.send("PUT", path, { verdict: "released" })).status).toBe(409);
});

test("a program sets up the form, and withdraws an opt-in", async () => {
  const { context, owner, serve } = newWorld();
  const origin = await serve();
  const api = await apiAt(origin, createApiKey(context, owner, "Key"));
  const { id, slug } = addCampaign(context, owner);
  const path = `/campaign/${id}/form`;
  const form = await api.put(path, {
    fields: [{ type: "email" }, { type: "name" }, { type: "hidden", label: "Store", parameter: "store" }],
    opt_ins: [{ name: "Dairy", wording: "The dairy may write to me." }],
  });
  expect(form.fields.map(({ type }) => type)).toEqual(["email", "name", "hidden"]);
  expect(await api.put(path, await api.get(path))).toEqual(form);
  expect(await api.send("PUT", path, { opt_ins: [{ name: "", wording: "Yes" }] })).toMatchObject({
    status: 400,
    body: "opt_ins[0].name: This field is required.",
  });

  const optIn = form.opt_ins[0].id;
  await enterAndSpin(`${origin}/c/${slug}?store=12`, "ana@example.com", { [`opt-in-${optIn}`]: "on" });
  const [lead] = await api.get(`/campaign/${id}/leads`);
  expect(lead).toMatchObject({ fields: [{ value: "12" }], opt_ins: [{ state: "standing" }] });
  await api.post(`/campaign/${id}/leads/${lead.id}/withdraw`, { opt_in: optIn });
  expect(await api.get(`/campaign/${id}/leads`)).toMatchObject([{ opt_ins: [{ state: "withdrawn" }] }]);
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

test("a program fills a calendar, door by door", async () => {
  const { api } = await apiWorld();
  const made = await api.post("/campaign", { ...DRAFT, game_id: "calendar", time_zone: "UTC" });
  expect(made).toMatchObject({
    game: { id: "calendar", name: "Calendar" },
    start_date: "2027-12-01T00:00:00.000Z",
  });
  const at = `/campaign/${made.id}`;
  expect(await api.put(at, made)).toEqual(made);
  const { doors } = await api.put(`${at}/calendar`, {
    door_count: 4,
    every: "week",
    keeps_missed_open: true,
  });
  const [first, second, third] = doors.map(({ id }) => `${at}/doors/${id}`);
  await api.put(first, {
    title: "Hello",
    image: PNG,
    game_id: "scratch-card",
    game_settings: { foil: "silver" },
  });
  const prize = await api.post("/prize", {
    ...PRIZE,
    campaign_id: made.id,
    door_id: doors[0].id,
    draw_type: "draw",
  });
  expect(prize.draw_date).toBe("2027-12-01T23:59:00.000Z");
  expect(await api.put(`/prize/${prize.id}`, { door_id: doors[1].id })).toMatchObject({
    draw_date: "2027-12-08T23:59:00.000Z",
  });
  await api.post(`${first}/copy`, { to: "empty" });
  expect((await api.send("DELETE", second)).status).toBe(400);
  expect((await api.send("PUT", third, { date: "soon" })).status).toBe(400);
  await api.delete(third);
  expect(await api.get(`${at}/calendar`)).toMatchObject({
    keeps_missed_open: true,
    doors: [
      { number: 1, date: "2027-12-01", title: "Hello" },
      { number: 2, title: "", prize_ids: [prize.id], is_empty: false },
      { number: 3, date: "2027-12-22", title: "Hello", game_settings: { foil: "silver" } },
    ],
  });
});

test("a program sets up entry codes, finds them on its leads, and opens a kiosk", async () => {
  const { api, context, owner, origin, here } = await apiWorld();
  const { id, slug } = addCampaign(context, owner);
  const path = `/campaign/${id}/entry_codes`;
  await api.put(path, { asks: "list", plays: 3 });
  const rules = await api.put(path, { has_free_entry: true });
  expect(rules).toMatchObject({ asks: "list", plays: 3, per: "campaign", has_free_entry: true, batches: [] });
  expect((await api.send("POST", `${path}/batches`, { size: 1_000_001 })).errors).toMatchObject([
    { field: "size" },
  ]);
  const batch = await api.post(`${path}/batches`, { size: 2 });
  const list = new FormData();
  list.set("file", new Blob(["Code\nLid-77\nLid-78"]), "lids.csv");
  expect(await api.post(`${path}/import`, list)).toEqual({ imported: 2, notes: [] });
  await runDueJobs(context);
  expect((await api.get(`${path}/batches/${batch.id}/export`)).trim().split("\n")).toHaveLength(3);
  await api.put(`${path}/batches/${batch.id}`, { state: "withdrawn" });

  await enterAndSpin(`${origin}/c/${slug}`, "ana@example.com", { code: "lid77" });
  expect(await api.get(`/campaign/${id}/leads`)).toMatchObject([{ entry_codes: ["Lid-77"] }]);
  expect(await api.get(`${path}/look_up?code=LID77`)).toMatchObject({
    state: "used",
    lead: { email: "ana@example.com" },
  });
  expect((await api.get(path)).batches).toMatchObject([
    { name: "lids.csv", used: 1 },
    { state: "withdrawn" },
  ]);

  const links = await api.put(`/campaign/${id}/trade_fair`, { kiosk: true });
  expect(await api.get(`/campaign/${id}/trade_fair`)).toEqual({ ...links, screen_url: null });
  expect((await fetch(here(links.kiosk_url))).status).toBe(200);
});

test("a parcel is followed from its win to its tracking link, and accounted for", async () => {
  const { api, context, owner, origin, rows } = await apiWorld();
  const { id, slug } = addCampaign(context, owner);
  const at = `/campaign/${id}`;
  const changes = { delivery: "post", value_type: "EUR", amount: 19.9, barcode: null };
  expect(await api.put(`/prize/${rows("select id from prizes")[0].id}`, changes)).toMatchObject({
    delivery: "post",
  });
  const address = {
    ship_name: "Ana",
    ship_street: "Weg 1",
    ship_postcode: "1",
    ship_city: "Bern",
    ship_country: "CH",
  };
  for (const name of ["ana", "ben"]) {
    const result = await (await enterAndSpin(`${origin}/c/${slug}`, `${name}@example.com`)).html();
    await post(origin + /\/c\/[^"]+\/win\/[^"]+/.exec(result)[0], address);
  }
  expect((await api.get(`${at}/awards`))[0]).toMatchObject({ delivery: "post", ship_to: { city: "Bern" } });
  expect(await api.get(`${at}/parcels/export?format=csv`)).toContain('"Ana","Weg 1"');
  const wrong = await api.send("POST", `${at}/awards/1/send`, { tracking_url: "99.12.3456" });
  expect(wrong.errors[0].field).toBe("tracking_url");
  const sent = await api.post(`${at}/awards/1/send`, { tracking_url: "post.example/1" });
  expect(sent).toMatchObject({ state: "redeemed", tracking_url: "https://post.example/1" });
  const form = new FormData();
  form.set("file", new File(["Award;Tracking link\n2;https://post.example/2"], "sent.csv"));
  expect((await api.post(`${at}/parcels/import`, form)).imported).toBe(1);
  expect(await api.get(`${at}/prize_accounts`)).toMatchObject([
    { stock: 5, won: 2, delivered: 2, left: 3, values: [{ currency: "EUR", delivered: 39.8 }] },
  ]);
  expect(await api.get(`${at}/prize_accounts/export?format=csv`)).toContain('"39.8"');
});

test("branches get their PINs, and the embed its paths, devices and tab", async () => {
  const { api, context, owner, origin } = await apiWorld();
  const at = `/campaign/${addCampaign(context, owner).id}`;
  const [branch] = await api.post(`${at}/branches`, { names: ["Bern"] });
  expect((await api.post(`${at}/branches/${branch.id}/pin`))[0].pin).not.toBe(branch.pin);
  await api.delete(`${at}/branches/${branch.id}`);
  expect(await api.get(`${at}/branches`)).toEqual([]);

  expect((await api.send("PUT", `${at}/embed`, { paths: ["shop"] })).errors[0].field).toBe("paths");
  await api.put(`${at}/embed`, { trigger: "exit", paths: ["https://a.example/für/*", "!/a+b"], tab: true });
  await api.put(`${at}/embed`, { devices: "touch" });
  const embed = await api.get(`${at}/embed`);
  expect(embed).toMatchObject({
    trigger: "exit",
    paths: ["/f%C3%BCr/*", "!/a+b"],
    devices: "touch",
    tab: true,
  });
  const file = await pageAt(origin + /\/c\/[^"]+/.exec(embed.script_tag)[0]);
  expect(file).toContain('"trigger":"exit","paths":"/f%C3%BCr/* !/a+b","devices":"touch","tab":"on"');
});

test("a program takes codes from a shop, reports orders, and reads the revenue", async () => {
  const world = await connectedWorld({
    prizes: [seededPrize({ codeSource: "pool", amount: 10 })],
    publish: false,
  });
  const { api, campaign, rows } = await apiWorld(world);
  const [shopId, [{ id: prizeId }]] = [await world.add("woocommerce"), rows("select id from prizes")];
  expect((await api.send("PUT", `/prize/${prizeId}/shop`, { shop_id: "none" })).errors).toMatchObject([
    { field: "shop_id" },
  ]);
  await api.put(`/prize/${prizeId}/shop`, { shop_id: shopId });
  await world.runAfter();
  expect(await api.get(`/prize/${prizeId}/shop`)).toMatchObject({
    shop_id: shopId,
    free_codes: 5,
    problem: null,
  });
  expect(await api.put(`/prize/${prizeId}/shop`, { shop_id: null })).toMatchObject({
    shop_id: null,
    free_codes: 5,
  });
  publishCampaign(...world.on);
  for (const email of ["ana@example.com", "ben@example.com"]) await world.enter(email);

  const [path, [first, second]] = [`/campaign/${campaign.id}/orders`, rows("select code from awards")];
  const order = { code: first.code, order_id: 1001, amount: "49.90", currency: "eur" };
  await api.post(path, order);
  expect(await api.post(path, { ...order, refunded: 9.9 })).toMatchObject({
    order_id: "1001",
    amount: 49.9,
    refunded: 9.9,
  });
  for (const [field, value] of Object.entries({
    code: "NONE",
    amount: -1,
    currency: "EURO",
    refunded: 50,
    ordered_at: "2020-01-01T00:00:00Z",
  }))
    expect((await api.send("POST", path, { ...order, [field]: value })).errors).toMatchObject([{ field }]);
  const list = new FormData();
  list.set("file", new Blob([`Code,Total\n${second.code},20`]), "orders.csv");
  expect(await api.post(`${path}/import?currency=EUR`, list)).toMatchObject({ imported: 1 });

  const earned = { orders: 2, revenue: 60, per_lead: 30 };
  const revenue = [{ currency: "EUR", ...earned, sources: [{ source: "direct", ...earned }] }];
  expect((await api.get(`/dashboard/${campaign.id}/status`)).revenue).toEqual(revenue);
  expect((await api.get("/dashboard/revenue")).revenue).toEqual(revenue);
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

test("the tests above have had a good reply from every call in the document", () => {
  expect([...answered].sort()).toEqual(documented().sort());
});
