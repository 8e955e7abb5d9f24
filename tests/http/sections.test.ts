import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import SQLite from "better-sqlite3";
import { expect, test } from "vitest";
import { idsOf } from "~/domain/basics/ids-of";
import { copyCampaign } from "~/domain/builder/copy-campaign.server";
import {
  applyCustomTemplate,
  listCustomTemplates,
  saveCustomTemplate,
} from "~/domain/builder/editor/custom-templates.server";
import { moveSection, removeSection, saveSection } from "~/domain/builder/editor/edit-sections.server";
import {
  offerLanguages,
  saveTranslation,
  textsToTranslate,
} from "~/domain/builder/editor/translations.server";
import { updateGeneral } from "~/domain/builder/update-campaign.server";
import { saveStep } from "~/domain/builder/wizard/drafts.server";
import { finishDraft } from "~/domain/builder/wizard/finish-draft.server";
import { saveKit } from "~/domain/campaigns/brand/kits.server";
import { BLANK_KIT } from "~/domain/campaigns/brand/look";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { removeClient } from "~/domain/campaigns/manage-clients.server";
import { sectionSchema } from "~/domain/campaigns/sections/section-schema";
import { storeUpload } from "~/domain/companies/uploads/store-upload.server";
import { eraseLead } from "~/domain/leads/erase-lead.server";
import { entrantById } from "~/domain/leads/find-leads.server";
import { deadLink, signedLink } from "~/domain/leads/lead-links.server";
import { describeEntry } from "~/domain/leads/personal-data.server";
import { takeOffList } from "~/domain/leads/winner-listing.server";
import { winnerMail } from "~/domain/mail/winner-mail.server";
import { removeUnusedUploads } from "~/domain/operator/clean-up/unused-uploads.server";
import { sampleCampaigns } from "~/domain/operator/demo/sample-campaigns";
import { addSampleSections } from "~/domain/operator/demo/sample-sections";
import { liveStage } from "~/domain/plays/live-stage.server";
import { playThrough } from "~/domain/plays/play-through";
import { redemptionUrl, winnerPagePath } from "~/domain/prizes/awards/award-links";
import { awardPrize } from "~/domain/prizes/awards/award-prize.server";
import { endAward } from "~/domain/prizes/awards/award-status.server";
import { winById } from "~/domain/prizes/awards/find-award.server";
import { GAMES } from "~/games/rules";
import { DAY } from "~/platform/clock";
import { MAX_SECTIONS } from "~/sections/contract";
import { KINDS } from "~/sections/kinds";
import { auditRows } from "../support/audit";
import { DRAW_DATE, DRAW_DUE } from "../support/draws";
import { image, TYPEFACE_FILES } from "../support/files";
import { from, spinAll } from "../support/scripted-entrant";
import { addCampaign, addClient, addDraft, addMember, addOwner, general, prize } from "../support/seed";
import { pageAt, post, startPlay, wordsOf } from "../support/visitor";
import { newWorld } from "../support/world";

const stylesOf = (html) => /<style>(.*)<\/style>/s.exec(html)[1];

async function open(details) {
  const world = newWorld({ env: { TRUST_PROXY: "1" } });
  let networks = 0;
  const { context, owner, rows } = world;
  const { id, slug } = addCampaign(context, owner, details);
  const origin = await world.serve();
  const url = `${origin}/c/${slug}`;
  return {
    ...world,
    ...{ id, url, origin },
    campaign: (which = id) => getCampaign(context, owner, which, "view"),
    add: (kind, fields = {}, sectionId = kind) =>
      saveSection(context, owner, id, { ...sectionSchema(KINDS[kind]).parse(fields), id: sectionId, kind }),
    words: async (query = "") => wordsOf(await pageAt(url + query)),
    async win(email = "ana@example.com") {
      const [play] = await spinAll(url, [email], from(`198.51.100.${++networks}`));
      const [award] = rows("select id, token, lead_id, play_id from awards order by id desc");
      const page = url + winnerPagePath(context, award);
      return { play, award, page, agree: (name) => post(page, { name, agrees: "on" }) };
    },
  };
}

test("only a campaign with sections carries their styles, and then on every screen of a play", async () => {
  const { url, add } = await open();
  expect(await pageAt(url)).not.toContain("section");
  add("prizes");
  const styles = stylesOf(await pageAt(url));
  expect(styles).toContain(".section-prizes");
  const form = await (await startPlay(url)).html();
  expect(stylesOf(form)).toBe(styles);
  expect(form).not.toContain("<section");
});

