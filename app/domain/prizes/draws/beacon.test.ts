import { createHash, createHmac } from "node:crypto";
import { afterAll, beforeEach, expect, test } from "vitest";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { setBeacon } from "~/domain/prizes/awards/award-settings.server";
import { SIGNATURES } from "../../../../tests/fakes/drand";
import { startServices } from "../../../../tests/fakes/services";
import { newDraw } from "../../../../tests/support/draws";
import { roundFor, signatureIn, timeOfRound } from "./beacon";
import { pasteRound } from "./beacon-round.server";
import { isSignatureOf } from "./beacon-signature";
import { listDraws } from "./list-draws.server";
import { readRecord, verifyDraw } from "./verify-draw";

const services = await startServices();
afterAll(services.stop);
beforeEach(() => services.requests.splice(0));

/** Round 1000 appeared at 15:59:24. A server that wakes 15 minutes before must choose it. */
const [FROZEN, BEFORE_ROUND, AFTER_ROUND] = ["15:44:24", "15:59:23", "15:59:27"].map(
  (time) => `2023-08-23T${time}Z`,
);

async function frozenDraw() {
  const draw = await newDraw({ env: services.env });
  const { context, owner, campaign } = draw;
  setBeacon(context, owner, campaign.id, true);
  draw.sql(`update prizes set draw_at = ${Date.parse("2023-08-23T12:00Z")};
    update plays set entered_at = 1, finished_at = 2;
    update jobs set run_at = 0 where kind = 'draw'`);
  await draw.runAt(FROZEN);
  return { ...draw, shown: () => listDraws(context, owner, campaign.id)[0] };
}

test("only the beacon's own signature of that very round holds", () => {
  expect([isSignatureOf(123, SIGNATURES[123]), isSignatureOf(1000, SIGNATURES[1000])]).toEqual([true, true]);
  expect([isSignatureOf(1000, SIGNATURES[123]), isSignatureOf(1000, "0".repeat(96))]).toEqual([false, false]);
  const reply = `{"round":1000,"randomness":"${"a".repeat(64)}","signature":"${SIGNATURES[1000].toUpperCase()}"}`;
  expect(signatureIn(reply)).toBe(SIGNATURES[1000]);
});

test("the round follows from the draw's date, unless that would leave under ten minutes", () => {
  const closedAt = Date.parse("2027-02-01T11:01:00Z");
  const minutesTo = (frozenAfter) =>
    (timeOfRound(roundFor(closedAt, closedAt + frozenAfter * 60_000)) - closedAt) / 60_000;
  expect([0, 5, 6, 600].map(minutesTo)).toEqual([15, 15, 21, 615]);
});

test("the list's hash is public before the round, and the round ranks that list whatever has changed since", async () => {
  const draw = await frozenDraw();
  const { frozen } = draw.shown();
  expect(frozen).toMatchObject({ round: 1000, total: 8, isLate: false });
  setBeacon(draw.context, draw.owner, draw.campaign.id, false);
  draw.sql("update leads set confirmation = 'expired' where id = 1");
  await draw.runAt(BEFORE_ROUND);
  expect([draw.awards(), services.requests]).toEqual([[], []]);

  await draw.runAt(AFTER_ROUND);
  const record = readRecord(JSON.stringify(await draw.record()));
  expect(verifyDraw(record)).toEqual([]);
  expect(record.beacon).toMatchObject({ frozenHash: frozen.listHash, round: 1000 });
  const sha256 = (data) => createHash("sha256").update(data).digest("hex");
  const randomness = sha256(Buffer.from(SIGNATURES[1000], "hex"));
  expect(randomness).toMatch(/^fe290beca10872ef/);
  const lotOf = (ticket) =>
    createHmac("sha256", sha256(record.seed + randomness))
      .update(ticket)
      .digest("hex");
  const tickets = draw.rows("select ticket from plays").map(({ ticket }) => ticket);
  expect(record.tickets.map(({ ticket }) => ticket)).toEqual(
    tickets.sort((a, b) => lotOf(a).localeCompare(lotOf(b))),
  );
  expect([draw.awards().length, draw.rows("select * from draw_tickets").length]).toEqual([2, 8]);

  const faultsWith = (beacon) =>
    verifyDraw({ ...record, beacon: beacon && { ...record.beacon, ...beacon } }).join();
  expect(faultsWith({ signature: SIGNATURES[123] })).toContain("not the beacon's for round 1000");
  expect(faultsWith({ round: 123, signature: SIGNATURES[123] })).toContain("The round is not the one");
  expect(faultsWith({ frozenHash: record.listHash })).toContain("not those that were frozen");
  expect(faultsWith(undefined)).toContain("not in the order");
});

test("a frozen draw's date cannot be moved", async () => {
  const { context, owner, campaign, sql } = await frozenDraw();
  changeCampaign(context, owner, campaign.id, () => ({ name: "Another name" }));
  const move = () =>
    changeCampaign(context, owner, campaign.id, () => {
      sql("update prizes set draw_at = draw_at + 60000");
      return { name: "A third name" };
    });
  expect(move).toThrow(/frozen and wait for the beacon/);
});

test("without its round a draw waits and says why, until the round is pasted in", async () => {
  const draw = await frozenDraw();
  services.answerNext({ status: 503 }, { body: { round: 1000, signature: SIGNATURES[123] } });
  await draw.runAt("2023-08-23T16:05:00Z");
  expect(draw.shown()).toMatchObject({ state: "due", frozen: { isLate: true } });
  expect(draw.rows("select state, last_error from jobs where kind = 'draw'")).toEqual([
    { state: "waiting", last_error: expect.stringMatching(/status 503.*not this round's signature/) },
  ]);

  const paste = (text) => pasteRound(draw.context, draw.owner, draw.campaign.id, draw.prizeId, text);
  await expect(paste("Too early")).rejects.toThrow("no signature");
  await expect(paste(SIGNATURES[123])).rejects.toThrow("not the beacon's signature of round 1000");
  expect(draw.awards()).toEqual([]);
  await paste(`{"round":1000,"signature":"${SIGNATURES[1000]}"}`);
  await draw.runAt("2023-08-23T16:05:01Z");
  expect(verifyDraw(await draw.record())).toEqual([]);
  expect([draw.awards().length, services.requests.length]).toEqual([2, 2]);
});
