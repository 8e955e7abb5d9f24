import { expect, test } from "vitest";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { asked, bytesOf, file } from "../../../../tests/support/lists";
import { addCampaign } from "../../../../tests/support/seed";
import { newWorld } from "../../../../tests/support/world";
import { updateTexts } from "./edit-page.server";
import { exportTexts, importTexts, previewTexts } from "./text-sheet.server";
import { textsToTranslate } from "./translations.server";

function atTheTranslators() {
  const { context, owner } = newWorld();
  const { id } = addCampaign(context, owner, { termsText: "- One\n- Two" });
  updateTexts(context, owner, id, { winTitle: "Yes!", noWinTitle: "No" });
  const on = [context, owner, id, "de"];
  const sheet = exportTexts(...on);
  const returned = async (translations, format = "xlsx") => {
    const rows = sheet.batches[0].map((row) => row.with(3, translations[row[0]] ?? row[3]));
    return file(await bytesOf({ ...sheet, batches: [rows] }, format));
  };
  const german = (textId, actor = owner) =>
    textsToTranslate(context, getCampaign(context, actor, id, "view"), "de").find(({ id }) => id === textId);
  return { context, owner, id, on, returned, german };
}

test.each(["xlsx", "csv", "csv-semicolon"])(
  "as %s, only what the translator wrote is imported",
  async (format) => {
    const { on, returned, german } = atTheTranslators();
    const back = await returned({ winTitle: "Ja; „toll“!", termsText: "- Eins\n- Zwei" }, format);
    expect(await importTexts(...on, back)).toMatchObject({ imported: 2 });
    expect([german("winTitle"), german("termsText"), german("noWinTitle")]).toMatchObject([
      { translation: "Ja; „toll“!", state: "done" },
      { translation: "- Eins\n- Zwei", state: "done" },
      { state: "missing" },
    ]);
    await expect(importTexts(...on, back)).rejects.toThrow("no translation that the campaign lacks");
  },
);

test.each([
  ["leave-out", "missing"],
  ["keep", "outdated"],
  ["holds", "done"],
])("an original that has changed is a question, and %s leaves its translation %s", async (answer, state) => {
  const { context, owner, id, on, returned, german } = atTheTranslators();
  const back = await returned({ winTitle: "Ja!", noWinTitle: "Nein" });
  updateTexts(context, owner, id, { winTitle: "You won", noWinTitle: "No" });
  await expect(importTexts(...on, back)).rejects.toThrow('was "Yes!", and is "You won"');
  await importTexts(...on, back, { changed_originals: answer });
  expect([german("winTitle").state, german("noWinTitle").translation]).toEqual([state, "Nein"]);
});

test("another language's file and a text that is gone are questions, and a wrong placeholder an error", async () => {
  const { context, owner, id, on, returned } = atTheTranslators();
  const back = await returned({ winTitle: "Ja!", "mail.subject": "Hallo {{vorname}}" });
  updateTexts(context, owner, id, { winTitle: "Yes!" });
  expect(asked((await previewTexts(context, owner, id, "fr", back)).review)).toContain("other_language");
  const { review } = await previewTexts(...on, back);
  expect(asked(review)).toEqual(["unknown_rows"]);
  expect(review.errors).toMatchObject([{ message: expect.stringContaining("{{vorname}}") }]);
});

test("translations can join a pending change", async () => {
  const { context, owner, id, returned, german } = atTheTranslators();
  const pending = { ...owner, editsPending: true };
  await importTexts(context, pending, id, "de", await returned({ winTitle: "Ja!" }));
  expect([german("winTitle").translation, german("winTitle", pending).translation]).toEqual(["", "Ja!"]);
});
