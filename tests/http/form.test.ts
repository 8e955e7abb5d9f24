import { describe, expect, test } from "vitest";
import { copyCampaign } from "~/domain/builder/copy-campaign.server";
import { updateLeadForm } from "~/domain/builder/editor/edit-page.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { leadFormSchema } from "~/domain/campaigns/editor-schema";
import { formAsEdited } from "~/domain/campaigns/form-rows";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { withoutWinnerName } from "~/domain/campaigns/placeholders";
import { describeLead } from "~/domain/integrations/describe-lead.server";
import { eventData } from "~/domain/integrations/event-data.server";
import { contactOf } from "~/domain/integrations/mailing-lists/contact.server";
import { exportLeads } from "~/domain/leads/export-leads.server";
import { entrantById } from "~/domain/leads/find-leads.server";
import { listLeads } from "~/domain/leads/list-leads.server";
import { erasePerson, exportPerson } from "~/domain/leads/person.server";
import { correctAddress } from "~/domain/mail/correct-address.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { playThrough } from "~/domain/plays/play-through";
import { campaignWithMail } from "../support/mail-world";
import { addCampaign, prize } from "../support/seed";
import { enterAndSpin, pageAt, post, startPlay, wordsOf } from "../support/visitor";

const formOf = (form) => leadFormSchema.parse({ fields: [], ...form });

async function withForm(form, details = {}) {
  const world = await campaignWithMail(details);
  const { context, owner, campaign, url } = world;
  const ask = (changed) =>
    updateLeadForm(context, owner, campaign.id, formOf({ position: "start", ...changed }));
  ask(form);
  return {
    ...world,
    ask,
    send: (fields = {}, query = "") =>
      post(url + query, { name: "Ana Roth", email: "ana@example.com", terms: "on", ...fields }),
    lead: (id = 1) => describeLead(context, entrantById(context, id)),
    async exported(optIn) {
      const { header, batches } = exportLeads(context, owner, campaign.id, false, {}, optIn);
      const rows = [];
      for await (const batch of batches) rows.push(...batch);
      return rows.map((cells) => Object.fromEntries(header.map((name, i) => [name, cells[i]])));
    },
    linkIn: (mail, path) => world.linksIn(mail).find((link) => link.includes(path)),
  };
}

const inputsIn = (html) => [...html.matchAll(/<(?:input|select)[^>]* id="([^"]+)"/g)].map(([, id]) => id);

describe("names", () => {
  test("with the address alone, no name is stored and the mail greets without one", async () => {
    const { url, send, lead, smtp, runJobsAfter } = await withForm({ asksName: "none" });
    expect(inputsIn(await pageAt(url))).toEqual(["email", "terms", "marketing"]);
    expect((await send()).status).toBe(303);
    expect(lead()).toMatchObject({ name: "", first_name: null, email: "ana@example.com" });
    await runJobsAfter();
    expect(smtp.mails[0].text).toContain("Congratulations!");
  });

  test.each([
    ["Félicitations, {{Winner name}}\u00a0!", "Félicitations\u00a0!"],
    ["Hello **{{ winner name }}**, you won", "Hello, you won"],
    ["{{Winner name}}, you won {{Prize name}}", "You won {{Prize name}}"],
    ["**Well done {{Winner name}}**", "**Well done**"],
  ])("%s reads well without a name", (text, without) => {
    expect(withoutWinnerName(text)).toBe(without);
  });

  test("a player without a name is anonymous on the leaderboard", async () => {
    const form = { position: "before", asksName: "none", showsLeaderboard: true };
    const { context, campaign, url, pass } = await withForm(form, { gameId: "memory", prizes: [] });
    const stage = liveStage(context, campaign.slug);
    const token = await stage.start();
    expect(await pageAt(`${url}/play/${token}`)).toContain("on the leaderboard, without a name");
    const entry = { name: "", email: "ana@example.com", terms: true };
    await playThrough(stage, token, { entry, random: context.random, think: () => pass(1500) });
    expect(await pageAt(`${url}/play/${token}`)).toContain("Anonymous (you)");
  });

  test("first and last name are both needed, and reach exports and lists as they were typed", async () => {
    const { send, lead, exported, context, owner, campaign } = await withForm({ asksName: "two" });
    expect(await (await send({ first_name: "Ana Maria" })).text()).toContain('id="last_name-error"');
    await send({ first_name: "Ana Maria", last_name: "von Roth" });
    expect(lead()).toMatchObject({
      name: "Ana Maria von Roth",
      first_name: "Ana Maria",
      last_name: "von Roth",
    });
    expect(await exported()).toMatchObject([
      { Name: "Ana Maria von Roth", "First name": "Ana Maria", "Last name": "von Roth" },
    ]);
    const fields = ["firstName", "lastName"].map((source) => ({ tag: source, type: "text", source }));
    const { values } = contactOf(context, entrantById(context, 1), { fields }, true);
    expect(values.map(({ value }) => value)).toEqual(["Ana Maria", "von Roth"]);
    expect(listLeads(context, owner, campaign.id, { q: "maria roth" }).rows).toHaveLength(1);
  });
});

