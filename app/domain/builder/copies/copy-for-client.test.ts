import { expect, test } from "vitest";
import { toLocalTime } from "~/domain/basics/places/time-zones";
import { listHistory } from "~/domain/builder/changes/history.server";
import { previewRestore, restoreRevision } from "~/domain/builder/changes/restore.server";
import { copyCampaign } from "~/domain/builder/copy-campaign.server";
import { checkSetup } from "~/domain/builder/setup.server";
import { updateGeneral } from "~/domain/builder/update-campaign.server";
import { saveKit } from "~/domain/campaigns/brand/kits.server";
import { BLANK_KIT } from "~/domain/campaigns/brand/look";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { storeUpload } from "~/domain/companies/uploads/store-upload.server";
import { listActions } from "~/domain/operator/audit-log/list-actions.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { formOf } from "~/domain/prizes/catalogue/prize-schema";
import { updatePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { addBranches, branchesOf } from "~/domain/prizes/handover/branches.server";
import { image, PDF } from "../../../../tests/support/files";
import { addCampaign, addClient, addMember, general, prize } from "../../../../tests/support/seed";
import { newWorld } from "../../../../tests/support/world";
import { copyForClient, rebrandDraft } from "./copy-for-client.server";
import { nameFinder } from "./former-client.server";
import { listLeftovers } from "./leftovers.server";

const PNG = await image().png().toBuffer();

function agency() {
  const world = newWorld();
  const { context, owner } = world;
  const [former, next] = ["Bäckerei Müller AG", "Alpina"].map((name) => addClient(context, owner, name));
  const read = (id) => getCampaign(context, owner, id, "view");
  const copy = ({ id }, firstDay = "2027-07-01") =>
    read(copyForClient(context, owner, id, { name: "Summer", clientId: next, firstDay }));
  const upload = (kind = "image") =>
    storeUpload(context, owner, { kind, name: "a", bytes: kind === "pdf" ? PDF : PNG });
  return { ...world, former, next, read, copy, upload };
}

test("nothing of the former client's brand, addresses or secrets is in the copy", async () => {
  const { context, owner, rows, former, next, copy, upload } = agency();
  const [logo, visual, newVisual, pdf] = await Promise.all([upload(), upload(), upload(), upload("pdf")]);
  saveKit(context, owner, former, { ...BLANK_KIT, logo, visual, css: ".mueller{color:red}" });
  saveKit(context, owner, next, { ...BLANK_KIT, visual: newVisual, primaryColor: "#112233" });
  const original = addCampaign(context, owner, {
    ...{ clientId: former, logo, templateId: "plain", gameId: "sliding-puzzle", legalCompany: "Mueller" },
    ...{ replyTo: "a@mueller.example", sponsorEmail: "b@mueller.example", twitter: "https://x.com/mueller" },
    ...{ policySource: "attachments", privacyAttachment: pdf, termsAttachment: pdf, mailBackground: visual },
    sections: [
      { id: "logos", kind: "partners", place: "under", title: "", items: [{ id: "a", name: "A", logo }] },
    ],
    prizes: [
      { image: logo, handover: "online", shopUrl: "https://mueller.example/{code}", uniqueId: "mueller-1" },
      { codeSource: "shared", sharedCode: "MUELLER10" },
      { handover: "download", downloadFile: pdf },
    ].map((details) => prize({ drawType: "draw", quantity: 3, unlimited: false, ...details })),
  });
  changeCampaign(context, owner, original.id, () => ({ allowedSites: ["https://mueller.example"] }));
  addBranches(context, owner, original.id, ["Mueller Bern"]);
  expect(original.gameSettings.picture).toBe(visual);

  const made = copy(original);
  const stored = ["prizes", "revisions", "branches"].map((table) =>
    rows(`select * from ${table} where campaign_id = ?`, made.id),
  );
  expect(JSON.stringify([made, stored])).not.toMatch(new RegExp(`m(ü|ue)ller|${logo}|${visual}|pdf:`, "i"));
  expect(made).toMatchObject({
    ...{ state: "draft", slug: "summer", clientId: next, brand: { primaryColor: "#112233" } },
    ...{ gameSettings: { picture: newVisual }, mail: { senderName: "Alpina" } },
  });
  expect(currentContent(context, made).sponsor).toBe("Alpina");
  expect(checkSetup(context, made)).toEqual({ prize: expect.stringContaining("Enter the shop's address") });
  expect(listLeftovers(context, owner, made.id)).toMatchObject({ named: [], links: [], pictures: [] });
});

test("every date moves by the same days, and keeps its time across the change of the clocks", () => {
  const { context, owner, former, copy } = agency();
  const dates = {
    availableFrom: "2027-01-16T09:00",
    claimBy: "2027-03-01T12:00",
    validUntil: "2027-04-01T23:59",
  };
  const drawn = { drawType: "draw", quantity: 1, unlimited: false };
  const original = addCampaign(context, owner, {
    ...{ clientId: former, gameId: "calendar", publish: false },
    prizes: [
      prize({ ...drawn, ...dates, drawTime: "date", drawDate: "2027-02-01T10:00" }),
      prize({ ...drawn, roundId: "door2", drawTime: "after-door" }),
    ],
  });
  const made = copy(original, "2027-07-15");
  expect([made.startsAt, made.endsAt].map((instant) => toLocalTime(instant, made.timeZone))).toEqual([
    "2027-07-15T00:00",
    "2027-08-14T23:59",
  ]);
  expect(made.calendar.rounds[1].day).toBe("2027-07-16");
  expect(currentPrizes(context, made.id).map((each) => formOf(each, made))).toMatchObject([
    {
      ...{ availableFrom: "2027-07-16T09:00", drawDate: "2027-08-01T10:00" },
      ...{ claimBy: "2027-08-29T12:00", validUntil: "2027-09-29T23:59" },
    },
    { drawTime: "after-door", drawDate: "2027-07-16T23:59" },
  ]);
  expect(() => copy(original, "2027-01-14")).toThrow("This day has passed");
});

test("texts, translations, links and opt-ins that name the former client lead to their screens", () => {
  const { context, owner, former, copy } = agency();
  const original = addCampaign(context, owner, {
    clientId: former,
    prizes: [prize({ name: "Bread", url: "https://baeckerei-mueller.example/" })],
    leadForm: { optIns: [{ id: "news", name: "News", wording: "Müller may write to me." }] },
  });
  changeCampaign(context, owner, original.id, () => ({
    screens: { winTitle: "Well done", closingLabel: "Shop", closingUrl: "https://short.example/x" },
    translations: { de: { winTitle: { from: "Well done", text: "Müllers Gruss" } } },
  }));
  const { id } = copy(original);
  const { named, links } = listLeftovers(context, owner, id);
  expect(named.map(({ text, path }) => [text, path])).toEqual([
    ["Müller may write to me.", `/builder/${id}/form`],
    ["Müllers Gruss", `/builder/${id}/languages/de`],
    ["https://baeckerei-mueller.example/", `/campaigns/${id}/prizes/${currentPrizes(context, id)[0].id}`],
  ]);
  expect(links).toMatchObject([{ text: "https://short.example/x" }]);
});

test.each([
  ["Green Valley Ltd.", "Visit greenvalley.example", true],
  ["Green Valley Ltd.", "A green mug", false],
  ["H&M", "Only at H & M.", true],
  ["UBS AG", "Two clubs, one subset", false],
  ["Zoë S.A.", "ZOE gives more", true],
  ["Café Sonne", "Café Alpina", false],
  ["https://www.sonne.example/", "Mail info@sonne.example", true],
])("%s in “%s”: %s", (name, text, isNamed) => {
  expect(nameFinder([name], ["Café Alpina"])(text) !== undefined).toBe(isNamed);
});

test("a plain copy that is given to another client says what is left, and can be dressed anew", () => {
  const { context, owner, former, next, read } = agency();
  const details = { legalCompany: "Müller Holding", name: "Summer" };
  const original = addCampaign(context, owner, { ...details, clientId: former });
  addBranches(context, owner, original.id, ["Bern"]);
  const id = copyCampaign(context, owner, original.id);
  expect(listLeftovers(context, owner, id)).toBeUndefined();
  expect(() => rebrandDraft(context, owner, id)).toThrow("given to another client");
  updateGeneral(context, owner, id, general({ ...details, clientId: next }));
  expect(listLeftovers(context, owner, id)).toMatchObject({
    awaitsRebrand: true,
    named: [{ label: "Imprint" }],
  });
  rebrandDraft(context, owner, id);
  expect(listLeftovers(context, owner, id)).toMatchObject({ awaitsRebrand: false, named: [] });
  expect([read(id).imprint.legalCompany, branchesOf(context, id)]).toEqual(["Alpina", []]);
});

test("a copy under a new name does not keep the old one in other languages", () => {
  const { context, owner, former, copy } = agency();
  const winTitle = { from: "Well done", text: "Bravo" };
  const translated = (name) => {
    const original = addCampaign(context, owner, { clientId: former, name });
    const translations = { de: { name: { from: name, text: "Knuspern" }, winTitle } };
    changeCampaign(context, owner, original.id, () => ({ translations }));
    return copy(original).translations.de;
  };
  expect(translated("Crunch")).toEqual({ winTitle });
  expect(translated("Summer").name.text).toBe("Knuspern");
});

test("the new client's members find the former one neither in the history nor in the audit log", () => {
  const { context, owner, former, next, copy, read } = agency();
  const details = { clientId: former, description: "By Müller", prizes: [prize({ name: "Müller loaf" })] };
  const { id, revisionId } = copy(addCampaign(context, owner, details));
  updatePrize(context, owner, id, currentPrizes(context, id)[0].id, prize({ name: "Skis" }));
  changeCampaign(context, owner, id, () => ({ description: "By us", screens: { winTitle: "Well done" } }));
  const member = addMember(context, owner, { type: "company", clientId: next });
  const seenBy = (actor) =>
    [
      listHistory(context, actor, id, 1),
      listActions(context, actor, { page: 1, campaignId: id }).rows,
      previewRestore(context, actor, read(id), revisionId),
    ].map((each) => JSON.stringify(each).includes("Müller"));
  expect(seenBy(owner)).toEqual([true, true, true]);
  expect(seenBy(member)).toEqual([false, false, false]);
  expect(listHistory(context, member, id, 1).rows[0]).toMatchObject({
    differences: [{ is: { text: "Well done" } }],
    notes: [expect.stringContaining("left out")],
  });
  expect(() => restoreRevision(context, member, id, revisionId)).toThrow("before this campaign was yours");
});

test("a client's member copies for nobody else", () => {
  const { context, owner, former, next } = agency();
  const { id } = addCampaign(context, owner, { clientId: former });
  const member = addMember(context, owner, { type: "company", clientId: former });
  for (const clientId of [next, ""])
    expect(() => copyForClient(context, member, id, { name: "A", clientId, firstDay: "2027-07-01" })).toThrow(
      "Choose a company",
    );
});