test("what is left follows each win and each revoked one, down to none and back", async () => {
  const { context, add, words, win } = await open({ prizes: [prize({ quantity: 2 })] });
  add("prizes");
  expect(await words()).not.toContain("2 left");
  add("prizes", { showsLeft: true });
  expect(await words()).toContain("Any size. 2 left");
  const { award } = await win();
  expect(await words()).toContain("Any size. 1 left");
  await win("ben@example.com");
  expect(await words()).toContain("Any size. None left");
  endAward(context, award.id, "revoked", "other");
  expect(await words()).toContain("Any size. 1 left");
});

test("a stock is no larger than its codes, and a large or endless one is not told exactly", async () => {
  const prizes = [{ name: "Mug", quantity: 1001 }, { name: "Cap", dailyCap: 3 }, { name: "Pin" }].map(
    (each) => prize({ ...each, otherOdds: "10" }),
  );
  const { context, id, add, words } = await open({ prizes });
  context.db.$client.exec(`
    update prizes set quantity = null where name = 'Pin';
    update prizes set code_source = 'pool', code_batch = 1 where name = 'Cap';
    insert into codes (campaign_id, prize_id, batch, code, is_used)
      select '${id}', id, column1, column2, column3 from prizes, (values (1, 'A', 0), (1, 'B', 0), (1, 'C', 1), (2, 'D', 0))
      where name = 'Cap'`);
  add("prizes", { showsLeft: true });
  expect(await words()).toContain(
    "Mug Any size. More than 1,000 left Cap Any size. At most 3 a day 2 left Pin Any size. Terms",
  );
});

test("a draw is promised until its minute is over, and an ended campaign no longer invites to play", async () => {
  const prizes = [prize({ name: "Trip", drawType: "draw", ...DRAW_DATE }), prize()];
  const { add, words, setClock } = await open({ prizes });
  add("prizes", { showsLeft: true });
  add("steps", { items: [{ id: "a", title: "Spin it" }] });
  add("questions", { items: [{ id: "a", question: "Who won?", answer: "Ask us." }] });
  expect(await words()).toMatch(/Winners are chosen on 1 February 2027.* 5 to be won Free coffee/);
  setClock(DRAW_DUE);
  expect(await words()).toContain("5 left Trip Any size. Can no longer be won How it works Spin it");
  setClock("2027-06-01T00:00:00Z");
  expect(await words()).toContain("Who won?");
  expect(await words()).not.toMatch(/What you can win|Spin it/);
});

test("a winner is named only after ticking the box, under a name of their choice, until they take it back", async () => {
  const { add, words, win } = await open();
  const { play, page, agree } = await win();
  expect((await play.html()) + (await pageAt(page))).not.toContain("Appear among");
  await agree("Too early");
  add("winners");
  expect(await (await win("ben@example.com")).play.words()).toContain("Appear among the winners");
  expect(await pageAt(page)).not.toMatch(/checked=|Ana/);

  const unticked = await post(page, { name: "Anni" });
  expect(unticked.status).toBe(400);
  expect(await unticked.text()).toMatch(/value="Anni".*Tick the box/);
  for (const name of ["", "spam.example", "079 555 01 42", "a@b", "<b>A</b>", "A".repeat(31)])
    expect((await agree(name)).status, name).toBe(400);
  expect(await words()).not.toContain("Among the winners");

  await agree(" Zoë  d’A. ");
  expect(await words()).toContain("Among the winners Zoë d’A. Free coffee");
  await post(page, { withdraw: "on" });
  expect(await words()).not.toContain("Among the winners");
  await agree("Zoë");
  expect(await words()).toContain("Zoë Free coffee");
});

test("the token in the QR code opens the prize, but neither shows nor changes the listing", async () => {
  const { context, url, add, win, words, rows } = await open();
  add("winners");
  const { play, award, page, agree } = await win();
  const key = new URL(page).searchParams.get("key");
  expect(await play.html()).toContain(`${page.slice(page.indexOf("/c/"))}#listing`);
  expect(redemptionUrl(context, winById(context, award.id))).not.toContain(key);
  const linkIn = (linkTo) => winnerMail(context, winById(context, award.id), linkTo).text;
  expect([signedLink, deadLink].map((linkTo) => linkIn(linkTo).includes(key))).toEqual([true, false]);
  context.db.$client.exec(`update awards set claim_by = ${context.now() + DAY}`);

  const scanned = `${url}/win/${award.token}`;
  for (const link of [scanned, `${scanned}?key=${"0".repeat(key.length)}`])
    expect((await post(link, { name: "Till", agrees: "on" })).status).toBe(404);
  expect(await words()).not.toContain("Till");
  await agree("Anni");
  expect((await post(scanned, { withdraw: "on" })).status).toBe(404);
  expect(await words()).toContain("Anni");

  expect(await pageAt(`${page}.`)).toContain("Take my name off");
  for (const link of [scanned, `${url}/redeem/${award.token}`])
    expect(await pageAt(link)).not.toMatch(new RegExp(`Anni|Appear among|${key}`));
  const claimAt = async (link) => new URL((await post(link)).headers.get("location"), url).href;
  expect(await claimAt(scanned)).toBe(scanned);
  expect(rows("select claimed_at from awards")).toEqual([{ claimed_at: context.now() }]);
  expect(await claimAt(page)).toBe(page);
});

