import { expect, test } from "vitest";
import { createApiKey } from "~/domain/companies/accounts/api-keys.server";
import { erasePerson } from "~/domain/leads/person.server";
import { addCampaign, addMember } from "../support/seed";
import { enterAndSpin } from "../support/visitor";
import { newWorld } from "../support/world";

async function apiWorld() {
  const world = newWorld();
  const { context, owner, rows } = world;
  const origin = await world.serve();
  const campaign = addCampaign(context, owner);
  const ownKey = createApiKey(context, owner, "Test");
  async function send(method, path, key, body = {}, bearer = ownKey) {
    const reply = await fetch(`${origin}/api${path}`, {
      method,
      headers: { authorization: `Bearer ${bearer}`, "idempotency-key": key },
      body: body instanceof FormData ? body : JSON.stringify(body),
    });
    return {
      status: reply.status,
      isReplayed: reply.headers.has("idempotent-replayed"),
      ...(await reply.json()),
    };
  }
  const mug = { campaign_id: campaign.id, name: "Mug", description: "Blue", image: "art:wrapped-gift" };
  Object.assign(mug, { value: 1, draw_type: "draw" });
  const prizeCount = () => rows("select id from prizes where removed_at is null").length;
  return { ...world, origin, campaign, send, mug, prizeCount };
}

test("a write that is sent again has one effect and the same reply, also once its target is gone", async () => {
  const { send, mug, prizeCount } = await apiWorld();
  const replies = await Promise.all([1, 2, 3].map(() => send("POST", "/prize", "a", mug)));
  const first = replies.find(({ status, isReplayed }) => status === 200 && !isReplayed);
  expect(await send("POST", "/prize", "a", mug)).toEqual({ ...first, isReplayed: true });
  expect(prizeCount()).toBe(2);
  const remove = async (key) => (await send("DELETE", `/prize/${first.body.id}`, key)).status;
  expect([await remove("b"), await remove("b"), await remove("c")]).toEqual([200, 200, 404]);
});

test("a key is one member's and one request's, and a refusal leaves it free", async () => {
  const { send, mug, prizeCount, context, owner } = await apiWorld();
  expect((await send("POST", "/prize", "a", { ...mug, value: -1 })).status).toBe(400);
  expect((await send("POST", "/prize", "a", mug)).status).toBe(200);
  expect((await send("POST", "/prize", "a", { ...mug, name: "Cup" })).status).toBe(422);
  expect((await send("POST", "/prize", "x".repeat(256), mug)).status).toBe(400);
  const colleague = createApiKey(context, addMember(context, owner, { type: "administrator" }), "Other");
  expect((await send("POST", "/prize", "a", mug, colleague)).isReplayed).toBe(false);
  expect(prizeCount()).toBe(3);
});

test("a file is part of the request, however large it is", async () => {
  const { send, campaign } = await apiWorld();
  const pdf = (sign) => ({
    pdf: `data:application/pdf;base64,${btoa(`%PDF-1.4\n${sign.repeat(400_000)}\n%%EOF`)}`,
  });
  const list = (name) => {
    const form = new FormData();
    form.set("file", new File([`Name,Quantity,Way to win\n${name},1,Prize draw`], "prizes.csv"));
    return form;
  };
  for (const [path, bodyOf] of [
    ["/pdf", pdf],
    [`/dashboard/${campaign.id}/prizes/import`, list],
  ]) {
    const seen = [];
    for (const sign of "aab") {
      const { status, isReplayed } = await send("POST", path, path, bodyOf(sign));
      seen.push([status, isReplayed]);
    }
    expect(seen, path).toEqual([
      [200, false],
      [200, true],
      [422, false],
    ]);
  }
});

test("a request that broke off is not done again", async () => {
  const { send, mug, prizeCount, context } = await apiWorld();
  const { $client } = context.db;
  context.log.error = () => {};
  $client.exec("create trigger cut before update on answered_posts begin select raise(abort, 'cut'); end");
  expect((await send("POST", "/prize", "a", mug)).status).toBe(500);
  $client.exec("drop trigger cut");
  expect(await send("POST", "/prize", "a", mug)).toMatchObject({
    status: 409,
    body: expect.stringContaining("broke off"),
  });
  expect(prizeCount()).toBe(2);
});

test("a repeat lists no winner who has been erased since", async () => {
  const { send, origin, campaign, context, owner } = await apiWorld();
  for (const name of ["ana", "ben"])
    await enterAndSpin(`${origin}/c/${campaign.slug}`, `${name}@example.com`);
  context.db.$client.exec("update leads set listed_as = email, listed_at = created_at");
  const takeOff = async () => (await send("DELETE", `/campaign/${campaign.id}/listed_winners/1`, "a")).body;
  expect(await takeOff()).toMatchObject([{ name: "ben@example.com" }]);
  erasePerson(context, owner, "ben@example.com");
  expect(await takeOff()).toEqual([]);
});

test("a repeat names nobody who has been erased since", async () => {
  const { send, origin, campaign, context, owner } = await apiWorld();
  await enterAndSpin(`${origin}/c/${campaign.slug}`, "ana@example.com");
  const redeem = async () => (await send("POST", `/campaign/${campaign.id}/awards/1/redeem`, "a")).body;
  expect((await redeem()).lead.email).toBe("ana@example.com");
  erasePerson(context, owner, "ana@example.com");
  expect(await redeem()).toMatchObject({ state: "redeemed", lead: { email: null } });
});
