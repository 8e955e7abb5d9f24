import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { readFile } from "~/domain/basics/files/read-file.server";
import { blueprintOf } from "~/domain/builder/copies/blueprint.server";
import { checkSetup } from "~/domain/builder/setup.server";
import { FORMATS } from "~/domain/campaigns/calendar/doors";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { storeUpload } from "~/domain/companies/uploads/store-upload.server";
import { addSampleSections } from "~/domain/operator/demo/sample-sections";
import { zipChunks } from "~/platform/write-zip";
import { billingWorld } from "../../../../tests/support/billing-world";
import { image, PDF, TYPEFACE_FILES } from "../../../../tests/support/files";
import { addCampaign, prize } from "../../../../tests/support/seed";
import { newWorld } from "../../../../tests/support/world";
import { exportCampaign } from "./export-campaign.server";
import { importCampaign } from "./import-campaign.server";
import { withCampaignFile } from "./open-file.server";

const manifestIn = (bytes) => withCampaignFile({ bytes }, ({ json }) => json);

const PNG = await image().png().toBuffer();

function twoServers() {
  const [here, there] = [newWorld(), newWorld({ seed: 2 })];
  const exported = ({ id }) => buffer(exportCampaign(here.context, here.owner, id).chunks);
  const imported = async (bytes) => {
    const { id, notes } = await importCampaign(
      there.context,
      there.owner,
      { name: "a.zip", bytes },
      { clientId: "" },
    );
    return { ...getCampaign(there.context, there.owner, id, "view"), notes };
  };
  return { ...here, there, exported, imported };
}

const zipOf = (parts) =>
  buffer(zipChunks(Object.entries(parts).map(([name, part]) => ({ name, chunks: [part] }))));

test("a campaign of each game arrives as it left, ready to publish", async () => {
  const { context, owner, there, exported, imported } = twoServers();
  const drawn = prize({ drawType: "draw", quantity: 2, unlimited: false, claimBy: "2027-05-01T12:00" });
  for (const gameId of Object.keys(FORMATS)) {
    const original = addCampaign(context, owner, { gameId, prizes: [prize(), drawn] });
    const copy = await imported(await exported(original));
    const [left, arrived] = [blueprintOf(context, original), blueprintOf(there.context, copy)];
    const { screens, mail, leadForm, ...same } = left.campaign;
    expect(arrived.campaign, gameId).toMatchObject({ ...same, leadForm: { position: leadForm.position } });
    expect(arrived.prizes).toMatchObject(left.prizes.map(({ id, ...terms }) => terms));
    expect([copy.state, checkSetup(there.context, copy)]).toEqual(["draft", {}]);
  }
});

test("pictures, typefaces, PDFs and translations travel, and addresses and secrets do not", async () => {
  const { context, owner, rows, there, exported, imported } = twoServers();
  const upload = (kind, bytes) => storeUpload(context, owner, { kind, name: "a", bytes });
  const [logo, inCss] = [await upload("image", PNG), await upload("image", PNG)];
  const [terms, download] = [await upload("pdf", PDF), await upload("pdf", PDF)];
  const typeface = await upload("font", TYPEFACE_FILES.woff2);
  const original = addCampaign(context, owner, {
    ...{ logo, termsAttachment: terms, replyTo: "secret@example.com", sponsorName: "Secret Person" },
    prizes: [
      prize({ codeSource: "shared", sharedCode: "SECRET10" }),
      prize({ drawType: "everyone", handover: "download", downloadFile: download }),
    ],
  });
  await addSampleSections(context, owner, original.id);
  const [{ id: prizeId }] = rows("select id from prizes order by position");
  changeCampaign(context, owner, original.id, ({ look, entryRules }) => ({
    look: { ...look, typeface, css: `body{background:url(/files/${inCss.slice(6)}/large.webp)}` },
    entryRules: { ...entryRules, hasDoubleOptIn: true },
    translations: {
      de: { [`prize.${prizeId}.name`]: { from: "A", text: "Kaffee" }, gone: { from: "Secret", text: "B" } },
    },
  }));
  const bytes = await exported(original);
  const json = await manifestIn(bytes);
  expect(JSON.stringify(json)).not.toMatch(
    new RegExp(`secret|${original.entrySecret}|${download.slice(4, 30)}`, "i"),
  );

  const copy = await imported(bytes);
  const used = [copy.brand.logo, copy.look.css, copy.policy.termsAttachment, copy.look.typeface];
  const read = (text) => readFile(there.context, /[0-9a-z]{26}/.exec(text)[0], "small.webp");
  expect((await Promise.all(used.map(read))).map(({ type }) => type)).toEqual([
    ...["image/webp", "image/webp", "application/pdf", "font/woff2"],
  ]);
  const [{ id: newPrizeId }] = there.rows("select id from prizes order by position");
  expect(copy.translations).toEqual({ de: { [`prize.${newPrizeId}.name`]: { from: "A", text: "Kaffee" } } });
  expect(copy.sections).toHaveLength(getCampaign(context, owner, original.id, "view").sections.length);
  expect(copy.notes).toEqual([expect.stringContaining("double opt-in")]);
  expect(checkSetup(there.context, copy).prize).toMatch(/^Enter the code for/);
});

