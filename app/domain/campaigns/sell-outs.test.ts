import { expect, test } from "vitest";
import { liveStage } from "~/domain/plays/live-stage.server";
import { revokeAward } from "~/domain/prizes/awards/manage-awards.server";
import { addCampaign, prize } from "../../../tests/support/seed";
import { pageAt } from "../../../tests/support/visitor";
import { newWorld } from "../../../tests/support/world";
import { reviseCampaign } from "./change-campaign.server";

const onOffer = ({ content }) => content.prizes.filter((each) => each.isAvailable).map(({ name }) => name);

function singles(count) {
  const world = newWorld();
  const prizes = Array.from({ length: count }, (_, i) =>
    prize({ name: `P${i}`, quantity: 1, otherOdds: `${count}` }),
  );
  const campaign = addCampaign(world.context, world.owner, { gameId: "scratch-card", prizes });
  const stage = () => liveStage(world.context, campaign.slug);
  let entries = 0;
  async function winUpTo(total) {
    while (world.rows("select id from awards").length < total)
      await stage().enter(await stage().start(), {
        name: "Ana",
        email: `a${entries++}@example.com`,
        terms: true,
      });
  }
  return {
    ...world,
    campaign,
    stage,
    winUpTo,
    revisions: () => world.rows("select id from revisions").length,
  };
}

test("prizes that sell out leave the game and the pages without a revision", async () => {
  const { context, campaign, rows, stage, winUpTo, revisions, serve } = singles(40);
  const [before, terms] = [revisions(), `${await serve()}/c/${campaign.slug}/terms`];
  expect(await pageAt(terms)).not.toContain("None left");
  await winUpTo(30);
  reviseCampaign(context, campaign.id);

  expect(revisions()).toBe(before);
  const left = rows("select name from prizes where awarded = 0 order by position").map(({ name }) => name);
  expect(onOffer(stage())).toEqual(left);
  expect((await pageAt(terms)).match(/None left/g)).toHaveLength(30);
});

test("a play keeps the prizes that it started with, whatever sells out or comes back", async () => {
  const { context, owner, campaign, rows, stage, winUpTo } = singles(3);
  const first = await stage().start();
  await winUpTo(1);
  const [second, thenLeft] = [await stage().start(), onOffer(stage())];
  await winUpTo(3);
  const [won] = rows("select id, prize_name as name from awards order by id");
  revokeAward(context, owner, campaign.id, won.id, "mistake");

  expect(onOffer(await stage().find(first))).toEqual(["P0", "P1", "P2"]);
  expect(thenLeft).toHaveLength(2);
  expect(onOffer(await stage().find(second))).toEqual(thenLeft);
  expect(onOffer(stage())).toEqual([won.name]);
  await winUpTo(4);
  expect(onOffer(stage())).toEqual([]);
});
