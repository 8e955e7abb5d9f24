import { expect, onTestFinished, test } from "vitest";
import { idsOf } from "~/domain/basics/ids-of";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { copyCampaign } from "~/domain/builder/copy-campaign.server";
import {
  applyCustomTemplate,
  listCustomTemplates,
  saveCustomTemplate,
} from "~/domain/builder/editor/custom-templates.server";
import { lookOf, updateLook } from "~/domain/builder/editor/edit-page.server";
import { updateGeneral } from "~/domain/builder/update-campaign.server";
import { saveStep } from "~/domain/builder/wizard/drafts.server";
import { finishDraft } from "~/domain/builder/wizard/finish-draft.server";
import { stepDefaults } from "~/domain/builder/wizard/steps.server";
import {
  campaignsBehindKit,
  getKitOwner,
  saveKit,
  updateFromKit,
} from "~/domain/campaigns/brand/kits.server";
import { BLANK_KIT, BLANK_LOOK } from "~/domain/campaigns/brand/look";
import { kitSchema } from "~/domain/campaigns/brand/look-schema";
import { lettersOf, letterWarnings } from "~/domain/campaigns/brand/missing-letters.server";
import { FAMILIES } from "~/domain/campaigns/brand/typefaces";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { checkTypeface } from "~/domain/companies/uploads/check-typeface.server";
import { storeUpload } from "~/domain/companies/uploads/store-upload.server";
import { removeUnusedUploads } from "~/domain/operator/clean-up/unused-uploads.server";
import { runDueJobs } from "~/domain/worker/job-runner.server";
import { DAY, MINUTE } from "~/platform/clock";
import { typefaceCss } from "~/play/look/typeface-css";
import { image, TYPEFACE_FILES } from "../support/files";
import { addCampaign, addClient, addDraft, addMember, addOwner, general, prize } from "../support/seed";
import { startSmtp } from "../support/smtp";
import { enterAndSpin, pageAt } from "../support/visitor";
import { newWorld } from "../support/world";

function open(env) {
  const world = newWorld({ env });
  const { context, owner } = world;
  const clientId = addClient(context, owner, "Bakery");
  const kitOwner = () => getKitOwner(context, owner, clientId, "manage-company");
  return {
    ...world,
    clientId,
    upload: (kind, bytes, actor = owner) => storeUpload(context, actor, { kind, name: "brand.file", bytes }),
    changeKit: (changes) =>
      saveKit(context, owner, clientId, kitSchema.parse({ ...BLANK_KIT, ...kitOwner().kit, ...changes })),
    behind: () => campaignsBehindKit(context, owner, kitOwner()),
    update: (...ids) => updateFromKit(context, owner, kitOwner(), ids),
    campaign: (id) => getCampaign(context, owner, id, "view"),
  };
}

const png = () => image().png().toBuffer();

test("a client's own member starts a campaign with the client's kit, and never with the agency's", async () => {
  const { context, owner, clientId, upload, changeKit, campaign } = open();
  saveKit(context, owner, undefined, { ...BLANK_KIT, pageColor: "#123456" });
  expect(addCampaign(context, owner).look.pageColor).toBe("#123456");
  expect(addCampaign(context, owner, { clientId }).look).toEqual(BLANK_LOOK);

  const [logo, seoImage] = [await upload("image", await png()), await upload("image", await png())];
  const typeface = await upload("font", TYPEFACE_FILES.woff2);
  changeKit({ logo, seoImage, typeface, primaryColor: "#0a7d5a", cardShape: "round" });
  const member = addMember(context, owner, { type: "company", clientId });
  const draft = addDraft(context, member, "Buns", clientId);
  saveStep(context, member, draft.id, "brand", stepDefaults(context, member, draft, "brand"));
  expect(campaign(finishDraft(context, member, draft.id))).toMatchObject({
    brand: { logo, primaryColor: "#0a7d5a" },
    look: { typeface, cardShape: "round", pageColor: "" },
    social: { seoImage },
  });
});