describe("fields", () => {
  const HOME = { id: "home", type: "address", label: "Home" };
  const STORE = { id: "store", type: "hidden", label: "Store", parameter: "Store" };

  test("they follow each other as they were ordered, with their help and their autocomplete", async () => {
    const firm = { id: "firm", label: "Firm", help: "As <b>registered", autocomplete: "organization" };
    const form = { fields: [firm, { id: "email", help: "For your code" }, STORE, { id: "name" }] };
    const html = await pageAt((await withForm(form)).url);
    expect(inputsIn(html)).toEqual(["field-firm", "email", "name", "terms", "marketing"]);
    expect(html).toMatch(
      /<input(?=[^>]*id="field-firm")(?=[^>]*"organization")[^>]*describedby="field-firm-help"/,
    );
    expect(wordsOf(html)).toMatch(/As &lt;b&gt;registered.*For your code/);
    expect(formOf(formAsEdited(formOf(form)))).toEqual(formOf(form));
  });

  test.each(["", "lang", "utm_source", "two words"])(
    "a hidden field cannot be named '%s' in the link",
    (parameter) => {
      const { error } = leadFormSchema.safeParse({ fields: [{ ...STORE, parameter }] });
      expect(error.issues[0].path).toEqual(["fields", 0, "parameter"]);
    },
  );

  test("an optional address is given whole or not at all, and is exported in its parts", async () => {
    const { send, lead, exported } = await withForm({ fields: [HOME] });
    const street = { "field-home-street": "Seeweg 1" };
    const html = await (await send(street)).text();
    expect(html.match(/field-home-\w+(?=-error" class)/g)).toEqual([
      "field-home-postcode",
      "field-home-town",
    ]);
    await send({ ...street, "field-home-postcode": "01067", "field-home-town": "Dresden" });
    await send({ email: "ben@example.com" });
    expect(lead().fields).toMatchObject([{ value: "Seeweg 1, 01067 Dresden", parts: { town: "Dresden" } }]);
    expect(await exported()).toMatchObject([{ "Home: postcode": "01067" }, { Home: "" }]);
  });

  test("a hidden field is filled from the link alone, on either screen, and the page stays the same for all", async () => {
    const { url, send, lead, ask, context, owner, dump } = await withForm({ fields: [STORE] });
    expect(await pageAt(`${url}?store=12`)).toBe(await pageAt(url));
    expect((await (await fetch(`${url}/embed.json`)).json()).keeps).toEqual(["store"]);
    await send({}, "?STORE=Seefeld&store=13");
    await send({ email: "ben@example.com", "field-store": "forged" });
    ask({ position: "before", fields: [STORE] });
    await enterAndSpin(`${url}?store=${"x".repeat(150)}`, "cy@example.com");
    expect([1, 2, 3].map((id) => lead(id).fields[0].value)).toEqual(["Seefeld", "", "x".repeat(100)]);

    const otherLanguage = await fetch(`${url}?lang=de`, {
      headers: { referer: `${url}?store=12` },
      redirect: "manual",
    });
    expect(otherLanguage.headers.get("location")).toContain("store=12");
    erasePerson(context, owner, "ana@example.com");
    expect(dump()).not.toContain("Seefeld");
  });

  test("playing again before the form keeps the link's hidden fields", async () => {
    const { context, owner, url } = await withForm({});
    const leadForm = formOf({ position: "after", fields: [STORE] });
    const prizes = [prize({ drawType: "draw" })];
    const { slug } = addCampaign(context, owner, { gameId: "memory", leadForm, prizes });
    const play = await startPlay(new URL(`/c/${slug}?store=A%26B&other=1`, url).href);
    await play.html();
    context.db.$client.exec("update plays set finished_at = started_at, score = 1");
    expect(await play.html()).toContain(`href="/c/${slug}?store=A%26B">Play again`);
  });
});

describe("opt-ins", () => {
  const DAIRY = { id: "dairy", name: "Dairy", wording: "The dairy may write to me." };
  const CLUB = { id: "club", name: "Club", wording: "Tell me about the club." };
  const BOTH = { "opt-in-dairy": "on", "opt-in-club": "on" };
  const statesOf = (lead) => [lead.marketing_consent, ...lead.opt_ins.map(({ state }) => state)];

  test("there are at most five", () => {
    const optIns = [..."abcdef"].map((id) => ({ ...DAIRY, id }));
    expect(() => formOf({ optIns })).toThrow("at most 5 opt-ins");
  });

  test("each is unticked, recorded as it was worded, and filters the export", async () => {
    const { url, send, lead, ask, exported, context, owner, campaign, rows } = await withForm({
      optIns: [DAIRY, CLUB],
    });
    const html = await pageAt(url);
    expect(html).not.toContain('checked=""');
    await send({ "opt-in-dairy": "on", "opt-in-unknown": "on" });
    await send({ email: "ben@example.com", marketing: "on" });
    ask({ optIns: [{ ...DAIRY, wording: "Anyone may write." }] });
    const [, shown] = /name="shown" value="(\w+)"/.exec(html);
    expect((await send({ email: "cy@example.com", shown, ...BOTH })).status).toBe(409);

    expect(statesOf(lead())).toEqual(["none", "standing", "none"]);
    expect(await exported("dairy")).toMatchObject([
      { Email: "ana@example.com", Dairy: "Yes", "Dairy: wording": DAIRY.wording, Club: "No" },
    ]);
    expect(await exported("club")).toEqual([]);
    await expect(exported("other")).rejects.toThrow("no such opt-in");
    expect(rows("select count from daily_totals where dimension = 'consents'")).toEqual([{ count: 1 }]);
    const copy = getCampaign(context, owner, copyCampaign(context, owner, campaign.id), "view");
    expect(copy.leadForm.optIns).toHaveLength(1);

    expect(JSON.stringify(exportPerson(context, owner, "ana@example.com"))).toContain(DAIRY.wording);
    erasePerson(context, owner, "ana@example.com");
    expect(rows("select * from consents where lead_id = 1")).toEqual([]);
  });

  test("the file for a partner has no prize code or PIN", async () => {
    const { send, exported, context } = await withForm({ optIns: [DAIRY] });
    await send(BOTH);
    context.db.$client.exec("update awards set code = 'SECRET-1', code_pin = 'SECRET-2'");
    const [{ Code, "Code PIN": pin, ...rest }] = await exported();
    expect([Code, pin]).toEqual(["SECRET-1", "SECRET-2"]);
    expect(await exported("dairy")).toEqual([rest]);
  });

  test("the translation is what is recorded, unless its original has changed since", async () => {
    const { send, lead, ask, context, owner, campaign } = await withForm({ optIns: [DAIRY] });
    const de = { "opt-in.dairy": { text: "Die Molkerei darf mir schreiben.", from: DAIRY.wording } };
    changeCampaign(context, owner, campaign.id, () => ({ languages: ["de"], translations: { de } }));
    await send(BOTH, "?lang=de");
    ask({ optIns: [{ ...DAIRY, wording: "The bakery may write." }] });
    await send({ ...BOTH, email: "ben@example.com" }, "?lang=de");
    expect([1, 2].map((id) => lead(id).opt_ins[0].wording)).toEqual([
      de["opt-in.dairy"].text,
      "The bakery may write.",
    ]);
  });

  test("the link in a mail withdraws one of them, and a mailbox's one click all", async () => {
    const { send, lead, smtp, runJobsAfter, linkIn, exported, context, campaign } = await withForm({
      optIns: [DAIRY, CLUB],
    });
    await send({ ...BOTH, marketing: "on" });
    await runJobsAfter();
    const link = linkIn(smtp.mails[0], "/withdraw/");
    const [, only] = /id="consent-(\w+)">The dairy/.exec(await pageAt(link));
    const after = await (await post(link, { only })).text();
    expect([after.includes(DAIRY.wording), after.includes(CLUB.wording)]).toEqual([false, true]);
    expect(statesOf(lead())).toEqual(["standing", "withdrawn", "standing"]);
    expect(await exported("dairy")).toEqual([]);
    expect(eventData(context, campaign, { event: "opt_in.withdrawn", subject: "1:dairy" })).toMatchObject({
      lead: { email: "ana@example.com" },
      opt_in: { id: "dairy" },
    });
    await post(link, { "List-Unsubscribe": "One-Click" });
    expect(statesOf(lead())).toEqual(["withdrawn", "withdrawn", "withdrawn"]);
  });

  test("under double opt-in one stands only once it is confirmed, and again after a corrected address", async () => {
    const { send, lead, smtp, runJobsAfter, linkIn, exported, context, owner, campaign } = await withForm(
      { optIns: [DAIRY] },
      { rules: { hasDoubleOptIn: true } },
    );
    await send(BOTH);
    await runJobsAfter();
    expect(statesOf(lead())).toEqual(["none", "pending"]);
    expect(await exported("dairy")).toEqual([]);
    const mail = smtp.mails.find((each) => linkIn(each, "/confirm/"));
    expect(mail.text).toContain(DAIRY.wording);
    const link = linkIn(mail, "/confirm/");
    expect(await pageAt(link)).toContain('name="marketing" value="on"');
    await post(link, { marketing: "on" });
    expect(await pageAt(link)).toContain(`Confirmed: “${DAIRY.wording}”`);
    expect(statesOf(lead())).toEqual(["none", "standing"]);
    await correctAddress(context, owner, campaign.id, 1, "other@example.com");
    expect(statesOf(lead())).toEqual(["none", "pending"]);
  });
});
