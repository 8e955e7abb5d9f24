// The cases that work on much stored data. Each returns the work that is timed.
import assert from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { SLUG } from "../folders.js";
import { expectStored } from "../results.js";
import { addBusyDay, copyCampaign } from "./big-data.js";

const DAY = 86_400_000;
const YESTERDAY = Math.floor(Date.now() / DAY) - 1;
const LONGEST_MS = 120_000;
const ENTRIES = 200;

const isoDay = (day) => new Date(day * DAY).toISOString().slice(0, 10);

/** Before the server starts. */
export function addRecords({ db, value, campaignId, scaled }) {
  copyCampaign(db, campaignId, "busy-", 1, { hasTotals: false });
  addBusyDay(db, "busy-1", YESTERDAY, { visits: scaled(1_000_000), leads: scaled(200_000) });
  copyCampaign(db, value("select id from campaigns where slug = 'demo-scratch-card'"), "singles-", 1);
  db.exec("delete from prizes where campaign_id in ('busy-1', 'singles-1')");
  copyCampaign(db, value("select id from campaigns where slug = ?", SLUG), "many-", scaled(1000));
  db.pragma("wal_checkpoint(truncate)");
}

const opens =
  (paths, shows) =>
  ({ member }) =>
  async () => {
    for (const path of paths) assert.match(await (await member(path)).text(), shows);
  };

export const READS = {
  "That day's status page": opens(
    [`/campaigns/busy-1/status?start=${isoDay(YESTERDAY)}&end=${isoDay(YESTERDAY)}`],
    /data-figure.*12:00/s,
  ),
  "The dashboard with 1,000 campaigns": opens(["/dashboard?asked", "/campaigns?sort=-visitors"], /many-\d/),
  "Searching and sorting 200,000 leads": opens(
    ["q=muller+7", "sort=name&page=200", "sort=prize&q=roth"].map(
      (query) => `/campaigns/busy-1/status?${query}`,
    ),
    /@bench\.example/,
  ),
};

export const WRITES = {
  /** Most of the day's leads move to another day each time. */
  "A new time zone for a million visits on a day"({ member, value, scaled }) {
    const zones = ["Pacific/Auckland", "America/Los_Angeles"];
    const minute = (column) =>
      value(
        `select strftime('%Y-%m-%dT%H:%M', ${column} / 1000, 'unixepoch') from campaigns where id = 'busy-1'`,
      );
    const period = { startDate: minute("starts_at"), endDate: minute("ends_at") };
    const total = (dimension) =>
      value("select sum(count) from daily_totals where campaign_id = 'busy-1' and dimension = ?", dimension);
    return async () => {
      const fields = { form: "schedule", type: "fullscreen", ...period, timeZone: zones.reverse()[0] };
      await member("/campaigns/busy-1/publishing", new URLSearchParams(fields));
      const began = performance.now();
      while (value("select state from jobs where kind = 'rebuild-totals'") !== "done") {
        assert(performance.now() < began + LONGEST_MS, "The totals were not rebuilt in time.");
        await sleep(50);
      }
      expectStored("visits", total("visits"), scaled(1_000_000));
      expectStored("sessions", total("device"), scaled(1_000_000));
      expectStored("leads", total("leads"), scaled(200_000));
    };
  },

  /** One player after another, each of whom also reads the terms. */
  async [`${ENTRIES} entries for 1,000 prizes of quantity 1`]({ server, token, value, scaled }) {
    const rows = Array.from(
      { length: scaled(1000) },
      (_, i) => `Voucher ${i},1,1 in ${scaled(1000)},${i + 1} EUR`,
    );
    const body = new FormData();
    body.set("file", new File([["Name,Quantity,Odds,Value", ...rows].join("\n")], "prizes.csv"));
    const headers = { authorization: `Bearer ${token}` };
    const imported = await fetch(`${server.url}/api/dashboard/singles-1/prizes/import`, {
      method: "POST",
      body,
      headers,
    });
    assert.equal(imported.status, 200, await imported.text());
    const revisions = () => value("select count(*) from revisions where campaign_id = 'singles-1'");
    const before = revisions();
    let player = 0;
    async function send(path, status, fields) {
      const reply = await fetch(new URL(path, server.url), {
        ...(fields && { method: "POST", body: new URLSearchParams(fields) }),
        headers: { "x-forwarded-for": `80.${player >> 8}.${player & 255}.1` },
        redirect: "manual",
      });
      assert.equal(reply.status, status);
      await reply.arrayBuffer();
      return reply.headers.get("location");
    }
    return async () => {
      for (let i = 0; i < ENTRIES; i++, player++) {
        const play = await send("/c/singles-1", 303, {});
        await send(`/c/singles-1/terms?play=${play.split("/").at(-1)}`, 200);
        const mailbox = Math.random().toString(36).slice(2);
        await send(play, 303, { name: `${mailbox} Bench`, email: `${mailbox}@bench.example`, terms: "on" });
      }
      assert(value("select count(*) from prizes where campaign_id = 'singles-1' and awarded = 1") > 0);
      expectStored("revisions", revisions(), before);
    };
  },
};
