import { sql } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openScratch } from "~db/connection";
import { alphabetically, fold } from "~db/fold";
import { leads } from "~db/schema";
import { newWorld } from "../../../tests/support/world";
import { idsBySample, idsBySorting } from "./ids-in-order.server";

const TOTAL = 6000;
const which = sql`${leads.campaignId} = 'ours'`;

function newList() {
  const db = openScratch(newWorld().context.db);
  db.$client.function("fold", fold);
  const add =
    db.$client.prepare(`insert into leads (campaign_id, play_id, revision_id, name, email, answers, ticket, created_at)
    values (?, ?, 1, ?, '', '{}', '', 0)`);
  const names = fc.sample(fc.string({ unit: fc.constantFrom(..."aAbBéÉzZ_ "), maxLength: 4 }), {
    seed: 1,
    numRuns: 7000,
  });
  for (const [i, name] of names.entries()) add.run(i % 7 === 3 ? "other" : "ours", i, name);
  const inOrder = (key) => db.values(sql`select id from leads where ${which} order by ${key}, id`).flat();
  return { db, inOrder };
}

test.each([
  ["names in any case", alphabetically(leads.name)],
  ["yes or no", sql`length(${leads.name}) > 2`],
  ["a text or nothing", sql`(select nullif(substr(${leads.name}, 3), '')) collate nocase`],
  ["a number below zero or nothing", sql`-nullif(length(${leads.name}), 1)`],
])("both ways find the stretch that sorting all would give, by %s", (_, key) => {
  const { db, inOrder } = newList();
  const all = inOrder(key);
  for (let from = 0; from < TOTAL; from += 599) {
    const stretch = { which, key, total: TOTAL, from, size: 10 };
    const isDeep = from > TOTAL / 4 && from < (3 * TOTAL) / 4;
    const right = all.slice(from, from + 10);
    expect(idsBySorting(db, stretch)).toEqual(right);
    expect(isDeep ? [right] : [right, undefined]).toContainEqual(idsBySample(db, stretch));
  }
});

test.each(["=", "!="])("a sample that misleads gives no answer (%s)", (sign) => {
  const key = sql`${leads.id} % 50 ${sql.raw(sign)} 0`;
  expect(idsBySample(newList().db, { which, key, total: TOTAL, from: 3000, size: 10 })).toBeUndefined();
});
