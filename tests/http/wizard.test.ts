import { expect, test } from "vitest";
import { defaultPeriod } from "~/domain/basics/places/time-zones";
import { saveDraftPrize } from "~/domain/builder/wizard/draft-prizes.server";
import { getDraft } from "~/domain/builder/wizard/drafts.server";
import { stepDefaults } from "~/domain/builder/wizard/steps.server";
import { saveKit } from "~/domain/campaigns/brand/kits.server";
import { BLANK_KIT } from "~/domain/campaigns/brand/look";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { addClient, addDraft, addOwner, prize } from "../support/seed";
import { asFields, builtSite, placeOf } from "../support/site";
import { wordsOf } from "../support/visitor";

const site = builtSite();

const START = {
  form: "step",
  name: "Summer",
  language: "en",
  timeZone: "Europe/Zurich",
  startDate: "2100-06-01T00:00",
  endDate: "2100-06-30T23:59",
};

function open() {
  const owner = addOwner(site.context, { city: "Bern" });
  const draft = addDraft(site.context, owner);
  const campaigns = () => site.rows("select * from campaigns where company_id = ?", owner.companyId);
  return { owner, client: site.as(owner), base: `/wizard/${draft.id}`, campaigns };
}

const textOf = async (reply) => (await reply).text();

test.each([
  ["start", "You must fill in all required fields!"],
  ["campaign", "You must select one of the options!"],
  ["template", "You must select at least one template!"],
  ["game", "You must select at least one game!"],
  ["brand", "Logo image is required!"],
  ["prize", "You must complete all steps."],
])("an empty %s step says %s and bars the way on", async (step, message) => {
  const { client, base, campaigns } = open();
  const reply = await client.post(`${base}/${step}`, { form: "step" });
  expect(reply.status).toBe(400);
  expect(await reply.text()).toMatch(new RegExp(`role="alert"[^>]*>${message}<`));
  expect(placeOf(await client.get(`${base}/legal`))).toBe(`303 ${base}/${step}`);
  expect(placeOf(await client.post(`${base}/finish`))).toBe(`303 ${base}/${step}`);
  expect(campaigns()).toEqual([]);
});

test("the prize step needs a prize, and 'Everyone gets a code' is one click", async () => {
  const { client, base } = open();
  const mail = { form: "step", senderName: "Acme", subject: "Hi", body: "Yours" };
  const [, remove] = (await textOf(client.get(`${base}/prize`))).match(/value="prize\/(\w{16})"/);
  await client.post(`${base}/prize`, { ...mail, remove });
  expect(await textOf(client.post(`${base}/prize`, mail))).toContain("You must complete all steps.");
  await client.post(`${base}/prize`, { ...mail, intent: "everyone" });
  expect(placeOf(await client.post(`${base}/prize`, mail))).toBe(`303 ${base}/social`);
  expect(await textOf(client.get(`${base}/finish`))).toContain(
    "Everyone who wins no instant prize gets it on the spot",
  );
});

test("a quiz can go without a prize, and a wheel cannot", async () => {
  const { client, base, campaigns } = open();
  const none = { form: "step", senderName: "Acme", subject: "Hi", body: "Yours", hasNoPrize: "on" };
  const [, remove] = (await textOf(client.get(`${base}/prize`))).match(/value="prize\/(\w{16})"/);
  await client.post(`${base}/prize`, { ...none, remove });
  expect(await textOf(client.post(`${base}/prize`, none))).toContain("You must complete all steps.");
  await client.post(`${base}/game`, { gameId: "personality-quiz" });
  expect(await textOf(client.post(`${base}/prize`, { ...none, hasNoPrize: "" }))).toContain(
    "tick that there is none",
  );
  expect(placeOf(await client.post(`${base}/prize`, none))).toBe(`303 ${base}/social`);
  expect(await textOf(client.get(`${base}/finish`))).toContain("There is no prize.");
  await client.post(`${base}/finish`, { intent: "publish" });
  expect(campaigns()).toMatchObject([{ state: "published" }]);
});

