import { createHash, createHmac } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { setApproval } from "~/domain/prizes/awards/award-settings.server";
import { claimAward } from "~/domain/prizes/awards/claim-award.server";
import { approveAward, approveWaiting, revokeAward } from "~/domain/prizes/awards/manage-awards.server";
import { formOf } from "~/domain/prizes/catalogue/prize-schema";
import { getPrize, removePrize, updatePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { auditRows } from "../../../../tests/support/audit";
import { DRAW_DUE, newDraw } from "../../../../tests/support/draws";
import { startListHash, ticketLine } from "./draw-record";
import { addExclusions, listExclusions, removeExclusion } from "./exclusions.server";
import { runDraw } from "./run-draw.server";
import { readRecord, verifyDraw } from "./verify-draw";

/** The leads in the order of their lots, worked out apart from the product. */
function byLot({ rows }) {
  const [{ seed }] = rows("select seed from draws");
  return rows("select id, ticket, email from leads")
    .map((lead) => ({ ...lead, lot: createHmac("sha256", seed).update(lead.ticket).digest() }))
    .sort((a, b) => a.lot.compare(b.lot));
}

const ticketsOf = (list) => list.map(({ ticket }) => ticket);
const mailed = ({ rows }) =>
  rows("select subject from jobs where kind = 'winner-mail'").map(({ subject }) => Number(subject));

function editPrize({ context, owner, campaign, prizeId }, changes) {
  const form = formOf(getPrize(context, owner, campaign.id, prizeId), campaign);
  updatePrize(context, owner, campaign.id, prizeId, { ...form, ...changes });
}

async function crowdedDraw(entrants) {
  const draw = await newDraw({ entrants: 0, terms: { quantity: 45 } });
  for (let i = 0; i < entrants; i += 100)
    await Promise.all(Array.from({ length: 100 }, (_, j) => draw.enter(`g${i + j}@example.com`)));
  draw.setClock(DRAW_DUE);
  return draw;
}

test("two lots that begin alike are ranked by the rest", async () => {
  const draw = await newDraw({ entrants: 2 });
  const [{ seed }] = draw.rows("select seed from draws");
  const lotOf = (ticket) => createHmac("sha256", seed).update(ticket).digest("hex");
  const seen = new Map();
  let pair = null;
  for (let i = 0; !pair; i++) {
    const ticket = i.toString(16).padStart(32, "0");
    const start = lotOf(ticket).slice(0, 7);
    if (seen.has(start)) pair = [ticket, seen.get(start)].sort((a, b) => lotOf(a).localeCompare(lotOf(b)));
    seen.set(start, ticket);
  }
  // The earlier lead gets the later lot, so that leaving them in their order would be wrong.
  for (const [i, { id }] of draw.rows("select id from leads order by id desc").entries()) {
    draw.rows("update plays set ticket = ? where lead_id = ? returning id", pair[i], id);
  }
  draw.setClock(DRAW_DUE);
  await runDraw(draw.context, draw.prizeId);
  expect(ticketsOf(draw.rows("select ticket from draw_tickets order by rank"))).toEqual(pair);
});

test("a missed draw runs late, with only the tickets that counted on its date", async () => {
  const draw = await newDraw();
  draw.setClock("2027-02-01T11:00:59Z");
  await draw.enter("last@example.com");
  draw.setClock(DRAW_DUE);
  await draw.enter("late@example.com");
  draw.sql(`update leads set confirmation = 'pending' where id = 1;
    update leads set confirmation = 'expired' where id = 2;
    update leads set confirmation = 'confirmed' where id = 3;
    update leads set person_hash = null, erased_at = 1 where id = 4`);
  await draw.runAt("2027-02-09T08:00:00Z");

  const expected = ticketsOf(byLot(draw).filter(({ id }) => ![1, 2, 4, 10].includes(id)));
  const record = await draw.record();
  expect(ticketsOf(record.tickets)).toEqual(expected);
  expect(ticketsOf(record.winners)).toEqual(expected.slice(0, 2));
  expect(verifyDraw(readRecord(JSON.stringify(record)))).toEqual([]);

  await runDraw(draw.context, draw.prizeId);
  expect(await draw.record()).toEqual(record);
  expect(draw.awards()).toHaveLength(2);
});

test("a long draw lets others work, and gives one result although a second run cuts in", async () => {
  const draw = await crowdedDraw(1200);
  const first = runDraw(draw.context, draw.prizeId);
  while (draw.rows("select 1 from draw_tickets limit 1").length === 0) await nextTurn();
  expect(draw.rows("select ran_at from draws")).toEqual([{ ran_at: null }]);

  expect(await Promise.all([first, runDraw(draw.context, draw.prizeId)])).toEqual([false, true]);
  const record = await draw.record();
  expect(ticketsOf(record.tickets)).toEqual(ticketsOf(byLot(draw)));
  expect(draw.awards().map(({ lead_id }) => lead_id)).toEqual(
    byLot(draw)
      .slice(0, 45)
      .map(({ id }) => id),
  );
  expect(verifyDraw(record)).toEqual([]);
});

test("a prize that is removed while its draw runs is not drawn", async () => {
  const draw = await newDraw();
  draw.setClock(DRAW_DUE);
  const run = runDraw(draw.context, draw.prizeId);
  removePrize(draw.context, draw.owner, draw.campaign.id, draw.prizeId);
  expect(await run).toBe(false);
  expect(draw.awards()).toEqual([]);
});

test("a draw without tickets waits for a later date, and keeps its seed", async () => {
  const draw = await newDraw({ entrants: 0 });
  const seeds = draw.rows("select seed from draws");
  await draw.runAt();
  editPrize(draw, { drawDate: "2027-02-05T12:00" });
  await draw.enter("first@example.com");
  await draw.runAt("2027-02-06T00:00:00Z");
  expect(await draw.record()).toMatchObject({ ...seeds[0], vacant: 1, winners: [{ rank: 1 }] });
});

test("best scores rank by score, then time, then lot, without flagged or unfinished plays", async () => {
  const draw = await newDraw({ gameId: "memory", terms: { drawType: "scores" } });
  const late = Date.parse(DRAW_DUE);
  const games = [
    [500, 9000],
    [500, 8000],
    [900, 9999],
    [999, 10, 1],
    [100, 5000],
    [100, 5000],
    [990, 7000, 0, late],
  ];
  for (const [i, [score, time, isFlagged = 0, at = 1]] of games.entries())
    draw.sql(
      `update plays set score = ${score}, duration_ms = ${time}, is_implausible = ${isFlagged}, finished_at = ${at} where id = ${i + 1}`,
    );
  await draw.runAt();
  const tied = byLot(draw)
    .map(({ id }) => id)
    .filter((id) => id === 5 || id === 6);
  expect(draw.rows("select lead_id from draw_tickets order by rank").map(({ lead_id }) => lead_id)).toEqual([
    3,
    2,
    1,
    ...tied,
    4,
  ]);
  expect(draw.awards().map(({ lead_id }) => lead_id)).toEqual([3, 2]);
  const record = await draw.record();
  expect(record.tickets.at(-1).excluded).toBe("flagged");
  expect(verifyDraw(record)).toEqual([]);
  record.tickets[0].score = 901;
  expect(verifyDraw(record)).toEqual([expect.stringContaining("list's hash")]);
});

test("instant prizes left over are drawn, and none goes twice to one person", async () => {
  const draw = await newDraw({ entrants: 1, terms: { drawType: "odds", drawsLeftovers: true, quantity: 4 } });
  editPrize(draw, { odds: "other", otherOdds: "10000000" });
  for (const name of ["a", "b"]) await draw.enter(`${name}@example.com`);
  await draw.runAt();
  const record = await draw.record();
  expect(record).toMatchObject({
    method: "leftovers",
    wonInstantly: 1,
    vacant: 1,
    passedOver: [{ reason: "won-before" }],
  });
  expect(
    draw
      .awards()
      .map(({ lead_id }) => lead_id)
      .sort(),
  ).toEqual([1, 2, 3]);
  expect(verifyDraw(record)).toEqual([]);
});

test("excluded staff cannot win, however their address is spelled, and are listed", async () => {
  const draw = await newDraw();
  const { context, owner, campaign } = draw;
  const [first, second, third] = byLot(draw);
  const exclude = (typed) => addExclusions(context, owner, campaign.id, typed);
  expect(() => exclude("ok@example.com\nnobody")).toThrow('"nobody" is not an e-mail address');
  expect(
    exclude(
      `"Roth, Ana" <${first.email.toUpperCase().replace("@", "+work@")}>; ${second.email}\r\n${second.email}`,
    ),
  ).toBe(2);
  removeExclusion(context, owner, campaign.id, listExclusions(context, owner, campaign.id, 1).rows[1].id);
  await draw.runAt();
  const record = await draw.record();
  expect(ticketsOf(record.winners)).toEqual([second.ticket, third.ticket]);
  expect(record.tickets.at(-1)).toEqual({ ticket: first.ticket, excluded: "staff" });
  expect(verifyDraw(record)).toEqual([]);
  const log = auditRows(draw.context)
    .map(({ text }) => text)
    .join("\n");
  expect(log).toMatch(/Excluded staff addresses.*\nLet the excluded address/);
  expect(log).not.toContain("@");
});

test("held winners are mailed only once approved, and a refused one's alternate is held too", async () => {
  const draw = await newDraw();
  const { context, owner, campaign } = draw;
  setApproval(context, owner, campaign.id, true);
  await draw.runAt();
  expect(mailed(draw)).toEqual([]);
  approveAward(context, owner, campaign.id, 2);
  revokeAward(context, owner, campaign.id, 1, "not-eligible");
  expect(draw.awards().map(({ status }) => status)).toEqual(["revoked", "released", "held"]);
  expect(mailed(draw)).toEqual([2]);
  expect(approveWaiting(context, owner, campaign.id)).toBe(1);
  expect(mailed(draw).sort()).toEqual([2, 3]);
  expect(() => approveAward(context, owner, campaign.id, 1)).toThrow("not waiting");
});

test("a revoked prize passes over an erased alternate, and the record stays whole", async () => {
  const draw = await newDraw();
  await draw.runAt();
  const before = await draw.record();
  const [first, second, third, fourth] = byLot(draw);
  draw.sql(
    `update leads set person_hash = null, erased_at = 1, ticket = '' where id in (${second.id}, ${third.id})`,
  );
  revokeAward(draw.context, draw.owner, draw.campaign.id, 1, "broke-rules");
  const record = await draw.record();
  expect(record).toEqual({
    ...before,
    winners: [
      { rank: 2, ticket: second.ticket },
      { rank: 4, ticket: fourth.ticket },
    ],
    passedOver: [
      { rank: 1, ticket: first.ticket, reason: "broke-rules" },
      { rank: 3, ticket: third.ticket, reason: "withdrawn" },
    ],
  });
  expect(verifyDraw(record)).toEqual([]);
  expect(new Set(draw.awards().map(({ code }) => code)).size).toBe(3);
});

describe("a claim-by date", () => {
  const terms = { claimBy: "2027-02-03T12:00", validUntil: "2027-02-14T12:00" };
  const states = (draw) =>
    draw.awards().map(({ status, claim_by }) => `${status} ${new Date(claim_by).toISOString().slice(5, 16)}`);

  test("passes an unclaimed prize on, with a week to claim it, while it is valid", async () => {
    const draw = await newDraw({ terms });
    await draw.runAt();
    await draw.runAt("2027-02-03T11:00:59Z");
    claimAward(draw.context, draw.campaign.slug, draw.awards()[0].token);
    draw.setClock("2027-02-03T11:01:00Z");
    claimAward(draw.context, draw.campaign.slug, draw.awards()[1].token);
    await draw.runAt("2027-02-03T11:01:00Z");
    expect(states(draw)).toEqual(["released 02-03T11:00", "expired 02-03T11:00", "released 02-10T11:01"]);
    await draw.runAt("2027-02-10T11:02:00Z");
    await draw.runAt("2027-02-14T11:01:00Z");
    expect(states(draw).slice(2)).toEqual(["expired 02-10T11:01", "expired 02-14T11:00"]);
    const record = await draw.record();
    expect(record.passedOver.map(({ reason }) => reason)).toEqual(["unclaimed", "unclaimed", "unclaimed"]);
    expect(verifyDraw(record)).toEqual([]);
  });

  test("does not run against a winner who waits for approval", async () => {
    const draw = await newDraw({ terms: { ...terms, quantity: 1 } });
    setApproval(draw.context, draw.owner, draw.campaign.id, true);
    await draw.runAt();
    await draw.runAt("2027-02-05T09:00:00Z");
    approveWaiting(draw.context, draw.owner, draw.campaign.id);
    expect(states(draw)).toEqual(["released 02-12T09:00"]);
    await draw.runAt("2027-02-12T09:01:00Z");
    expect(draw.awards().map(({ status }) => status)).toEqual(["expired", "held"]);
  });

  test("that is put off is put off for those who have won, and ends them all when it comes", async () => {
    const draw = await newDraw({ entrants: 25, terms: { ...terms, quantity: 25 } });
    await draw.runAt();
    editPrize(draw, { claimBy: "2027-02-06T12:00" });
    await draw.runAt("2027-02-05T00:00:00Z");
    expect(new Set(states(draw))).toEqual(new Set(["released 02-06T11:00"]));
    await draw.runAt("2027-02-07T00:00:00Z");
    expect(new Set(states(draw))).toEqual(new Set(["expired 02-06T11:00"]));
  });
});

function rehash(record) {
  const hash = startListHash(record);
  record.listHash = hash.update(record.tickets.map(ticketLine).join("")).digest("hex");
}

const OTHER = "0".repeat(32);

test.each([
  ["the seed", "seed does not give", (r) => Object.assign(r, { seed: OTHER + OTHER })],
  [
    "the seed and both hashes",
    "not in the order",
    (r) =>
      rehash(
        Object.assign(r, {
          seed: OTHER + OTHER,
          seedHash: createHash("sha256")
            .update(OTHER + OTHER)
            .digest("hex"),
        }),
      ),
  ],
  ["the prize", "list's hash", (r) => Object.assign(r, { prize: "A car" })],
  ["a ticket left out", "list's hash", (r) => r.tickets.pop()],
  ["a ticket added", "list's hash", (r) => r.tickets.push({ ticket: OTHER })],
  [
    "a ticket excluded afterwards",
    "list's hash",
    (r) => Object.assign(r.tickets.at(-1), { excluded: "staff" }),
  ],
  ["a ticket doubled", "listed twice", (r) => r.tickets.push(r.tickets.at(-1)) && rehash(r)],
  ["the order and its hash", "not in the order", (r) => r.tickets.reverse() && rehash(r)],
  ["scores made up", "with scores", (r) => Object.assign(r.tickets[0], { score: 1 }) && rehash(r)],
  ["a winner replaced", "winners are not", (r) => Object.assign(r.winners[1], { rank: 3, ...r.tickets[2] })],
  ["a winner added", "winners are not", (r) => r.winners.push({ rank: 3, ...r.tickets[2] })],
  ["a winner left out", "winners are not", (r) => r.winners.pop()],
  ["the winners' order", "winners are not", (r) => r.winners.reverse()],
  [
    "a reason for a ticket that had no turn",
    "winners are not",
    (r) => r.passedOver.push({ rank: 6, ...r.tickets[5], reason: "declined" }),
  ],
])("an altered record fails verification: %s", async (_, fault, alter) => {
  const draw = await newDraw();
  await draw.runAt();
  const record = await draw.record();
  expect(verifyDraw(record)).toEqual([]);
  alter(record);
  expect(verifyDraw(record)).toContainEqual(expect.stringContaining(fault));
});
