import fc from "fast-check";
import { expect, test } from "vitest";
import { amendCampaign } from "~/domain/builder/amend-campaign.server";
import { concernsOf } from "~/domain/builder/attention/attention.server";
import { discardPending, putLive, schedulePending } from "~/domain/builder/changes/go-live.server";
import { listHistory } from "~/domain/builder/changes/history.server";
import { previewRestore, restoreRevision } from "~/domain/builder/changes/restore.server";
import { setNeedsSignOff, setProofLink, signOffOf } from "~/domain/builder/changes/sign-off.server";
import { wordChanges } from "~/domain/builder/changes/word-changes";
import { lookOf, updateLook, updateTexts } from "~/domain/builder/editor/edit-page.server";
import { removeSection, saveSection } from "~/domain/builder/editor/edit-sections.server";
import { offerLanguages } from "~/domain/builder/editor/translations.server";
import { pauseCampaign, publishCampaign } from "~/domain/builder/publish-campaign.server";
import { scheduleOf } from "~/domain/builder/save-publishing.server";
import { updateGeneral, updateSchedule } from "~/domain/builder/update-campaign.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { isSame } from "~/domain/campaigns/compare";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { campaignsNamedAfter, updateClient } from "~/domain/campaigns/manage-clients.server";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { clientSchema } from "~/domain/companies/clients/client-schema";
import { addPrizes, removePrize, updatePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { GAMES } from "~/games/rules";
import { DAY, HOUR } from "~/platform/clock";
import { loadSignOff } from "~/screens/changes/changes.server";
import { auditRows } from "../support/audit";
import { campaignWithMail } from "../support/mail-world";
import { addCampaign, addClient, general, prize } from "../support/seed";
import { enterAndSpin, pageAt, post, wordsOf } from "../support/visitor";

async function desk(details) {
  const world = await campaignWithMail(details);
  const { context, owner, campaign, origin, rows } = world;
  const on = [context, owner, campaign.id];
  const now = () => getCampaign(...on, "view");
  setProofLink(...on, true);
  const proof = `${origin}/proof/${now().proofToken}`;
  const revisionShown = async () => /name="revision" value="(\d+)"/.exec(await pageAt(proof))[1];
  return {
    ...world,
    on,
    now,
    proof,
    revisionShown,
    pending: [context, { ...owner, editsPending: true }, campaign.id],
    prizeId: rows("select id from prizes")[0].id,
    shown: async (url = world.url) => wordsOf(await pageAt(url)),
    concerns: () => concernsOf(context, now(), owner).map(({ text }) => text),
    answer: async (verdict, fields = {}) =>
      post(proof, { verdict, name: "Eva Gast", revision: await revisionShown(), ...fields }),
  };
}

const section = (id, title) => ({ id, kind: "winners", place: "under", title });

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

test("an approval holds for what was seen, and is needed for the launch and for each change", async () => {
  const world = await desk({ publish: false, prizes: [prize({ quantity: 1 })] });
  const {
    on,
    pending,
    answer,
    revisionShown,
    concerns,
    shown,
    proof,
    now,
    context,
    url,
    smtp,
    runJobsAfter,
  } = world;
  setNeedsSignOff(...on, true);
  expect(() => publishCampaign(...on)).toThrow("has not been given");
  expect((await answer("changes")).status).toBe(400);
  await answer("changes", { comment: "Warmer <b>words</b>" });
  expect(concerns()).toEqual(['Eva Gast asks for changes: "Warmer <b>words</b>"']);
  await runJobsAfter();
  expect(smtp.mails.map(({ text }) => text).join()).toContain("Eva Gast asks for changes");

  const revision = await revisionShown();
  updateTexts(...on, { startButton: "Have a go" });
  const late = await answer("approved", { revision, comment: "Kept" });
  expect([late.status, (await late.text()).includes(">Kept</textarea>")]).toEqual([409, true]);
  await answer("approved");
  await answer("approved");
  expect(signOffOf(context, now()).answers).toHaveLength(2);
  publishCampaign(...on);
  await enterAndSpin(url, "ana@example.com");
  expect([signOffOf(context, now()).isApproved, concerns().join()]).toEqual([
    true,
    expect.not.stringContaining("Eva"),
  ]);

  expect(() => updateTexts(...on, { startButton: "By the API" })).toThrow("needs its client's approval");
  updateTexts(...on, now().screens);
  updateTexts(...pending, { startButton: "Try it" });
  expect(() => putLive(...on)).toThrow("has changed since Eva Gast approved it");
  expect(await shown(proof)).toMatch(
    /What differs from the version that Eva Gast approved.*Was Have a go.*Now Try it/s,
  );
  schedulePending(...on, "2027-01-16T09:00");
  await runJobsAfter(DAY);
  expect(concerns().join()).toContain("The change that was due on 16/01/2027 09:00 is not live");
  await answer("approved");
  await runJobsAfter();
  expect(now().screens.startButton).toBe("Try it");
  setProofLink(...on, false);
  expect((await fetch(proof)).status).toBe(404);
});

const comparedFor = ({ context, owner, now }) =>
  loadSignOff(context, owner, now()).comparisons.map(({ verdict, differences }) => [
    verdict,
    ...differences.map(({ label, was, is }) => `${label}: ${was.text} > ${is.text}`),
  ]);

test("people read a revision's number within its campaign", async () => {
  const { on, context, owner, now, answer, shown, proof } = await desk();
  const first = now().revisionId;
  addCampaign(context, owner);
  updateTexts(...on, { startButton: "Go" });
  expect(now().revisionId).toBeGreaterThan(2);
  expect(await shown(proof)).toContain("Revision 2.");
  await answer("approved");
  const second = now().revisionId;
  restoreRevision(...on, first);
  restoreRevision(...on, second);
  expect(listHistory(...on, 1).rows.map(({ number }) => number)).toEqual([4, 3, 2, 1]);
  expect(loadSignOff(context, owner, now()).answers).toMatchObject([{ revision: 2 }]);
  expect(auditRows(context).flatMap(({ text }) => text.match(/revision \d+/) ?? [])).toEqual(
    [2, 1, 2].map((number) => `revision ${number}`),
  );
});

test("both sides see what has changed since a request for changes, but a next client does not", async () => {
  const world = await desk();
  const { on, context, owner, shown, proof } = world;
  const giveTo = (name) => updateGeneral(...on, general({ clientId: addClient(context, owner, name) }));
  giveTo("Bakery");
  setProofLink(...on, true);
  const link = proof.replace(/\w+$/, world.now().proofToken);
  const say = (verdict, comment = "") =>
    post(link, { verdict, comment, name: "Eva", revision: world.now().revisionId });
  const write = (startButton) => updateTexts(...on, { startButton });
  const lists = () => comparedFor(world).map((list) => list.join(" ").replace(/ .*: /, " "));
  write("One");
  await say("changes", "Count on");
  expect(lists()).toEqual([]);
  write("Two");
  expect(lists()).toEqual(["changes One > Two"]);
  expect(await shown(link)).toMatch(
    /What has changed since Eva asked for changes.*Count on.*Was One.*Now Two/s,
  );
  await say("approved");
  expect(lists()).toEqual([]);
  write("Three");
  await say("changes", "Further");
  write("Four");
  expect(lists()).toEqual(["changes Three > Four", "approved Two > Four"]);
  giveTo("Florist");
  expect(lists()).toEqual([]);
});

test("a client's new name is announced where it is the organiser's, and differs from what was approved", async () => {
  const world = await desk();
  const { context, owner, origin, shown } = world;
  const clientId = addClient(context, owner, "Bakery");
  const add = (name, legalCompany) => addCampaign(context, owner, { name, clientId, legalCompany }).id;
  add("With an imprint", "Bakery Ltd");
  const on = [context, owner, add("Without", "")];
  const now = () => getCampaign(...on, "view");
  setProofLink(...on, true);
  setNeedsSignOff(...on, true);
  const proof = `${origin}/proof/${now().proofToken}`;
  await post(proof, { verdict: "approved", name: "Eva", revision: now().revisionId });
  expect(campaignsNamedAfter(context, owner, clientId)).toEqual([{ name: "Without", needsSignOff: true }]);
  updateClient(context, owner, clientId, clientSchema.parse({ name: "Korn", logo: "initials" }));
  expect(comparedFor({ ...world, now })).toEqual([["approved", "Organiser: Bakery > Korn"]]);
  expect(await shown(proof)).toMatch(/What differs.*Organiser.*Was Bakery.*Now Korn/s);
});

test("whatever value of a campaign changes, the list of differences has it", async () => {
  const { context, owner } = await desk();
  const contents = ["trivia", "calendar"].map((gameId) =>
    currentContent(context, addCampaign(context, owner, { gameId, publish: false })),
  );
  const unseen =
    /^(domain|googleTag|isSample|startingTexts|allowedSites|gameId|language|timeZone)$|^(id|isAvailable|drawType|valueType|handover|requirement|limit)$/;
  const leavesOf = (value, path = []) =>
    value && typeof value === "object"
      ? Object.entries(value).flatMap(([key, each]) =>
          unseen.test(key) ? [] : leavesOf(each, [...path, key]),
        )
      : value === null || value === undefined
        ? []
        : [path];
  const changes = fc.constantFrom(
    ...contents.flatMap((content) => leavesOf(content).map((path) => [content, path])),
  );
  const property = fc.property(changes, ([before, path]) => {
    const after = structuredClone(before);
    const parent = path.slice(0, -1).reduce((value, key) => value[key], after);
    const was = parent[path.at(-1)];
    parent[path.at(-1)] = { string: `${was}x`, number: was + 60_000, boolean: !was }[typeof was];
    if (path.at(-1) === "legalCountry") parent.legalCountry = "FR";
    expect(isSame(before, after)).toBe(false);
    const differences = wordChanges(before, after);
    expect(differences.length).toBeGreaterThan(0);
    for (const each of differences) expect(each.was).not.toEqual(each.is);
    for (const { label } of wordChanges(before, after, "de"))
      expect(label, path.join()).not.toMatch(/weitere Einstellung/i);
  });
  fc.assert(property, { seed: 18, numRuns: 400 });
});

test("a client reads choices and the form's order in their language, and no ids", async () => {
  const { context, now } = await desk();
  const before = currentContent(context, now());
  const field = { id: "x7", type: "text", label: "PLZ", help: "", options: [] };
  const formed = (leadForm) => ({ ...before, leadForm: { ...before.leadForm, ...leadForm } });
  const worded = (old, next) => wordChanges(old, next, "de").map(({ was, is }) => `${was.text} > ${is.text}`);
  const added = formed({ fields: [field], order: ["name", "email", "x7"] });
  expect(worded(before, added)).toEqual([" > PLZ"]);
  const items = [{ id: "row0", question: "Wann?", answer: "Heute." }];
  const faq = [{ id: "faq", kind: "questions", place: "under", title: "", items }];
  expect(worded(before, { ...before, sections: faq })).toEqual([" > Wann? · Heute."]);
  expect(isSame(before, formed({ order: ["name", "email"] }))).toBe(true);
  expect(
    worded(
      added,
      formed({ fields: [{ ...field, type: "birthDate" }], order: ["x7", "name", "email"] }),
    ).sort(),
  ).toEqual(["Name, E-Mail, PLZ > PLZ, Name, E-Mail", "Text > Geburtsdatum"]);
  const imprint = { ...before.imprint, legalCountry: "AT" };
  const sections = [section("a", "")];
  expect(worded(before, { ...before, gameId: "scratch-card", imprint, sections })).toEqual(
    expect.arrayContaining([
      "Glücksrad > Rubbellos",
      expect.stringMatching(/> Österreich$/),
      " > Bisherige Gewinner",
    ]),
  );
});

test("the proof book lists only refusals that can happen, and its preview speaks the client's language", async () => {
  const { on, context, owner, proof, shown } = await desk({ publish: false });
  const refusals = async () =>
    (await shown(proof)).match(
      /one entry for each person|Come back tomorrow|date of birth|Disposable addresses cannot/g,
    );
  expect(await refusals()).toEqual(["one entry for each person"]);
  changeCampaign(...on, ({ entryRules }) => ({
    entryRules: { ...entryRules, limit: "daily", refusesDisposable: true },
  }));
  expect(await refusals()).toEqual(["Come back tomorrow", "Disposable addresses cannot"]);

  const clientId = addClient(context, owner);
  context.db.$client.exec("update clients set language = 'de'");
  changeCampaign(...on, () => ({ clientId }));
  expect(await shown(`${proof}/try`)).toContain("Vorschau: Nichts wird gespeichert");
});

test.each([...Object.keys(GAMES), "calendar"])(
  "every sheet in the proof book of %s is drawn, and stores nothing",
  async (gameId) => {
    const prizes = [
      prize({ handover: "post" }),
      prize({ name: "Bicycle", drawType: "draw", barcode: "code128" }),
    ];
    const world = await desk({ gameId, prizes, publish: false, rules: { confirmsAddress: true } });
    const { on, proof, origin, dump, context, owner, shown } = world;
    offerLanguages(...on, { fr: true });
    const clientId = addClient(context, owner);
    context.db.$client.exec("update clients set language = 'de'");
    changeCampaign(...on, ({ calendar }) => ({
      clientId,
      screenToken: "screen",
      kioskToken: "kiosk",
      calendar: calendar && { ...calendar, rounds: calendar.rounds.slice(0, 2) },
    }));
    const before = dump();
    const book = await pageAt(proof);
    expect(await shown(proof)).toMatch(
      /Freigabemappe.*Probelauf mit 1\.000 Teilnahmen: 5 Gewinne.*Terms of use.*Règlement/s,
    );
    expect(book).not.toMatch(/playfair/i);
    expect(wordsOf(book)).not.toMatch(/NaN|undefined/);
    for (const part of [
      "/fr/withdraw",
      "/fr/draw-of-",
      "/fr/drawn-",
      "/fr/big-screen",
      "/fr/kiosk-end",
      "/en/till-done",
      "/fr/later-post-redeemed",
      "/fr/expired",
      "You need to accept the terms",
    ])
      expect(book).toContain(part);
    const sheets = [...book.matchAll(/<iframe src="([^"]+\/fr\/[^"]+)"/g)].map(([, path]) => path);
    expect(sheets.length).toBeGreaterThan(12);
    const pages = new Set();
    for (const path of sheets) {
      const reply = await fetch(origin + path);
      const html = await reply.text();
      expect([reply.status, html.includes('<html lang="fr"'), html.includes("<script")], path).toEqual([
        200,
        true,
        false,
      ]);
      pages.add(wordsOf(html));
    }
    expect(pages.size).toBe(sheets.length);
    expect(await shown(`${proof}/sheet/en/till-done`)).toContain("ingelöst");
    const certificate = await fetch(origin + /href="([^"]+\?pdf)"/.exec(book)[1]);
    expect((await certificate.text()).slice(0, 5)).toBe("%PDF-");
    expect(dump()).toBe(before);
  },
);

