import { expect, test } from "vitest";
import { pauseCampaign, publishCampaign } from "~/domain/builder/publish-campaign.server";
import { scheduleOf } from "~/domain/builder/save-publishing.server";
import { updateSchedule } from "~/domain/builder/update-campaign.server";
import { setArchived } from "~/domain/campaigns/archive-campaign.server";
import { campaignById } from "~/domain/campaigns/get-campaign.server";
import { listCampaigns } from "~/domain/campaigns/list-campaigns.server";
import { addUsage } from "~/domain/companies/billing/add-usage.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { setApproval } from "~/domain/prizes/awards/award-settings.server";
import { approveWaiting } from "~/domain/prizes/awards/manage-awards.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { removePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { runJob, takeJob } from "~/domain/worker/run-job.server";
import { liveWorld } from "../../../../tests/support/billing-world";
import { addCampaign, prize } from "../../../../tests/support/seed";
import { newWorld } from "../../../../tests/support/world";
import { agendaOf } from "./agenda.server";

function newDesk() {
  const world = newWorld();
  const { context, owner } = world;
  world.setClock("2027-03-01T09:00:00Z");
  let entrants = 0;
  return {
    ...world,
    add: (details) => addCampaign(context, owner, { endDate: "2027-03-31T23:59", ...details }),
    lines: () =>
      agendaOf(context, owner, listCampaigns(context, owner))
        .filter(({ key }) => key !== "no-smtp")
        .map(({ urgency, text }) => `${urgency}: ${text}`),
    async enter({ slug }, times) {
      for (let i = 0; i < times; i++) {
        const stage = liveStage(context, slug);
        const entry = { name: "Ana", email: `p${entrants++}@example.com`, terms: true, marketing: false };
        await stage.enter(await stage.start(), entry);
      }
    },
    async draw() {
      await runJob(context, takeJob(context, ["draw"]));
    },
  };
}

test("stock runs out in its last fifth, unless it will last at the last week's pace", async () => {
  const { add, enter, lines, setClock } = newDesk();
  const campaign = add({ prizes: [prize({ quantity: 10 })] });
  await enter(campaign, 7);
  expect(lines()).toEqual([]);
  await enter(campaign, 1);
  expect(lines()).toEqual(['task: "Free coffee" is running out: 2 left, enough for less than a day.']);
  setClock("2027-03-07T09:00:00Z");
  expect(lines()).toEqual(['task: "Free coffee" is running out: 2 left, enough for about 2 days.']);
  setClock("2027-03-09T09:00:00Z");
  expect(lines()).toEqual([]);
  await enter(campaign, 2);
  expect(lines()).toEqual([expect.stringMatching(/^fault: Sold out/)]);
  setClock("2027-04-01T09:00:00Z");
  expect(lines()).toEqual([]);
});

test("a draw is announced, missed and approved, and the archive hides no waiting winner", async () => {
  const { context, owner, add, enter, lines, setClock, draw } = newDesk();
  const campaign = add({ prizes: [prize({ drawType: "draw", quantity: 2 })] });
  setApproval(context, owner, campaign.id, true);
  await enter(campaign, 3);
  expect(lines()).toEqual([]);
  setClock("2027-03-29T09:00:00Z");
  expect(lines()).toEqual(['later: The draw for "Free coffee" is due on 31/03/2027 23:59.']);
  setClock("2027-04-01T09:00:00Z");
  expect(lines()).toEqual(['task: The draw for "Free coffee" was due on 31/03/2027 23:59, and has not run.']);
  context.db.$client.prepare("update jobs set last_error = 'The disk is full.' where kind = 'draw'").run();
  expect(lines()).toEqual([expect.stringMatching(/^fault: .* has not run. The disk is full.$/)]);
  await draw();
  setArchived(context, owner, campaign.id, true);
  expect(lines()).toEqual(["task: 2 winners wait for approval."]);
  approveWaiting(context, owner, campaign.id);
  expect(lines()).toEqual([]);
});

test("a draw that has found no ticket is not late", async () => {
  const { add, lines, setClock, draw } = newDesk();
  add({ prizes: [prize({ drawType: "draw" })] });
  setClock("2027-04-01T09:00:00Z");
  await draw();
  expect(lines()).toEqual([]);
});

test("starts that will not go as planned come in the order in which they hurt", () => {
  const { context, owner, add, lines, setClock } = newDesk();
  const on = (day, details) => add({ startDate: `2027-03-${day}T08:00`, ...details });
  const strip = ({ id }) => removePrize(context, owner, id, currentPrizes(context, id)[0].id);
  add({ publish: false });
  on("04");
  on("25", { publish: false });
  strip(on("20"));
  strip(on("07"));
  strip(on("03", { publish: false }));
  pauseCampaign(context, owner, on("05").id);
  const forgotten = on("02", { publish: false });
  expect(lines()).toEqual([
    "fault: It opens on 07/03/2027 08:00, and is not ready. Add at least one prize.",
    "task: It is meant to open on 02/03/2027 08:00, and is not published.",
    "task: It is meant to open on 03/03/2027 08:00, and is not ready. Add at least one prize.",
    "task: It is meant to open on 05/03/2027 08:00, and is paused.",
    "later: It opens on 20/03/2027 08:00, and is not ready. Add at least one prize.",
  ]);
  setClock("2027-03-02T12:00:00Z");
  expect(lines()).toContain("task: It was meant to open on 02/03/2027 08:00, and is not published.");
  setArchived(context, owner, forgotten.id, true);
  expect(lines().join()).not.toContain("02/03");
});

test("what closes every campaign is one line", async () => {
  const { context, owner, campaign } = await liveWorld();
  addUsage(context, owner.companyId, { clicks: 1000 });
  const [line, ...others] = agendaOf(context, owner, Array(3).fill(campaignById(context, campaign.id)));
  expect([line.level, line.alike.length, others]).toEqual(["closed", 2, []]);
});

test("only what nobody can play is archived, and it comes out when it opens again", () => {
  const { context, owner, add, setClock } = newDesk();
  const [live, draft, paused] = [add(), add({ publish: false }), add()];
  pauseCampaign(context, owner, paused.id);
  const archive = ({ id }) => setArchived(context, owner, id, true);
  const isArchived = ({ id }) => campaignById(context, id).archivedAt !== null;
  for (const open of [live, paused, add({ startDate: "2027-03-20T08:00" })])
    expect(() => archive(open)).toThrow("Only a draft or a campaign that has ended");

  archive(draft);
  expect(isArchived(draft)).toBe(true);
  publishCampaign(context, owner, draft.id);
  expect(isArchived(draft)).toBe(false);

  setClock("2027-04-10T09:00:00Z");
  archive(live);
  const endOn = (endDate) => updateSchedule(context, owner, live.id, { ...scheduleOf(live), endDate });
  endOn("2027-03-31T23:59");
  expect(isArchived(live)).toBe(true);
  endOn("2027-05-01T23:59");
  expect(isArchived(live)).toBe(false);
});
