import { get } from "node:http";
import { expect, test } from "vitest";
import { flushActivity } from "~/domain/analytics/note-activity.server";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { addLink, chooseSlug } from "~/domain/campaigns/links/manage-links.server";
import { addCampaign, addClient } from "../support/seed";
import { newWorld } from "../support/world";

const PHONE =
  "Mozilla/5.0 (Linux; Android 14; Pixel 8) AppleWebKit/537.36 Chrome/126.0.0.0 Mobile Safari/537.36";

test("a draft's former link works once it is published, with its path and its query", async () => {
  const { context, owner, serve } = newWorld();
  const { id } = addCampaign(context, owner, { name: "Old", publish: false });
  chooseSlug(context, owner, id, "new");
  const origin = await serve();
  const open = (path) => fetch(origin + path, { redirect: "manual" });
  expect((await open("/c/old")).status).toBe(404);
  publishCampaign(context, owner, id);
  expect((await open("/c/OLD?lang=de&src=qr")).headers.get("location")).toBe("/c/new?lang=de&src=qr");
  expect((await open("/c/old/terms")).headers.get("location")).toBe("/c/new/terms");
  expect(await (await open("/c/old/embed.json")).json()).toEqual(
    await (await open("/c/new/embed.json")).json(),
  );
  expect(await (await open("/c/old/embed.json")).json()).not.toBeNull();
});

test("a named link and its QR code are sources of their own", async () => {
  const { context, owner, rows, serve } = newWorld();
  const { id } = addCampaign(context, owner);
  addLink(context, owner, id, { slug: "bern", name: "Zürich & Co." });
  const origin = await serve();
  for (const [i, query] of ["", "?src=qr", "?utm_source=mail"].entries())
    await fetch(`${origin}/c/bern${query}`, { headers: { "user-agent": PHONE.replace("126", 120 + i) } });
  await flushActivity(context);
  expect(rows("select source, count(*) as n from visitor_sessions group by 1 order by 1")).toEqual([
    { source: "Zürich & Co.", n: 2 },
    { source: "Zürich & Co. (QR code)", n: 1 },
  ]);
});

test("a client's domain serves the further links of that client alone", async () => {
  const { context, owner, serve } = newWorld();
  const clientId = addClient(context, owner);
  context.db.$client.exec("update clients set domain = 'win.example.com'");
  addLink(context, owner, addCampaign(context, owner, { clientId }).id, { slug: "theirs", name: "" });
  addLink(context, owner, addCampaign(context, owner).id, { slug: "ours", name: "" });
  const origin = await serve();
  const statusOf = (path) =>
    new Promise((resolve) =>
      get(origin + path, { headers: { host: "win.example.com" } }, (reply) =>
        resolve(reply.resume().statusCode),
      ),
    );
  expect([await statusOf("/c/theirs"), await statusOf("/c/ours")]).toEqual([307, 404]);
});
