import { describe, expect, test } from "vitest";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { DAY, MINUTE, SECOND } from "~/platform/clock";
import { connectedWorld } from "../../../tests/support/integrations";
import { prize } from "../../../tests/support/seed";
import { providersIn } from "./catalog";
import { resumeIntegration, retryDeliveries } from "./manage-integration.server";

/** An integration with exactly one delivery about to leave. */
async function aboutToDeliver(provider) {
  const world = await connectedWorld({
    publish: false,
    prizes: [
      prize(provider === "slack" ? {} : { drawType: "draw", drawTime: "date", drawDate: "2099-01-01T00:00" }),
    ],
  });
  const id = await world.connect(provider);
  publishCampaign(...world.on);
  await world.enter();
  return { ...world, id, delivery: () => world.log(id)[0] };
}

describe.each([...providersIn("email"), "onesignal", "slack", "webhook"])("%s", (provider) => {
  test("a hang, a 5xx and a 429 are each tried again, the last as late as it asks, and then it arrives", async () => {
    const { services, runAfter, impatiently, delivery, row, id } = await aboutToDeliver(provider);
    services.answerNext({ hangs: true }, { status: 503 });
    await impatiently(runAfter);
    expect(delivery()).toMatchObject({
      state: "waiting",
      note: expect.stringContaining("did not answer within"),
    });
    expect(row(id)).toMatchObject({ health: "failing", waiting: 1, lastDelivery: null });
    await runAfter(6 * SECOND);
    expect(delivery()).toMatchObject({
      state: "waiting",
      attempts: 2,
      note: expect.stringContaining("(503)"),
    });

    services.answerNext({ status: 429, headers: { "retry-after": "7200" } });
    await runAfter(6 * MINUTE);
    await runAfter(119 * MINUTE);
    expect(delivery()).toMatchObject({
      state: "waiting",
      attempts: 3,
      note: expect.stringContaining("(429)"),
    });
    // The endpoint would find a signature from two hours ahead too new.
    if (provider === "webhook") services.answerNext({ status: 200 });
    await runAfter(MINUTE);
    expect(delivery()).toMatchObject({ state: "done", attempts: 4 });
    expect(row(id)).toMatchObject({ health: "running", waiting: 0, lastDelivery: expect.any(String) });
  });

  test("Finish stores nothing unless the service accepts the keys", async () => {
    const { services, add, impatiently, rows } = await connectedWorld();
    for (const status of [401, 429, 500, 302]) {
      services.answerNext({ status, headers: { location: `${services.url}/endpoint/elsewhere` } });
      await expect(add(provider)).rejects.toMatchObject({
        status: 400,
        message: expect.stringContaining(String(status)),
      });
    }
    services.answerNext({ hangs: true });
    await impatiently(() => expect(add(provider)).rejects.toThrow("did not answer"));
    expect(services.requests).toHaveLength(5);
    expect(rows("select * from connections")).toEqual([]);

    // For those two the status is all, and the others have something to say.
    services.answerNext({ status: 200, body: "" });
    if (!["slack", "webhook"].includes(provider))
      await expect(add(provider)).rejects.toThrow("could not be read");
    else await expect(add(provider)).resolves.toBeTypeOf("string");
  });

  test("being turned down stops the integration, and loses no delivery", async () => {
    const { services, runAfter, delivery, row, id, on } = await aboutToDeliver(provider);
    if (provider === "webhook") {
      services.answerNext({ status: 401 });
      await runAfter();
      expect(row(id)).toMatchObject({ health: "failing", lastError: { text: "The endpoint answered 401." } });
    }
    services.answerNext({ status: provider === "webhook" ? 410 : 401 });
    await runAfter(6 * SECOND);
    const asked = services.requests.length;
    await runAfter(MINUTE);
    expect(row(id)).toMatchObject({ health: "stopped", waiting: 1 });
    expect(services.requests).toHaveLength(asked);
    resumeIntegration(...on, id);
    await runAfter(SECOND);
    expect(delivery().state).toBe("done");
  });
});

test("a webhook keeps its id through ten attempts, fails for all to see, and can be retried", async () => {
  const { services, runAfter, row, id, on } = await aboutToDeliver("webhook");
  services.answerNext(...Array(10).fill({ status: 500 }), { status: 200 });
  for (let day = 0; day < 12; day++) await runAfter(2 * DAY);
  const attempts = services.requests.slice(1).map(({ headers }) => headers);
  expect(new Set(attempts.map((headers) => headers["webhook-id"])).size).toBe(1);
  expect(new Set(attempts.map((headers) => headers["webhook-timestamp"])).size).toBe(10);
  expect(row(id)).toMatchObject({ health: "failing", failed: 1 });
  expect(retryDeliveries(...on, id)).toBe(1);
  await runAfter();
  expect(row(id)).toMatchObject({ health: "running", failed: 0, waiting: 0 });
});
