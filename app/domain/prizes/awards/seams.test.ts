// Where prizes, draws, confirmation, erasure and mail act on one another.
import { describe, expect, test } from "vitest";
import { changeCampaign } from "~/domain/campaigns/change-campaign.server";
import { erasePerson } from "~/domain/leads/person.server";
import { applyRetention } from "~/domain/leads/retention.server";
import { updateEntryRules } from "~/domain/leads/update-entry-rules.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { playThrough } from "~/domain/plays/play-through";
import { listPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { formOf } from "~/domain/prizes/catalogue/prize-schema";
import { prizeTerms } from "~/domain/prizes/catalogue/public-terms";
import { getPrize, updatePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { verifyDraw } from "~/domain/prizes/draws/verify-draw";
import { DRAW_DATE, newDraw } from "../../../../tests/support/draws";
import { campaignWithMail, rulesForm } from "../../../../tests/support/mail-world";
import { prize } from "../../../../tests/support/seed";
import { enterAndSpin } from "../../../../tests/support/visitor";
import { setApproval } from "./award-settings.server";
import { approveWaiting } from "./manage-awards.server";

const DAY = 86_400_000;

function editPrize({ context, owner, campaign, prizeId }, changes) {
  const form = formOf(getPrize(context, owner, campaign.id, prizeId), campaign);
  updatePrize(context, owner, campaign.id, prizeId, { ...form, ...changes });
}

/** Starts a play under today's prizes, and returns how to enter it later. */
async function startNow({ context, campaign }) {
  const stage = liveStage(context, campaign.slug);
  const token = await stage.start();
  return () => stage.enter(token, { name: "Ana Roth", email: "slow@example.com", terms: true });
}

test.each([
  ["wins while all is in time", {}, {}, 1],
  ["wins nothing once its entry has expired", { confirmsAddress: true }, {}, 0],
  ["wins nothing after the claim-by date", {}, { claimBy: "2027-02-15T06:00" }, 0],
  ["wins nothing that is no longer valid", {}, { validUntil: "2027-02-15T06:00" }, 0],
])("a game that is finished late %s", async (_, rules, dates, wins) => {
  const prizes = [prize({ requirement: "finish", ...dates })];
  const world = await campaignWithMail({ gameId: "personality-quiz", prizes, rules });
  const { context, owner, campaign, rows } = world;
  changeCampaign(context, owner, campaign.id, ({ leadForm }) => ({
    leadForm: { ...leadForm, position: "before" },
  }));
  const stage = liveStage(context, campaign.slug);
  const token = await stage.start();
  const entry = { name: "Ana Roth", email: "ana@example.com", terms: true };
  const player = { entry, random: context.random, think: () => world.pass(2000) };
  await playThrough(stage, token, player, "board");
  await world.runJobsAfter();
  await world.runJobsAfter((Object.keys(dates).length > 0 ? 31 : 3) * DAY);

  await playThrough(stage, token, player);
  expect(rows("select 1 from plays where finished_at is not null")).toHaveLength(1);
  expect(rows("select 1 from awards")).toHaveLength(wins);
});

describe("an address that must be confirmed", () => {
  test("does not keep the owner from hearing that its prize was the last", async () => {
    const world = await campaignWithMail({
      prizes: [prize({ quantity: 1 })],
      rules: { confirmsAddress: true },
    });
    await enterAndSpin(world.url, "ana@example.com");
    await world.runJobsAfter();
    expect(world.rows("select status from awards")).toEqual([{ status: "held" }]);
    expect(world.rows("select state from jobs where kind = 'sold-out-mail'")).toEqual([{ state: "done" }]);
  });
});

describe("a winner who waits for approval", () => {
  test("and is erased leaves the prize to the next alternate", async () => {
    const draw = await newDraw({ terms: { quantity: 1 } });
    const { context, owner, campaign, rows } = draw;
    setApproval(context, owner, campaign.id, true);
    await draw.runAt();
    erasePerson(context, owner, rows("select email from leads join awards on lead_id = leads.id")[0].email);
    await draw.runAt();
    approveWaiting(context, owner, campaign.id);

    expect(draw.awards().map(({ status }) => status)).toEqual(["expired", "released"]);
    const record = await draw.record();
    expect(record.passedOver).toMatchObject([{ rank: 1, reason: "withdrawn" }]);
    expect(verifyDraw(record)).toEqual([]);
  });

  test("is not mailed a code that is no longer valid", async () => {
    const terms = { drawType: "draw", ...DRAW_DATE, validUntil: "2027-02-03T12:00" };
    const world = await campaignWithMail({ prizes: [prize(terms)] });
    const { context, owner, campaign } = world;
    setApproval(context, owner, campaign.id, true);
    await enterAndSpin(world.url, "ana@example.com");
    await world.runJobsAfter(18 * DAY);
    world.pass(3 * DAY);
    expect(approveWaiting(context, owner, campaign.id)).toBe(1);
    await world.runJobsAfter();
    expect(world.rows("select state from jobs where kind = 'winner-mail'")).toEqual([{ state: "skipped" }]);
  });
});

describe("an instant prize", () => {
  const instant = { drawType: "odds", quantity: 3 };

  test("that has been won cannot become a draw, whose record would not verify", async () => {
    const draw = await newDraw({ entrants: 1, terms: instant });
    expect(() => editPrize(draw, { drawType: "draw", ...DRAW_DATE })).toThrow("won on the spot");
  });

  test("that has become a draw is not won by a play that began before", async () => {
    const draw = await newDraw({ entrants: 0, terms: instant });
    const enter = await startNow(draw);
    editPrize(draw, { drawType: "draw", ...DRAW_DATE });
    await enter();
    await draw.runAt();
    expect(verifyDraw(await draw.record())).toEqual([]);
    expect(draw.awards()).toMatchObject([{ is_instant: 0 }]);
  });

  test("whose leftovers have been drawn is not won by a play that began before", async () => {
    const draw = await newDraw({ entrants: 1, terms: { ...instant, drawsLeftovers: true } });
    draw.setClock("2027-02-01T11:00:00Z");
    const enter = await startNow(draw);
    await draw.runAt();
    const record = await draw.record();
    expect(await enter()).toBe("accepted");
    expect(await draw.record()).toEqual(record);
  });
});

test("retention waits for a draw that the server has missed, and for its winners' mail", async () => {
  const draw = await newDraw();
  const { context, owner, campaign, rows } = draw;
  const kept = () => rows("select 1 from leads where erased_at is null").length;
  updateEntryRules(context, owner, campaign.id, rulesForm({ retentionDays: 1 }));
  draw.setClock("2027-06-01T10:00:00Z");
  await applyRetention(context, campaign.id);
  await draw.runAt("2027-06-01T10:00:00Z");
  expect(draw.awards()).toHaveLength(2);

  await applyRetention(context, campaign.id);
  expect(kept()).toBe(8);
  await draw.runAt("2027-06-03T10:00:00Z");
  expect(kept()).toBe(0);
});

test("a draw that has run keeps its date when the campaign is extended", async () => {
  const draw = await newDraw({ terms: { drawTime: "after-end" } });
  const { context, owner, campaign } = draw;
  await draw.runAt(new Date(campaign.endsAt + DAY).toISOString());
  const [{ how }] = listPrizes(context, owner, campaign.id, 1).rows;
  changeCampaign(context, owner, campaign.id, () => ({ endsAt: campaign.endsAt + 30 * DAY }));

  const { content } = liveStage(context, campaign.slug);
  expect(prizeTerms(content, content.prizes[0], String)).toContain(`Drawn on ${campaign.endsAt}`);
  expect(listPrizes(context, owner, campaign.id, 1).rows[0].how).toBe(how);
});
