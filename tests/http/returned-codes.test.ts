import { expect, test } from "vitest";
import { afterRevoking } from "~/domain/prizes/awards/after-revoking.server";
import { codesMeant } from "~/domain/prizes/awards/find-by-code.server";
import { revokeAward } from "~/domain/prizes/awards/manage-awards.server";
import { listPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { wonCodes } from "~/domain/prizes/orders/won-codes.server";
import { DAY } from "~/platform/clock";
import { wordDecision } from "~/screens/suspects/suspects.server";
import { loadAccounts } from "~/screens/winners/accounts.server";
import { liveWithCodes, SCRIPT } from "../support/fair-play";
import { from, people, spinAll, throwAway } from "../support/scripted-entrant";

const codesOf = ({ rows }) => rows("select status, code from awards order by id").map(Object.values);
const stockOf = ({ on }) => listPrizes(...on, 1).rows[0];

async function visitors({ url }, count) {
  for (const [i, email] of people(count).entries()) await spinAll(url, [email], from(`198.51.100.${i}`));
}

/** Two wins of a script that wait for their addresses to be confirmed, in a group. */
async function withHeldWins() {
  const world = await liveWithCodes(4, { quantity: 4 }, { confirmsAddress: true });
  await spinAll(world.url, throwAway(3), SCRIPT);
  await world.look();
  return world;
}

test("a code that was shown goes to nobody else, the screens say so, and an undo gives the same back", async () => {
  const world = await liveWithCodes(4, { quantity: 4 });
  await spinAll(world.url, throwAway(3), SCRIPT);
  expect(afterRevoking(...world.on, 1)).toMatch(/never given again.*2 codes left/);
  const before = await world.decide("disqualified");
  expect(wordDecision(before, world.groups()[0])).toBe(
    "Disqualified 3 entries, and took back 2 prizes. 2 codes may have been seen, and will not be given again.",
  );
  expect(loadAccounts(...world.on, 1).rows[0].figures.left).toContain("but 2 codes left");

  await visitors(world, 3);
  await world.decide("none");
  expect(codesOf(world)).toEqual(["C1", "C2", "C3", "C4"].map((code) => ["released", code]));
});

test("a pool that revoked wins have used up is sold out", async () => {
  const world = await liveWithCodes(1, { quantity: 4 }, { networkWins: 1 });
  await spinAll(world.url, throwAway(1), SCRIPT);
  revokeAward(...world.on, 1, "broke-rules");
  expect(stockOf(world)).toMatchObject({ awarded: 0, freeCodes: 0, isSoldOut: true });
});

test("the codes of held wins return to the pool, and go to the next winners", async () => {
  const world = await withHeldWins();
  expect(afterRevoking(...world.on, 1)).toContain("with its code");
  await world.decide("disqualified");
  expect([stockOf(world).freeCodes, world.groups()[0].spentCodes]).toEqual([4, 0]);
  const { context, campaign } = world;
  expect([codesMeant(context, campaign.id, ""), wonCodes(context, campaign.id, [""])("")]).toEqual([
    [],
    undefined,
  ]);

  await visitors(world, 3);
  await world.decide("none");
  expect(codesOf(world)).toEqual([
    ["held", "C4"],
    ["revoked", ""],
    ...["C1", "C2", "C3"].map((code) => ["held", code]),
  ]);
  expect(stockOf(world)).toMatchObject({ awarded: 4, freeCodes: 0 });
});

test("an undo gives nothing back where the quantity has room but no code is left", async () => {
  const world = await liveWithCodes(2, { unlimited: true }, { confirmsAddress: true });
  await spinAll(world.url, throwAway(2), SCRIPT);
  await world.decide("disqualified");
  await visitors(world, 2);
  await world.decide("none");
  expect([world.awards(), world.taken()]).toEqual([{ held: 2, revoked: 1 }, 2]);
});

test("entries that are never confirmed use up no codes", async () => {
  const world = await withHeldWins();
  world.pass(3 * DAY);
  await world.look();
  expect([world.awards(), stockOf(world).freeCodes]).toEqual([{ expired: 2 }, 4]);
});