test("a changed kit reaches only the campaigns that are chosen, and leaves them their own changes", () => {
  const { context, owner, clientId, changeKit, behind, update, campaign } = open();
  const older = addCampaign(context, owner, { clientId });
  changeKit({ pageColor: "#000000", layout: "split" });
  const [first, second] = [1, 2].map(() => addCampaign(context, owner, { clientId }));
  expect(behind()).toMatchObject([{ id: older.id, usesKit: false }]);

  updateLook(context, owner, first.id, { ...lookOf(first), pageColor: "#ff0000", cardShape: "round" });
  changeKit({ pageColor: "#111111", typeface: "lora" });
  expect(campaign(second.id).revisionId).toBe(second.revisionId);
  expect(behind().find(({ id }) => id === first.id)).toMatchObject({
    takes: ["typefaces"],
    keeps: ["colours"],
  });

  expect(update(first.id, older.id)).toBe(2);
  expect(campaign(first.id).look).toMatchObject({
    pageColor: "#ff0000",
    cardShape: "round",
    typeface: "lora",
  });
  expect(campaign(older.id).look).toMatchObject({ pageColor: "#111111", layout: "split", typeface: "lora" });
  expect(behind()).toMatchObject([{ id: second.id, usesKit: true }]);

  const copy = copyCampaign(context, owner, second.id);
  updateGeneral(context, owner, second.id, general({ clientId: addClient(context, owner, "Other") }));
  expect(behind()).toMatchObject([{ id: copy, usesKit: true }]);
  expect([update(second.id), campaign(second.id).takenKit]).toEqual([0, null]);
});

test("in the plain template a puzzle starts with the key visual, and a foil in the brand's colour", async () => {
  const { context, owner, clientId, upload, changeKit, campaign } = open();
  const visual = await upload("image", await image().png().toBuffer());
  changeKit({ visual });
  const settings = (templateId, gameId) =>
    campaign(addCampaign(context, owner, { clientId, templateId, gameId }).id).gameSettings;
  expect(settings("plain", "sliding-puzzle").picture).toBe(visual);
  expect(settings("plain", "scratch-card").foil).toBe("brand");
  expect(settings("winter", "sliding-puzzle").picture).toBe("");
  expect(settings("winter", "scratch-card").foil).toBe("gold");
});

test("a result without a win has a drawing of ours only in a template with scenery", async () => {
  const { context, owner, serve } = open();
  const site = await serve();
  const result = async (templateId) => {
    const prizes = [prize({ otherOdds: "1000000" })];
    const { slug } = addCampaign(context, owner, { templateId, prizes });
    return (await enterAndSpin(`${site}/c/${slug}`, "ana@example.com")).html();
  };
  expect(await result("winter")).toMatch(/four-leaf-clover.*Not this time/);
  expect(await result("plain")).toContain('<div class="card"><h2');
});

test("a custom template carries neither logo nor favicon to another client", async () => {
  const { context, owner, clientId, upload, changeKit, campaign } = open();
  const mark = await upload("image", await png());
  changeKit({ favicon: mark, layout: "split" });
  saveCustomTemplate(context, owner, addCampaign(context, owner, { clientId, logo: mark }).id, "Ours");
  const { id } = addCampaign(context, owner);
  applyCustomTemplate(context, owner, id, listCustomTemplates(context, owner)[0].id);
  expect(campaign(id)).toMatchObject({ brand: { logo: "initials" }, look: { favicon: "", layout: "split" } });
});

test("a kit takes no other company's file, and keeps its own from the clean-up", async () => {
  const { context, owner, upload, changeKit, pass, rows } = open();
  const foreign = await upload("font", TYPEFACE_FILES.woff2, addOwner(context));
  expect(() => changeKit({ typeface: foreign })).toThrow("not available");
  changeKit({ typeface: await upload("font", TYPEFACE_FILES.woff2) });
  saveKit(context, owner, undefined, { ...BLANK_KIT, typeface: await upload("font", TYPEFACE_FILES.woff2) });
  pass(30 * DAY);
  expect(await removeUnusedUploads(context, async () => {})).toBe(1);
  expect(rows("select company_id from files")).toEqual([1, 2].map(() => ({ company_id: owner.companyId })));
});

test.each([
  ["a cut WOFF2", TYPEFACE_FILES.woff2.subarray(0, -200), "not a whole"],
  ["a cut TTF", TYPEFACE_FILES.ttf.subarray(0, -2000), "not a whole"],
  ["a page", Buffer.from("<html><script>alert(1)</script></html>"), "not a whole"],
  ["a huge file", Buffer.alloc(4 * 1024 * 1024 + 1), "larger than 4 MB"],
])("%s is refused as a typeface", async (_, bytes, cause) => {
  const { upload, rows } = open();
  await expect(upload("font", bytes)).rejects.toThrow(cause);
  expect(rows("select id from files")).toEqual([]);
});

