import { expect, test } from "vitest";
import { discardPending, putLive, schedulePending } from "~/domain/builder/changes/go-live.server";
import { listHistory } from "~/domain/builder/changes/history.server";
import { previewRestore, restoreRevision } from "~/domain/builder/changes/restore.server";
import { setProofLink } from "~/domain/builder/changes/sign-off.server";
import { lookOf, updateLook, updateTexts } from "~/domain/builder/editor/edit-page.server";
import { removeSection, saveSection } from "~/domain/builder/editor/edit-sections.server";
import { updateGeneral } from "~/domain/builder/update-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { updatePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { HOUR } from "~/platform/clock";
import { desk, section } from "../support/changes-world";
import { general, prize } from "../support/seed";
import { enterAndSpin } from "../support/visitor";

test("a pending change stays unseen, takes in what goes live meanwhile, and goes live at its time", async () => {
  const { on, pending, shown, proof, runJobsAfter, now, concerns } = await desk();
  saveSection(...on, section("a", "First"));
  updateTexts(...pending, { startButton: "Pending button" });
  saveSection(...pending, section("b", "Second"));
  updateTexts(...on, { startTitle: "Live title" });
  removeSection(...on, "a");
  expect(await shown()).toContain("Live title");
  expect(await shown()).not.toContain("Pending button");
  expect(await shown(`${proof}/try`)).toMatch(/Live title.*Pending button/s);
  expect(() => updateGeneral(...on, general({ language: "de" }))).toThrow("pending change");

  setProofLink(...on, false);
  expect(concerns()).toEqual(["A change is pending, with no time to go live."]);
  expect(() => schedulePending(...on, "2027-01-15T10:00")).toThrow("still to come");
  schedulePending(...on, "2027-01-15T13:00");
  expect(concerns()).toEqual([]);
  await runJobsAfter(HOUR);
  expect(await shown()).not.toContain("Pending button");
  await runJobsAfter(HOUR);
  expect(await shown()).toMatch(/Live title.*Pending button/s);
  expect(now().sections.map(({ id }) => id)).toEqual(["b"]);
  expect(() => putLive(...on)).toThrow("No change is pending");
});

test("nobody puts live or discards more than their page showed", async () => {
  const { on, pending } = await desk();
  updateTexts(...pending, { startButton: "Mine" });
  const seen = getCampaign(...pending, "view").revisionId;
  updateTexts(...pending, { startButton: "A colleague's" });
  for (const act of [putLive, discardPending]) expect(() => act(...on, seen)).toThrow("changed meanwhile");
});

test("history says who changed what, and a restore brings back texts and look alone", async () => {
  const { on, pending, url, now, rows, prizeId, context } = await desk({ prizes: [prize({ quantity: 1 })] });
  const first = now();
  updateTexts(...pending, { startButton: "Never live" });
  discardPending(...on);
  await enterAndSpin(url, "ana@example.com");
  updatePrize(...on, prizeId, prize({ name: "Free tea", quantity: 3 }));
  updateGeneral(...on, general({ name: "Autumn wheel", termsText: "New terms" }));
  updateLook(...on, { ...lookOf(now()), primaryColor: "#112233", templateId: "winter" });
  const history = listHistory(...on, 1).rows.map(({ author, notes, differences }) => [
    author,
    ...notes,
    ...differences.map(
      ({ part, label, was, is }) => `${part}/${label}: ${was.text.slice(0, 14)} > ${is.text}`,
    ),
  ]);
  expect(history).toEqual([
    ["Mia Keller", "Look/Template: Spotlight > Winter", "Look/Primary colour: #ee6f13 > #112233"],
    [
      "Mia Keller",
      "Screens/Name: Spring wheel > Autumn wheel",
      "Legal/Terms of use: ## Taking part > New terms",
    ],
    [
      "Mia Keller",
      '"Free tea" can be won.',
      "Prizes/Free tea, name: Free coffee > Free tea",
      "Prizes/Free tea: 1 in all > 3 in all",
    ],
    ["Mia Keller", "The campaign was made.", 'Then sold out: "Free coffee".'],
  ]);

  const untouched = () =>
    ["prizes", "awards", "consents", "leads"].map((table) => rows(`select * from ${table}`));
  const [before, announced] = [
    untouched(),
    previewRestore(context, on[1], now(), first.revisionId).differences,
  ];
  restoreRevision(...on, first.revisionId);
  expect(listHistory(...on, 1).rows[0].differences).toEqual(announced);
  expect(now()).toMatchObject({
    name: "Spring wheel",
    brand: first.brand,
    policy: { termsText: "New terms" },
  });
  expect(untouched()).toEqual(before);
});