test("a prize with codes from a file leads to their upload, from the wizard and from the Prizes tab", async () => {
  const { client, base, campaigns } = open();
  const pooled = (name) => ({
    ...asFields(prize({ name, drawType: "draw", codeSource: "pool" })),
    form: "prize",
  });
  const uploadOf = (name) => {
    const [{ id }] = site.rows("select id from prizes where name = ?", name);
    return `303 /campaigns/${campaigns()[0].id}/prizes/${id}/codes`;
  };
  await client.post(`${base}/prize/new`, pooled("First pool"));
  expect(await textOf(client.get(`${base}/finish`))).not.toContain("Publish now");
  expect(placeOf(await client.post(`${base}/finish`, { intent: "codes" }))).toBe(uploadOf("First pool"));
  const added = await client.post(`/campaigns/${campaigns()[0].id}/prizes/new`, pooled("Second pool"));
  expect(placeOf(added)).toBe(uploadOf("Second pool"));
});

test("the social and legal steps may be left empty", async () => {
  const { client, base } = open();
  expect(placeOf(await client.post(`${base}/social`))).toBe(`303 ${base}/legal`);
  expect(placeOf(await client.post(`${base}/legal`, { policySource: "attachments" }))).toBe(
    `303 ${base}/finish`,
  );
  expect(wordsOf(await textOf(client.get(`${base}/finish`)))).toContain(
    "add the privacy policy and the terms of use",
  );
});

test("Back keeps what was typed, even if it is wrong", async () => {
  const { client, base } = open();
  expect(placeOf(await client.post(`${base}/social`, { go: "prize", instagram: "not a link" }))).toBe(
    `303 ${base}/prize`,
  );
  expect(await textOf(client.get(`${base}/social`))).toContain('value="not a link"');
  expect(placeOf(await client.get(base))).toBe(`303 ${base}/social`);
});

test.each([
  [{ endDate: "2100-05-01T00:00" }, "The end must not be before the start."],
  [{ startDate: "2020-01-01T00:00", endDate: "2020-02-01T00:00" }, "The end must be in the future."],
  [{ startDate: "2100-02-30T00:00" }, "This date does not exist."],
  [{ startDate: "2027-03-28T02:30" }, "The clocks skip this time in Europe/Zurich."],
  [{ timeZone: "Mars/Olympus" }, "Choose a time zone from the list."],
])("step 1 refuses %o, keeps the name and leaves no draft", async (fields, message) => {
  const owner = addOwner(site.context);
  const page = await textOf(site.as(owner).post("/wizard", { ...START, ...fields }));
  expect(page).toContain(message);
  expect(page).toContain('value="Summer"');
  expect(site.rows("select * from drafts where membership_id = ?", owner.membershipId)).toEqual([]);
});

test("two drafts do not collide, a form posted twice makes one, and the dashboard finds both", async () => {
  const client = site.as(addOwner(site.context));
  const newId = async () => (await textOf(client.get("/wizard"))).match(/name="draftId" value="(\w+)"/)[1];
  const [a, b] = [await newId(), await newId()];
  for (const [draftId, name] of [
    [a, "Alpha"],
    [b, "Beta"],
    [a, "Alpha"],
  ])
    await client.post("/wizard", { ...START, draftId, name });
  await client.post(`/wizard/${b}/campaign`, { type: "slide_in" });
  expect(await textOf(client.get(`/wizard/${a}/start`))).toContain('value="Alpha"');
  const links = (await textOf(client.get("/dashboard"))).match(/\/wizard\/\w+\/(?!discard)\w+/g);
  expect(links.sort()).toEqual([`/wizard/${a}/campaign`, `/wizard/${b}/template`].sort());
});