test("a typeface that lacks letters is named with them and with the languages that need them", async () => {
  const { context, upload } = open();
  const [typeface, headingTypeface] = [
    await upload("font", TYPEFACE_FILES.ttf),
    await upload("font", TYPEFACE_FILES.partial),
  ];
  expect(letterWarnings(context, { ...BLANK_LOOK, typeface, headingTypeface }, ["en", "de"])).toEqual({
    headingTypeface: expect.stringMatching(/^Oswald lacks a b c .* and more, needed for English, Deutsch\./),
  });
  context.db.$client.exec("update files set letters = replace(replace(letters, 'ß', ''), 'Ä', '')");
  expect(letterWarnings(context, { ...BLANK_LOOK, typeface }, ["en"])).toEqual({});
  expect(letterWarnings(context, { ...BLANK_LOOK, typeface }, ["en", "de"]).typeface).toContain(
    "Noto Sans Bold lacks ß Ä, needed for Deutsch.",
  );
});

test("a variable typeface is declared with all weights, so that only one without a bold is thickened", async () => {
  const { upload } = open();
  const cssOf = async (bytes) => typefaceCss({ ...BLANK_LOOK, typeface: await upload("font", bytes) });
  expect(await cssOf(TYPEFACE_FILES.woff2)).toContain("font-weight:1 1000");
  expect(await cssOf(TYPEFACE_FILES.ttf)).not.toContain("font-weight");
});

test("each of our families is served, with every letter of every language", async () => {
  const site = await open().serve();
  for (const family of idsOf(FAMILIES)) {
    const bytes = Buffer.from(await (await fetch(`${site}/fonts/${family}/latin.woff2`)).arrayBuffer());
    const { letters } = await checkTypeface({ name: family, bytes });
    expect(
      idsOf(LANGUAGES)
        .flatMap(lettersOf)
        .filter((sign) => !letters.includes(sign)),
      family,
    ).toEqual([]);
  }
  expect((await fetch(`${site}/fonts/constructor/latin.woff2`)).status).toBe(404);
});

test("pages and mail follow the kit, and load only from our own origin", async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const { context, owner, clientId, upload, changeKit, serve, pass } = open({
    SMTP_URL: smtp.url,
    MAIL_FROM: "games@example.com",
  });
  const picture = await upload("image", await png());
  const colors = { pageColor: "#0e0c0a", textColor: "#e9dcc0", cardColor: "#1a1612", buttonColor: "#c8102e" };
  changeKit({
    ...colors,
    ...{ typeface: await upload("font", TYPEFACE_FILES.ttf), headingTypeface: "lora" },
    ...{ favicon: picture, visual: picture, focusX: 20, css: '.card::after{content:"</b>"}' },
  });
  const site = await serve();
  const url = `${site}/c/${addCampaign(context, owner, { clientId, templateId: "plain" }).slug}`;
  const reply = await fetch(url);
  const html = await reply.text();
  expect(reply.headers.get("content-security-policy")).toMatch(/default-src 'none';.*font-src 'self'/);
  expect(html.match(/@font-face{[^}]*font-display:swap/g)).toHaveLength(3);
  expect(html).toContain("--focus:20% 50%");
  expect(html).toContain('.card::after{content:"<\\/b>"}</style>');
  const loaded = [...new Set(html.match(/\/(files|fonts)\/[\w/.-]+/g))];
  expect(loaded.join()).toMatch(/icon\.png.*Noto-Sans-Bold.*latin\.woff2.*large\.webp/);
  for (const path of loaded) expect((await fetch(site + path)).status, path).toBe(200);

  const face = await fetch(site + loaded.find((path) => path.endsWith("Bold")));
  expect([face.headers.get("content-type"), face.headers.get("content-encoding")]).toEqual([
    "font/ttf",
    "gzip",
  ]);
  expect(Buffer.from(await face.arrayBuffer()).equals(TYPEFACE_FILES.ttf)).toBe(true);

  await enterAndSpin(url, "ana@example.com");
  pass(MINUTE);
  await runDueJobs(context);
  const [mail] = smtp.to("ana@example.com");
  const winnersPage = await pageAt(site + /\/c\/\S+\/win\/\S+/.exec(mail.text)[0]);
  for (const color of Object.values(colors))
    for (const shown of [html, mail.html, winnersPage]) expect(shown).toContain(color);
  expect(mail.html).toContain("font-family:'Lora'");
  expect(mail.html).not.toMatch(/#57534e|#f7f5f2|@font-face/);
});