test("the result invites a winner only while their page has the form", async () => {
  const { context, owner, id, add, win } = await open();
  const { play, award, agree } = await win();
  const isInvited = async () => (await play.words()).includes("Appear among");
  add("winners");
  expect(await isInvited()).toBe(true);
  const later = await win("ben@example.com");
  await agree("Anni");
  expect(await isInvited()).toBe(false);
  takeOffList(context, owner, id, award.id);
  expect(await isInvited()).toBe(false);
  removeSection(context, owner, id, "winners");
  expect(await later.play.words()).not.toContain("Appear among");
});

test("taking a name off is in the audit log, once and without the name", async () => {
  const { context, owner, id, add, win } = await open();
  add("winners");
  const { award, agree } = await win();
  await agree("Anni");
  const before = auditRows(context).length;
  for (const _ of [1, 2]) takeOffList(context, owner, id, award.id);
  expect(auditRows(context).slice(before)).toMatchObject([
    {
      membershipId: owner.membershipId,
      campaignId: id,
      text: 'Took the name of the winner of award 1 of "Free coffee" off the page.',
    },
  ]);
});

test("a name can be taken back after its section has gone", async () => {
  const { context, owner, id, add, win, rows } = await open();
  add("winners");
  const { page, agree } = await win();
  await agree("Ana");
  removeSection(context, owner, id, "winners");
  expect(await pageAt(page)).toContain("Take my name off");
  await post(page, { withdraw: "on" });
  expect(rows("select listed_as, listed_at from leads")).toEqual([{ listed_as: null, listed_at: null }]);
});

test.each([
  ["revoked", ({ context }, award) => endAward(context, award.id, "revoked", "other")],
  ["erased", ({ context }, award) => eraseLead(context, winById(context, award.id).lead)],
  ["taken off by the team", ({ context, owner, id }, award) => takeOffList(context, owner, id, award.id)],
  ["not claimed in time", ({ context }) => context.db.$client.exec("update awards set claim_by = 1")],
])("a winner who is %s leaves the page at once, and cannot come back", async (_, end) => {
  const world = await open();
  world.add("winners");
  const { award, agree } = await world.win();
  await agree("Anni");
  expect(await world.words()).toContain("Anni");
  end(world, award);
  expect(await world.words()).not.toContain("Anni");
  await agree("Anni");
  expect(await world.words()).not.toContain("Anni");
});

test("the agreement is in the person's export, and an erasure leaves nothing of it", async () => {
  const { context, add, win, rows } = await open();
  add("winners");
  const { award, agree } = await win();
  await agree("Anni");
  const entrant = entrantById(context, award.lead_id);
  expect(describeEntry(context, entrant).amongTheWinners).toEqual({
    shownAs: "Anni",
    agreedAt: "2027-01-15T10:00:00.000Z",
  });
  eraseLead(context, entrant.lead);
  expect(rows("select listed_as, listed_at from leads")).toEqual([{ listed_as: null, listed_at: null }]);
});

test("an agreement does not cover a later prize", async () => {
  const { context, url, add, win, words, rows, pass } = await open({
    prizes: [prize(), prize({ name: "Car", drawType: "draw" })],
  });
  add("winners");
  const { award, agree } = await win();
  await agree("Anni");
  pass(DAY);
  const [{ id: prizeId }] = rows("select id from prizes where name = 'Car'");
  const car = awardPrize(context, {
    prizeId,
    leadId: award.lead_id,
    playId: award.play_id,
    isInstant: false,
  });
  expect(await words()).toContain("Among the winners Anni Free coffee Terms");
  await post(url + winnerPagePath(context, car), { name: "Anni", agrees: "on" });
  expect(await words()).toContain("Among the winners Anni Car Anni Free coffee");
});