test("the browser's language shows in step 1, and the starting texts follow the language and the client", async () => {
  const { owner, client, base } = open();
  const first = await textOf(site.as(owner, { "accept-language": "pt,fr-CH;q=0.9,en;q=0.5" }).get("/wizard"));
  expect(first).toContain('<option value="fr" selected="">');
  expect(await textOf(client.get(`${base}/legal`))).toContain('value="Bern"');
  await client.post(`${base}/start`, {
    ...START,
    language: "de",
    clientId: addClient(site.context, owner, "Bäckerei"),
  });
  const page = await textOf(client.get(`${base}/prize`));
  for (const text of ['value="Bäckerei"', "Sie haben gewonnen"]) expect(page).toContain(text);
  expect(await textOf(client.get(`${base}/legal`))).not.toContain('value="Bern"');
});

test("a client's campaign starts with their logo, and 'Give access' with their group", async () => {
  const { owner, client } = open();
  const clientId = addClient(site.context, owner, "Molkerei");
  const draft = addDraft(site.context, owner, "Cheese", clientId);
  expect(stepDefaults(site.context, owner, draft, "brand").logo).toBe("initials");

  const access = `/account/team/groups/new?then=invite&client=${clientId}`;
  expect(await textOf(client.get(access))).toContain('value="Molkerei"');
  const made = await client.post(access, { form: "group", name: "Molkerei", type: "company", clientId });
  expect(placeOf(made)).toMatch(/^303 \/account\/team\/members\/new\?group=\w+$/);
  expect((await client.get(access)).headers.get("location")).toBe(made.headers.get("location"));
});

test("the games are shown in the chosen client's brand kit", async () => {
  const { owner, client, base } = open();
  const clientId = addClient(site.context, owner, "Molkerei");
  saveKit(site.context, owner, clientId, { ...BLANK_KIT, primaryColor: "#0a5c36" });
  const draft = addDraft(site.context, owner, "Cheese", clientId);
  const framesAt = async (path) =>
    [...(await textOf(client.get(path))).matchAll(/<iframe[^>]* src="([^"]+)"/g)].map(([, src]) => src);
  const frames = await framesAt(`/wizard/${draft.id}/game`);
  expect(frames).toContain(`/preview/kit/${clientId}/spotlight/memory`);
  for (const frame of frames) expect(await textOf(client.get(frame)), frame).toContain("#0a5c36");
  expect(await framesAt(`${base}/game`)).toContain("/try/spotlight/memory");
});

test("chances that add up to more than 100% are refused", async () => {
  const { client, base } = open();
  const reply = client.post(`${base}/prize/new`, { ...asFields(prize({ odds: "10" })), form: "prize" });
  expect(await textOf(reply)).toContain("would add up to 110%");
});

test("Finish creates the campaign once, however often it is posted", async () => {
  const { client, base, campaigns } = open();
  const replies = await Promise.all(Array.from({ length: 8 }, () => client.post(`${base}/finish`)));
  expect(new Set(replies.map(placeOf))).toEqual(new Set(["303 /dashboard"]));
  expect(campaigns()).toMatchObject([{ name: "Draft wheel", state: "draft", type: "pop_up" }]);

  const publishing = `303 /campaigns/${campaigns()[0].id}/publishing`;
  expect(placeOf(await client.get(`${base}/brand`))).toBe(publishing);
  expect(placeOf(await client.post(`${base}/finish`, { intent: "publish" }))).toBe(publishing);
  expect(campaigns()).toMatchObject([{ state: "published" }]);
  expect(site.rows("select * from prizes where campaign_id = ?", campaigns()[0].id)).toHaveLength(1);
});