test("a file that the forms would refuse is refused with its cause, and makes nothing", async () => {
  const { context, owner, there, exported, imported } = twoServers();
  const json = await manifestIn(await exported(addCampaign(context, owner)));
  const id = "a".repeat(26);
  const withLogo = { general: { ...json.general, logo: `image:${id}` } };
  const cases = [
    [{ format: "other" }, "not a campaign's file"],
    [{ version: 2 }, "newer Playfair"],
    [{ look: { version: 99, value: {} } }, "newer Playfair"],
    [{ look: { version: 2, value: { css: "@import 'x';" } } }, "@import"],
    [{ leadForm: { version: 1, value: null } }, "damaged. (leadForm)"],
    [{ screens: { closingLabel: "Go", closingUrl: "javascript://x.example" } }, "(screens.closingUrl)"],
    [{ gameId: "pinball" }, "does not have that game"],
    [{ gameId: "trivia", gameSettings: [] }, "(gameSettings"],
    [{ allowedSites: ["a.example; script-src *"] }, "is not a site"],
    [{ prizes: [{ ...json.prizes[0], roundId: "door1" }] }, "a door that this campaign does not have"],
    [{ prizes: [json.prizes[0], json.prizes[0]] }, "(prizes)"],
    [{ translations: { de: { name: { from: "", text: "a".repeat(601) } } } }, "at most 600"],
    [{ translations: { de: { other: { from: "", text: "a" } } } }, "does not have"],
    [withLogo, `lacks files/${id}`],
    [{ ...withLogo, files: [{ id, kind: "image" }] }, `files/${id}`],
    [{ ...withLogo, files: [{ id, kind: "pdf" }] }, "not available"],
  ];
  for (const [change, cause] of cases) {
    const zip = await zipOf({
      "campaign.json": JSON.stringify({ ...json, ...change }),
      [`files/${id}`]: PDF,
    });
    await expect(imported(zip), cause).rejects.toThrow(cause);
  }
  await expect(imported(PNG)).rejects.toThrow("damaged, or no zip");
  await expect(imported(await zipOf({ "campaign.json": " ".repeat(9 << 20) }))).rejects.toThrow(
    "larger than 8 MB",
  );
  expect(there.rows("select id from campaigns")).toEqual([]);
});

test("a file in a folder, with a form of an older shape, is read", async () => {
  const { context, owner, exported, imported } = twoServers();
  const json = await manifestIn(await exported(addCampaign(context, owner)));
  const field = { id: "city", type: "text", label: "City", required: false, options: [] };
  const leadForm = { version: 1, value: { position: "before", showsLeaderboard: false, fields: [field] } };
  const copy = await imported(await zipOf({ "spring/campaign.json": JSON.stringify({ ...json, leadForm }) }));
  expect(copy.leadForm).toMatchObject({ asksName: "one", optIns: [], fields: [{ label: "City", help: "" }] });
});

test("an import is held to the plan, as the wizard and the editor are", async () => {
  const { context, owner, exported } = twoServers();
  const there = billingWorld();
  const importing = async (campaign) =>
    importCampaign(
      there.context,
      there.owner,
      { name: "a.zip", bytes: await exported(campaign) },
      { clientId: "" },
    );
  const simple = addCampaign(context, owner);
  there.setPlan("demo");
  await expect(importing(addCampaign(context, owner, { gameId: "scratch-card" }))).rejects.toThrow(
    "Professional",
  );
  await importing(simple);
  changeCampaign(context, owner, simple.id, () => ({ screens: { winTitle: "Yes" } }));
  await expect(importing(simple)).rejects.toThrow("plan");
  expect(there.rows("select id from campaigns")).toHaveLength(1);
});
