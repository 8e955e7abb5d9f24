import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openDataFolder } from "../support/data-folder";
import { addCampaign, addEntryCodes, addOwner } from "../support/seed";
import { newFolder, ROOT, removeFolder, startServer } from "../support/server";
import { startSmtp } from "../support/smtp";
import { startPlay } from "../support/visitor";

/** Five prizes at 1 in 1, and 200 entries at once through two processes on one database. */
async function race(root = ROOT, env = {}, codeCount = 0) {
  const folder = openDataFolder();
  const owner = addOwner(folder.context);
  const { id, slug } = addCampaign(folder.context, owner);
  const codes = codeCount > 0 ? await addEntryCodes(folder.context, owner, id, codeCount) : [""];
  const servers = await Promise.all(
    [1, 2].map(() => startServer({ DATA_DIR: folder.dataDir, ...env }, root)),
  );
  onTestFinished(async () => {
    await Promise.all(servers.map((server) => server.stop()));
    folder.remove();
  });
  const plays = await Promise.all(
    Array.from({ length: 200 }, (_, i) => startPlay(`${servers[i % 2].url}/c/${slug}`)),
  );
  const replies = await Promise.all(
    plays.map((play, i) =>
      play.enter(`guest${i}@example.com`, { code: codes[Math.floor(i / 2) % codes.length] }),
    ),
  );
  return {
    rows: folder.rows,
    statuses: new Set(replies.map((reply) => reply.status)),
    awards: folder.rows("select * from awards"),
  };
}

// The controls run a copy of the build with lines changed, so the product has no switch for them.
// A pause between reading the stock and taking it turns a possible collision into a certain one.
const PAUSE = ["take.run({", "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 250); take.run({"];
const NO_LOCK = ["runner(db).immediate(work)", "work()"];
const NO_CONSTRAINT = ['pragma("foreign_keys = ON")', 'pragma("ignore_check_constraints = ON")'];

function buildWith(...changes) {
  const root = newFolder();
  onTestFinished(() => removeFolder(root));
  for (const path of ["package.json", "bin", "build", "db/migrations"]) {
    cpSync(join(ROOT, path), join(root, path), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"));
  const files = readdirSync(join(root, "build/server"))
    .filter((name) => name.endsWith(".js"))
    .map((name) => join(root, "build/server", name));
  for (const [from, to] of changes) {
    const matches = files.filter((file) => readFileSync(file, "utf8").includes(from));
    expect(matches, from).toHaveLength(1);
    writeFileSync(matches[0], readFileSync(matches[0], "utf8").replace(from, to));
  }
  return root;
}

test("five prizes and 200 entries at once give five awards, five codes and five mails", async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const { rows, statuses, awards } = await race(ROOT, { SMTP_URL: smtp.url });
  expect(statuses).toEqual(new Set([303]));
  expect(rows("select * from leads")).toHaveLength(200);
  expect(awards).toHaveLength(5);
  expect(new Set(awards.map((award) => award.code)).size).toBe(5);

  await expect
    .poll(() => rows("select * from jobs where state = 'waiting' and kind like '%-mail'"), {
      timeout: 40_000,
    })
    .toEqual([]);
  const winners = rows("select email from leads join awards on lead_id = leads.id").map((lead) => lead.email);
  const mailed = smtp.mails.flatMap((mail) => mail.recipients).filter((to) => to.startsWith("guest"));
  expect(mailed.sort()).toEqual(winners.sort());
});

test("ten codes, each sent by twenty people at once through two processes, give ten entries", async () => {
  const { rows, statuses } = await race(ROOT, {}, 10);
  expect(statuses).toEqual(new Set([303, 409]));
  expect(rows("select * from leads")).toHaveLength(10);
  expect(rows("select * from entry_codes join leads using (play_id)")).toHaveLength(10);
  expect(rows("select spent from entry_code_batches")).toEqual([{ spent: 10 }]);
});

test("the lock alone holds the stock, even when taking it is slow", async () => {
  const { statuses, awards } = await race(buildWith(PAUSE, NO_CONSTRAINT));
  expect(statuses).toEqual(new Set([303]));
  expect(awards).toHaveLength(5);
});

test("without the lock and the constraint, the same race oversells", async () => {
  const { awards } = await race(buildWith(PAUSE, NO_LOCK, NO_CONSTRAINT));
  expect(awards.length).toBeGreaterThan(5);
});
