import { expect, test } from "vitest";
import { amendCampaign } from "~/domain/builder/amend-campaign.server";
import { putLive, schedulePending } from "~/domain/builder/changes/go-live.server";
import { listHistory } from "~/domain/builder/changes/history.server";
import { restoreRevision } from "~/domain/builder/changes/restore.server";
import { setNeedsSignOff, setProofLink, signOffOf } from "~/domain/builder/changes/sign-off.server";
import { updateTexts } from "~/domain/builder/editor/edit-page.server";
import { pauseCampaign, publishCampaign } from "~/domain/builder/publish-campaign.server";
import { scheduleOf } from "~/domain/builder/save-publishing.server";
import { updateGeneral, updateSchedule } from "~/domain/builder/update-campaign.server";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { campaignsNamedAfter, updateClient } from "~/domain/campaigns/manage-clients.server";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { clientSchema } from "~/domain/companies/clients/client-schema";
import { addPrizes, removePrize, updatePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { DAY } from "~/platform/clock";
import { loadSignOff } from "~/screens/changes/changes.server";
import { auditRows } from "../support/audit";
import { desk } from "../support/changes-world";
import { addCampaign, addClient, general, prize } from "../support/seed";
import { enterAndSpin, post } from "../support/visitor";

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