/** A new draft whose first step was sent with a recipe's button. */
async function openWith(recipe, fields = {}) {
  const owner = addOwner(site.context);
  const client = site.as(owner);
  const usual = { ...START, ...defaultPeriod(Date.now(), "Europe/Zurich"), name: "" };
  const reply = await client.post("/wizard", { ...usual, recipe, ...fields });
  const [, base, id] = /^303 (\/wizard\/(\w+))\/start$/.exec(placeOf(reply));
  const draft = () => getDraft(site.context, owner, id);
  const sendStart = (changes) =>
    client.post(`${base}/start`, { form: "step", ...draft().steps.start, ...changes });
  const campaign = () => getCampaign(site.context, owner, draft().campaignId, "view");
  return { owner, client, base, draft, sendStart, campaign };
}

test.each([
  ["shop", "publishing", { state: "published", type: "pop_up", embedTrigger: { delay: "10" } }],
  [
    "advent",
    "doors",
    {
      templateId: "winter",
      calendar: { rounds: expect.objectContaining({ length: 24 }) },
      entryRules: { returning: { reminderHour: 8 } },
    },
  ],
  ["pack", "entries/codes#codes", { entryRules: { codes: { hasList: true }, returning: { plays: 10 } } }],
  ["fair", "game-settings", { gameSettings: { timeLimit: 90 }, leadForm: { showsLeaderboard: true } }],
  ["draw", "publishing", { state: "published", gameId: "prize-draw", leadForm: { position: "start" } }],
])("the recipe %s fills every step, and ends at %s", async (recipe, tab, expected) => {
  const { client, base, campaign } = await openWith(recipe);
  const last = await textOf(client.get(`${base}/finish`));
  expect(wordsOf(last)).toMatch(/From the recipe, and unchanged: +&quot;Gift box/);
  const [, intent] = /name="intent" value="([^"]+)"/.exec(last);
  const reply = await client.post(`${base}/finish`, { intent });
  expect(placeOf(reply)).toBe(`303 /campaigns/${campaign().id}/${tab}`);
  expect(campaign()).toMatchObject(expected);
});

test("a web shop has no till, so its recipe sends the gift by post", async () => {
  const { draft } = await openWith("shop");
  expect(draft().prizes[0]).toMatchObject({ name: "Gift box", handover: "post" });
});

test("a recipe's texts follow the language, and another recipe keeps what is the user's own", async () => {
  const { owner, draft, sendStart } = await openWith("shop", { name: "Mine", endDate: "2100-01-01T12:00" });
  const names = () => draft().prizes.map(({ name }) => name);
  await sendStart({ language: "de" });
  expect(draft().steps.start).toMatchObject({ name: "Mine", description: expect.stringContaining("Drehen") });
  expect(names()[0]).toBe("Geschenkbox");

  await sendStart({ recipe: "draw" });
  expect([draft().steps.game, names()]).toEqual([{ gameId: "prize-draw" }, ["Geschenkbox"]]);
  saveDraftPrize(site.context, owner, draft().id, prize());
  await sendStart({ recipe: "none" });
  expect([draft().steps.game, names()]).toEqual([undefined, ["Free coffee"]]);
  expect(draft().steps.start).toMatchObject({ name: "Mine", description: "", endDate: "2100-01-01T12:00" });
});

test("further languages and double opt-in are set in the wizard, and a recipe's game rules go with its game", async () => {
  const { owner, client, base, draft, sendStart, campaign } = await openWith("fair");
  await sendStart({ also_en: "on", also_fr: "on" });
  await client.post(`${base}/game`, { gameId: "memory" });
  const legal = stepDefaults(site.context, owner, draft(), "legal");
  await client.post(`${base}/legal`, { ...asFields(legal), hasDoubleOptIn: "on" });
  await client.post(`${base}/finish`, { intent: "publish" });
  expect(campaign()).toMatchObject({ languages: ["fr"], entryRules: { hasDoubleOptIn: true } });
  expect(campaign().gameSettings).not.toHaveProperty("questionsPerPlay");
  expect(await textOf(fetch(`${site.url}/c/${campaign().slug}?lang=fr`))).toContain("Faites notre quiz");
});