test("the latest twelve are shown, also those that another process has added, and a gap is filled", async () => {
  const { context, add, win, words, rows } = await open({ prizes: [prize({ quantity: 20 })] });
  add("winners");
  for (let i = 0; i < 13; i++) await win(`player${i}@example.com`);
  const names = async () => (await words()).match(/(?<=Name )\w/g)?.join("");
  expect(await names()).toBeUndefined();
  const other = new SQLite(context.db.$client.name);
  other.exec("update leads set listed_as = 'Name ' || char(96 + id), listed_at = created_at").close();
  expect(await names()).toBe("mlkjihgfedcb");
  endAward(context, rows("select max(id) as id from awards")[0].id, "revoked", "other");
  expect(await names()).toBe("lkjihgfedcba");
});

test("every text of every kind is translated and stays text, and a new main language turns them round", async () => {
  const { context, owner, id, url, campaign } = await open();
  await addSampleSections(context, owner, id);
  offerLanguages(context, owner, id, { de: true });
  const texts = textsToTranslate(context, campaign(), "de").filter(({ group }) => group === "Sections");
  expect(texts).toHaveLength(18);
  saveTranslation(
    context,
    owner,
    id,
    "de",
    Object.fromEntries(texts.map(({ input }, i) => [input, `<xss>Nr${i}.`])),
  );
  const german = await pageAt(`${url}?lang=de`);
  for (const i of texts.keys()) expect(german).toContain(`&lt;xss&gt;Nr${i}.`);
  expect(german).toContain("So funktioniert es");
  expect(german).not.toContain("<xss");

  updateGeneral(context, owner, id, general({ language: "de" }));
  expect(campaign().sections[1].items[0].title).toBe("<xss>Nr0.");
  expect(await pageAt(`${url}?lang=en`)).toContain("Leave your address");
});

test("sections keep their order and their limit, and take the right to edit and the company's own pictures", async () => {
  const { context, owner, id, add, campaign } = await open();
  for (let i = 0; i < MAX_SECTIONS; i++) add("prizes", {}, `s${i}`);
  expect(() => add("winners")).toThrow("at most 10 sections");
  moveSection(context, owner, id, "s9", 0);
  moveSection(context, owner, id, "s0", 2);
  removeSection(context, owner, id, "s5");
  moveSection(context, owner, id, "s5", 0);
  expect(
    campaign()
      .sections.map((section) => section.id.slice(1))
      .join(""),
  ).toBe("910234678");

  const reader = addMember(context, owner, { type: "campaign", campaignId: id, readOnly: true });
  expect(() => removeSection(context, reader, id, "s1")).toThrow();
  const bytes = await image().png().toBuffer();
  const picture = await storeUpload(context, addOwner(context), { kind: "image", name: "a.png", bytes });
  expect(() => add("text", { title: "A", text: "B", picture })).toThrow("not available");
});

test("copies and custom templates have the sections, and their pictures outlast the clean-up", async () => {
  const { context, owner, id, campaign, rows, pass } = await open();
  await addSampleSections(context, owner, id);
  const { sections } = campaign();
  expect(campaign(copyCampaign(context, owner, id)).sections).toEqual(sections);

  saveCustomTemplate(context, owner, id, "House style");
  const [{ id: templateId }] = listCustomTemplates(context, owner);
  const draft = addDraft(context, owner);
  saveStep(context, owner, draft.id, "template", { templateId });
  expect(campaign(finishDraft(context, owner, draft.id)).sections).toEqual(sections);
  const other = addCampaign(context, owner).id;
  applyCustomTemplate(context, owner, other, templateId);
  removeSection(context, owner, other, "text");
  applyCustomTemplate(context, owner, other, templateId);
  expect(campaign(other).sections).toHaveLength(sections.length - 1);

  pass(30 * DAY);
  await removeUnusedUploads(context, async () => {});
  expect(rows("select id from files")).toHaveLength(4);
});

test("a custom template gives a client's sections to that client alone, also once it is removed", async () => {
  const { context, owner, campaign } = await open();
  const [bank, drink] = ["Bank", "Drink"].map((name) => addClient(context, owner, name));
  const { id } = addCampaign(context, owner, { clientId: bank });
  await addSampleSections(context, owner, id);
  saveCustomTemplate(context, owner, id, "Bank style");
  const [{ id: templateId }] = listCustomTemplates(context, owner);
  const getsSections = (clientId) => {
    const draft = addDraft(context, owner, "Wheel", clientId);
    saveStep(context, owner, draft.id, "template", { templateId });
    const existing = addCampaign(context, owner, { clientId }).id;
    applyCustomTemplate(context, owner, existing, templateId);
    return [finishDraft(context, owner, draft.id), existing].map(
      (each) => campaign(each).sections.length > 0,
    );
  };
  expect([bank, drink, ""].flatMap(getsSections)).toEqual([true, true, false, false, false, false]);
  context.db.$client.prepare("update campaigns set client_id = ?").run(drink);
  removeClient(context, owner, bank);
  expect(getsSections("")).toEqual([false, false]);
});

