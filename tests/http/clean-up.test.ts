import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rememberAnswer } from "~/domain/basics/answered-posts.server";
import { createThrottle } from "~/domain/basics/throttle.server";
import { updateGeneral } from "~/domain/builder/update-campaign.server";
import { storeUpload } from "~/domain/companies/uploads/store-upload.server";
import { keepFile } from "~/domain/companies/uploads/waiting-files.server";
import { cleanUp } from "~/domain/operator/clean-up/clean-up.server";
import { liveStage } from "~/domain/plays/live-stage.server";
import { DAY } from "~/platform/clock";
import { image } from "../support/files";
import { addCampaign, addClient, addDraft, addIdleIntegration, addMember, general } from "../support/seed";
import { playfair } from "../support/server";
import { enterAndSpin, startPlay } from "../support/visitor";
import { newWorld } from "../support/world";

const removedBy = async (context) =>
  Object.fromEntries(Object.entries(await cleanUp(context)).filter(([, count]) => count > 0));

test("each kind of row goes when its time has come, and what others read stays", async () => {
  const { context, owner, rows, pass, serve } = newWorld();
  const { id, slug } = addCampaign(context, owner);
  const game = `${await serve()}/c/${slug}`;
  await enterAndSpin(game, "finished@example.com");
  await (await startPlay(game)).enter("unfinished@example.com");
  const stage = liveStage(context, slug);
  await Promise.all(Array.from({ length: 1200 }, () => stage.start()));
  addDraft(context, owner);
  addMember(context, owner, { type: "deputy" });
  await keepFile(context, owner, { name: "list.csv", bytes: Buffer.from("A1") });
  rememberAnswer(context, "post", { status: 303, headers: [] });
  const [integration, at] = [addIdleIntegration(context, owner, id), context.now()];
  context.db.$client.exec(`
    insert into password_resets values ('reset', '${owner.userId}', ${at + 1000});
    insert into stripe_events values ('event', ${at});
    insert into invitations select 'i', company_id, id, 'a@example.com', 'A', 'B', 'initials', ${at}, ${at} from groups limit 1;
    insert into deliveries (id, integration_id, event, subject, key, created_at) values
      (101, '${integration}', 'lead.created', '9', 'a', ${at}),
      (102, '${integration}', 'prize.sold_out', '1', 'b', ${at}),
      (103, '${integration}', 'prize.sold_out', '2', 'c', ${at});
    delete from jobs;
    insert into jobs (kind, subject, state, run_at, created_at, finished_at) values
      ('delivery', '101', 'done', 0, 0, ${at}), ('delivery', '102', 'skipped', 0, 0, ${at}),
      ('delivery', '103', 'waiting', 0, 0, null), ('winner-mail', '1', 'failed', 0, 0, ${at}),
      ('draw', '1', 'done', 0, 0, ${at}), ('sponsor-mail', '1', 'done', 0, 0, ${at});`);

  const after = (days) => {
    pass(at + days * DAY + 1 - context.now());
    return removedBy(context);
  };
  expect(await after(0)).toEqual({});
  expect(await after(0.9)).toEqual({ "reset links": 1 });
  expect(await after(1)).toEqual({
    "abandoned plays": 1200,
    "files for an import": 1,
    "answers to posts": 1,
  });
  expect(await after(29)).toEqual({});
  expect(await after(31)).toEqual({ sessions: 2, invitations: 1, "Stripe events": 1 });
  expect(await after(89)).toEqual({});
  expect(await after(90)).toEqual({ "wizard drafts": 1, "finished jobs": 2, deliveries: 1 });
  expect(await after(365)).toEqual({ "failed jobs": 1 });
  expect(rows("select * from plays join leads on play_id = plays.id")).toHaveLength(2);
  expect(rows("select id from deliveries where id > 100")).toEqual([{ id: 101 }, { id: 103 }]);
  expect(rows("select kind from jobs order by kind").map(({ kind }) => kind)).toEqual([
    "delivery",
    "draw",
    "sponsor-mail",
  ]);
});

test("the command removes the uploads that nothing refers to, and bytes with their last row", async () => {
  const { context, owner, rows, setClock } = newWorld({ at: "2020-01-01T00:00:00Z" });
  let shade = 0;
  const upload = async (width = 20 + shade++) =>
    storeUpload(context, owner, { kind: "image", name: "a.png", bytes: await image(width).png().toBuffer() });
  const [inRevision, inDraft, ofClient, ofMember, inTemplate, ofInvited] = await Promise.all(
    Array.from({ length: 6 }, () => upload()),
  );
  const { id } = addCampaign(context, owner, { logo: inRevision });
  updateGeneral(context, owner, id, general());
  addClient(context, owner);
  addMember(context, owner, { type: "deputy" });
  addDraft(context, owner);
  context.db.$client.exec(`
    update drafts set updated_at = ${Date.now()}, steps = json_set(steps, '$.brand.logo', '${inDraft}');
    update clients set logo = '${ofClient}';
    update memberships set picture = '${ofMember}';
    insert into custom_templates values ('t', '${owner.companyId}', null, 'T', '{"background":"${inTemplate}"}', 0);
    insert into invitations select 'i', company_id, id, 'a@example.com', 'A', 'B', '${ofInvited}', ${Date.now()}, 0 from groups limit 1;`);
  await upload(20);
  await upload(99);
  setClock(new Date().toISOString());
  const fresh = await upload();

  const run = playfair(["clean-up"], { DATA_DIR: context.settings.dataDir });
  expect(await run.exited).toBe(0);
  expect(run.output).toContain("Removed uploads: 2");
  const kept = [inRevision, inDraft, ofClient, ofMember, inTemplate, ofInvited, fresh];
  expect(
    rows("select id from files")
      .map((file) => `image:${file.id}`)
      .sort(),
  ).toEqual(kept.sort());
  const stored = readdirSync(join(context.settings.dataDir, "files"), { recursive: true });
  expect(stored.filter((name) => name.includes("master."))).toHaveLength(7);
});

test("a throttle holds 20,000 keys, and forgets the longest unused", async () => {
  const { context } = newWorld();
  const throttle = createThrottle(1, 15);
  for (let key = 0; key <= 20_000; key++) await throttle.count(context, String(key));
  await expect(throttle.count(context, "1")).rejects.toThrow("Try again in 15 minutes");
  await expect(throttle.count(context, "0")).resolves.toBeUndefined();
});