test("where approval is required, a live campaign can stop or get more stock, and nothing else slips past", async () => {
  const { on, now, prizeId, dump, context, owner } = await desk({ prizes: [prize({ quantity: 5 })] });
  setNeedsSignOff(...on, true);
  const schedule = (changes) => updateSchedule(...on, { ...scheduleOf(now()), ...changes });
  const before = dump();
  for (const change of [
    () => updatePrize(...on, prizeId, prize({ quantity: 4 })),
    () => updatePrize(...on, prizeId, prize({ quantity: 6, name: "Another" })),
    () => addPrizes(...on, [prize({ name: "Bicycle", drawType: "draw" })]),
    () => removePrize(...on, prizeId),
    () => schedule({ endDate: "2031-01-01T10:00" }),
    () => amendCampaign(...on, { name: "Another" }),
    () => amendCampaign(...on, { subject: "Another" }),
    () => changeCampaign(...on, ({ entryRules }) => ({ entryRules: { ...entryRules, countries: ["CH"] } })),
  ])
    expect(change).toThrow("needs its client's approval");
  expect(dump()).toBe(before);

  context.db.$client.exec("update companies set name = 'Renamed'");
  pauseCampaign(...on);
  changeCampaign(...on, ({ entryRules }) => ({
    entryRules: { ...entryRules, networkLimits: { wins: 1, tries: 1 } },
  }));
  publishCampaign(...on);
  updatePrize(...on, prizeId, prize({ quantity: 9 }));
  schedule({ endDate: "2027-01-16T09:00" });
  expect([currentContent(context, now()).prizes[0].quantity, scheduleOf(now()).endDate]).toEqual([
    9,
    "2027-01-16T09:00",
  ]);
  setNeedsSignOff(context, owner, now().id, false);
  amendCampaign(...on, { name: "Another" });
  expect(now().name).toBe("Another");
});