test("pictures come in sizes and load lazily, and the page has the names that custom CSS may rely on", async () => {
  const { context, owner, id, url, origin, add, win } = await open({ prizes: [prize({ quantity: 1 })] });
  await addSampleSections(context, owner, id);
  add("prizes", { place: "beside" });
  await (await win()).agree("Ana");
  const html = await pageAt(url);
  const uploads = html.match(/<img[^>]*\/files\/[^>]*>/g);
  expect(uploads).toHaveLength(4);
  for (const tag of uploads) {
    expect(tag).toMatch(/loading="lazy".*srcset=".+ 320w,.+ 800w.*" sizes=/i);
    expect((await fetch(origin + /\/files\/\S+/.exec(tag)[0])).status).toBe(200);
  }
  const names = readFileSync("docs/brand.md", "utf8").split("### Names of sections")[1];
  const documented = names.match(/(?<=`\.)[\w-]+(?=`)/g);
  expect(documented).toEqual(expect.arrayContaining(idsOf(KINDS).map((kind) => `section-${kind}`)));
  expect(
    html
      .match(/(?<=class=")[^"]+/g)
      .join(" ")
      .split(" "),
  ).toEqual(expect.arrayContaining(documented));
});

test("a plain page with a kit and all sections is at most 14,000 bytes gzipped, in every game and layout", async () => {
  const { context, owner, serve, rows } = newWorld();
  const origin = await serve();
  const upload = (kind, bytes) => storeUpload(context, owner, { kind, name: "brand.file", bytes });
  const kit = {
    ...BLANK_KIT,
    pageColor: "#fbf5ec",
    textColor: "#2b1d14",
    buttonColor: "#b4532a",
    typeface: "inter",
  };
  for (const name of ["logo", "favicon", "visual", "phoneVisual", "seoImage"])
    kit[name] = await upload("image", await image().png().toBuffer());
  saveKit(context, owner, undefined, { ...kit, headingTypeface: await upload("font", TYPEFACE_FILES.woff2) });
  const sample = addCampaign(context, owner);
  await addSampleSections(context, owner, sample.id);
  const { sections } = getCampaign(context, owner, sample.id, "view");
  const { name, description, prizes } = sampleCampaigns(1000).at(-1);
  const details = {
    ...{ name, description, sections },
    templateId: "plain",
    logo: kit.logo,
    seoImage: kit.seoImage,
    prizes: prizes.map(prize),
  };

  const calendar = addCampaign(context, owner, { ...details, gameId: "calendar" });
  const doors = await pageAt(`${origin}/c/${calendar.slug}`);
  expect(doors).toMatch(/class="doors".*class="visual".*class="door .*<section /);
  expect(gzipSync(doors).length, "calendar").toBeLessThanOrEqual(14_000);

  for (const gameId of idsOf(GAMES)) {
    const { id, slug } = addCampaign(context, owner, { ...details, gameId });
    const [stage, url] = [liveStage(context, slug), `${origin}/c/${slug}`];
    const [{ id: prizeId }] = rows("select id from prizes where campaign_id = ?", id);
    for (const [i, name] of ["Ana R.", "Jean-Philippe", "Mo"].entries()) {
      const entry = { name, email: `player${i}@example.com`, terms: true };
      await playThrough(stage, await stage.start(), { entry, random: context.random, think() {} });
      const [{ leadId, playId }] = rows("select max(id) as leadId, play_id as playId from leads");
      awardPrize(context, { prizeId, leadId, playId, isInstant: false });
      const [{ token }] = rows("select token from awards where lead_id = ?", leadId);
      await post(url + winnerPagePath(context, { token }), { name, agrees: "on" });
    }
    for (const layout of ["centred", "split"]) {
      changeCampaign(context, owner, id, ({ look, leadForm }) => ({
        look: { ...look, layout },
        leadForm: { ...leadForm, position: GAMES[gameId].soleMove ? "start" : "after" },
      }));
      const html = await pageAt(url);
      expect(html.match(/<section /g)).toHaveLength(idsOf(KINDS).length);
      expect(html).toContain('class="visual"');
      expect(html.includes('name="email"')).toBe(Boolean(GAMES[gameId].soleMove));
      expect(gzipSync(html).length, `${gameId}, ${layout}`).toBeLessThanOrEqual(14_000);
    }
  }
}, 120_000);
