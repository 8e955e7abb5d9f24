import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { idsOf } from "~/domain/basics/ids-of";
import { copyCampaign } from "~/domain/builder/copy-campaign.server";
import {
  applyCustomTemplate,
  listCustomTemplates,
  saveCustomTemplate,
} from "~/domain/builder/editor/custom-templates.server";
import { moveSection, removeSection } from "~/domain/builder/editor/edit-sections.server";
import {
  offerLanguages,
  saveTranslation,
  textsToTranslate,
} from "~/domain/builder/editor/translations.server";
import { updateGeneral } from "~/domain/builder/update-campaign.server";
import { saveStep } from "~/domain/builder/wizard/drafts.server";
import { finishDraft } from "~/domain/builder/wizard/finish-draft.server";
import { removeClient } from "~/domain/campaigns/manage-clients.server";
import { storeUpload } from "~/domain/companies/uploads/store-upload.server";
import { removeUnusedUploads } from "~/domain/operator/clean-up/unused-uploads.server";
import { addSampleSections } from "~/domain/operator/demo/sample-sections";
import { endAward } from "~/domain/prizes/awards/award-status.server";
import { DAY } from "~/platform/clock";
import { MAX_SECTIONS } from "~/sections/contract";
import { KINDS } from "~/sections/kinds";
import { DRAW_DATE, DRAW_DUE } from "../support/draws";
import { image } from "../support/files";
import { open } from "../support/sections-world";
import { addCampaign, addClient, addDraft, addMember, addOwner, general, prize } from "../support/seed";
import { pageAt, startPlay } from "../support/visitor";

const stylesOf = (html) => /<style>(.*)<\/style>/s.exec(html)[1];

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

test("a prize for the best scores says so", async () => {
  const { add, words } = await open({
    gameId: "memory",
    prizes: [prize({ drawType: "scores", ...DRAW_DATE })],
  });
  add("prizes", {});
  expect(await words()).toContain("The best scores win on 1 February 2027");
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
